import { expect, test } from "./support/fixtures.js";

test.beforeEach(({ im }) => im.holdClock());

const buzzer = (im) => im.page.getByRole("alert").filter({ hasText: "Time is up" });

test("M13 M16: the timer stays right through a reload and a sleep, and says when it ran out", async ({ im }) => {
  await im.startAtVote();
  await im.pass(50);
  await expect(im.timer).toHaveText("2:10");
  await im.page.goto("about:blank");
  await im.pass(40);
  await im.page.goBack();
  await im.reload();
  await expect(im.timer).toHaveText("1:30");

  await im.pass(90 + 7 * 60);
  await expect(buzzer(im)).toBeVisible();
  await expect(im.stage).toContainText("ran out 7 minutes ago");
  await im.reload();
  await expect(im.stage).toContainText("ran out 7 minutes ago");
  await im.next("No resolution");
  await im.expectBoard("Serious", "Steady", "Steady");
});

test("a changed time zone moves no timer", async ({ im, page }) => {
  await im.startAtVote();
  await im.pass(50);
  const device = await page.context().newCDPSession(page);
  for (const [timezoneId, hour, left] of [["Pacific/Kiritimati", 0, "2:00"], ["America/Anchorage", 2, "1:50"]]) {
    await device.send("Emulation.setTimezoneOverride", { timezoneId });
    expect(await page.evaluate(() => new Date().getHours())).toBe(hour);
    await im.pass(10);
    await expect(im.timer).toHaveText(left);
    await im.reload();
    await expect(im.timer).toHaveText(left);
  }
});

test("a clock that is set back adds no time, whether the app is open or closed", async ({ im, page }) => {
  await im.startAtVote();
  await im.pass(70);
  await expect(im.timer).toHaveText("1:50");
  await im.pass(-3600);
  await expect(im.notice).toContainText("clock has gone back");
  await im.pass(10);
  await expect(im.timer).toHaveText("1:40");
  await expect(page.locator("header")).toContainText("1 min of 60");

  await im.tap("Pause");
  await im.tap("Resume");
  await page.goto("about:blank");
  await im.pass(-86_400);
  await page.goBack();
  await expect(im.notice).toContainText("clock has gone back");
  await expect(im.timer).toHaveText("1:40");
});

test("after a clock jumps ahead, Override puts the timer and the session's clock right", async ({ im, page }) => {
  await im.startAtVote();
  await im.pass(5 * 3600);
  await expect(buzzer(im)).toBeVisible();
  await im.tap("Override");
  await im.tap("Back to 0 min");
  for (let taps = 0; taps < 2; taps++) await im.tap("More timer");
  await im.back();
  await expect(im.timer).toHaveText("1:00");
  await expect(page.locator("header")).toContainText("0 min of 60");
});

test("Fault's day goes back to where it was, whichever way the clock jumps", async ({ control }) => {
  await control.begin();
  const phases = await control.phases.allTextContents();
  await control.pass(3 * 3600);
  await expect(control.progress).not.toContainText("Turn 1");
  await control.tap("Override");
  await control.tap(/^Back to \d+ min/);
  await control.back();
  await expect(control.phases).toHaveText(phases);
  const left = await control.left.allTextContents();
  await control.pass(-3 * 3600);
  await expect(control.notice).toContainText("clock has gone back");
  await expect(control.left).toHaveText(left);
});

test("M13: the alarm sounds at zero, and only once", async ({ im, page }) => {
  await page.addInitScript(() => {
    const { createOscillator } = AudioContext.prototype;
    window.tones = [];
    AudioContext.prototype.createOscillator = function () {
      window.tones.push(this.state);
      return createOscillator.call(this);
    };
  });
  const tones = () => page.evaluate(() => window.tones);
  await im.startAtVote();
  await im.pass(179);
  await expect(im.timer).toHaveText("0:01");
  expect(await tones()).toEqual([]);

  await im.pass(1);
  await expect(buzzer(im)).toBeVisible();
  await expect.poll(tones).toContain("running");
  const once = await tones();
  await im.pass(20);
  await expect(im.stage).toContainText("20 seconds ago");
  expect(await tones()).toEqual(once);
});

