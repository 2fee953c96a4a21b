// What the benchmark measures of the balance lab: its speed in the browser and on the command line, and its memory.
import { execFileSync } from "node:child_process";
import { device } from "./bench-runs.js";

const COMMAND = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/scenario`;
const SCENARIOS = [["management", "old-server", "Management"], ["comrades", "monday-starters", "Comrades"]];
const [GAMES, MORE_GAMES, RUNS] = [10_000, 100_000, 5];

/**
 * @param {import("./bench-runs.js").Rig} rig
 * @returns {Promise<[name: string, figure: string][]>}
 */
export async function labRows(rig) {
  const rows = [];
  for (const [game, id, name] of SCENARIOS) {
    const native = median(Array.from({ length: RUNS }, () => onCommandLine(`scenarios/${game}/${id}.ron`)));
    const { times, memory, longest } = await inBrowser(rig, id);
    const speed = (time) => `${Math.round((GAMES * 1000) / time).toLocaleString("en")} games a second`;
    rows.push(
      [`Lab, ${name}: native, median of ${RUNS}`, speed(native)],
      [`Lab, ${name}: in the browser, median of ${RUNS}`, speed(median(times))],
      [`Lab, ${name}: 10,000 games in the browser`, `${(median(times) / 1000).toFixed(2)} s, ${(median(times) / native).toFixed(1)} × native`],
      [`Lab, ${name}: wasm memory after 10,000 games, and 100,000`, memory.map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`).join(", ")],
      [`Lab, ${name}: longest wait for a frame while playing`, `${longest.toFixed(0)} ms`],
    );
  }
  return rows;
}

/**
 * @param {number[]} times
 * @returns {number}
 */
function median(times) {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
}

/**
 * @param {string} file
 * @returns {number} Milliseconds, from the start of the process to its end.
 */
function onCommandLine(file) {
  const start = performance.now();
  execFileSync(COMMAND, ["lab", file, "--games", String(GAMES)]);
  return performance.now() - start;
}

/**
 * @param {import("./bench-runs.js").Rig} rig
 * @param {string} id
 * @returns {Promise<{times: number[], memory: number[], longest: number}>}
 */
async function inBrowser(rig, id) {
  const context = await device(rig);
  const page = await context.newPage();
  const played = (games) => page.getByText(`Played ${games.toLocaleString("en")} games`).waitFor({ timeout: 300_000 });
  const memory = () => page.evaluate(() => window.wasmMemory.buffer.byteLength);
  await page.goto(`${rig.site.url}#/lab/${id}`);
  await played(GAMES);
  const runs = [];
  while (runs.length < RUNS) runs.push(await page.evaluate(timeNextSeed));
  const before = await memory();
  await page.getByLabel("Games", { exact: true }).selectOption(MORE_GAMES.toLocaleString("en"));
  await played(MORE_GAMES);
  const after = await memory();
  await context.close();
  return { times: runs.map((run) => run.time), memory: [before, after], longest: median(runs.map((run) => run.longest)) };
}

/**
 * Runs in the page.
 * @returns {Promise<{time: number, longest: number}>} From the tap until the findings are in the page.
 */
function timeNextSeed() {
  return new Promise((resolve) => {
    const start = performance.now();
    let [frame, longest] = [start, 0];
    document.querySelector("[data-primary]").click();
    const watch = () => {
      const now = performance.now();
      if (document.querySelector(".findings")) return resolve({ time: now - start, longest });
      [frame, longest] = [now, Math.max(longest, now - frame)];
      requestAnimationFrame(watch);
    };
    requestAnimationFrame(watch);
  });
}
