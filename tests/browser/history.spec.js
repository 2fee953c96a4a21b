import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";

const BACKUP = "tests/frozen/format-1/everything.backup.json";
const result = (im) => im.page.locator(".restored");
const warning = (im) => im.page.getByText("may erase");

async function records(im) {
  return Object.fromEntries(Object.entries(await im.stored()).filter(([key]) => !key.includes("/device/")));
}

async function restore(im) {
  await im.open("#/history");
  await im.page.getByLabel("Restore a backup").setInputFiles(BACKUP);
  await expect(result(im)).toBeVisible();
}

test("a backup restores whole in a clean profile, from any picker, and only once", async ({ im, elsewhere }) => {
  await restore(im);
  await im.startAtVote();
  const place = await im.place();
  await im.open("#/history");
  await expect(im.main).toContainText("No backup has been made");
  const file = await im.download("Back up everything");
  await expect(im.main).toContainText("Last backup:");

  await elsewhere.open();
  await elsewhere.import(file.text.slice(0, -200), "cut.json");
  await expect(elsewhere.notice).toContainText(/cut\.json.*backup is damaged: it stops short/);
  expect(await elsewhere.stored()).toEqual({});
  await elsewhere.import(file.text);
  await expect(result(elsewhere)).toContainText("Added: 12 games, 1 scenario and 3 campaign records.");
  await elsewhere.import(file.text);
  await expect(result(elsewhere)).toContainText("Already here: 12 games, 1 scenario and 3 campaign records.");
  expect(await records(elsewhere)).toEqual(await records(im));
  await elsewhere.goHome();
  await elsewhere.tap("Resume");
  await elsewhere.expectStep(place[0]);
  expect(await elsewhere.place()).toEqual(place);
});

test("open actions come soonest first, and neither a tick nor a new title counts as playing", async ({ im, page }) => {
  await page.clock.setFixedTime("2027-02-01T12:00:00Z");
  const plans = {
    "old-server": [["Agree who calls", ""], ["Check references", "2027-03-01"]],
    "clean-room": [["Rehearse", "2027-04-01"], ["Name an owner", "2027-01-15"]],
  };
  for (const [scenario, plan] of Object.entries(plans)) {
    await im.start(scenario);
    await im.open("#/report");
    await im.tap("Add your findings");
    for (const [index, [action, due]] of plan.entries()) {
      await im.tap("+ Add action");
      await page.getByLabel(`Action ${index + 1}`, { exact: true }).fill(action);
      await page.getByLabel(`Action ${index + 1}, due`).fill(due);
    }
  }
  await page.clock.setFixedTime("2027-02-02T12:00:00Z");
  await im.open("#/history");
  const actions = page.locator(".open-action");
  await expect(actions).toContainText([/Name an owner.*Overdue/, /Check references.*due/, /Rehearse.*due/, /Agree who.*no date/]);
  await expect(page.getByText("Overdue")).toHaveCount(1);
  await expect(actions.first().getByRole("link")).toHaveAttribute("href", /^#\/report\/\w+$/);
  const dates = () => im.games.getByText("last played").allTextContents();
  const before = await dates();

  await im.tap("Mark done", actions.first());
  await im.tap("Mark done", actions.nth(1));
  await im.tap("Reopen", actions.first());
  await im.tap("More", im.games.last());
  await im.tap("Rename");
  await expect(page.getByLabel("New title")).toBeFocused();
  await page.getByLabel("New title").fill("<b>Spring</b> board");
  await im.tap("Rename");
  await im.reload();
  await expect(actions).toContainText(["Name an owner", "Rehearse", "Agree who"]);
  await expect(actions).toHaveCount(3);
  await expect(im.games.last()).toContainText("<b>Spring</b> board");
  expect(await dates()).toEqual(before);
});

test("with storage nearly full, History says so, and a restore says what did not fit", async ({ im, page }) => {
  await im.open();
  await page.evaluate(() => {
    localStorage.setItem("spare", "x".repeat(45_000));
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler ${key++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
    localStorage.removeItem("spare");
  });
  await restore(im);
  await expect(result(im)).toContainText(/Only part.*lack of room: .*“.*Added: /);
  await expect(im.main).toContainText(/100% used.*Other sites.*nearly full/);
  await page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
  await page.getByLabel("Restore a backup").setInputFiles(BACKUP);
  await expect(result(im)).toContainText("The backup is restored.");
  // The index only orders the games, and those that came later may stand elsewhere in it.
  const { records: backedUp } = JSON.parse(await readFile(BACKUP, "utf8"));
  expect(await records(im)).toEqual({ ...backedUp, "runsheet/index": expect.any(String) });
});

test("the risk of erasure is told once, out of play, and only where there is one", async ({ im, page }) => {
  await page.addInitScript(() => {
    const { vendor = "Google Inc.", standalone = false } = JSON.parse(sessionStorage.browser ?? "{}");
    Object.defineProperties(navigator, { vendor: { value: vendor }, standalone: { value: standalone } });
    navigator.storage.persisted = async () => true;
  });
  const become = async (browser) => {
    await page.evaluate((browser) => (sessionStorage.browser = JSON.stringify(browser)), browser);
    await im.reload();
  };
  const safari = { vendor: "Apple Computer, Inc." };
  await im.open();
  await become(safari);
  await im.start("old-server");
  for (const safe of [{}, { ...safari, standalone: true }]) {
    await become(safe);
    await im.goHome();
    await expect(warning(im)).toHaveCount(0);
  }
  await become(safari);
  await expect(warning(im)).toBeVisible();
  await im.reload();
  await expect(im.games).toHaveCount(1);
  await expect(warning(im)).toHaveCount(0);
});

test("a change on one device updates the other, and a true conflict keeps both, labelled with where and when", async ({ im, elsewhere }) => {
  const send = async (from, to) => {
    await from.open("#/history");
    const { text } = await from.download("Back up everything");
    await to.open();
    await to.import(text);
  };
  const rename = async (device, title) => {
    await device.open("#/history");
    await device.tap("More", device.games.first());
    await device.tap("Rename");
    await device.page.getByLabel("New title").fill(title);
    await device.tap("Rename");
  };
  await im.startAtVote();
  await send(im, elsewhere);
  await rename(elsewhere, "Spring");
  await send(elsewhere, im);
  await expect(result(im)).toContainText("Brought up to date: 1 game");
  await expect(im.games).toHaveText([/^Spring/]);

  await rename(im, "Summer");
  await rename(elsewhere, "Autumn");
  await send(elsewhere, im);
  await expect(result(im)).toContainText("both versions are kept");
  await expect(im.group("Summer")).toContainText(/Changed on \w.*, .*\d/);
  await expect(im.group("Autumn")).toContainText(/From a backup: changed on \w.*, .*\d/);
});

test("a cut backup says what is missing", async ({ im }) => {
  const text = await readFile(BACKUP, "utf8");
  await im.open();
  await im.import(text.slice(0, text.length / 3));
  await im.tap("Restore what is whole");
  await expect(result(im)).toContainText(/Only part of the backup is restored.*The file stops short, and lacks/);
});

test("someone who only edits is told that the browser may erase their work", async ({ author }) => {
  await author.write("Malware");
  await expect(warning(author)).toBeVisible();
});

test("the storage meter goes by the room that this browser gives", async ({ im, page }) => {
  await im.open();
  await page.evaluate(() => localStorage.setItem("half", "x".repeat(2_600_000)));
  await im.open("#/history");
  await expect(page.getByRole("img", { name: "Storage: 50% full" })).toBeVisible();
});
