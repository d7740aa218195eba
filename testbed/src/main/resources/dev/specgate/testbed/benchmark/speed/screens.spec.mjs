import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const { shots } = JSON.parse(readFileSync("run.json", "utf8"));

for (const { page: name, viewport, url, width, height } of shots) {
  test(`${name}.${viewport}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(url);
    await expect(page).toHaveScreenshot(`${name}-${viewport}.png`, { fullPage: true });
  });
}
