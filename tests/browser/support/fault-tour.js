// One walk past every kind of Fault screen.

const LONG_NAME = "Maximiliane Wolfeschlegelsteinhausenberg";

/** Calls `check` with the name of each screen while it shows. */
export async function faultTour(control, check) {
  await control.seedDice(1);
  const setUp = async () => {
    for (const seat of ["Councillor for Inkhill", "Crew member from High Garden", "Crew member from Coilworks"]) {
      await control.page.getByLabel(seat).fill(LONG_NAME);
    }
    await check("set-up");
  };
  await control.begin("arclight-day", setUp, (step) => check(`briefing ${step}`));
  await check("the news");
  await control.announce();
  await control.go("Crew");
  await control.tapIn("Job", "Confidence vote");
  await control.ballot("Confidence", "No confidence", "No confidence", "No confidence", "No confidence");
  await check("confidence");
  await control.next();
  await check("election");
  await control.ballot("Inkhill", "Tidegate", "Tidegate", "Nobody", "Nobody");
  await control.next("Record the election");
  await check("a tie");
  await control.does(control.group("Acting Captain").getByRole("button").nth(1));
  await check("a tie with the Council");
  for (const sheet of ["Override", /^Give the crew the clock/]) {
    await control.tap(sheet);
    await check(`sheet ${sheet}`);
  }
  const crewsClock = await control.page.locator(".address").textContent();
  await control.back();

  await control.wait(15, "Specialisation", "Manoeuvring");
  await control.go("Digger");
  await check("stations");
  await control.whilePrimary(/All stations|Call the start-up|^Deal/);
  await control.uncover();
  await check("start-up");
  await control.manoeuvre();

  await control.wait(10, "Debate", "Repair and Maintenance");
  await check("maintenance");
  await control.tapIn("The faces that came up", "6", "1");
  await control.does("Navigation", control.group("Opts in"));
  await check("blind discards");
  await control.does("0", control.group("Discards"));
  await control.uncover();
  await check("repair hands");
  await control.tapIn("Job", "Another station");
  await control.tapIn("The faces that came up", "6", "1");
  await control.does("Communication", control.group("Opts in"));
  await control.does("0", control.group("Discards"));
  await control.tapIn("Job", "Trade");
  await check("a trade");
  await control.next("Finish the repairs");
  await control.go("Council");
  await control.draft("Ration the lamps", "Inkhill");
  await check("the Council");
  await control.next("Fix the order of votes");
  await control.wait(10, "Voting", "R&R");
  await check("the vote");
  await control.go("Digger");
  await check("a wager");
  await control.tapIn("Bids first", "Navigation");
  await control.tapIn("Against", "Engineering");
  await control.tapIn("The faces that came up", "6", "1");
  await control.next("Throw for the hand size");
  await control.does("1 green");
  await check("bidding");
  await control.next("Engineering calls");
  await check("the showdown");
  await control.go("Contact");
  await check("contact");
  for (const job of ["EVA", "Transfers"]) {
    await control.tapIn("Job", job);
    await check(job);
  }
  await control.wait(5, "Communications", "R&R");
  await control.go("Council");
  await check("an overdue vote");

  const desk = control.page.url();
  await control.open("#/table");
  await control.page.locator(".room-clocks").waitFor();
  await check("the hall's clock");
  await control.page.goto(crewsClock);
  await control.page.locator(".room-caution").waitFor();
  await check("the crew's clock");

  await control.page.goto(desk);
  await control.tap("Override");
  await control.does("End the day now");
  await check("the epilogue");
  await control.next("The epilogue is told");
  await control.primary.click();
  await control.page.locator(".report").waitFor();
  await check("the report");

  // With seeded dice, a second game would get the first one's id.
  await control.open("#/about");
  await control.page.evaluate(() => localStorage.clear());
  await control.begin("arclight-day", () => control.tapIn("Cards", "Real cards"));
  await control.wait(15, "Specialisation", "Manoeuvring");
  await control.go("Digger");
  await control.whilePrimary(/All stations|Call the start-up/);
  await control.tap("+ red");
  await check("real cards");
}
