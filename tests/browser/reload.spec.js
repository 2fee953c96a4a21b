import { faultTour } from "./support/fault-tour.js";
import { expect, test } from "./support/fixtures.js";
import { runTour } from "./support/run-tour.js";
import { sideSheetsTour } from "./support/side-sheets-tour.js";

/** The words on the screen, what is picked and what is typed. */
function screen() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  return {
    words: all("h1, .stage, .board, .side, .set-up, [data-primary], [data-undo]", (part) => part.textContent),
    picked: all('[aria-pressed="true"]', (button) => button.textContent),
    typed: all("input, textarea", (field) => field.value),
  };
}

/** From now on each tap is followed by a reload. Gives the same check for other moments, and a count of the reloads. */
function reloadAfterEachTap(im) {
  const reloads = { count: 0 };
  reloads.check = async () => {
    // A reload covers a secret again, as it should.
    const isSecretShown = await im.page.locator(".uncovered").count();
    if (isSecretShown || !/#\/(play|new)\//.test(im.page.url())) return;
    const before = await im.page.evaluate(screen);
    await im.reload();
    await expect.poll(() => im.page.evaluate(screen)).toEqual(before);
    reloads.count++;
  };
  for (const [owner, name] of [[im, "tap"], [im.primary, "click"]]) {
    const act = owner[name].bind(owner);
    owner[name] = async (...parts) => {
      await act(...parts);
      await reloads.check();
    };
  }
  return reloads;
}

const GAMES = {
  Management: async ({ im }) => {
    const reloads = reloadAfterEachTap(im);
    await im.holdClock();
    await im.startAtVote();
    await im.vote("Bounded window", "CEO", "CFO", "CIO");
    await im.tap("Override");
    await im.back();
    await im.playUntil("Open the report");
    return reloads;
  },
  Comrades: async ({ comrades }) => {
    const reloads = reloadAfterEachTap(comrades);
    await comrades.holdClock();
    await comrades.beginAtVerbs("Company-only");
    await comrades.act("Probe-interview", { hire: "001", face: 12 });
    await comrades.playTo({ verbs: true });
    await comrades.tapIn("Verbs", "Verify-ID");
    await comrades.tapIn("Hires", "002");
    await comrades.endTheCase();
    await comrades.playTo({ primary: "Open the report" });
    return reloads;
  },
  Fault: ({ control }) => toured(control, faultTour),
  "The Run": ({ runGm }) => toured(runGm, runTour),
  "Side Sheets": ({ gm }) => toured(gm, sideSheetsTour),
};

async function toured(im, tour) {
  const reloads = reloadAfterEachTap(im);
  await im.holdClock();
  await tour(im, reloads.check);
  return reloads;
}

for (const [game, play] of Object.entries(GAMES)) {
  test(`${game}: a reload after each tap finds the same screen and input`, async ({ im, comrades, control, runGm, gm }) => {
    test.slow();
    expect((await play({ im, comrades, control, runGm, gm })).count).toBeGreaterThan(15);
  });
}

test("a half-written note waits through a reload, and in a new tab", async ({ im, page }) => {
  await im.startAtInject();
  await im.tap("Note");
  await page.getByRole("textbox").fill("Ask who holds the");
  await im.reload();
  await expect(page.getByRole("textbox")).toHaveValue("Ask who holds the");
  const tab = await im.newTab();
  await tab.open(new URL(page.url()).hash);
  await tab.tap("Note");
  await expect(tab.page.getByRole("textbox")).toHaveValue("Ask who holds the");
});

test("the report's options outlast a reload, and are safe again on the next visit", async ({ im, page }) => {
  await im.startAtInject();
  await im.open("#/report");
  const notes = im.button(/notes/i).and(page.locator("[aria-pressed]"));
  await notes.click();
  await im.reload();
  await expect(notes).toHaveAttribute("aria-pressed", "true");
  await im.goHome();
  await im.open("#/report");
  await expect(notes).toHaveAttribute("aria-pressed", "false");
});

test("the editor keeps a number that is being typed, and its undo, through a reload", async ({ author }) => {
  await author.write("Malware");
  await author.turnTo("Injects");
  await author.follow("It spreads");
  const [title, minutes] = [author.field("Title"), author.field("Minutes planned")];
  const usual = await minutes.inputValue();
  await title.fill("It spreads fast");
  await minutes.fill("13");
  await author.reload();
  await expect(minutes).toHaveValue("13");
  await author.undo.click();
  await expect(minutes).toHaveValue(usual);
  await author.undo.click();
  await expect(title).toHaveValue("It spreads");
});

test("Enter and the primary button take a typed runner and a typed upgrade with them", async ({ runGm: gm, page }) => {
  await gm.begin("night-train", "Black");
  await page.getByLabel("Another runner’s name").fill("Magpie");
  await page.keyboard.press("Enter");
  await gm.does("White", "Their die");
  await page.getByLabel("Another runner’s name").fill("Wren");
  await gm.next("Add to the crew");
  await gm.does("Red", "Their die");
  await gm.getAway();
  await gm.next("Bring out the dice");
  await gm.roll(6, 1, 4, 4);
  await gm.next("Share it out");
  await gm.share("Magpie", "Wren", "Wren");
  await gm.next("The cut is agreed");
  await gm.does("Keep running");
  await page.getByLabel("Another upgrade").fill("A quiet van");
  await page.keyboard.press("Enter");
  await page.getByLabel("Another upgrade").fill("A second passport");
  await gm.next("Add it to the sheet");
  await expect(gm.stage).toContainText("On their sheet: A quiet van; A second passport");
  await expect(gm.primary).toHaveText("Go on");
});
