// Prints the size and speed of the build in dist/ as one Markdown table.
import { readFile, readdir } from "node:fs/promises";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { daySize } from "./bench-fault.js";
import { labRows } from "./bench-lab.js";
import { LINK, SLOWDOWN, longGame, startUp, wholeGame } from "./bench-runs.js";
import { GROWTH, editing, linkLengths } from "./bench-scenarios.js";
import { launchOptions } from "./browser.js";
import { serve } from "./static-server.js";

const BUILD = "dist";
const VISITS = 5;
const LENGTHS = [50, 5000];

/** @typedef {[name: string, ...cells: string[]]} Row */

/**
 * The nearest-rank percentile, so every figure is one that was measured.
 * @param {number[]} times
 * @param {number} share
 * @returns {number}
 */
function ranked(times, share) {
  return times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];
}

/**
 * @param {number[]} times
 * @param {number} share
 * @returns {string}
 */
function percentile(times, share) {
  const time = ranked(times, share);
  return `${time.toFixed(time < 100 ? 1 : 0)} ms`;
}

/** @returns {Promise<Row[]>} */
async function sizeRows() {
  const parts = { wasm: 0, scenarios: 0, "the rest": 0 };
  for (const entry of await readdir(BUILD, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const part = entry.name.endsWith(".wasm") ? "wasm" : entry.name.endsWith(".ron") ? "scenarios" : "the rest";
    parts[part] += gzipSync(await readFile(join(entry.parentPath, entry.name))).length;
  }
  const all = Object.values(parts).reduce((sum, bytes) => sum + bytes);
  const sizes = Object.entries({ "all of dist/": all, ...parts });
  return sizes.map(([part, bytes]) => [`Gzipped size: ${part}`, `${(bytes / 1000).toFixed(1)} kB`, ""]);
}

/**
 * @param {import("./bench-runs.js").Rig} rig
 * @returns {Promise<[name: string, figure: string][]>}
 */
async function timings(rig) {
  const visits = [];
  while (visits.length < VISITS) visits.push(await startUp(rig));
  const taps = await wholeGame(rig);
  const rows = ["first", "later"].map((kind) => [
    `Start-up, ${kind} visit, median of ${VISITS}`,
    percentile(visits.map((visit) => visit[kind]), 0.5),
  ]);
  for (const [end, name] of [["layout", "Tap to layout"], ["frame", "Tap to next frame"]]) {
    const times = taps.map((tap) => tap[end]);
    rows.push([`${name}, median of ${taps.length}`, percentile(times, 0.5)], [`${name}, 95th percentile`, percentile(times, 0.95)]);
  }
  const games = await longGame(rig, LENGTHS);
  for (const kind of ["action", "undo"]) {
    for (const [index, length] of LENGTHS.entries()) {
      const times = games[index][kind].map((tap) => tap.layout);
      rows.push([`An ${kind} at action ${length.toLocaleString("en")}, median of ${times.length}`, percentile(times, 0.5)]);
    }
  }
  return [...rows, ...(await editorTimings(rig))];
}

/**
 * @param {import("./bench-runs.js").Rig} rig
 * @returns {Promise<[name: string, figure: string][]>}
 */
async function editorTimings(rig) {
  const drafts = await editing(rig);
  const medians = (name, kind) => drafts.map(({ size, [kind]: times }) => [`${name}, ${size}, median of ${times.length}`, percentile(times, 0.5)]);
  const [usual, large] = drafts.map((draft) => ranked(draft.check, 0.5));
  return [
    ...medians("Parse and check", "check"),
    [`Parse and check, ratio at ${GROWTH} times the size`, (large / usual).toFixed(1)],
    ...medians("Keystroke to layout in a form", "form"),
    ...medians("Keystroke to layout in the text view", "text"),
  ];
}

const [site, browser] = await Promise.all([serve(BUILD), chromium.launch(launchOptions)]);
try {
  const full = await timings({ browser, site, isSlowed: false });
  const slowed = await timings({ browser, site, isSlowed: true });
  const links = await linkLengths({ browser, site, isSlowed: false });
  const rows = [
    ["Measure", "Unthrottled", "Slowed"],
    ["---", "---:", "---:"],
    ...(await sizeRows()),
    ...links.map(([name, length]) => [`Link: ${name}`, `${length.toLocaleString("en")} characters`, ""]),
    ...(await daySize({ browser, site, isSlowed: false })).map((row) => [...row, ""]),
    ...(await labRows({ browser, site, isSlowed: false })).map((row) => [...row, ""]),
    ...full.map((row, index) => [...row, slowed[index][1]]),
  ];
  console.log(`Chromium ${browser.version()}, headless, on ${cpus()[0].model} with ${cpus().length} cores.\n`);
  console.log(rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
  console.log(`
- Slowed: the CPU ${SLOWDOWN} times slower, and a link of ${LINK.megabits} Mbit/s with ${LINK.latency} ms of latency.
- Start-up: from navigation to the end of the first frame that lists the scenarios on Home. A first visit has empty caches, and a later one is a new tab served by the service worker.
- Tap to layout: main-thread time from the click's dispatch through the rules, the save, Leptos's update and a forced style and layout. It covers every tap of one whole game, and leaves out input delay and painting.
- Tap to next frame: from the same start until the main thread has painted the next frame, with the wait for that frame. It leaves out the compositor and the display.
- An action and an undo: tap to layout, for a change of the triangle in an imported game of that length.
- Link: as the Share page gives it, from the # on, so add the site's address. The first three are of The Old Server. A whole scenario is a built-in with the letters of its prose swapped for others, so that it keeps its structure and shares no wording.
- A day of Fault: eight turns, each with two policies, a confidence vote, a manoeuvre, four repairs, a wager and a letter. A browser gives a site about 2.5 million UTF-16 units, and days share their scenario.
- Lab: The Old Server and Monday Starters, with the usual mix of tables. Native is the whole \`scenario lab\` process, built as the site is. In the browser it runs from the tap until the findings are in the page.
- Parse and check: the editor opening a stored scenario, without the drawing. It includes reading the text from storage. The large one is The Old Server with its injects and decisions repeated under new ids, and it passes the check.
- Keystroke to layout: from the key's dispatch through the edit, the check, the save, Leptos's update and a forced style and layout.`);
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
