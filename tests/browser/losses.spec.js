// A killed browser, storage that is full or cleared, and another tab.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { TABLET, launchOptions } from "../../scripts/lib/browser.js";
import { expect, test } from "./support/fixtures.js";
import { Im } from "./support/im.js";

const notSaved = (im) => im.page.getByRole("alert").filter({ hasText: "not being saved" });

test("a browser that is killed after 30 quick actions reopens at the last", async ({ site }) => {
  const profile = test.info().outputPath("profile");
  const launch = async () => {
    const context = await chromium.launchPersistentContext(profile, { ...launchOptions, viewport: TABLET });
    return new Im(await context.newPage(), site);
  };
  const im = await launch();
  await im.start("material-facts");
  for (let actions = 0; actions < 30; actions++) {
    await im.fillIn();
    await im.next();
  }
  const [place, address] = [await im.place(), new URL(im.page.url()).hash];
  // About as long as it takes a hand to leave the screen.
  await im.page.waitForTimeout(500);
  const closed = new Promise((done) => im.page.context().on("close", done));
  execFileSync("pkill", ["-KILL", "-f", `user-data-dir=${profile}`]);
  await closed;

  const again = await launch();
  await again.open(address);
  expect(await again.place()).toEqual(place);
  await again.page.context().close();
});

test("a refused write is made once there is room, and until then leaving asks first", async ({ im, page }) => {
  await im.startAtInject();
  await im.fillStorage();
  await im.next();
  await expect(notSaved(im)).toBeVisible();
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();

  const other = await im.newTab();
  await other.open();
  await other.makeRoom();
  await expect(notSaved(im)).toHaveCount(0);
  await other.open(new URL(page.url()).hash);
  await other.expectStep(await im.step());
});

test("a game that is deleted in another tab comes back only when asked", async ({ im }) => {
  await im.startAtInject();
  const other = await im.newTab();
  await other.open();
  for (const button of ["More", "Delete", "Delete for good"]) await other.tap(button);
  await expect(notSaved(im)).toBeVisible();
  await im.next();
  await other.reload();
  await expect(other.games).toHaveCount(0);
  await im.tap("Keep it here");
  await expect(other.games).toHaveCount(1);
  await expect(notSaved(im)).toHaveCount(0);
});

test("an editor whose storage is cleared says so, and can keep the draft again", async ({ author, page }) => {
  await author.write("Malware");
  await page.evaluate(() => localStorage.clear());
  await expect(notSaved(author)).toBeVisible();
  await expect(page.getByText("Saved in your library")).toHaveCount(0);
  await author.tap("Keep it here");
  await author.reload();
  await expect(page.getByText("Saved in your library")).toBeVisible();
});

test("a draft that was refused does not overwrite what another tab has saved since", async ({ author, page }) => {
  await author.write("Malware");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    window.makeRoom = () => (Storage.prototype.setItem = setItem);
  });
  await author.field("Title").fill("Ours");
  const other = await author.newTab();
  await other.open(new URL(page.url()).hash);
  await other.field("Title").fill("Theirs");
  await expect.poll(async () => JSON.stringify(await author.stored())).toContain("Theirs");
  await page.evaluate(() => void window.makeRoom());
  await expect(author.notice).toContainText("“Ours (copy)”");
  await other.open("#/library");
  await expect(other.own).toHaveCount(2);
  await expect(other.group("Theirs")).toBeVisible();
});

test("Run it says that a received scenario was not kept", async ({ author, elsewhere }) => {
  await elsewhere.adapt("old-server", { Title: "Ours" });
  const link = await elsewhere.link();
  await author.open();
  await author.fillStorage();
  await author.open(new URL(link).hash);
  await author.tap("Run it");
  await expect(notSaved(author)).toBeVisible();
});

test("a rehearsal that is left keeps its place", async ({ im, page }) => {
  await im.open("#/practise/old-server");
  await im.next();
  await im.goHome();
  await page.getByRole("link", { name: "Practise on" }).click();
  await im.expectStep(1);
  await im.open("#/practise/old-server");
  await im.expectStep(1);
});

test("Back from the editor leads to the adapted copy, and the editor can set up a real game", async ({ author, page }) => {
  await author.open("#/new/old-server");
  await author.follow("Adapt");
  await author.field("Title").fill("Ours");
  await expect(page).toHaveURL(/own-/);
  await page.goBack();
  await expect(author.heading).toHaveText("Ours");
  await author.follow("Adapt", "Set up a game");
  await expect(author.primary).toHaveText("Start the game");
});

test("a corrected link is marked beside the first, and Copy says what it did", async ({ author, elsewhere }) => {
  for (const name of ["Ledgerline", "Ledger Line"]) {
    await elsewhere.write("Malware");
    await elsewhere.field("The till system").fill(name);
    await author.open(new URL(await elsewhere.link()).hash);
    await author.tap("Add to my library");
  }
  await expect(author.own.locator(".tag", { hasText: /^Changed on/ })).toHaveCount(2);
  await author.more("The Old Server", "Copy");
  await expect(author.notice).toContainText("“The Old Server (copy)” is at the top of your library.");
});
