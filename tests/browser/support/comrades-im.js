// An Incident Master running Comrades. Hires go by their numbers, so that a case's names can change.
import { expect } from "@playwright/test";
import { Im } from "./im.js";

export class ComradesIm extends Im {
  constructor(page, site) {
    super(page, site);
    this.banner = page.locator(".where");
    this.header = page.locator("header");
    this.last = page.locator(".last");
    this.part = page.locator(".steps .now");
    this.shifts = page.locator(".shift");
    this.verbs = this.group("Verbs");
    this.faces = this.group("The face that came up");
  }

  /** `persona` is the number of the hire that the IM seals. Without one it is sealed by lot. */
  async begin(mode, { scenario = "monday-starters", persona, setUp } = {}) {
    await this.start(scenario, async () => {
      await this.tapIn("Mode", mode);
      if (persona) {
        await this.tapIn("Sealing", "I choose");
        await this.uncover();
        await this.group("The persona").getByRole("button").nth(Number(persona) - 1).click();
      }
      await setUp?.();
    });
  }

  /** A new game, at the first turn of a table. */
  async beginAtVerbs(mode, options) {
    await this.begin(mode, options);
    await this.playTo({ verbs: true });
  }

  look() {
    return this.page.evaluate(() => {
      const words = (selector) => document.querySelector(selector)?.textContent ?? "";
      const stage = document.querySelector(".stage, .halt");
      return {
        phase: document.querySelector("main").dataset.phase,
        round: words("header").match(/(Interview|Onboarding|First Month), round \d/)?.[0],
        part: words(".steps .now"),
        title: words("h1"),
        primary: words("[data-primary]"),
        waits: document.querySelector("[data-primary]").ariaDisabled === "true",
        verbs: document.querySelector(".verbs") !== null,
        die: document.querySelector(".faces") !== null,
        banner: words(".where"),
        hidden: stage.scrollHeight - stage.clientHeight,
        words: document.body.innerText,
      };
    });
  }

  /** Plays on until `look` gives all that is wanted. The tables do nothing, and the IM's own die shows 1. */
  async playTo(wanted) {
    for (let taps = 0; ; taps++) {
      const seen = await this.look();
      if (Object.entries(wanted).every(([key, value]) => seen[key] === value)) return;
      expect(taps, `never came to ${JSON.stringify(wanted)}`).toBeLessThan(80);
      if (seen.primary === "Count the fingers") await this.tap("Nobody points");
      else await (seen.die ? this.roll(1) : this.primary.click());
    }
  }

  /** Past the covered hand-over. */
  async reach(table) {
    await this.tap(`I am at the ${table}'s table`);
  }

  async passHandOver() {
    if ((await this.primary.textContent()).startsWith("I am at")) await this.primary.click();
  }

  async roll(face) {
    await this.faces.getByRole("button", { name: new RegExp(`^${face}:`) }).click();
  }

  /** Takes an action as far as its result. Without a face, the app rolls or there is no roll. */
  async act(verb, { hire, face } = {}) {
    await this.tapIn("Verbs", verb);
    if (hire) await this.tapIn("Hires", hire);
    await (face ? this.roll(face) : this.next());
  }

  /** Succeeds with a closing verb, on the first control that it offers. */
  async close(verb) {
    await this.tapIn("Verbs", verb);
    await this.first("Controls").click();
    await this.roll(20);
  }

  first(group) {
    return this.group(group).getByRole("button").first();
  }

  hire(number) {
    return this.button(new RegExp(`^${number}`), this.group("The files"));
  }

  async nameOf(number) {
    return (await this.hire(number).locator(".label").textContent()).split(" · ")[1];
  }

  /** From the Company's first turn to its turn in Onboarding, with both clues revealed on a hire. */
  async meetGate(hire) {
    const find = async (verb, half) => {
      while (!(await this.hire(hire).textContent()).includes(`✓ ${half}`)) {
        await this.act(verb, { hire, face: 20 });
        await this.next();
      }
    };
    await find("Trace-device", "Process");
    await this.playTo({ round: "Onboarding, round 1", verbs: true });
    await find("Check-payee", "Money");
  }

  /** `callers` is needed with both chairs. */
  async stopTheLine(callers) {
    await this.tap(/^Stop the line/);
    if (callers) await this.tapIn("Who stops the line", callers);
  }

  /** One finger for each number given. */
  async point(...hires) {
    for (const hire of hires) await this.tap(/^More fingers/, this.page.locator(".fingers", { hasText: hire }));
  }

  async accuse(hire) {
    await this.point(hire);
    await this.next();
    for (let asked = 0; asked < 3; asked++) await this.first("Questions").click();
    await this.next();
    await expect(this.part).toHaveText("Gate");
  }

  async endTheCase() {
    await this.tap("Override");
    await this.tap(/^End the case/);
  }

  secret(label) {
    return this.page.locator("[data-secret]", { has: this.button(new RegExp(`^For your eyes.*${label}`)) });
  }

  async toggle(label) {
    await this.secret(label).locator("> button").click();
  }

  async tracks() {
    const [payoff, exposure, tier] = await this.board.locator(".track .at").allTextContents();
    return { payoff: Number(payoff), exposure: Number(exposure), tier: tier.split(" ")[0] };
  }

  async expectLeft(allowance, left) {
    await expect(this.board.getByRole("img", { name: `${allowance}: ${left} left`, exact: true })).toBeVisible();
  }
}
