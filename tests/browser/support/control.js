// Control at the desk of Fault, on a clock that only the test moves.
import { expect } from "@playwright/test";
import { Im } from "./im.js";

const DISTRICTS = ["High Garden", "Coilworks", "Tidegate", "Inkhill", "Cinder Row"];

export class Control extends Im {
  constructor(page, site) {
    super(page, site);
    this.progress = page.locator(".progress");
    this.duties = page.locator(".duties .button");
    this.phases = page.locator(".lane .title");
    this.left = page.locator(".lane .left");
  }

  /** Through the briefing, to the first moment of turn 1. `atStep` is called with each step's number while it shows. */
  async begin(scenario = "arclight-day", setUp = undefined, atStep = async () => {}) {
    await this.holdClock();
    await this.start(scenario, setUp);
    await this.pass(20 * 60);
    for (const [index, label] of ["Read on", "Read on", "Deal the crew's posts", "Begin turn 1"].entries()) {
      await atStep(index + 1);
      await this.next(label);
    }
  }

  /** Lets minutes pass, and waits for the two phases that they lead to. */
  async wait(minutes, surface, digger) {
    await this.pass(minutes * 60);
    await expect(this.phases).toHaveText([surface, digger]);
  }

  async go(area) {
    await this.tapIn("The desk", area);
    await expect(this.group("The desk").getByRole("button", { pressed: true })).toHaveText(area);
  }

  /** Taps a button that takes an action. */
  async does(name, within) {
    const before = await this.step();
    await (typeof name === "string" || name instanceof RegExp ? this.tap(name, within) : name.click());
    await this.expectStep(before + 1);
  }

  /** One word for each row of the ballot, in order. */
  async ballot(...stances) {
    const rows = this.page.locator(".ballot .chips");
    for (const [index, stance] of stances.entries()) await this.tap(stance, rows.nth(index));
  }

  async loseConfidence() {
    await this.tapIn("Job", "Confidence vote");
    await this.ballot(...Array(5).fill("No confidence"));
    await this.next("Record the vote");
  }

  /** Takes the primary button for as long as its words match. */
  async whilePrimary(words) {
    while (words.test(await this.primary.textContent())) await this.next();
  }

  async announce() {
    await this.go("Hall");
    await this.whilePrimary(/It is announced/);
  }

  async manoeuvre() {
    await this.go("Digger");
    await this.whilePrimary(/All stations|Call the start-up|^Deal/);
    const swap = this.button("The Engineer swaps a red").and(this.page.locator(":not([aria-disabled])"));
    if (await swap.count()) await this.does(swap.first());
    await this.whilePrimary(/^Deal|digger moves|fails to start|Put the hands/);
  }

  async repair(...stations) {
    await this.go("Digger");
    for (const [index, station] of stations.entries()) {
      if (index > 0) await this.tapIn("Job", "Another station");
      await this.tapIn("The faces that came up", "6", "3");
      await this.does(station, this.group("Opts in"));
      await this.does("1", this.group("Discards"));
    }
    await this.next("Finish the repairs");
  }

  /** Deals five cards to each station in turn, until one may keep its reds. Its hand is left uncovered. */
  async repairUntilRedsMayStay() {
    await this.go("Digger");
    for (const [index, station] of ["Navigation", "Communication", "Engineering", "Thinking Bell"].entries()) {
      if (index > 0) await this.tapIn("Job", "Another station");
      await this.tapIn("The faces that came up", "6", "1");
      await this.does(station, this.group("Opts in"));
      await this.does("0", this.group("Discards"));
      await this.group(station).locator("[data-secret] > button").click();
      await expect(this.page.locator(".playing")).toHaveCount(5);
      if (await this.button("Keeps its reds").count()) return this.group(station);
    }
    throw new Error("these dice deal no hand that may keep its reds");
  }

  async gamble() {
    await this.go("Digger");
    await this.tapIn("Bids first", "Navigation");
    await this.tapIn("Against", "Engineering");
    await this.tapIn("The faces that came up", "5", "2");
    await this.next("Throw for the hand size");
    if (!(await this.button("1 green").count())) return;
    await this.does("1 green");
    await this.next("Engineering calls");
  }

  async draft(title, district) {
    await this.page.getByLabel("Its title").fill(title);
    await this.does("Draft it");
    await this.does(district, this.group(title));
  }

  /** A busy turn, from its first moment to its last minute. Each of its minutes takes `pace`. */
  async playTurn(number, pace = 1) {
    await this.announce();
    await this.go("Crew");
    await this.tapIn("Job", "Confidence vote");
    await this.ballot("Confidence", "Confidence", "Confidence", "No confidence", "No confidence");
    await this.next("Record the vote");
    await this.wait(10 * pace, "Specialisation", "To Stations");
    await this.go("Contact");
    await this.whilePrimary(/Contact is made/);
    await this.go("Council");
    for (const [index, kind] of ["Relief", "Repairs"].entries()) await this.draft(`${kind} in turn ${number}`, DISTRICTS[(number + index) % 5]);
    await this.wait(5 * pace, "Specialisation", "Manoeuvring");
    await this.manoeuvre();
    await this.wait(10 * pace, "Debate", "Repair and Maintenance");
    await this.repair("Navigation", "Communication", "Engineering", "Thinking Bell");
    await this.go("Council");
    await this.next("Fix the order of votes");
    await this.wait(10 * pace, "Voting", "R&R");
    for (const stances of [["For", "For", "For", "For", "Against"], ["Against", "Against", "Against", "Against", "For"]]) {
      await this.ballot(...stances);
      await this.next("Record the vote");
    }
    await this.gamble();
    await this.go("Contact");
    await this.does(DISTRICTS[number % 5], this.group("A letter to"));
    await this.wait(10 * pace, "Communications", "Check In");
    await this.whilePrimary(/^Deliver/);
    await this.go("Council");
    await this.whilePrimary(/^Relay/);
  }

  /** The full day, to its epilogue. `between` runs in the last minutes of each turn. */
  async playDay(between = async () => {}) {
    for (let turn = 1; turn <= 8; turn++) {
      const pace = turn === 4 ? 2 : 1;
      await expect(this.progress).toContainText(`Turn ${turn}`);
      await this.playTurn(turn, pace);
      await between(turn);
      await this.pass(5 * pace * 60);
    }
    await expect(this.main).toHaveAttribute("data-phase", "debrief");
  }

  /** What the app has in storage, in UTF-16 units: the game's own records, and its scenario. */
  async savedUnits() {
    const records = Object.entries(await this.stored());
    const units = (part) => records.filter(([key]) => key.includes(part)).reduce((sum, [key, value]) => sum + key.length + value.length, 0);
    return { game: units("/game/"), scenario: units("/scenario/") };
  }
}
