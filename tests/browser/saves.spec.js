import { expect, test } from "./support/fixtures.js";

const warning = (im) => im.page.getByRole("alert").filter({ hasText: "not being saved" });

async function startAndPlay(im, scenario, actions) {
  await im.start(scenario);
  for (let done = 0; done < actions; done++) await im.next();
}

async function expectImportedAt(im, file, place) {
  await im.open();
  await im.import(file.text);
  await im.expectStep(place[0]);
  expect(await im.place()).toEqual(place);
}

test("a killed tab resumes from Home at the same step, with undo and redo intact", async ({ im, page }) => {
  await startAndPlay(im, "old-server", 4);
  await im.undo.click();
  const [place, again] = [await im.place(), await im.newTab()];
  await page.close({ runBeforeUnload: false });

  await again.open();
  await again.tap("Resume");
  await again.expectStep(3);
  expect(await again.place()).toEqual(place);
  await again.tap(/^Redo/);
  for (const step of [3, 2, 1, 0]) {
    await again.undo.click();
    await again.expectStep(step);
  }
});

test("starting a game overwrites no other, and deleting one asks first and spares the rest", async ({ im }) => {
  await startAndPlay(im, "old-server", 2);
  await startAndPlay(im, "ward-round", 0);
  await startAndPlay(im, "old-server", 1);
  await im.goHome();
  await expect(im.games).toContainText(["The Old Server", "Ward Round", "The Old Server"]);

  await im.tap("More", im.games.first());
  await im.tap("Delete", im.games.first());
  await expect(im.games).toHaveCount(3);
  await im.tap("Delete for good");
  await im.reload();
  await expect(im.games).toContainText(["Ward Round", "The Old Server"]);
  await im.games.nth(1).getByRole("link", { name: "Resume" }).click();
  await im.expectStep(2);
});

test("two tabs on one game follow each other, and neither loses a move", async ({ im, page }) => {
  await startAndPlay(im, "old-server", 1);
  const other = await im.newTab();
  await other.open(new URL(page.url()).hash);
  await other.next();
  await im.expectStep(2);
  await im.next();
  await other.expectStep(3);
  await other.reload();
  expect(await other.place()).toEqual(await im.place());
});

test("a tab that slept through another's moves overwrites none, and keeps its own beside them", async ({ im, page }) => {
  // Asleep, it hears nothing, and does not try its refused save again.
  await page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
    window.setInterval = () => 0;
  });
  await startAndPlay(im, "old-server", 1);
  const other = await im.newTab();
  await other.open(new URL(page.url()).hash);
  for (let moves = 0; moves < 2; moves++) await other.next();
  await im.expectStep(1);
  await im.primary.click();
  await expect(im.notice).toContainText("moved on in another tab");
  await im.expectStep(3);

  await im.fillStorage();
  await im.next();
  await expect(warning(im)).toBeVisible();
  await im.makeRoom();
  await other.undo.click();
  await other.expectStep(2);
  await im.next();
  await expect(warning(im)).toHaveCount(0);
  for (const [tab, step] of [[im, 5], [other, 2]]) {
    await tab.reload();
    await tab.expectStep(step);
  }
  await im.goHome();
  await expect(im.games.filter({ hasText: "(second tab)" })).toHaveCount(1);
});

for (const storage of ["working", "blocked"]) {
  test(`with storage ${storage}, Back and Forward neither lose a game nor start another`, async ({ im, page }) => {
    if (storage === "blocked") await im.blockStorage();
    await im.open();
    await startAndPlay(im, "old-server", 3);
    const place = await im.place();
    for (let trips = 0; trips < 2; trips++) {
      await page.goBack();
      await expect(im.games).toHaveCount(1);
      await page.goForward();
      await im.expectStep(3);
      expect(await im.place()).toEqual(place);
    }
  });
}

test("with storage blocked, play goes on under a banner, and the download imports", async ({ im, elsewhere }) => {
  await im.blockStorage();
  await im.open();
  await expect(im.main).toContainText("blocking storage");
  await startAndPlay(im, "old-server", 3);
  await expect(warning(im)).toBeVisible();
  await im.goHome();
  await im.tap("Resume");
  await im.expectStep(3);
  await expectImportedAt(elsewhere, await im.download("Download the game"), await im.place());
});

test("with storage full, play goes on under a banner, and saving catches up once there is room", async ({ im, elsewhere }) => {
  await startAndPlay(im, "old-server", 1);
  await expect(warning(im)).toHaveCount(0);
  await im.fillStorage();
  await im.next();
  await im.next();
  await expect(warning(im)).toBeVisible();
  await expect(im.main).toContainText("storage is full");
  await expectImportedAt(elsewhere, await im.download("Download the game"), await im.place());

  await im.makeRoom();
  await im.next();
  await expect(warning(im)).toHaveCount(0);
  await im.reload();
  await im.expectStep(4);
});

for (const record of ["/head", "/log/0"]) {
  test(`a save with an unreadable ${record} record is kept untouched, and can be downloaded`, async ({ im, page }) => {
    await startAndPlay(im, "old-server", 2);
    const key = Object.keys(await im.stored()).find((key) => key.endsWith(record));
    await page.evaluate((key) => localStorage.setItem(key, localStorage.getItem(key).slice(0, 40)), key);
    const damaged = Object.entries(await im.stored()).filter(([key]) => !key.endsWith("/index"));

    await im.reload();
    await expect(im.heading).toContainText("cannot be opened");
    expect(JSON.parse((await im.download(/^Download/)).text)).toEqual(expect.arrayContaining(damaged));
    await startAndPlay(im, "old-server", 1);
    await im.goHome();
    await expect(im.games).toHaveCount(2);
    expect(await im.stored()).toMatchObject(Object.fromEntries(damaged));
  });
}

test("an exported game imports on another device with its undo, and beside the original on this one", async ({ im, elsewhere }) => {
  await im.startAtVote();
  const [file, place] = [await im.export(), await im.place()];
  expect(file.name).toMatch(/the-old-server.*\.json$/);
  await expectImportedAt(elsewhere, file, place);
  await elsewhere.undo.click();
  await expect(elsewhere.primary).toHaveText("Open the vote");

  await expectImportedAt(im, file, place);
  await im.goHome();
  await expect(im.games).toHaveCount(2);
});

test("a bad import names the file and the cause, and stores nothing", async ({ im }) => {
  await startAndPlay(im, "old-server", 2);
  const { text } = await im.export();
  const game = JSON.parse(text);
  const edited = (change) => JSON.stringify({ ...game, ...change });
  await im.goHome();
  const stored = await im.stored();
  const files = [
    ["empty", "", "not a scenario, a link or a game"],
    ["other", '{"name":"shopping"}', "not a game"],
    ["cut", text.slice(0, -50), "stops short"],
    ["newer", edited({ format: game.format + 1 }), "newer"],
    ["short-log", edited({ entries: game.entries.slice(1) }), "1 of 2 actions"],
    ["odd-action", edited({ entries: [game.entries[0], { ...game.entries[1], events: ["Nonsense"] }] }), "action 2"],
    ["odd-scenario", edited({ scenario: "(" }), "its scenario"],
    ["latin", Buffer.from('{"café":1}', "latin1"), "UTF-8"],
  ];
  for (const [name, content, cause] of files) {
    await im.import(content, `${name}.json`);
    await expect(im.notice).toContainText(new RegExp(`${name}\\.json.*${cause}`));
  }
  expect(await im.stored()).toEqual(stored);
});
