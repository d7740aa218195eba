// The half of the plugin that can see the file. It has no network; ui.js carries its answers.

/** @typedef {{ connection: number, id: number, want: "document" | "png", node: string }} Question */

/**
 * Gives nothing for a node that the file lacks.
 * @param {Question} question
 * @returns {Promise<{ document?: unknown, png?: string }>}
 */
async function read({ want, node: id }) {
  const node = await figma.getNodeByIdAsync(id);
  if (!node) return {};
  if (node.type === "DOCUMENT" || node.type === "PAGE") {
    return { document: { id, type: node.type } };
  }
  if (want === "png") {
    const bytes = await node.exportAsync({
      format: "PNG",
      useAbsoluteBounds: true,
      constraint: { type: "SCALE", value: 1 },
    });
    return { png: figma.base64Encode(bytes) };
  }
  const response = await node.exportAsync({ format: "JSON_REST_V1" });
  return { document: "document" in response ? response.document : undefined };
}

figma.showUI(__html__, { width: 280, height: 72, themeColors: true });

figma.ui.onmessage = async (/** @type {Question | "ready"} */ message) => {
  if (message === "ready") {
    figma.ui.postMessage({ file: figma.fileKey ?? "" });
    return;
  }
  const answer = await read(message).catch((error) => ({ error: String(error) }));
  // One string crosses to the window much faster than a tree of objects.
  const text = JSON.stringify({ id: message.id, ...answer });
  figma.ui.postMessage({ connection: message.connection, id: message.id, text });
};
