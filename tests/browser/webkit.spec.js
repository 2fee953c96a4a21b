import { resolve } from "node:path";
import { WORKBOOK } from "./support/exercise-tour.js";
import { expect, test as base } from "./support/fixtures.js";
import { WebKit } from "./support/webkit.js";

const RELOAD_EVERY = 25;

// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
async function browser({}, use) {
  const webkit = new WebKit();
  try {
    await webkit.start();
    await use(webkit);
  } finally {
    await webkit.stop();
  }
}

const test = base.extend({ webkit: browser, otherWebkit: browser });

test.skip(!process.env.WEBKIT, "WebKitWebDriver and Xvfb are not installed. See docs/building.md.");

/** Runs in the page. The table takes the first of whatever it is offered, and every hand goes up. */
function nextTap() {
  const primary = document.querySelector("[data-primary]");
  if (primary.textContent === "Open the report") return null;
  const buttons = (group) => [...document.querySelectorAll(`[aria-label="${group}"] button:not([aria-disabled])`)];
  const isPressed = (button) => button.getAttribute("aria-pressed") === "true";
  const unpicked = (group) => (buttons(group).some(isPressed) ? undefined : buttons(group)[0]);
  if (primary.textContent === "Count the fingers") return [...document.querySelectorAll("button")].find((button) => button.textContent === "Nobody points");
  if (!primary.hasAttribute("aria-disabled")) return buttons("Hands up for").find((button) => !isPressed(button)) ?? primary;
  return ["Options", "Acting seat", "Proposed by"].map(unpicked).find(Boolean) ?? buttons("Hands up for").find((button) => !isPressed(button));
}

const place = () => [document.querySelector("main[data-step]")?.dataset.step, document.querySelector("[data-undo]")?.textContent];

async function playToReport(webkit, reloadEvery = RELOAD_EVERY) {
  await webkit.tap("Start the game");
  await webkit.find("//main[@data-step='0']");
  let taps = 0;
  for (let target; (target = await webkit.evaluate(nextTap)); ) {
    expect(++taps, "the game never ended").toBeLessThan(250);
    await webkit.click(target);
    if (taps % reloadEvery > 0) continue;
    const before = await webkit.evaluate(place);
    await webkit.reload();
    await expect.poll(() => webkit.evaluate(place), { timeout: 60_000 }).toEqual(before);
  }
  expect(taps).toBeGreaterThan(reloadEvery);
  await webkit.find("//main[@data-phase='debrief']");
  await webkit.tap("Open the report");
}

for (const [scenario, title] of [["old-server", "The Old Server"], ["monday-starters", "Monday Starters"]]) {
  test(`in WebKit, ${title} plays to its report, through reloads`, async ({ webkit, site }) => {
    await webkit.open(`${site.url}#/new/${scenario}`);
    await playToReport(webkit);
    await webkit.expectWords(".report", title);
  });
}

test("in WebKit, a workbook becomes an exercise, plays through reloads, and its report goes to Word", async ({ webkit, site }) => {
  await webkit.open(`${site.url}#/import`);
  await webkit.type("//input[@type='file']", resolve(WORKBOOK));
  await webkit.expectWords("main", "6 injects");
  await webkit.tap("Keep and set up");
  await playToReport(webkit, 8);
  await webkit.expectWords(".report", "6 injects were discussed");
  const { name, start, size } = await webkit.download("Word");
  expect([name, start]).toEqual([expect.stringMatching(/library-outage-report\.docx$/), "PK"]);
  expect(size).toBeGreaterThan(5000);
});

test("a link made in WebKit opens in another WebKit and in Chromium, and one made in Chromium opens in WebKit", async ({ webkit, otherWebkit, author, site }) => {
  await webkit.open(`${site.url}#/edit/old-server`);
  await webkit.type("//input[@aria-label='The firm']", " and Daughters");
  await webkit.tap("Share");
  await webkit.expectWords(".address", "#/open/");
  const link = await webkit.words(".address");
  await otherWebkit.open(link);
  await otherWebkit.expectWords("main", "Halbrecht Coatings and Daughters");
  await otherWebkit.tap("Run it");
  await otherWebkit.tap("Start the game");
  await otherWebkit.find("//main[@data-step='0']");
  await author.page.goto(link);
  await expect(author.main).toContainText("Halbrecht Coatings and Daughters");

  await author.adapt("clean-room", { "The firm": "Zürich 会社" });
  await webkit.open(await author.link());
  await webkit.expectWords("main", "Zürich 会社");
});
