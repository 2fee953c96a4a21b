import { expect, test } from "./support/fixtures.js";

test("C10 C12 C15: a rolled action takes four taps, back to the verbs, with a real die or the app's", async ({ comrades: im, page }) => {
  await im.beginAtVerbs("Company-only");
  await page.evaluate(() => addEventListener("click", () => window.taps++, { capture: true }));
  for (const [face, left] of [[20, 2], [undefined, 1]]) {
    await page.evaluate(() => (window.taps = 0));
    await im.act("Verify-ID", { hire: "002", face });
    await expect(page.locator(".throw")).toContainText("against 16");
    await im.next();
    await expect(im.verbs).toBeVisible();
    await im.expectLeft("Rolls", left);
    expect(await page.evaluate(() => window.taps)).toBeLessThanOrEqual(4);
  }
});

test("C13 C14 C22 C23 C24: each change to a track or the tier shows its cause and its rule", async ({ comrades: im, page }) => {
  const expectShift = (words, rule) => expect(im.button(rule, im.shifts.filter({ hasText: words }))).toBeVisible();
  await im.beginAtVerbs("Both");
  const { payoff, exposure } = await im.tracks();
  await im.act("Pull-log", { hire: "001" });
  await im.playTo({ part: "Cell acts" });
  for (const rise of [1, 2]) {
    await im.act("Route-wage", { face: 20 });
    await expectShift(new RegExp(`Payoff.* ${payoff + rise}.*scored`), "C13");
    await im.next();
  }
  await im.playTo({ round: "Interview, round 2" });
  await expectShift(/tier.*partial.*lookup/, "C22");

  await im.playTo({ verbs: true });
  await im.close("Isolate");
  await expectShift(new RegExp(`Payoff.* ${payoff + 1}.*closed`), "C14");
  await im.next();
  await im.close("Hold-payment");
  await expectShift(new RegExp(`Exposure.* ${exposure + 1}.*more than once`), "C24");
  expect(await im.tracks()).toEqual({ payoff, exposure: exposure + 1, tier: "partial" });
  await im.tap("C24");
  await expect(page.locator(".rule").first()).toContainText("C24");
  await im.back();

  await im.playTo({ part: "Cell acts" });
  await im.act("Route-wage", { face: 1 });
  await im.playTo({ round: "Onboarding, round 1" });
  await expectShift(/tier.*clean.*sealed/, "C23");
});

test("C11: a table of six names three rolls at most, and may swap one", async ({ comrades: im }) => {
  await im.beginAtVerbs("Company-only", { setUp: () => im.tapIn("The Company's players", "6") });
  await im.tapIn("Verbs", "Verify-ID", "Trace-device", "Isolate", "Review");
  await expect(im.notice).toContainText("more rolled actions");
  await expect(im.group("Named").getByRole("button")).toHaveText([/^Verify-ID/, /^Trace-device/, /^Isolate/]);
  await im.next();

  const aimAtFirstHire = async (verb) => {
    await im.tapIn("Verbs", verb);
    await im.tapIn("Hires", "001");
  };
  await aimAtFirstHire("Probe-interview");
  await im.tap(/^20:/);
  await expect(im.notice).toContainText("did not name");
  await im.tapIn("Swap it for", "Isolate");
  await im.roll(20);
  await im.next();
  await im.expectLeft("Rolls", 2);

  await aimAtFirstHire("Review");
  await im.tapIn("Swap it for", "Verify-ID");
  await expect(im.notice).toContainText("one swap");
});

test("C17: cover takes a roll, once a stage, and a covered move that fails leaves the tier alone", async ({ comrades: im }) => {
  await im.beginAtVerbs("Both");
  await im.next();
  await im.reach("cell");
  await im.tapIn("Verbs", "Route-wage");
  await im.tapIn("Cover", "Tooling");
  await expect(im.button("11: Failure")).toBeVisible();
  await im.roll(12);
  await im.reload();
  await im.reach("cell");
  await expect(im.say).toContainText("cover holds");
  await im.roll(1);
  await im.next();
  await im.expectLeft("Cover", 0);
  await im.expectLeft("Rolls", 1);

  await im.playTo({ round: "Interview, round 2", part: "Cell acts" });
  expect((await im.tracks()).tier).toBe("noisy");
  await im.tapIn("Verbs", "Route-wage");
  await expect(im.faces).toBeVisible();
  await expect(im.group("Cover")).toHaveCount(0);
  await im.tap("Back to the verbs");
  await im.playTo({ round: "Onboarding, round 1", part: "Cell acts" });
  await im.tapIn("Verbs", "Route-wage");
  await expect(im.group("Cover").getByRole("button")).toHaveText(["Persona", "Ground Crew", "Money"]);
});

test("C6: the eleven quick answers are one tap away", async ({ comrades: im, page }) => {
  await im.beginAtVerbs("Company-only");
  await im.tap("Answers");
  await expect(page.locator(".answers .quote")).toHaveCount(11);
  await expect(page.locator(".answers")).toContainText(/lookup.*phone/);
});

test.describe("the clock", () => {
  test.use({ timezoneId: "UTC", locale: "en-GB" });

  test("C4: the start time gives wall-clock marks, and the header says on time or how far behind", async ({ comrades: im, page }) => {
    const marks = page.locator(".marks .label");
    await im.holdClock();
    await im.begin("Company-only", { setUp: () => expect(marks).toHaveText(["10:10", "10:27", "10:44", "11:00", "11:20"]) });
    await im.pass(10 * 60);
    await expect(im.header).toContainText(/minute 10.*on time/);
    await im.pass(4 * 60);
    await expect(im.header).toContainText("4 minutes behind");

    await im.tap("X card");
    await im.pass(5 * 60);
    await im.tap("Carry on");
    await expect(im.header).toContainText("4 minutes behind");
    await im.tap("Seats");
    await expect(im.stage.locator(marks)).toHaveText(["10:15", "10:32", "10:49", "11:05", "11:25"]);
  });

  test("C5: at minute 40 the stage in progress loses its second round, and the next keeps both", async ({ comrades: im }) => {
    await im.holdClock();
    await im.begin("Company-only");
    await im.playTo({ part: "End check" });
    await im.pass(39 * 60);
    await expect(im.header).toContainText("minute 39");
    await expect(im.say).not.toContainText("minute 40");
    await im.pass(60);
    await expect(im.say).toContainText("minute 40");
    await im.next();
    await expect(im.main).toHaveAttribute("data-phase", "transition");
    await im.playTo({ part: "End check" });
    await im.next();
    await expect(im.header).toContainText("Onboarding, round 2");
  });
});

test("C18: the Payoff override steps from the true total, which the track does not show", async ({ comrades: im }) => {
  await im.beginAtVerbs("Company-only");
  const { payoff } = await im.tracks();
  await im.tap("Override");
  for (let total = payoff; total < 9; total++) await im.tap("More Payoff");
  await im.tap("Less Payoff");
  await im.tap("Less Payoff");
  await expect.poll(async () => (await im.tracks()).payoff).toBe(7);
});
