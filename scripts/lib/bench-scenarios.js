// What the benchmark measures of scenarios: their links, the check, and typing in the editor.
import { readFile } from "node:fs/promises";
import { Author } from "../../tests/browser/support/author.js";
import { device, throttle } from "./bench-runs.js";

export const GROWTH = 10;
const USUAL = "scenarios/management/old-server.ron";
const WARM_UPS = 3;
const REPEATS = 15;
const TYPED = " The night shift has noticed it too.";
const NAMES = {
  "The firm": "Northmoor Adhesives",
  "The old server": "Gertrude",
  "The biggest customer": "Kestrel Rail Works",
  "The NIS2 authority": "Federal Network Security Agency",
};
const PARAGRAPHS = [
  "Our night operator, Imogen, keeps a paper log of anything odd. For three weeks she has written the same line: the lights on {system} flicker hard at about three, when no batch is running. This morning she showed it to the service desk, who found a program that nobody installed and a steady stream of files leaving the building.",
  "The service desk rings back. Whoever planted that program is signed in at this moment, browsing the folder where we keep next year's formulas. Tobias, who runs the site, will not halt the glue lines on a hunch, and our support contract promises an engineer by breakfast tomorrow at the earliest. Everybody is looking at this room.",
  "Half an hour after you pulled the plug, a laptop in the testing lab restarted by itself and came back with its history erased. Somebody has a second door, and has just learnt that you are awake. Purchasing wants to know whether Friday's resin delivery should be turned away, since mixing by hand will use only half of it.",
];

/**
 * @param {import("./bench-runs.js").Rig} rig
 * @returns {Promise<[name: string, length: number][]>} The characters of each link, from its # on.
 */
export async function linkLengths(rig) {
  const author = await newAuthor(rig);
  const lengths = [];
  const measure = async (name) => {
    lengths.push([name, new URL(await author.link()).hash.length]);
    await author.follow("Edit");
  };
  await author.adapt("old-server");
  await measure("a built-in");
  await author.adapt("old-server", NAMES);
  await measure("with four new names");
  for (const [index, paragraph] of PARAGRAPHS.entries()) {
    await author.turnTo("Injects");
    await author.arrive(() => author.entries.nth(index).click());
    await author.field("What you say").fill(paragraph);
  }
  await measure("with the names and three new paragraphs");
  for (const [game, file] of [["Management", USUAL], ["Comrades", "scenarios/comrades/monday-starters.ron"]]) {
    const text = await readFile(file, "utf8");
    await author.receive(disguised(text));
    await measure(`a whole ${game} scenario of ${kilobytes(text)}`);
  }
  await author.page.context().close();
  return lengths;
}

/**
 * @param {import("./bench-runs.js").Rig} rig
 * @returns {Promise<{size: string, check: number[], form: number[], pause: number[], text: number[]}[]>} Milliseconds, for the usual
 *   scenario and then the large one.
 */
export async function editing(rig) {
  const author = await newAuthor(rig);
  const { page } = author;
  // Any change makes the built-in a scenario of the library, as the large one is.
  const usual = (await readFile(USUAL, "utf8")).replace("The Old Server", "The Old Mixers");
  const drafts = [];
  for (const text of [usual, multiplied(usual)]) {
    // Only a scenario that passes the check can be added.
    await author.receive(text);
    drafts.push({ size: kilobytes(text), address: new URL(page.url()).hash, check: [] });
  }
  await throttle(rig, author);

  // The editor remembers its last draft, so taking turns makes it check each one afresh.
  for (let turn = -WARM_UPS; turn < REPEATS; turn++) {
    for (const { address, check } of drafts) {
      const time = await page.evaluate((address) => window.timeRoute(address), address);
      if (turn >= 0) check.push(time);
    }
  }
  for (const draft of drafts) {
    await author.arrive(() => author.open(`${draft.address}/injects.0`));
    draft.form = await typeIn(author, author.field("What you say"));
    draft.pause = [];
    while (draft.pause.length < REPEATS) {
      await page.keyboard.type("x");
      draft.pause.push(await page.evaluate(() => window.timeEntering()));
    }
    await author.turnTo("Text view");
    draft.text = await typeIn(author, author.code);
  }
  await page.context().close();
  return drafts;
}

