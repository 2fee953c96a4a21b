// A new Incident Master in a rehearsal, who knows nothing but what the cue card says.
import { expect } from "@playwright/test";

export class Learner {
  constructor(im) {
    this.im = im;
    this.page = im.page;
    this.card = im.group("Rehearsal");
    this.said = this.card.locator(".said");
    this.ticks = this.card.locator(".tag.good");
  }

  async expectBegun() {
    await expect(this.said).toContainText("sit down");
    await this.im.expectStep(0);
  }

  /** The button that one of the card's taps names. */
  control({ beside, key }) {
    if (key === "−") return this.im.button(`Less ${beside}`);
    if (key === "+") return this.im.button(`More fingers on ${beside}`);
    const label = this.page.locator(":scope > .label").and(this.page.getByText(key, { exact: true }));
    return (beside ? this.im.group(beside) : this.im.main).getByRole("button").filter({ has: label }).first();
  }

  /** Enters one cue. `look` is given each button before it is tapped. */
  async follow(look = async () => {}) {
    const before = await this.im.step();
    const read = (taps) => taps.map((tap) => ({ beside: tap.querySelector(".beside").textContent, key: tap.querySelector(".key").textContent }));
    const taps = await this.card.locator(".tap").evaluateAll(read);
    if (taps.length === 0) {
      const skip = this.im.button("Skip to the last seconds");
      await look(skip);
      await skip.click();
      await expect(this.page.getByRole("alert")).toHaveText("Time is up");
      return;
    }
    for (const tap of taps) {
      await look(this.control(tap), tap);
      await this.control(tap).click();
    }
    await this.im.expectStep(before + 1);
  }

  async followUntil(words, look) {
    for (let cues = 0; !(await this.said.textContent()).includes(words); cues++) {
      expect(cues, `never came to "${words}"`).toBeLessThan(100);
      await this.follow(look);
    }
  }

  finish(look) {
    return this.followUntil("end of the rehearsal", look);
  }
}
