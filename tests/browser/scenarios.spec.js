import { SCENARIOS, expect, test } from "./support/fixtures.js";

const RELOAD_EVERY = 7;

for (const [turn, scenario] of SCENARIOS.entries()) {
  test(`M1 M5 M11 M27 M29: ${scenario} plays to the end offline, through reloads`, async ({ im, page }, { annotations }) => {
    await im.holdClock();
    await im.seedDice(turn + 1);
    await im.goOffline();
    await im.start(scenario);
    const [phases, replays] = [new Set(), new Set()];

    for (let step = 0; ; step++) {
      expect(step, "the game never ended").toBeLessThan(150);
      await im.fillIn(turn);
      const seen = await page.evaluate(look);
      expect(seen.words, "a placeholder shows").not.toMatch(/[{}]/);
      expect(seen.tools).toEqual(expect.arrayContaining(["X card", "Dice"]));
      phases.add(seen.phase);
      if (seen.title.startsWith("Replay")) replays.add(seen.title);
      if (seen.hidden > 0) {
        annotations.push({ type: "scrolls", description: `${seen.title} [${seen.primary}] by ${seen.hidden} px` });
      }
      if (seen.primary === "Open the report") break;
      await im.next();
      if (step % RELOAD_EVERY === turn) {
        const place = await im.place();
        await im.reload();
        expect(await im.place()).toEqual(place);
      }
    }

    expect([...phases]).toEqual(["prepare", "brief", "injects", "containment", "debrief"]);
    expect(replays.size).toBe(3);
    await expect(page.locator(".verdict")).toContainText(/contained/i);
    await im.tap("Back to Home");
    await expect(im.games).toContainText([/contained/i]);
    await expect(im.button("Resume")).toHaveCount(0);
  });
}

function look() {
  const [main, stage] = [document.querySelector("main"), document.querySelector(".stage")];
  return {
    words: document.body.innerText,
    phase: main.dataset.phase,
    tools: [...document.querySelectorAll("header button")].map((button) => button.textContent),
    title: main.querySelector("h1").textContent,
    primary: main.querySelector("[data-primary]").textContent,
    hidden: stage.scrollHeight - stage.clientHeight,
  };
}
