import { SCENARIOS, expect, test } from "./support/fixtures.js";

test("Home filters the scenarios by game, length and table size", async ({ im, page }) => {
  const cards = page.locator("a.scenario");
  await im.open();
  await expect(cards).toHaveCount(SCENARIOS.length);
  await im.tapIn("Players", "9 or more");
  await expect(cards).toHaveCount(0);
  await expect(im.main).toContainText("No scenario fits");

  for (const [filter, choice] of [["Players", "4–8"], ["Length", "Up to 1 h"], ["Game", "Malware"]]) {
    await im.tapIn(filter, choice);
    await expect(im.group(filter).getByRole("button", { pressed: true })).toContainText(choice);
    await expect(cards).toHaveCount(SCENARIOS.length);
  }
  await cards.filter({ hasText: "Ward Round" }).click();
  await expect(im.heading).toHaveText("Ward Round");
});

test("About credits the games and their authors, and names the licences", async ({ im, page }) => {
  await im.open();
  await page.getByRole("link", { name: "About", exact: true }).click();
  const authors = ["Malware & Monsters", "Lena Yu", "Klaus Agnoletti", "Glen Sorensen", "Kristian Akhurst", "Double Down"];
  for (const words of [...authors, "unofficial", "CC BY-NC-SA 4.0", "MIT", "Apache"]) {
    await expect(im.main).toContainText(words);
  }
});