/** @param {import("./bench-runs.js").Rig} rig */
async function newAuthor(rig) {
  const context = await device(rig);
  await context.addInitScript(installProbes);
  return new Author(await context.newPage(), rig.site);
}

/**
 * Types in the middle of the first inject's text.
 * @param {Author} author
 * @param {import("@playwright/test").Locator} field
 * @returns {Promise<number[]>}
 */
async function typeIn(author, field) {
  await field.evaluate((field) => {
    const caret = field.value.indexOf(" She wanted to know");
    field.focus();
    field.setSelectionRange(caret, caret);
    window.keystrokes = [];
  });
  await author.page.keyboard.type(TYPED);
  await author.page.evaluate(() => window.timeEntering());
  const isSaved = Object.values(await author.stored()).some((record) => record.includes(TYPED));
  if (!isSaved || !(await author.footer.textContent()).includes("No problems")) throw new Error("The typing left no sound, saved draft.");
  return author.page.evaluate(() => window.keystrokes);
}

/**
 * Repeats the injects and decisions, with ids of their own and on later days, until the file has grown enough.
 * @param {string} text
 */
function multiplied(text) {
  const lists = ["injects", "decisions"].map((key) => text.match(new RegExp(`^  ${key}: \\[\\n([^]*?)^  \\],`, "m"))[1]);
  const matches = (pattern) => Array.from(lists.join("").matchAll(pattern), (match) => match[1]);
  const [ids, days] = [new Set(matches(/\bid: "(.*?)"/g)), Math.max(...matches(/\bday: (\d+)/g))];
  const copy = (list, turn) =>
    list
      .replace(/"([a-z0-9-]+)"/g, (quoted, id) => (ids.has(id) ? `"${id}-${turn}"` : quoted))
      .replace(/\bday: (\d+)/g, (_, day) => `day: ${Number(day) + turn * days}`);
  const turns = Array.from({ length: Math.round(((GROWTH - 1) * text.length) / lists.join("").length) }, (_, index) => index + 1);
  return lists.reduce((large, list) => large.replace(list, () => list + turns.map((turn) => copy(list, turn)).join("")), text);
}

/**
 * Swaps the letters of all prose for others. It compresses as English does, and shares no words with a built-in.
 * @param {string} text
 */
function disguised(text) {
  const swapped = (letters) => (letters.length > 1 ? letters : String.fromCharCode(97 + ((letters.charCodeAt(0) - 97 + 13) % 26)));
  return text.replace(/"(?:[^"\\]|\\.)*"/g, (words) => (words.includes(" ") ? words.replace(/\{.*?\}|\\.|[a-z]/g, swapped) : words));
}

/** @param {string} text */
function kilobytes(text) {
  return `${Math.round(Buffer.byteLength(text) / 1000)} kB`;
}

/** Runs in the page, before the app. */
function installProbes() {
  const listen = window.addEventListener.bind(window);
  // The app's work runs in microtasks, which are done between its own listener and a later one.
  let routed;
  listen("hashchange", () => (routed = performance.now()));
  window.timeRoute = (address) =>
    new Promise((resolve) => {
      listen("hashchange", () => resolve(performance.now() - routed), { once: true });
      location.hash = address;
    });

  // Leaving the window does at once what a pause in typing would.
  window.timeEntering = () =>
    new Promise((resolve) => {
      const [{ port1, port2 }, began] = [new MessageChannel(), performance.now()];
      port1.onmessage = () => window.dispatchEvent(new Event("blur"));
      port1.addEventListener("message", () => {
        document.body.getBoundingClientRect();
        resolve(performance.now() - began);
      });
      port2.postMessage(null);
    });

  let start;
  listen("keydown", () => (start = performance.now()), { capture: true });
  listen("input", () => {
    document.body.getBoundingClientRect();
    window.keystrokes?.push(performance.now() - start);
  });
}
