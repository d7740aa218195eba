// Stands in for Figma around the plugin's two files: the `figma` global over recorded nodes, and a
// sandboxed window. It has only what reads, so a plugin that wrote would fail.

/**
 * @typedef {{ document: unknown, png: string }} Recording
 * @param {{ code: string, html: string, fileKey: string, nodes: string }} plugin
 */
globalThis.runPlugin = ({ code, html, fileKey, nodes }) => {
  /** @type {Record<string, Recording>} */
  const recorded = JSON.parse(nodes);
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");

  /** @param {Recording} node */
  const exporter =
    (node) =>
    async (/** @type {{ format: string }} */ { format }) => {
      await globalThis.beforeExport?.(frame, node);
      return format === "PNG" ? Uint8Array.fromBase64(node.png) : { document: node.document };
    };

  const figma = {
    fileKey,
    base64Encode: (/** @type {Uint8Array} */ bytes) => bytes.toBase64(),
    getNodeByIdAsync: async (/** @type {string} */ id) =>
      recorded[id] ? { id, type: "FRAME", exportAsync: exporter(recorded[id]) } : null,
    showUI(/** @type {string} */ markup) {
      frame.srcdoc = markup;
      document.body.append(frame);
    },
    ui: {
      onmessage: (/** @type {unknown} */ _message) => {},
      postMessage: (/** @type {unknown} */ pluginMessage) =>
        frame.contentWindow?.postMessage({ pluginMessage }, "*"),
    },
  };
  addEventListener("message", ({ data }) => figma.ui.onmessage(data.pluginMessage));
  new Function("figma", "__html__", code)(figma, html);
};
