// What the benchmark measures of Fault: the room that a whole day takes in storage.
import { Control } from "../../tests/browser/support/control.js";
import { device } from "./bench-runs.js";

/** What browsers usually give a site, in UTF-16 units. */
const QUOTA = 2_500_000;

/**
 * @param {import("./bench-runs.js").Rig} rig
 * @returns {Promise<[name: string, figure: string][]>}
 */
export async function daySize(rig) {
  const context = await device(rig);
  const control = new Control(await context.newPage(), rig.site);
  await control.begin();
  await control.playDay();
  await control.next();
  const [actions, { game, scenario }] = [await control.step(), await control.savedUnits()];
  await context.close();
  return [
    [`A day of Fault: its save, after ${actions} actions`, `${Math.round((game + scenario) / 1000)} thousand units`],
    ["A day of Fault: how many fit in storage", String(Math.floor((QUOTA - scenario) / game))],
  ];
}
