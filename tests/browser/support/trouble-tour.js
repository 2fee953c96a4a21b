// One walk past the screens that show when something has gone wrong, or that lie beside a game.
import { expect } from "@playwright/test";

export async function troubleTour(im, check) {
  const { page } = im;
  await im.holdClock();
  await im.open("#/print/old-server");
  await expect(im.primary).toHaveText("Print");
  await check("the print kit");

  await im.startAtInject();
  await im.tap("Note");
  await page.getByRole("textbox").fill("Ask who can really stop the line at night");
  await im.tap("Add note");
  await im.tap(/your notes/);
  await check("a note");
  await im.back();
  await im.pass(14 * 3600);
  await expect(im.button("Leave that time out")).toBeVisible();
  await check("put aside");
  await im.tap("Leave that time out");
  await im.fillStorage();
  await im.next();
  await expect(im.main).toContainText("not being saved");
  await check("not saving");
  await im.makeRoom();
  await im.next();

  const address = new URL(page.url()).hash;
  await im.open("#/history");
  await im.import((await im.download("Back up everything")).text);
  await expect(im.main).toContainText("Already here");
  await check("a restore");
  await page.evaluate((key) => localStorage.setItem(key, localStorage.getItem(key).slice(0, -40)), `runsheet/game/${address.split("/")[2]}/log/0`);
  await im.open(address);
  await expect(im.button("Recover a copy")).toBeVisible();
  await check("a damaged game");

  await im.tap("Recover a copy");
  await turnToTable(im);
  await check("the turned tablet");
}

export async function turnToTable(im) {
  await im.tap("Show table");
  await im.tap("Turn this screen to the table");
  await im.page.locator(".room.turned").waitFor();
}
