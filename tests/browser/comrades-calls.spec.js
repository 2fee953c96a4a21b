import { expect, test } from "./support/fixtures.js";

test("C29 C31 C32 C33 C34 C35: a tie, a revote, the meeting, the gate and a control cut the operator", async ({ comrades: im, page }) => {
  await im.beginAtVerbs("Company-only", { persona: "002" });
  const name = await im.nameOf("002");
  await im.meetGate("002");
  const { payoff, exposure } = await im.tracks();
  await im.stopTheLine();
  expect(await im.tracks()).toMatchObject({ payoff: Math.max(payoff - 1, 0), exposure: exposure + 1 });
  await expect(im.shifts.filter({ hasText: "Exposure" })).toContainText(/stopped.*C29/);

  await im.point("001", "002");
  await im.next(/tie/);
  await im.point("002", "002", "002");
  await expect(im.notice).toContainText("Only 2");
  await im.next(new RegExp(name));

  const lookups = await im.board.getByRole("img", { name: /^Lookups/ }).textContent();
  for (const topic of ["ID", "device", "payee"]) {
    await expect(im.say.locator("p").last()).toContainText(topic);
    await im.first("Questions").click();
  }
  await expect(im.group("Questions")).toHaveCount(0);
  await expect(im.board.getByRole("img", { name: /^Lookups/ })).toHaveText(lookups);
  await im.next();

  await expect(im.stage).toContainText(/✓ Process.*✓ Money/);
  await expect(im.primary).toHaveAttribute("aria-disabled", "true");
  const control = await im.first("Controls").textContent();
  await im.first("Controls").click();
  await im.next("Approve-cut");
  await expect(im.heading).toContainText("operator is cut");
  await im.playTo({ part: "Ending" });
  await expect(page.locator(".verdict")).toContainText("operator was cut");
  await expect(im.say).toContainText("condition holds");
  await im.playTo({ part: "Replay" });
  await expect(im.stage.getByRole("listitem").filter({ hasText: control })).toContainText([name]);
});

test("C34 C36 C39: a wrongful cut costs 2 Exposure, ends the stage and takes the hire out of the vote", async ({ comrades: im }) => {
  await im.beginAtVerbs("Company-only", { persona: "002" });
  await im.meetGate("001");
  await im.stopTheLine();
  const before = await im.tracks();
  expect(before.tier).not.toBe("noisy");
  await im.accuse("001");
  await im.tapIn("Other grounds", "The human cost");
  await im.next("Approve-cut");
  expect(await im.tracks()).toEqual({ payoff: before.payoff, exposure: before.exposure + 2, tier: "noisy" });
  await expect(im.shifts.filter({ hasText: "Exposure" })).toContainText(/innocent.*C36/);
  await im.next();
  await expect(im.main).toHaveAttribute("data-phase", "transition");

  await im.playTo({ round: "First Month, round 1", verbs: true });
  await im.stopTheLine();
  await im.point("001");
  await expect(im.notice).toContainText("has been cut");
  await im.playTo({ part: "Ending" });
  await expect(im.say).toContainText("condition is not met");
});

test("C29 C30 C33: of two calls the first resolves first, and the second is paid when it opens", async ({ comrades: im }) => {
  await im.beginAtVerbs("Both");
  const { exposure } = await im.tracks();
  await im.stopTheLine("Both, the cell first");
  await expect(im.say).toContainText("The cell stops");
  await expect(im.banner).toContainText("both tables");
  await im.accuse("003");
  await im.next("No cut");
  expect((await im.tracks()).exposure).toBe(exposure + 1);

  await im.next();
  await expect(im.say).toContainText("The Company stops");
  expect((await im.tracks()).exposure).toBe(exposure + 2);
  await im.playTo({ verbs: true });
  await im.stopTheLine();
  await expect(im.notice).toContainText("one call");
});

test("C30: a second call is void, and costs nothing, when the first ends in a cut", async ({ comrades: im }) => {
  await im.beginAtVerbs("Both", { persona: "003" });
  await im.meetGate("003");
  const { exposure } = await im.tracks();
  await im.stopTheLine("Both, the Company first");
  await im.accuse("003");
  await im.first("Controls").click();
  await im.next("Approve-cut");
  await expect(im.say).toContainText(/cell.*void/);
  await im.next();
  await expect(im.part).toHaveText("Ending");
  expect((await im.tracks()).exposure).toBe(exposure + 1);
});
