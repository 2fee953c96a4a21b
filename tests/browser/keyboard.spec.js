// The walks past every screen of the flagships, with Tab and Enter in place of each tap.
import { comradesTour } from "./support/comrades-tour.js";
import { expect, test } from "./support/fixtures.js";
import { tour } from "./support/tour.js";

const MOST_TABS = 150;

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function pressInPlaceOfClick() {
  const page = this.page();
  // A new step moves the focus in the frame after it is drawn.
  await this.evaluate(() => new Promise((moved) => requestAnimationFrame(() => setTimeout(moved))));
  const way = (target) => {
    if (target === document.activeElement) return;
    return target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab";
  };
  const target = await this.elementHandle();
  for (let tabs = 0, key; (key = await target.evaluate(way)); tabs++) {
    expect(tabs, `the focus never came to ${this}`).toBeLessThan(MOST_TABS);
    await page.keyboard.press(key);
  }
  expect(await target.evaluate((target) => getComputedStyle(target).outlineStyle), `${this} shows no focus`).not.toBe("none");
  await page.keyboard.press("Enter");
}

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => addEventListener("pointerdown", () => reportError(new Error("A pointer was used."))));
});

const WALKS = { Management: (im) => tour(im, async () => {}), Comrades: (_, comrades) => comradesTour(comrades, async () => {}) };

for (const [game, walk] of Object.entries(WALKS)) {
  test(`${game} is played from set-up to debrief by keyboard alone`, async ({ im, comrades }) => {
    const locators = Object.getPrototypeOf(im.main);
    const { click } = locators;
    locators.click = pressInPlaceOfClick;
    try {
      await walk(im, comrades);
    } finally {
      locators.click = click;
    }
    // A walk may leave its own tab turned to the table.
    const other = await im.newTab();
    await other.open("#/history");
    await expect(other.games).toContainText(/Debrief|Finished/i);
  });
}
