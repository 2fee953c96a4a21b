// A GM at the tablet, running Side Sheets.
import { expect } from "@playwright/test";
import { Im } from "./im.js";

export class Gm extends Im {
  constructor(page, site) {
    super(page, site);
    this.odds = this.group("Odds").locator(".label");
    this.editor = this.group("The sheet");
  }

  /** Through the opening. */
  async begin(cast = "lost-property", setUp = undefined) {
    await this.start(cast, setUp);
    await this.next("Begin the evening");
  }

  async job(name) {
    await this.tapIn("Job", name);
    await expect(this.group("Job").getByRole("button", { pressed: true })).toHaveText(name);
  }

  /** Taps a button of a group, and checks that exactly one action was logged. */
  async does(group, name) {
    const before = await this.step();
    await (group ? this.tapIn(group, name) : this.tap(name));
    await this.expectStep(before + 1);
  }

  face(face) {
    return this.does("The face that came up", `${face}:`);
  }

  async buy(...items) {
    for (const item of items) await this.does("What can be bought", item);
  }

  type(field, words) {
    return this.page.getByRole("textbox", { name: field, exact: true }).fill(words);
  }

  /** The worked example, ready to call: Transportation, the garage and three drive, against 16. */
  async planGetaway() {
    await this.does("Situations", "The getaway");
    await this.tapIn("Tag", "Railway arch garage");
    for (const bonus of [5, 6, 7]) {
      await this.tap("More drive");
      await expect(this.primary).toHaveText(`Call the roll at +${bonus}`);
    }
  }

  async expectCounts(name, drive, stress, experience) {
    const label = `${name}: ${drive} drive, ${stress} stress, ${experience} experience`;
    await expect(this.board.getByRole("img", { name: label, exact: true })).toBeVisible();
  }

  sideSheet(name) {
    return this.page.locator(".side").getByRole("group", { name, exact: true });
  }

  /** How much of the step lies below the fold. */
  hidden() {
    return this.stage.evaluate((stage) => stage.scrollHeight - stage.clientHeight);
  }
}
