// What the benchmark does in the browser. It plays as the browser tests do, with real clicks.
import { Im } from "../../tests/browser/support/im.js";
import { TABLET } from "./browser.js";

export const SLOWDOWN = 4;
export const LINK = { megabits: 9, latency: 60 };
const REPEATS = 15;

/**
 * @typedef {object} Rig
 * @property {import("@playwright/test").Browser} browser
 * @property {import("./static-server.js").Site} site
 * @property {boolean} isSlowed
 */

/** @typedef {{layout: number, frame: number}} Tap Milliseconds from the click's dispatch. */

/**
 * @param {Rig} rig
 * @returns {Promise<{first: number, later: number}>} Milliseconds until Home can be used.
 */
export async function startUp(rig) {
  const context = await device(rig);
  const visit = async () => {
    const im = new Im(await context.newPage(), rig.site);
    await throttle(rig, im);
    await im.page.goto(rig.site.url);
    const time = await im.page.evaluate(() => window.homeShown);
    await im.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    await im.page.close();
    return time;
  };
  const times = { first: await visit(), later: await visit() };
  await context.close();
  return times;
}

/**
 * @param {Rig} rig
 * @returns {Promise<Tap[]>} Every tap from the safety statement to the end of the debrief.
 */
export async function wholeGame(rig) {
  const im = new Im(await (await device(rig)).newPage(), rig.site);
  await im.seedDice(1);
  await im.start("old-server");
  await throttle(rig, im);
  const taps = await measure(im, () => im.playUntil("Open the report", 1));
  await im.page.context().close();
  return taps;
}

/**
 * @param {Rig} rig
 * @param {number[]} lengths
 * @returns {Promise<{action: Tap[], undo: Tap[]}[]>} For each length, its last action taken and undone.
 */
export async function longGame(rig, lengths) {
  const im = new Im(await (await device(rig)).newPage(), rig.site);
  await im.startAtTriangle();
  await im.tap("Pause");
  await im.tap("More Time");
  const game = JSON.parse((await im.export()).text);
  await throttle(rig, im);
  const results = [];
  for (const length of lengths) {
    const position = length - 1;
    const entries = Array.from({ length: position }, (_, index) => game.entries[index] ?? game.entries.at(-1));
    await im.goHome();
    await im.import(JSON.stringify({ ...game, head: { ...game.head, position, length: position }, entries }));
    await im.expectStep(position);
    const taps = await measure(im, async () => {
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        await im.button("More Time").click();
        await im.undo.click();
      }
    });
    if (taps.some((tap, index) => tap.step !== length - (index % 2))) throw new Error("A tap was timed before it showed.");
    results.push({ action: taps.filter((tap) => tap.step === length), undo: taps.filter((tap) => tap.step === position) });
  }
  await im.page.context().close();
  return results;
}

/**
 * @param {Rig} rig
 * @returns {Promise<import("@playwright/test").BrowserContext>} A browser that has never seen the app.
 */
export async function device({ browser }) {
  const context = await browser.newContext({ viewport: TABLET });
  await context.addInitScript(installProbes);
  return context;
}

/**
 * @param {Rig} rig
 * @param {Im} im
 */
export async function throttle({ isSlowed }, { page }) {
  if (!isSlowed) return;
  const session = await page.context().newCDPSession(page);
  const bytes = (LINK.megabits * 1e6) / 8;
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LINK.latency,
    downloadThroughput: bytes,
    uploadThroughput: bytes,
  });
}

/**
 * @param {Im} im
 * @param {() => Promise<void>} play
 * @returns {Promise<(Tap & {step: number})[]>} Each tap, with the step that showed when its timing ended.
 */
async function measure({ page }, play) {
  await page.evaluate(() => window.startTiming());
  await play();
  const taps = await page.evaluate(() => window.stopTiming());
  if (await page.getByText("not being saved").count()) throw new Error("The game was not saved, so its times are too low.");
  return taps;
}

/** Runs in the page, before the app. */
function installProbes() {
  // A message posted from an animation frame arrives just after that frame is painted.
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    });

  window.homeShown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("a.scenario, main[data-step]")) return;
      observer.disconnect();
      resolve(painted());
    }).observe(document, { childList: true, subtree: true });
  });

  let start, taps;
  addEventListener("click", () => (start = performance.now()), { capture: true });
  // Leptos updates in microtasks, which a real click runs between listeners. This listener is the last.
  const finish = () => {
    document.body.getBoundingClientRect();
    const [from, layout, step] = [start, performance.now() - start, Number(document.querySelector("main").dataset.step)];
    taps.push(painted().then((end) => ({ layout, frame: end - from, step })));
  };
  window.startTiming = () => {
    taps = [];
    addEventListener("click", finish);
  };
  window.stopTiming = () => {
    removeEventListener("click", finish);
    return Promise.all(taps);
  };
}
