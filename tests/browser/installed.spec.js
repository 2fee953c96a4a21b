// An app on an iPad's Home Screen, imitated in Chromium. No iPad runs these.
import { expect, test } from "./support/fixtures.js";

/** `window.shared` lists what reached the share sheet, which `window.answer` may name an error for. */
function install(page, version = "18.5") {
  return page.addInitScript((version) => {
    const share = async ({ files }) => {
      if (window.answer) throw new DOMException("", window.answer);
      window.shared.push({ name: files[0].name, type: files[0].type, text: await files[0].text() });
    };
    const wakeLock = { request: async () => (navigator.userActivation.isActive && window.hasTapped ? { release() {} } : Promise.reject(new Error())) };
    const userAgent = `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/${version} Safari/605.1.15`;
    const device = { standalone: true, maxTouchPoints: 5, vendor: "Apple Computer, Inc.", userAgent, share, canShare: () => true, wakeLock, audioSession: {} };
    for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
    window.shared = [];
    addEventListener("click", () => (window.hasTapped = true), true);
    HTMLAnchorElement.prototype.click = () => {};
  }, version);
}

const shared = (page) => page.evaluate(() => window.shared);

test("files leave by the share sheet, and one that is not sent is not called a backup", async ({ im, page }) => {
  await install(page);
  await im.start("old-server");
  await im.open("#/history");
  await page.evaluate(() => (window.answer = "AbortError"));
  await im.tap("Back up everything");
  await expect(im.notice).toContainText("The file was not saved");
  await expect(im.main).toContainText("No backup has been made");
  await page.evaluate(() => (window.answer = undefined));
  await im.tap("Back up everything");
  await expect(im.main).toContainText("Last backup:");

  await im.open("#/report");
  await im.tap("Add your findings");
  await im.tap("+ Add action");
  await page.getByLabel("Action 1", { exact: true }).fill("Call");
  await page.getByLabel("Action 1, due").fill("2027-01-31");
  await im.tap("See the report");
  await im.tap("Actions for a calendar");
  await expect.poll(async () => (await shared(page)).map(({ type }) => type)).toEqual(["application/json", "text/calendar"]);
});

test("the rescue page's backup leaves by the share sheet too", async ({ im, page }) => {
  await install(page);
  await im.start("old-server");
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  await im.tap("Download the saves");
  await expect(page.getByRole("status")).toContainText("where you sent it");
  expect(JSON.parse((await shared(page))[0].text).runsheet).toBe("backup");
});

test("after a reload the app says that sound and the screen lock need a tap, and a tap brings both", async ({ im, page }) => {
  await install(page);
  await im.startAtVote();
  await im.reload();
  const hints = page.getByRole("status").getByText(/tap anywhere/i);
  await expect(hints).toHaveText([/^Sound is off/, /keep the screen on/]);
  await im.heading.click();
  await expect(hints).toHaveCount(0);
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");
});

test("before iOS 18.4 it says that the screen may sleep, though the lock is granted", async ({ im, page }) => {
  await install(page, "17.6");
  await im.start("old-server", () => expect(im.main).toContainText("Turn off auto-lock"));
  await expect(page.getByText("The screen may sleep")).toBeVisible();
});
