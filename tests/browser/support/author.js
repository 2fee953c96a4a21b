// An Incident Master who writes, sends and receives scenarios.
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { Im } from "./im.js";

/** A game's template, which is "The Locked Till" or "Three New Starters". */
export const template = (game) => readFile(`assets/templates/${game}.ron`, "utf8");

export class Author extends Im {
  constructor(page, site) {
    super(page, site);
    this.code = this.field("The scenario as RON");
    this.entries = page.locator("a.entry > .label");
    this.problems = page.locator(".problems > p");
    this.footer = page.locator(".footer");
    /** The library's rows, without the built-ins. */
    this.own = this.games.filter({ hasNot: page.getByText("Built in", { exact: true }) });
  }

  field(name, within = this.page) {
    return within.getByRole("textbox", { name, exact: true });
  }

  /** Follows each link in turn, by how its words begin. */
  async follow(...names) {
    for (const name of names) await this.arrive(() => this.page.getByRole("link", { name: new RegExp(`^${name}`) }).first().click());
  }

  /** By the outline, or by the menu that a phone has in its place. */
  async turnTo(section) {
    const menu = this.page.locator(".outline-menu > select");
    if (!(await menu.isVisible())) return this.follow(section);
    const value = await menu.locator("option", { hasText: new RegExp(`^${section}`) }).getAttribute("value");
    await this.arrive(() => menu.selectOption(value));
  }

  /** A new page takes the focus a frame or two after it shows, which is sooner than a person can type. */
  async arrive(go) {
    await go();
    await this.page.evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    });
  }

  /** A new scenario, by how its game's name begins. */
  async write(game) {
    await this.open("#/library");
    await this.tapIn("Write one", game);
    await this.arrive(() => expect(this.heading).toHaveText("Adapt"));
  }

  async adapt(builtIn, names = {}) {
    await this.open(`#/edit/${builtIn}`);
    await this.arrive(() => expect(this.heading).toHaveText("Adapt"));
    for (const [label, name] of Object.entries(names)) await this.field(label).fill(name);
  }

  /** From the editor. */
  async link() {
    await this.follow("Share");
    return this.page.locator(".address").textContent();
  }

  async paste(text) {
    await this.open("#/library");
    await this.field("A link, or a scenario's text").fill(text);
    await this.tap("Open");
  }

  async pick(content, name = "scenario.ron") {
    await this.open("#/library");
    await this.page.getByLabel("Pick a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async drop(text) {
    await this.open("#/library");
    const dataTransfer = await this.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "scenario.ron"));
      return transfer;
    }, text);
    await this.main.dispatchEvent("drop", { dataTransfer });
  }

  /** Picks a sound scenario's file, adds it, and opens it in the editor. */
  async receive(text) {
    await this.pick(text);
    await this.tap("Add to my library");
    await this.own.first().getByRole("link", { name: "Edit" }).click();
    await this.arrive(() => expect(this.heading).toHaveText("Adapt"));
  }

  /** One of the actions under a library row's More. */
  async more(title, action) {
    await this.tap("More", this.group(title));
    await this.tap(action, this.group(title));
  }
}
