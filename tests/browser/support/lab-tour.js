// One walk past the lab's screens.
import { expect } from "@playwright/test";

export async function labTour(im, check) {
  const { page } = im;
  const played = () => expect(page.getByText("Played 1,000 games")).toBeVisible();
  await im.open("#/lab/clean-room");
  await expect(im.heading).toContainText("Balance lab");
  if (await im.button("Settings").isVisible()) await im.tap("Settings");
  await page.getByLabel("Games", { exact: true }).selectOption("1,000");
  await played();
  await check("the lab's results");
  await page.getByLabel("Compare with").selectOption("Spare Keys");
  await expect(page.locator(".findings")).toHaveCount(2);
  await check("two versions");
}
