import { template } from "./support/author.js";
import { expect, test } from "./support/fixtures.js";

test("the first keys typed into a built-in make one copy, and the caret stays", async ({ author, page }) => {
  await author.adapt("old-server");
  await author.turnTo("Injects");
  await author.follow("Busy at three");
  const say = author.field("What you say");
  await say.press("Control+Home");
  for (let keys = 0; keys < "Lena".length; keys++) await page.keyboard.press("ArrowRight");
  await page.keyboard.type(' "Zoë" \\ K.');
  await expect(say).toHaveValue(/^Lena "Zoë" \\ K\. Novak joined/);
  await expect(say).toBeFocused();

  // The pages behind it were the built-in's, and are now the copy's.
  await page.goBack();
  await expect(author.heading).toHaveText("Injects");
  await expect(page).toHaveURL(/edit\/own-/);
  await author.follow("Library");
  await expect(author.own).toHaveCount(1);
  await author.open("#/edit/old-server/injects.0");
  await expect(say).toHaveValue(/^Lena Novak joined/);
});

for (const [game, title] of [["Malware", "The Locked Till"], ["Comrades", "Three New Starters"]]) {
  test(`a new ${game} scenario plays at one tap, and the trial stays off Home`, async ({ author, page }) => {
    await author.write(game);
    await author.turnTo("Overview");
    await author.tap("Try it");
    await author.expectStep(0);
    await author.next();
    await author.follow("Back to the editor");
    await expect(author.heading).toHaveText("Overview");
    await author.goHome();
    await expect(page.locator("a.scenario", { hasText: title })).toBeVisible();
    await expect(author.games).toHaveCount(0);
  });
}

test("forms add, reorder and remove injects and set a requirement, and each step can be undone and redone", async ({ author, page }) => {
  await author.write("Malware");
  await author.turnTo("Injects");
  await author.arrive(() => author.tap("+ Add inject"));
  for (const name of ["Title", "What you say", "Question 1"]) await author.field(name).fill("The bank rings");
  await expect(author.button("Move Question 1 up")).toHaveCount(0);
  await author.tap("+ Add requirement");
  const [kind, subject] = ["Requirement 1", "Option"].map((name) => page.getByRole("combobox", { name, exact: true }));
  await expect(kind).toBeFocused();
  await kind.selectOption("This failed");
  await subject.selectOption("Cut off the nine (Which shops come off the network?)");
  await author.follow("Back to Injects");
  await author.tap("Move Inject 4 up");
  await author.tap("Remove Inject 2");
  const last = ["The tills stop", "The bank rings", "The loyalty list"];
  await expect(author.entries).toHaveText(last);
  await expect(author.footer).toContainText("No problems");

  await author.turnTo("Overview");
  await author.undo.click();
  await author.undo.click();
  await expect(author.entries).toHaveText(["The tills stop", "It spreads", "The loyalty list", "The bank rings"]);
  await author.tap("Redo");
  await author.tap("Redo");
  await expect(author.entries).toHaveText(last);
  await author.turnTo("Text view");
  await expect(author.code).toHaveValue(/The bank rings[^]*when: \[Failed\("split"\)\][^]*The loyalty list/);
});

test("a problem shows at its field and at its line, and the draft survives a reload", async ({ author, page }) => {
  await author.write("Malware");
  await author.turnTo("Text view");
  await author.code.fill((await template("management")).replace("every till opens on a clean copy of {system}", "{sytsem} opens"));
  await author.reload();
  await author.tap(/^Line \d+:.*did you mean.*system/i);
  await expect(page.locator(".faulty")).toContainText("{sytsem} opens");
  await expect(page.locator(".faulty")).toBeInViewport();
  await expect(author.code).toBeFocused();
  await author.tap("Try it");
  await expect(author.notice).toContainText("Mend the 1 problem first");

  await author.follow("1 problem");
  await author.entries.click();
  const field = page.locator(".wrong textarea");
  await expect(field).toBeFocused();
  await expect(field).toHaveValue("On Tuesday {sytsem} opens.");
  await expect(author.problems).toContainText("sytsem");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("All is well.");
  await expect(author.footer).toContainText("No problems");
  await author.turnTo("Text view");
  await expect(author.code).toHaveValue(/contained: "All is well\."/);

  await author.code.fill("(format: 1, game: Management, title: [");
  await author.turnTo("Injects");
  await author.reload();
  await expect(author.main).toContainText("The forms cannot show this text");
  await expect(author.code).toHaveValue("(format: 1, game: Management, title: [");
});

