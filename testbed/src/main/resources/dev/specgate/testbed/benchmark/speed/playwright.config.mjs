import { readFileSync } from "node:fs";

const { browser, workers } = JSON.parse(readFileSync("run.json", "utf8"));

export default {
  workers,
  fullyParallel: true,
  reporter: "json",
  outputDir: "results",
  use: { launchOptions: { executablePath: browser } },
};
