// One walk past every kind of Fault screen.

/** Calls `check` with the name of each screen while it shows. */
export async function faultTour(control, check) {
  await control.seedDice(1);
  await control.begin("arclight-day", () => check("set-up"));
  await check("the news");
  await control.announce();
  await control.go("Crew");
  await control.tapIn("Job", "Confidence vote");
  await control.ballot("Confidence", "No confidence", "No confidence", "No confidence", "No confidence");
  await check("confidence");
  await control.next();
  await check("election");
  for (const sheet of ["Override", /^Give the crew the clock/]) {
    await control.tap(sheet);
    await check(`sheet ${sheet}`);
  }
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
  await control.go("Council");
  await control.draft("Ration the lamps", "Inkhill");
  await check("the Council");
  await control.next("Fix the order of votes");
  await control.wait(10, "Voting", "R&R");
  await check("the vote");
  await control.go("Digger");
  await check("a wager");
  await control.go("Contact");
  await check("contact");
  await control.open("#/table");
  await control.page.locator(".room-clocks").waitFor();
  await check("the hall's clock");
}
