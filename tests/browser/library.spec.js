import { template } from "./support/author.js";
import { expect, test } from "./support/fixtures.js";

test("the library copies, renames, searches, exports and deletes", async ({ author }) => {
  await author.open("#/library");
  await author.more("Ward Round", "Copy");
  await author.more("Ward Round (copy)", "Rename");
  await author.field("New title").fill("Ärzte im Dienst");
  await author.tap("Rename");
  await expect(author.own).toContainText(["Ärzte im Dienst"]);
  await author.reload();
  await author.field("Search").fill("hospital äRZTE");
  await expect(author.games).toContainText(["Ärzte im Dienst"]);
  await expect(author.games).toHaveCount(1);

  await author.tap("More");
  const file = await author.download("Export");
  expect(file.name).toMatch(/dienst\.ron$/i);
  expect(file.text).toContain('title: "Ärzte im Dienst"');
  await author.more("Ärzte im Dienst", "Delete");
  await author.tap("Keep it");
  await author.more("Ärzte im Dienst", "Delete");
  await author.tap("Delete for good");
  await expect(author.main).toContainText("No scenario has those words");
  expect(Object.keys(await author.stored())).toEqual(["runsheet/device/warned"]);
});

test("a game keeps the scenario that it began with, through an edit and a delete", async ({ author, page }) => {
  await author.adapt("old-server", { Title: "Ours", "The old server": "Gertrude" });
  const editor = page.url();
  await author.start(editor.split("/").at(-1));
  await author.playUntil("First inject");
  await author.next();
  const game = page.url();
  const expectUnchanged = async () => {
    await page.goto(game);
    await author.reload();
    await expect(author.say).toContainText("Gertrude");
  };
  await page.goto(editor);
  await author.field("The old server").fill("Hildegard");
  await expectUnchanged();
  await author.open("#/library");
  await author.more("Ours", "Delete");
  await author.tap("Delete for good");
  await expectUnchanged();
});

test("pasted text, a picked file, a dropped file and Home's import all give the same one scenario", async ({ author }) => {
  const text = await template("comrades");
  await author.paste(`\`\`\`ron\n${text}\`\`\``);
  await author.tap("Add to my library");
  const ways = [
    () => author.pick(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"), "from Notepad.txt"),
    () => author.drop(text),
    () => author.open().then(() => author.import(text, "case.ron")),
  ];
  for (const way of ways) {
    await way();
    await expect(author.heading).toHaveText("Three New Starters");
    await author.tap("Go to my library");
    await expect(author.own).toHaveCount(1);
  }
});

test("a refused import says why and stores nothing", async ({ author }) => {
  const text = await template("management");
  await author.receive(text);
  const stored = await author.stored();
  for (const [content, cause] of [["eggs, flour", "not a scenario"], [text + "// more\n".repeat(130_000), "1 MB"]]) {
    await author.pick(content, "odd.ron");
    await expect(author.notice).toContainText(new RegExp(`odd\\.ron.*${cause}`));
  }
  await author.paste(text.replace('decision: "shops"', 'decision: "shop"'));
  await expect(author.main).toContainText(/Line \d+, column \d+: .*did you mean/i);
  await author.follow("Leave it");
  expect(await author.stored()).toEqual(stored);
});

test("markup in every text shows as text", async ({ author, page }) => {
  const markup = "<u data-planted>x</u>";
  const expectText = async () => {
    await expect(page.locator("#app")).toContainText(markup);
    await expect(page.locator("[data-planted]")).toHaveCount(0);
  };
  // Ids and times are the only texts with no capital letter.
  await author.pick((await template("management")).replace(/"([^"]*)"/g, (text, words) => (/[A-Z]/.test(words) ? `"${markup} ${words}"` : text)));
  await expectText();
  await author.tap("Add to my library");
  await expect(author.heading).toHaveText("Library");
  await expectText();
  await author.follow("Edit");
  for (const section of ["Adapt", "Injects", "Text view"]) {
    await author.turnTo(section);
    await expectText();
  }
  await author.link();
  await expectText();
  await author.goHome();
  await expectText();
  await page.goBack();
  await author.follow("Edit");
  await author.tap("Try it");
  await author.expectStep(0);
  while ((await author.primary.textContent()) !== "Open the report") {
    await expectText();
    await author.fillIn();
    await author.next();
  }
});
