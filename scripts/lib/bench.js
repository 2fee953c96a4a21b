// Prints the size and speed of the build in dist/ as one Markdown table. docs/performance.md gives the method.
import { readFile, readdir } from "node:fs/promises";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { withDisplays } from "./bench-devices.js";
import { daySize } from "./bench-fault.js";
import { droppedFrames } from "./bench-frames.js";
import { importing } from "./bench-import.js";
import { labRows } from "./bench-lab.js";
import { startUp } from "./bench-loading.js";
import { longGame, wholeGame } from "./bench-runs.js";
import { GROWTH, editing, linkLengths } from "./bench-scenarios.js";
import { historyWith, homeWith, inTurn, resuming } from "./bench-storage.js";
import { launchOptions } from "./browser.js";
import { serve } from "./static-server.js";

const [BUILD, BASELINE, FIRST_RELEASE] = ["dist", "target/baseline", "target/first-release"];
const GAMES_PLAYED = 3;
const VISITS = 7;

/** @typedef {import("./bench-runs.js").Rig} Rig */
/** @typedef {(rig: Rig) => Promise<[name: string, figure: string][]>} Part */

/**
 * The nearest-rank percentile, so every figure is one that was measured.
 * @type {(times: number[], share?: number) => number}
 */
const ranked = (times, share = 0.5) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1];

/** @type {(time: number) => string} */
const ms = (time) => `${time.toFixed(time < 100 ? 1 : 0)} ms`;

/** @type {(times: number[], others: number[], share?: number) => string} */
function against(times, others, share = 0.5) {
  const [ours, theirs] = [ranked(times, share), ranked(others, share)];
  return `${ms(ours)} / ${ms(theirs)} = ${(ours / theirs).toFixed(2)}`;
}

/** @type {(folder: string) => Promise<Record<string, number>>} */
async function gzipped(folder) {
  const parts = { all: 0, "the first wasm file": 0, "the other wasm": 0, scenarios: 0, "the rest": 0 };
  const kinds = [[/^runsheet.*wasm$/, "the first wasm file"], [/\.wasm$/, "the other wasm"], [/\.ron$/, "scenarios"], [/./, "the rest"]];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const bytes = gzipSync(await readFile(join(entry.parentPath, entry.name))).length;
    parts[kinds.find(([pattern]) => pattern.test(entry.name))[1]] += bytes;
    parts.all += bytes;
  }
  return parts;
}

/** @type {Part} */
async function size() {
  const sizes = { ...(await gzipped(BUILD)), "the baseline": (await gzipped(BASELINE)).all };
  return Object.entries(sizes).map(([part, bytes]) => [`Gzipped size: ${part}`, `${Math.round(bytes / 1000).toLocaleString("en")} kB`]);
}

/** @type {Part} */
async function start(rig) {
  const starts = [[baseline], [rig.site], [rig.site, "#/new/old-server"], [rig.site, "#/join"]];
  const [theirs, home, setUp, pairing] = await inTurn(VISITS, starts.map(([site, link]) => () => startUp({ ...rig, site }, link)));
  const row = (ours, kind, end) => against(...[ours, theirs].map((visits) => visits.map((visit) => visit[kind][end])));
  const sent = ranked(home.map((visit) => visit.bytes)) / (await gzipped(BUILD)).all;
  return [
    ["Home on a first visit / the baseline", row(home, "first", "usable")],
    ["… until the app has taken it over", row(home, "first", "running")],
    ["Home on a later visit, with nothing stored / the baseline", row(home, "later", "usable")],
    ["… until the app has taken it over, which is what an IM with games waits for", row(home, "later", "running")],
    ["A cold link to set-up / the baseline", row(setUp, "first", "running")],
    ["A cold link to pairing / the baseline", row(pairing, "first", "running")],
    ["Bytes sent on a first visit / the site's gzipped size", sent.toFixed(2)],
  ];
}

/** @type {Part} */
async function frames(rig) {
  const { drag, move } = await droppedFrames(rig);
  return [["Frames dropped: a triangle drag, a board move", [drag, move].map((shares) => `${(100 * ranked(shares)).toFixed(0)}%`).join(", ")]];
}

