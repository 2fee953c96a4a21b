// One gesture is one action, on every control.
import { expect, test } from "./support/fixtures.js";

test.use({ hasTouch: true });

/** Real touches, each with its own time, so that nothing depends on the machine's speed. */
async function finger(page) {
  const session = await page.context().newCDPSession(page);
  let at = 0;
  const tapEach = async (...controls) => {
    await controls[0].scrollIntoViewIfNeeded();
    const boxes = await Promise.all(controls.map((control) => control.boundingBox()));
    at = Math.max(at, Date.now() / 1000) + 1;
    for (const { x, y, width, height } of boxes) {
      at += 0.15;
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + width / 2, y: y + height / 2 }], timestamp: at });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: at + 0.03 });
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    }
  };
  return { tapEach, doubleTap: (control) => tapEach(control, control) };
}

/** Double-taps one button of each kind on the screen, and takes back whatever that did. Gives how many acted. */
async function tryEachKind(im, { doubleTap }, tried) {
  const buttons = im.main.getByRole("button").and(im.page.locator(":not([aria-disabled], [data-undo], [aria-label^=Redo], [aria-label^=More], [aria-label^=Less])"));
  const kindOf = (button) => `${button.closest("[role=group]")?.ariaLabel} ${button.className} ${button.hasAttribute("data-primary")} ${button.ariaPressed !== null}`;
  let acted = 0;
  for (let index = 0; index < (await buttons.count()); index++) {
    const button = buttons.nth(index);
    const [kind, name, step] = [await button.evaluate(kindOf), await button.textContent(), await im.step()];
    if (tried.has(kind)) continue;
    tried.add(kind);
    await doubleTap(button);
    const taken = (await im.step()) - step;
    expect([0, 1], name).toContain(taken);
    if (name.startsWith("For your eyes")) await expect(im.button(/Tap to hide/)).toHaveCount(1);
    if (taken) await im.undo.click();
    acted += taken;
    await im.page.keyboard.press("Escape");
    if (await im.button("Carry on").count()) await im.tap("Carry on");
  }
  return acted;
}

test("Malware & Management: options, seats, faces, overrides, undo and the X card", async ({ im, page }) => {
  const hand = await finger(page);
  await im.startAtVote();
  const step = await im.step();
  await im.tapIn("Options", "Bounded window");
  await im.tapIn("Proposed by", "CEO");
  const seat = (name) => im.button(new RegExp(`^${name}`), im.group("Hands up for"));
  await hand.doubleTap(seat("CFO"));
  await hand.tapEach(seat("CIO"), seat("CISO"));
  await expect(im.group("Hands up for").getByRole("button", { pressed: true })).toHaveCount(4);
  await hand.doubleTap(im.primary);
  await im.expectStep(step + 1);
  await im.next();
  await hand.doubleTap(im.button(/^1:/));
  await im.expectStep(step + 3);
  await hand.doubleTap(im.undo);
  await im.expectStep(step + 2);
  expect(await tryEachKind(im, hand, new Set())).toBeGreaterThan(0);

  await im.startAtInject();
  for (const [sheet, name] of [["Override", /^Skip next inject/], ["Seats", /^A player arrives/]]) {
    const before = await im.step();
    await hand.doubleTap(im.button(sheet));
    await hand.doubleTap(im.button(name));
    await im.expectStep(before + 1);
  }
});

test("keys, and quick taps on a stepper, all count, and a double click does not", async ({ im, page }) => {
  await im.startAtTriangle();
  await (await finger(page)).doubleTap(im.button("More Time"));
  await expect(im.triangle).toHaveAccessibleName(/Time 6/);
  await im.button("More Time").dblclick();
  await expect(im.triangle).toHaveAccessibleName(/Time 8/);
  const step = await im.step();
  await im.undo.dblclick();
  await im.expectStep(step - 1);
  for (let presses = 0; presses < 2; presses++) await im.undo.press("Enter");
  await im.expectStep(step - 3);
});

