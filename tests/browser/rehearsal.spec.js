import AxeBuilder from "@axe-core/playwright";
import { WCAG_22_AA, expect, test } from "./support/fixtures.js";
import { Learner } from "./support/learner.js";

const MOMENTS = {
  "old-server": ["✓ Tied vote", "✓ Time is up", "✓ Critical risk"],
  "monday-starters": ["✓ Tied vote", "✓ Gate unmet", "✓ A cut"],
};

test.use({ contextOptions: { reducedMotion: "reduce" } });

const link = (page, name) => page.getByRole("link", { name, exact: true });

for (const [scenario, moments] of Object.entries(MOMENTS)) {
  test(`${scenario} is rehearsed from its cue card alone, with every tap in sight`, async ({ im, page }) => {
    const learner = new Learner(im);
    await im.open(`#/new/${scenario}`);
    await link(page, "Practise").click();
    await learner.expectBegun();
    await expect(learner.ticks).toHaveCount(0);
    await learner.finish(async (button) => {
      await expect(learner.card).toBeInViewport({ ratio: 1 });
      await expect(button).toBeInViewport({ ratio: 0.9 });
    });
    await expect(learner.ticks).toHaveText(moments);
    await expect(im.main).toHaveAttribute("data-phase", "debrief");
    await im.tap("Set up a real game");
    await expect(im.primary).toHaveText("Start the game");
    await im.primary.click();
    await im.expectStep(0);
    await expect(learner.card).toHaveCount(0);
  });
}

test("the cue survives a reload, undo and an open sheet, and carries on from something else", async ({ im, page }) => {
  const learner = new Learner(im);
  await im.open("#/practise/old-server");
  await learner.followUntil("proposes");
  const [cue, step] = [await learner.card.textContent(), await im.step()];
  await im.reload();
  await im.expectStep(step);
  await expect(learner.card).toHaveText(cue);
  await im.tap("Rules");
  await expect(learner.card).toBeInViewport({ ratio: 1 });
  await im.back();
  await learner.follow();
  await expect(learner.ticks).toHaveText(["✓ Tied vote"]);
  await im.undo.click();
  await expect(learner.card).toHaveText(cue);
  await im.fillIn();
  await im.next(/^Carries/);
  await learner.finish();
  await expect(learner.ticks).toHaveCount(3);
  await link(page, "Practise again").click();
  await learner.expectBegun();
});

test("only the latest rehearsal is kept, and none is on Home, in History or in a backup", async ({ im, page }) => {
  const learner = new Learner(im);
  await im.start("ward-round");
  await im.open("#/practise/old-server");
  await learner.expectBegun();
  await im.open("#/library");
  const row = page.getByRole("group", { name: "Clean Room" });
  await im.tap("More", row);
  await link(row, "Practise").click();
  await learner.expectBegun();
  await learner.follow();
  const heads = (await page.evaluate(() => Object.keys(localStorage))).filter((key) => /rehearsal-.*head/.test(key));
  expect(heads).toEqual(["runsheet/game/rehearsal-clean-room/head"]);
  await im.goHome();
  await expect(im.games).toHaveText([/Ward Round/]);
  await expect(page.locator(".resume")).toContainText("Ward Round");
  await im.open("#/history");
  await expect(im.games).toHaveText([/Ward Round/]);
  const { records } = JSON.parse((await im.download("Back up everything")).text);
  expect(Object.keys(records).filter((key) => /\/(head|scenario\/\w+)$/.test(key))).toHaveLength(2);
  expect(Object.keys(records).join() + records["runsheet/index"]).not.toContain("rehearsal");
});

test("a game with no simulated players offers no rehearsal, and says so at the address", async ({ im, page }) => {
  await im.open("#/new/first-descent");
  await expect(link(page, "Print")).toBeVisible();
  await expect(link(page, "Practise")).toHaveCount(0);
  await im.open("#/practise/first-descent");
  await expect(im.main).toContainText("cannot be practised");
});

const ANSWERS = {
  taken: async (im) => {
    await link(im.group("Practise first"), "Practise").click();
    await new Learner(im).expectBegun();
    await im.goHome();
  },
  declined: (im) => im.tap("No thanks"),
  "passed over for a real game": async (im) => {
    await im.start("old-server");
    await im.goHome();
  },
};

for (const [answer, give] of Object.entries(ANSWERS)) {
  test(`a first visit offers a rehearsal, until it is ${answer}`, async ({ im, page }) => {
    const offer = im.group("Practise first");
    await im.open();
    await expect(offer).toBeInViewport({ ratio: 1 });
    await expect(page.locator("a.scenario").first()).toBeInViewport({ ratio: 1 });
    await expect(im.primary).toHaveCount(0);
    await give(im);
    await expect(offer).toHaveCount(0);
    await im.reload();
    await expect(offer).toHaveCount(0);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`on a phone the card comes before the step, fits, and passes axe in the ${colorScheme} scheme`, async ({ im, page }) => {
    const learner = new Learner(im);
    const check = async (part) => {
      const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] }).withTags(WCAG_22_AA);
      expect((await axe.analyze()).violations.map(({ id, nodes }) => `${id} at ${nodes.map((node) => node.target)}`)).toEqual([]);
      await expect(part).toBeInViewport({ ratio: 1 });
      expect(await part.evaluate((part) => part.scrollWidth - part.clientWidth)).toBe(0);
      for (const target of await part.locator("a, button").all()) expect((await target.boundingBox()).height).toBeGreaterThan(43.5);
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width: 390, height: 844 });
    await im.open();
    await check(im.group("Practise first"));
    await im.open("#/practise/old-server");
    for (const words of ["proposes", "round in circles"]) {
      await learner.followUntil(words);
      await check(learner.card);
      expect((await learner.card.boundingBox()).y).toBeLessThan((await im.heading.boundingBox()).y);
    }
  });
}
