import { expect, test } from "./support/fixtures.js";

test("C1 C23: with both chairs, nothing that one table did is in the page at the other", async ({ comrades: im, page }) => {
  const expectAbsent = async (...secrets) => {
    const pages = { stage: await page.content() };
    for (const sheet of ["Log", /^The files/, "Override"]) {
      await im.tap(sheet);
      pages[sheet] = await page.content();
    }
    await im.back();
    const leaks = Object.keys(pages).flatMap((name) => secrets.filter((words) => pages[name].includes(words)).map((words) => `${name}: ${words}`));
    expect(leaks).toEqual([]);
  };
  await im.beginAtVerbs("Both");
  await expect(im.banner).toContainText("Company's table");
  await im.act("Trace-device", { hire: "001", face: 20 });
  await im.next();
  const fact = await im.hire("001").locator(".detail").textContent();
  await expect(im.last).toContainText(fact);

  await im.next();
  await im.reach("cell");
  await expect(im.banner).toContainText("cell's table");
  await expectAbsent(fact, "Trace-device");
  await im.act("Forge-doc", { face: 20 });
  await expect(im.last).toContainText("Forge-doc");
  await im.playTo({ part: "End check" });
  await expect(im.banner).toContainText("both tables");
  await expectAbsent(fact, "Trace-device", "Forge-doc");

  await im.playTo({ part: "Company acts" });
  await expect(im.banner).toContainText("Company's table");
  await expect(im.stage).toContainText(fact);
  await expectAbsent("Forge-doc");
});

test("C1: with both chairs, the banner still names the table over the log and the files", async ({ comrades: im }) => {
  await im.beginAtVerbs("Both");
  for (const sheet of ["Log", /^The files/]) {
    await im.tap(sheet);
    await expect(im.banner).toContainText("Company's table");
  }
});

test("C3 C25: the persona and the hop log are in the page only while uncovered", async ({ comrades: im, page }) => {
  await im.beginAtVerbs("Company-only", { persona: "003" });
  const name = await im.nameOf("003");
  await im.next();
  await im.playTo({ die: true });
  while (await im.faces.count()) await im.roll(20);
  expect(await page.content()).not.toContain(name);
  await im.toggle("the persona");
  await expect(im.secret("the persona")).toContainText(name);

  await im.toggle("hop log");
  await expect(im.secret("the persona")).not.toContainText(name);
  const hop = await im.secret("hop log").getByRole("listitem").first().textContent();
  expect(hop).toMatch(/\bfrom\b.*\bto\b/i);
  await im.toggle("hop log");
  await expect(page.locator("body")).not.toContainText(hop);
  await im.tap("Log");
  await expect(im.stage).toContainText("The cell moved");
  await expect(page.locator("body")).not.toContainText(hop);
});

test("C3: a persona left uncovered at the cell's table is covered when the IM turns to the room", async ({ comrades: im }) => {
  await im.beginAtVerbs("Both");
  await im.next();
  await im.reach("cell");
  await im.toggle("the persona");
  await expect(im.secret("the persona").locator(".uncovered")).toBeVisible();
  await im.next();
  await expect(im.banner).toContainText("both tables");
  // Read once, since the clock's next redraw must not be what covers it.
  expect(await im.page.locator(".uncovered").count()).toBe(0);
});

test("C3: an IM who will not look is offered no persona card", async ({ comrades: im }) => {
  await im.beginAtVerbs("Company-only", { setUp: () => im.tap("I will not look") });
  await expect(im.secret("hop log")).toBeVisible();
  await expect(im.secret("persona")).toHaveCount(0);
});

test("C1: with both chairs, a covered hand-over names each table before its screen, however it is reached", async ({ comrades: im, page }) => {
  await im.beginAtVerbs("Both");
  await im.act("Trace-device", { hire: "001", face: 20 });
  await im.next();
  const fact = await im.hire("001").locator(".detail").textContent();
  const expectCovered = async (table) => {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Next: the ${table}'s table`);
    expect(await page.content()).not.toContain(fact);
    await expect(im.verbs).toHaveCount(0);
    await im.reach(table);
    await expect(im.verbs).toBeVisible();
  };
  await im.next();
  await expectCovered("cell");
  await im.tap(/^Undo/);
  await expectCovered("Company");
  await im.reload();
  await expectCovered("Company");
  await im.tap("X card");
  await im.tap("Carry on");
  await expectCovered("Company");
});

test("C13: with both chairs, the cell's score does not list the Company's controls", async ({ comrades: im }) => {
  await im.beginAtVerbs("Both");
  await im.next();
  await im.reach("cell");
  await im.act("Forge-doc", { face: 20 });
  await expect(im.button(/^For your eyes.*the Company's controls/)).toBeVisible();
  await expect(im.group("Their answer")).toHaveCount(0);
});
