// Prints a page with its `@@include`s filled in, as Volt's own gulpfile does.
import { readFileSync } from "node:fs";
import fileInclude from "gulp-file-include";
import Vinyl from "vinyl";

const [page, partials] = process.argv.slice(1);
fileInclude({ basepath: partials, context: { environment: "development" } })
  .on("data", (file) => process.stdout.write(file.contents))
  .end(new Vinyl({ path: page, contents: readFileSync(page) }));
