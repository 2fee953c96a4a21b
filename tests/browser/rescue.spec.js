// When the app itself fails, a plain page takes over.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.js";
import { Im } from "./support/im.js";

test.use({ serviceWorkers: "block" });

/** These tests mean to fail, so they do without the fixture that watches for it. */
async function playing(page, site) {
  const im = new Im(page, site);
  await im.startAtVote();
  await im.tap("Note");
  await page.getByRole("textbox").fill("Ünïcödé 会议 🎲 \"quoted\"");
  await im.tap("Add note");
  await im.back();
  await im.reload();
  return im;
}

test("a panic gives a page that downloads a backup and reloads to the same step", async ({ page, site, elsewhere }) => {
  const im = await playing(page, site);
  const place = await im.place();
  await page.evaluate(() => {
    localStorage.setItem("another site's", "secret");
    localStorage.setItem("runsheet/half a letter", "\ud83c");
    const broken = new Proxy(document.createElement, {
      apply: (make, self, [name]) => (name === "a" ? make.call(self, name) : make.call(self, "not a name")),
    });
    // Any sooner, and a tick of the clock could stop the app before the tap.
    addEventListener("click", () => (document.createElement = broken), { capture: true, once: true });
  });
  await im.tap("Dice");
  await expect(im.heading).toHaveText("Runsheet has stopped");
  await expect(im.heading).toBeFocused();
  await expect(im.main).toContainText("RuntimeError");

  const { text } = await im.download("Download the saves");
  expect(text).not.toContain("another site");
  await elsewhere.open();
  await elsewhere.import(text);
  await expect(elsewhere.main).toContainText("The backup is restored.");
  await elsewhere.follow("Resume");
  expect(await elsewhere.place()).toEqual(place);

  await im.tap("Reload");
  await im.expectStep(place[0]);
});

const FAILURES = {
  "the wasm does not arrive": ["**/*.wasm", (route) => route.abort()],
  "the wasm is cut": ["**/*.wasm", async (route) => route.fulfill({ body: (await (await route.fetch()).body()).subarray(0, 9999) })],
  "its script does not arrive": ["**/runsheet-*.js", (route) => route.abort()],
};

for (const [failure, [files, answer]] of Object.entries(FAILURES)) {
  test(`if ${failure}, the saves can still be downloaded`, async ({ page, site }) => {
    const im = await playing(page, site);
    await page.route(files, answer);
    await im.reload();
    await expect(im.heading).toHaveText("Runsheet could not start");
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
    expect(JSON.parse((await im.download("Download the saves")).text).records).toEqual(await im.stored());
    await page.unroute(files);
    await im.tap("Start from Home");
    await expect(im.primary).toHaveText("Resume");
  });
}

test("a stalled download says so, and gives way to the app when it arrives", async ({ im, page, site }) => {
  const held = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await im.blockStorage();
  await page.clock.install();
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(async () => {
    await page.clock.fastForward(31_000);
    expect(await im.heading.allTextContents()).toEqual(["Runsheet is still downloading"]);
  }).toPass();
  await im.tap("Download the saves");
  await expect(im.main).toContainText("blocking storage");
  await (await held).continue();
  await expect(page.locator("#rescue")).toHaveCount(0);
  await expect(im.heading).toHaveText("Run the table, not the paperwork");
});

test("the content security policy refuses inline code, and every other origin", async ({ page, site }) => {
  const asked = [];
  const other = "http://other.invalid";
  await page.route(`${other}/**`, (route) => (asked.push(route.request().url()), route.abort()));
  await new Im(page, site).open();
  await page.evaluate((other) => {
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => window.refused.add(event.effectiveDirective));
    const add = (name, fields) => document.body.append(Object.assign(document.createElement(name), fields));
    add("script", { textContent: "window.hasRun = true" });
    add("style", { textContent: "body { display: none }" });
    add("img", { src: `${other}/a.png` });
    add("iframe", { src: `${other}/` });
    fetch(`${other}/`).catch(() => {});
  }, other);
  const refused = ["connect-src", "frame-src", "img-src", "script-src-elem", "style-src-elem"];
  await expect.poll(() => page.evaluate(() => [...window.refused].sort())).toEqual(refused);
  expect([asked, await page.evaluate(() => window.hasRun)]).toEqual([[], undefined]);
});