/** @type {Part} */
async function taps(rig) {
  const { Im: FirstIm } = await import(`../../${FIRST_RELEASE}/tests/browser/support/im.js`);
  const plays = [() => wholeGame(rig), () => wholeGame({ ...rig, site: firstRelease }, FirstIm)];
  const [game, earlier] = (await inTurn(GAMES_PLAYED, plays)).map((games) => games.flat());
  const [short, long] = await longGame(rig, [50, 5000]);
  const spread = (end) => [0.5, 0.95].map((share) => ms(ranked(game.map((tap) => tap[end]), share))).join(", ");
  const work = (taps) => taps.map((tap) => tap.layout);
  return [
    ["Tap to layout: median, 95th percentile", spread("layout")],
    ["… the 95th percentile / the first release's", against(work(game), work(earlier), 0.95)],
    ["Tap to paint: median, 95th percentile", spread("frame")],
    ...["action", "undo"].map((kind) => [`An ${kind} at action 5,000 / at 50`, against(work(long[kind]), work(short[kind]))]),
    ["Wasm memory after 5,000 actions", `${(long.memory / 1e6).toFixed(1)} MB`],
  ];
}

/** @type {Part} */
async function storage(rig) {
  const [empty, long] = await resuming(rig, 5000, VISITS);
  const [few, many] = await homeWith(rig, [10, 100], VISITS);
  const [thirty, hundreds] = await historyWith(rig, [30, 300], VISITS);
  return [
    ["Resuming 5,000 actions / none", against(long, empty)],
    ["Home with 100 games / with 10", against(many, few)],
    ["History with 300 games / with 30", against(hundreds, thirty)],
  ];
}

/** @type {Part} */
async function editor(rig) {
  const [usual, large] = await editing(rig);
  const names = {
    check: "Opening in the editor",
    form: "A keystroke in a form",
    pause: "The check and save at a pause in typing",
    text: "A keystroke in the text view",
  };
  return Object.entries(names).map(([kind, name]) => [`${name}, ${GROWTH} × the usual size / the usual`, against(large[kind], usual[kind])]);
}

/** @type {Part} */
async function links(rig) {
  return (await linkLengths(rig)).map(([name, length]) => [`Link: ${name}`, `${length.toLocaleString("en")} characters`]);
}

/** @type {Part} */
async function spreadsheets(rig) {
  const [few, many] = [await importing(rig, 50), await importing(rig, 500)];
  const megabytes = ({ memory }) => `${(memory / 1e6).toFixed(1)} MB`;
  return [
    ["Importing a workbook of 500 rows / of 50", against(many.times, few.times)],
    ["… wasm memory that it adds", `${megabytes(many)} / ${megabytes(few)} = ${(many.memory / few.memory).toFixed(2)}`],
  ];
}

/** @type {Part} */
async function devices(rig) {
  if (!process.env.OWN_NETWORK) return [["Paired displays", "not measured: it needs a network of its own"]];
  const [one, ten] = [await withDisplays(rig, 1), await withDisplays(rig, 10)];
  const spread = ({ display }) => [0.5, 0.95].map((share) => ms(ranked(display, share))).join(", ");
  return [
    ["Tap to paint on a display, one paired: median, 95th percentile", spread(one)],
    ["… with ten paired", spread(ten)],
    ["The console's tap to layout, with ten displays / with one", against(ten.console, one.console)],
  ];
}

/** @type {Record<string, Part>} */
const PARTS = { size, start, taps, frames, devices, storage, editor, import: spreadsheets, links, fault: daySize, lab: labRows };
const ALSO_SLOWED = ["start", "taps", "frames", "storage"];

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!asked.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
const sites = await Promise.all([BUILD, BASELINE, `${FIRST_RELEASE}/dist`].map(serve));
const [[site, baseline, firstRelease], browser] = [sites, await chromium.launch(launchOptions)];
for (const own of sites) own.isCached = true;
try {
  console.log(`Chromium ${browser.version()}, headless, on ${cpus()[0].model} with ${cpus().length} cores.\n`);
  console.log("| Measure | Unthrottled | Slowed |\n| --- | ---: | ---: |");
  for (const name of asked) {
    const full = await PARTS[name]({ browser, site, isSlowed: false });
    const slowed = ALSO_SLOWED.includes(name) ? await PARTS[name]({ browser, site, isSlowed: true }) : [];
    full.forEach((row, index) => console.log(`| ${[...row, slowed[index]?.[1] ?? ""].join(" | ")} |`));
  }
} finally {
  await Promise.all([browser.close(), ...sites.map((own) => own.stop())]);
}
