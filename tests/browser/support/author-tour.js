// One walk past the library, the editor for each game, and the pages that send and receive.
import { expect } from "@playwright/test";
import { template } from "./author.js";

/** Calls `check` with the name of each screen while it shows. */
export async function authorTour(author, check) {
  const at = async (section, ...records) => {
    await author.turnTo(section);
    await author.follow(...records);
    await check([section, ...records].join(" › "));
  };
  await author.write("Comrades");
  await at("Hires", "Wren Alder");
  await at("Stages", "Stage 1");

  await author.write("Malware");
  await author.field("Title").fill("The Locked Till of the Featherstonehaugh Bakeries");
  await check("Adapt");
  await at("Decisions", "Which shops", "Cut off the nine");
  await at("Injects", "It spreads");
  await author.field("What you say").fill("");
  await author.field("Question 1").fill("{frim}");
  await check("fields with problems");
  await author.follow("2 problems");
  await check("Problems");
  await at("Text view");

  await author.follow("Library");
  await author.more("Three New Starters", "Rename");
  await check("Library");
  await author.adapt("old-server", { "The firm": "Acme Paints" });
  await author.page.goto(await author.link());
  await expect(author.primary).toHaveText("Run it");
  await check("preview");
  await author.page.goBack();
  await expect(author.primary).toHaveText("Copy the link");
  await check("Share");
  await author.paste((await template("management")).replace("Saturday,", "Saterday,"));
  await expect(author.primary).toHaveText("Keep it as a draft");
  await check("preview with problems");
}
