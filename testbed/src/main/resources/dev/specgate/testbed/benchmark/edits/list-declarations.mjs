// Prints, as JSON, every declaration of every style rule in a folder's stylesheets, with offsets.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import postcss from "postcss";

const folder = process.argv[1];
const files = readdirSync(folder).filter((name) => name.endsWith(".css"));
const declarations = [];

for (const file of files.toSorted()) {
  const css = readFileSync(join(folder, file), "utf8");
  const spanOf = ({ source }) => ({ file, start: source.start.offset, end: source.end.offset });
  postcss.parse(css).walkDecls((declaration) => {
    const rule = declaration.parent;
    if (rule.type !== "rule") return;
    const media = [];
    for (let outer = rule.parent; outer; outer = outer.parent) {
      if (outer.name === "media") media.push(outer.params);
    }
    const span = spanOf(declaration);
    const value = (declaration.raws.value?.raw ?? declaration.value).trim();
    const start = css.indexOf(value, css.indexOf(":", span.start) + 1);
    declarations.push({
      selector: rule.selector,
      media,
      property: declaration.prop,
      value,
      span,
      valueSpan: { file, start, end: start + value.length },
      ruleSpan: spanOf(rule),
    });
  });
}
process.stdout.write(JSON.stringify(declarations));