test("Comrades: verbs, hires, covers, faces and seats", async ({ comrades: im, page }) => {
  const [hand, tried] = [await finger(page), new Set()];
  await im.beginAtVerbs("Company-only");
  expect(await tryEachKind(im, hand, tried)).toBeGreaterThan(0);
  await im.playTo({ die: true });
  expect(await tryEachKind(im, hand, tried)).toBeGreaterThan(0);
  const step = await im.step();
  await im.tap("Seats");
  await hand.doubleTap(im.button(/^A player joins/));
  await im.expectStep(step + 1);
});

test("Fault: the desk, a suggested policy and a bid", async ({ control, page }) => {
  const [hand, tried] = [await finger(page), new Set()];
  await control.begin();
  await control.wait(10, "Specialisation", "To Stations");
  for (const area of ["Hall", "Council", "Crew", "Contact"]) {
    await control.go(area);
    tried.add("The desk button  false true");
    await tryEachKind(control, hand, tried);
  }
  await control.wait(25, "Voting", "R&R");
  await control.go("Digger");
  await control.tapIn("Bids first", "Navigation");
  await control.tapIn("Against", "Engineering");
  await control.tapIn("The faces that came up", "5", "2");
  await control.next("Throw for the hand size");
  const step = await control.step();
  await hand.doubleTap(control.button("1 green"));
  await control.expectStep(step + 1);
});

test("The Run: hires, dice and obstacles", async ({ runGm: gm, page }) => {
  const [hand, tried] = [await finger(page), new Set()];
  await gm.begin("seed-money", "White");
  expect(await tryEachKind(gm, hand, tried)).toBeGreaterThan(0);
  await gm.group("New runners").getByRole("button").first().click();
  expect(await tryEachKind(gm, hand, tried)).toBeGreaterThan(0);
  await gm.does("Red", "Their die");
  await gm.next();
  await gm.next();
  expect(await tryEachKind(gm, hand, tried)).toBeGreaterThan(0);
});

test("Side Sheets: situations, tags, and a 15 that does not also double down", async ({ gm, page }) => {
  const hand = await finger(page);
  await gm.begin();
  await gm.planGetaway();
  await gm.next();
  const step = await gm.step();
  await hand.doubleTap(gm.button(/^15:/));
  await gm.expectStep(step + 1);
  expect(await tryEachKind(gm, hand, new Set())).toBeGreaterThan(0);
});

test("the editor: a new scenario, a link, and an item's buttons", async ({ author, page }) => {
  const { doubleTap } = await finger(page);
  await author.open();
  await doubleTap(author.button(/^Write your own: a new scenario of Malware/));
  await expect(author.heading).toHaveText("Adapt");
  await author.turnTo("Injects");
  await doubleTap(author.button("Copy Inject 1"));
  await expect(author.entries).toHaveCount(4);
  await doubleTap(author.button("Remove Inject 1"));
  await expect(author.entries).toHaveCount(3);
  await doubleTap(author.undo);
  await expect(author.entries).toHaveCount(4);
  await doubleTap(page.getByRole("link", { name: "Library" }));
  await expect(author.own).toHaveCount(1);
});

test("the findings: add, rate and remove, which undo takes back", async ({ im, page }) => {
  const { doubleTap } = await finger(page);
  await im.start("old-server");
  await im.open("#/report");
  await doubleTap(im.button("Add your findings"));
  await doubleTap(im.button("Unable to be performed").first());
  await expect(im.button("Unable to be performed").first()).toHaveAttribute("aria-pressed", "true");
  const gaps = page.getByRole("textbox", { name: /^gap/ });
  for (const words of ["No deputy", "No list"]) {
    await doubleTap(im.button("+ Add gap"));
    await gaps.last().fill(words);
  }
  await doubleTap(im.button("Remove gap 1"));
  await expect(gaps).toHaveCount(1);
  await im.tap("Undo: removing gap 1");
  await expect(gaps.first()).toHaveValue("No deputy");
  await expect(gaps).toHaveCount(2);
});