test("a problem of a whole list is in sight on a phone, and a record counts its own", async ({ author, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await author.adapt("monday-starters");
  await author.turnTo("Hires");
  await author.follow("Joanne Mercer", "The file if innocent");
  await author.tap("Copy Fact 2");
  await author.turnTo("Hires");
  await expect(page.getByRole("link", { name: /^Joanne Mercer/ })).toContainText("1 problem");
  await author.follow("1 problem", "Every file needs");
  await expect(author.problems).toBeInViewport();
});

test("a phone shows the whole of a draft's title, and that it is saved", async ({ author, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await author.adapt("old-server", { "The firm": "Acme" });
  await expect(page.locator(".draft")).toContainText("Saved in your library");
  const cut = await page.locator(".draft > *").evaluateAll((lines) => lines.map((line) => line.getBoundingClientRect().width < 100 || line.scrollWidth > line.clientWidth));
  expect(cut).toEqual([false, false]);
});

test("a number field never shows what the scenario does not hold", async ({ author }) => {
  await author.write("Malware");
  await author.turnTo("Injects");
  await author.follow("It spreads");
  const minutes = author.field("Minutes planned");
  await minutes.fill("soon");
  await minutes.press("Enter");
  await expect(minutes).not.toHaveValue("soon");
  await minutes.fill("12");
  await author.tap("More Minutes planned");
  await author.reload();
  await expect(minutes).toHaveValue("13");
});

const BEFORE_ANY_PAUSE = {
  "a reload": (author) => author.reload(),
  "Back": async (author) => {
    await author.arrive(() => author.page.goBack());
    await expect(author.entries).toContainText(["It spreads fast"]);
    await author.page.goForward();
  },
  "a tap on a link": async (author) => {
    await author.turnTo("Text view");
    await expect(author.code).toHaveValue(/"It spreads fast"/);
    await author.page.goBack();
  },
  "typing in another field": async (author) => {
    await author.field("What you say").press("x");
    await expect(author.heading).toHaveText("It spreads fast");
  },
  "undo and redo": async (author) => {
    // It looks refused until the typing is entered, which the tap itself does.
    await author.undo.click({ force: true });
    await expect(author.field("Title")).toHaveValue("It spreads");
    await author.tap("Redo");
  },
};

for (const [way, goOn] of Object.entries(BEFORE_ANY_PAUSE)) {
  test(`typing outlasts ${way} that comes before any pause`, async ({ author, page }) => {
    await author.write("Malware");
    await author.turnTo("Injects");
    await author.follow("It spreads");
    await page.evaluate(() => (window.setTimeout = () => 0));
    await author.field("Title").fill("It spreads fast");
    await expect(author.heading).toHaveText("It spreads");
    await goOn(author);
    await expect(author.field("Title")).toHaveValue("It spreads fast");
    expect(Object.values(await author.stored()).join()).toContain('"It spreads fast"');
  });
}

test("typing that never pauses is saved each second", async ({ author, page }) => {
  await author.holdClock();
  await author.write("Malware");
  await page.evaluate(() => (window.setTimeout = () => 0));
  await author.field("The firm").fill("Acm");
  await author.pass(1);
  await page.keyboard.type("e");
  expect(Object.values(await author.stored()).join()).toContain('"Acme"');
});

test("two tabs on one draft follow each other", async ({ author }) => {
  await author.write("Comrades");
  const other = await author.newTab();
  await other.page.goto(author.page.url());
  await other.field("The firm").fill("Acme Atlases");
  await expect(author.field("The firm")).toHaveValue("Acme Atlases");
  await author.field("Title").fill("Both Hands");
  await expect(other.field("Title")).toHaveValue("Both Hands");
  await expect(other.field("The firm")).toHaveValue("Acme Atlases");
});

test("with storage full, a draft says so and downloads, and is saved once there is room", async ({ author, page }) => {
  await author.adapt("old-server");
  await author.fillStorage();
  await author.field("The firm").fill("Acme Paints");
  await expect(author.main).toContainText(/not being saved.*storage is full/);
  expect((await author.download("Download the file")).text).toContain('"Acme Paints"');
  await author.makeRoom();
  await author.field("The firm").fill("Acme Inks");
  await expect(page.getByText("not being saved")).toHaveCount(0);
  await author.reload();
  await expect(author.field("The firm")).toHaveValue("Acme Inks");
});

test("deleting a game saves a draft that had no room", async ({ author, page }) => {
  await author.start("ward-round");
  await author.adapt("old-server", { "The firm": "Acme" });
  await expect(page).toHaveURL(/own-/);
  const address = new URL(page.url()).hash;
  await author.fillStorage();
  await author.field("The firm").fill("Acme Paints and Varnishes of Northern Europe");
  await expect(author.main).toContainText("not being saved");
  await author.open("#/history");
  await author.more("Ward Round", "Delete");
  await author.tap("Delete for good");
  await author.open(address);
  await author.reload();
  await expect(author.field("The firm")).toHaveValue(/^Acme Paints/);
});

test("with storage blocked, a draft can still be tried and shared", async ({ author, elsewhere }) => {
  await author.blockStorage();
  await author.adapt("old-server", { "The firm": "Acme Paints" });
  await expect(author.main).toContainText(/not being saved.*blocking storage/);
  await author.tap("Try it");
  await author.follow("Back to the editor");
  await elsewhere.page.goto(await author.link());
  await expect(elsewhere.main).toContainText("Acme Paints");
});
