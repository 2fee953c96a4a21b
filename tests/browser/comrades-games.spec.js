import { CASES, expect, test } from "./support/fixtures.js";

const RELOAD_EVERY = 17;
const MODES = ["Company-only", "Comrades", "Both"];

for (const [turn, mode] of MODES.entries()) {
  const title = `C1 C4 C7 C37 C40: ${mode} mode plays ${CASES[turn]} to the end offline, through reloads, with no typing`;
  test(title, async ({ comrades: im }, { annotations }) => {
    await im.holdClock();
    await im.seedDice(turn + 1);
    await im.goOffline();
    await im.begin(mode, { scenario: CASES[turn] });
    const [phases, rounds, debrief, turns] = [new Set(), new Set(), [], new Set()];

    for (let step = 0; ; step++) {
      expect(step, "the game never ended").toBeLessThan(150);
      await im.passHandOver();
      const seen = await im.look();
      expect(seen.words, "a placeholder shows").not.toMatch(/[{}]/);
      expect(seen.words).toContain("X card");
      expect(seen.banner).toMatch(bannerFor(mode, seen));
      phases.add(seen.phase);
      if (seen.round) rounds.add(seen.round);
      if (seen.phase === "debrief") debrief.push(seen.part);
      if (seen.hidden > 0) annotations.push({ type: "scrolls", description: `${seen.title} [${seen.primary}] by ${seen.hidden} px` });
      if (seen.primary === "Open the report") break;

      // Each table acts once a round.
      const visit = `${seen.round} ${seen.part}`;
      if (seen.verbs && !turns.has(visit)) {
        turns.add(visit);
        const hire = `00${(rounds.size % 3) + 1}`;
        await (seen.part === "Company acts" ? im.act("Verify-ID", { hire }) : im.act("Route-wage"));
      } else if (seen.die) {
        await im.roll(rounds.size % 2 ? 1 : 20);
      } else {
        await im.next();
      }
      if (step % RELOAD_EVERY === RELOAD_EVERY - 1 - turn) {
        await im.passHandOver();
        const place = await im.place();
        await im.reload();
        await im.passHandOver();
        expect(await im.place()).toEqual(place);
      }
    }

    expect([...phases]).toEqual(["opening", "round", "transition", "debrief"]);
    // A cut or Payoff 9 can spare any later round.
    expect([...rounds].slice(0, 3)).toEqual(["Interview, round 1", "Interview, round 2", "Onboarding, round 1"]);
    expect(debrief.slice(0, 5)).toEqual(["Ending", "Reveal", "Replay", "Transfer", "Close"]);
    const [ending] = (await im.page.locator(".verdict").textContent()).match(/Contained|Breached|Costly/);
    await im.tap("Back to Home");
    await expect(im.games).toContainText([ending]);
    await expect(im.button("Resume")).toHaveCount(0);
  });
}

function bannerFor(mode, { part, title }) {
  if (mode !== "Both") return /^$/;
  if (part === "Company acts") return /Company's table/;
  return part === "Cell acts" || title.includes("cell's picks") ? /cell's table/ : /both tables/;
}
