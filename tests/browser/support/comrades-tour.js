// One walk past every kind of Comrades screen. Both chairs are played, since that shows the most.
import { turnToTable } from "./trouble-tour.js";

/** Calls `check` with the name of each screen while it shows. */
export async function comradesTour(im, check) {
  const at = async (name, wanted) => {
    await im.playTo(wanted);
    await check(name);
  };
  const setUp = async () => {
    await im.tapIn("The cell's players", "6");
    await check("set-up");
  };
  await im.holdClock();
  await im.seedDice(1);
  await im.begin("Both", { persona: "001", setUp });
  await im.playTo({ title: "The cell's picks" });
  await im.uncover();
  await check("picks");
  await at("the Company's verbs", { verbs: true });
  await im.tapIn("Verbs", "Question");
  await im.tapIn("Hires", "002");
  await im.first("Questions").click();
  await check("question");
  await im.tap("Back to the verbs");
  await im.meetGate("001");
  for (const sheet of ["Seats", "Show table", "Answers", /^The files/, "Override", /^Stop the line/]) {
    await im.tap(sheet);
    await check(`sheet ${sheet}`);
  }
  await im.back();

  await im.next();
  await check("hand-over");
  await im.reach("cell");
  await im.tapIn("Verbs", "Route-wage");
  await check("nomination");
  await im.next();
  await im.tapIn("Verbs", "Route-wage");
  await check("the cell's roll");
  await im.roll(20);
  await im.toggle("hop log");
  await check("score");
  await im.next();

  await im.stopTheLine("The Company");
  await check("fingers");
  await im.accuse("001");
  await check("gate");
  await im.first("Controls").click();
  for (const part of ["Ending", "Reveal", "Transfer", "Close"]) await at(part, { part });
  await im.open("#/report");
  await im.page.locator(".report").waitFor();
  await check("report");
  await im.page.goBack();
  await turnToTable(im);
  await check("the table view");
}