test("the screen is kept awake in play, again after it was hidden, and not on Home", async ({ im, page }) => {
  await page.addInitScript(() => {
    window.locks = new Set();
    navigator.wakeLock.request = async (type) => {
      const lock = { type, release: async () => window.locks.delete(lock) };
      window.locks.add(lock);
      return lock;
    };
  });
  const locks = () => page.evaluate(() => [...window.locks].map((lock) => lock.type));
  await im.start("old-server");
  await expect.poll(locks).toEqual(["screen"]);

  // A browser drops every lock when the page is hidden.
  await page.evaluate(() => {
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(locks).toEqual(["screen"]);
  await im.goHome();
  await expect.poll(locks).toEqual([]);
});

test("M16: the expiry can be taken back for hands that were up, as a logged override", async ({ im }) => {
  await im.startAtVote();
  await im.vote("Go dark", "CEO", "CFO", "CIO");
  await im.pass(181);
  await expect(im.primary).toHaveText(/^Hands were up/);
  await expect(im.stage).toContainText(/Were the hands up before the buzzer\?.*nothing has carried/);
  await expect(im.button("No resolution")).toBeVisible();
  await im.next();
  await im.next("Carries, 3 to 1");
  await im.tap("Log");
  await expect(im.page.locator(".log")).toContainText(/Expiry taken back\.\s*Override/);
});

test("M16: a carried vote stops the timer, and undo brings it back paused", async ({ im }) => {
  await im.startAtVote();
  await im.pass(60);
  await im.vote("Go dark", "CEO", "CFO", "CIO");
  await im.next();
  await expect(im.timer).toHaveCount(0);
  await im.pass(600);
  await im.undo.click();
  await im.pass(600);
  await im.reload();
  await expect(im.timer).toHaveText("2:00");
  await im.tap("Resume");
  await im.pass(15);
  await expect(im.timer).toHaveText("1:45");
});

test("M2 M16: one tap on the X card covers the content and stops the timer, even through a reload", async ({ im }) => {
  await im.startAtVote();
  await im.pass(30);
  await im.tap("X card");
  await expect(im.heading).toHaveText("Paused");
  await expect(im.page.locator("html")).not.toContainText(/Old Server|Bounded window|What stops today|Steady/);
  await expect(im.page.getByRole("textbox")).toHaveCount(0);
  await im.pass(900);
  await im.reload();
  await expect(im.heading).toHaveText("Paused");
  await im.tap("Carry on");
  await im.pass(10);
  await expect(im.timer).toHaveText("2:20");
});

test("M1: a break takes two taps, and counts against neither the timer nor the hour", async ({ im }) => {
  await im.startAtVote();
  await im.pass(60);
  await im.tap("Seats");
  await im.tap(/^Take a break/);
  await expect(im.heading).toHaveText("On a break");
  await im.pass(15 * 60);
  await im.tap("Carry on");
  await im.pass(60);
  await expect(im.timer).toHaveText("1:00");
  await expect(im.page.locator("header")).toContainText(/(?<!\d)2 min of 60/);
});

test("a game that was put aside overnight offers to leave that time out", async ({ im }) => {
  await im.startAtInject();
  await im.pass(29 * 60);
  await im.reload();
  await expect(im.primary).toBeVisible();
  await expect(im.button("Leave that time out")).toHaveCount(0);
  await im.pass(14 * 3600);
  await expect(im.main).toContainText("The last move was 14 hours ago");
  await im.tap("Leave that time out");
  await expect(im.page.locator(".pace")).toHaveText("0 min of 60");
  await expect(im.button("Leave that time out")).toHaveCount(0);
});
