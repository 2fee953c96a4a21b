import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { template } from "./support/author.js";
import { expect, test } from "./support/fixtures.js";

const NAMES = { "The firm": "Acme Paints", "The old server": "Gertrude" };

async function adaptedLink(author) {
  await author.adapt("old-server", NAMES);
  return author.link();
}

test("a scenario adapted on one device opens by link on another, and plays offline to the debrief", async ({ author, elsewhere, site }) => {
  await author.adapt("old-server", NAMES);
  await author.turnTo("Injects");
  await author.follow("Busy at three");
  await author.field("What you say").fill("At {firm}, the night shift hears {system} humming.");
  const link = await author.link();
  expect(link.length).toBeLessThan(2000);

  await elsewhere.page.goto(link);
  await expect(elsewhere.main).toContainText("Adapted from The Old Server");
  await expect(elsewhere.page.getByText("Ready offline")).toBeVisible();
  await site.stop();
  await elsewhere.reload();
  await elsewhere.tap("Run it");
  await elsewhere.tap("Start the game");
  await elsewhere.expectStep(0);
  let said = "";
  while ((await elsewhere.main.getAttribute("data-phase")) !== "debrief") {
    said += await elsewhere.page.locator(".say").allTextContents();
    await elsewhere.fillIn();
    await elsewhere.next();
  }
  expect(said).toContain("At Acme Paints, the night shift hears Gertrude humming.");
  expect(said).not.toMatch(/Halbrecht|Bertha|[{}]/);
});

test("the link that is shown, copied and shared is the one that `scenario link` prints", async ({ author, page, context, site }, testInfo) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  const url = await adaptedLink(author);
  await expect(author.main.getByRole("img", { name: /QR/ })).toBeVisible();
  await author.tap("Copy the link");
  await expect(author.notice).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url);
  await author.tap("Share…");
  expect(await page.evaluate(() => window.shared)).toEqual({ title: "The Old Server", url });

  const file = testInfo.outputPath("adapted.ron");
  await writeFile(file, (await author.download("Download the file")).text);
  const printed = execFileSync("cargo", ["run", "--quiet", "--locked", "--bin", "scenario", "link", file, "--base", site.url]);
  expect(String(printed).trim()).toBe(url);
});

test("a link that is too long says so and offers the file, and still opens", async ({ author, elsewhere }) => {
  await author.write("Comrades");
  const link = await author.link();
  expect(link.length).toBeGreaterThan(2000);
  await expect(author.main).toContainText("too long for chat or mail");
  await expect(author.primary).toHaveText("Download the file");
  await elsewhere.page.goto(link);
  await expect(elsewhere.heading).toHaveText("Three New Starters");
});

for (const game of ["management", "comrades"]) {
  test(`the preview of a ${game} scenario holds no text but its title, summary and firm`, async ({ author, page }) => {
    const text = await template(game);
    await author.paste(text);
    await expect(author.primary).toHaveText("Run it");
    const texts = text.split('"').filter((words, index) => index % 2 && words.length > 11 && words.includes(" "));
    const html = await page.locator("#app").innerHTML();
    const shown = texts.filter((words) => html.includes(words.split(/\{\w+\}/).toSorted((a, b) => b.length - a.length)[0]));
    expect(shown).toEqual(["title", "summary", "value"].map((key) => text.match(new RegExp(`${key}: "(.*?)"`))[1]));
    expect(await author.stored()).toEqual({});
  });
}

test("a link opened twice makes no duplicate, and never overwrites what was edited", async ({ author, elsewhere }) => {
  const link = await adaptedLink(author);
  const open = async (button, firms) => {
    await elsewhere.page.goto(link);
    await elsewhere.tap(button);
    await expect(elsewhere.own).toHaveText(firms);
  };
  await open("Add to my library", [/Received.*Acme Paints/]);
  await open("Go to my library", [/Acme Paints/]);
  await elsewhere.follow("Edit");
  await elsewhere.field("The firm").fill("Birch Inks");
  await open("Add to my library", [/Acme Paints/, /Birch Inks/]);
  await open("Go to my library", [/Acme Paints/, /Birch Inks/]);
});

test("a link survives a scanner's wrapper, and a # turned into %23 online and offline", async ({ author, elsewhere, site }) => {
  const link = await adaptedLink(author);
  const click = async () => {
    await elsewhere.page.goto("about:blank");
    await elsewhere.page.goto(link.replace("#", "%23"), { waitUntil: "commit" });
    await expect(elsewhere.main).toContainText("Adapted from The Old Server");
  };
  await click();
  await expect(elsewhere.page.getByText("Ready offline")).toBeVisible();
  await site.stop();
  await click();

  const wrapped = `https://scanner.example/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`;
  await elsewhere.paste(`> Try this (${wrapped.replace(/.{60}/g, "$&\n> ")}).`);
  await expect(elsewhere.main).toContainText("Acme Paints");
});

test("a cut link says that it was cut, and a newer one says to update", async ({ author, page }) => {
  const link = await adaptedLink(author);
  const stored = await author.stored();
  for (const [damaged, cause] of [[link.slice(0, -9), "cut short"], [link.replace("/open/1/", "/open/99/"), "newer Runsheet. Update"]]) {
    await page.goto(damaged);
    await expect(author.main).toContainText(cause);
    await author.paste(damaged);
    await expect(author.notice).toContainText(cause);
  }
  expect(await author.stored()).toEqual(stored);
});
