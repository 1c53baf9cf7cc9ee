import { clickSquares, field, link, press, shareLink, type, unfold } from "./steps.js";

/** Visits every screen and dialog, and calls `look` on each once it has settled. */
export async function tour(page, url, look) {
  const see = async (screen, selector, options) => {
    await page.locator(selector).first().waitFor();
    await page.waitForFunction(() => !document.querySelector("[aria-busy=true], progress"));
    await look(screen, options);
  };
  const long = { long: true };

  await page.goto(url);
  await page.getByText("Ready to play").waitFor();
  await see("home", ".hero img");
  await press(page, "Change board");
  await press(page, "Paste cells");
  await see("boards", "dialog li:last-child img");
  await press(page, "Close");
  await field(page, "Name of player 1").fill("Mum");
  await field(page, "Name of player 2").fill("Kit");
  await press(page, "Add player");
  await field(page, "Name of player 3").fill("Grandad");
  await press(page, "Add player");
  await field(page, "We have real dice").check();
  await press(page, "Start game", 1, 4, 5, 5, 3, 4, 2, 4, 6, 6, 5, 3, 3, 2);
  await see("real-dice", ".chance");
  await press(page, "Game menu");
  await field(page, "We roll real dice").uncheck();
  await unfold(page, "Latest rolls");
  await see("menu", "dialog .rows li");
  await press(page, "Close");
  await see("play", ".roll");

  await page.goto(`${url}#track=ccc-2003`);
  await press(page, 9, 11, 12, 7);
  await see("track", ".piece");
  await press(page, 3, 5, 10);
  await page.goto(`${url}#new`);
  await unfold(page, "House rules");
  await see("carry-on", ".rows img", long);
  await link(page, "Saved").click();
  await page.getByRole("button", { name: "Delete the game on Classic" }).click();
  await see("deleted", ".saved img", long);
  await press(page, "Restore");
  await page.goto(`${url}#track=ccc-2003`);
  await press(page, 9);
  await see("win", ".ending");

  await link(page, "Make").click();
  await page.locator(".touch-layer").waitFor();
  await clickSquares(page, 13, 55, 87);
  await see("make", ".chart svg");
  for (const title of ["Snakes and ladders", "Words and questions", "Name and size"])
    await unfold(page, title);
  await field(page, "Square").fill("7");
  await field(page, "Words").fill("Sing a song");
  await press(page, "Add label");
  await see("forms", ".chips li", long);
  await press(page, "Design", "Design it");
  await see("designer", "dialog .hero img");
  await press(page, "Close", "Print");
  await see("print", ".previews img");
  await press(page, "Close");
  const shared = await shareLink(page);
  await see("share", "dialog input");
  await page.goto(shared);
  await see("shared", ".shared .board svg");
  await page.goto(shared.slice(0, -9));
  await see("damaged", "[role=alert]");

  await page.goto(`${url}#make=mini`);
  await unfold(page, "Words and questions");
  await field(page, "Paste a list").check();
  await page.locator("textarea").fill("7 × 8\t56\n6 × 9\t54\n🐄\tcow\n12 - 5 = ?\t7\n");
  await field(page, "In order").check();
  await press(page, "Fill the board");
  await page.getByLabel("Quiz").check();
  for (const title of ["Action squares", "Pictures for printing", "House rules"])
    await unfold(page, title);
  await type(page, "On square", "5");
  await see("classroom", ".pictures li", long);
  await page.locator(".touch-layer").press("Enter");
  await press(page, "Words or action for square 1");
  await see("square", "dialog select");
  await press(page, "Close", "Print");
  await page.getByLabel("A class set").check();
  await page.getByText("23 sheets").waitFor();
  await see("class-set", ".previews img");
  await press(page, "Close", "Play it");
  await field(page, "We have real dice").check();
  await press(page, "Start game", 5, 1);
  await see("question", ".question");
  await press(page, "Right", 2, "Wrong", 2, "Wrong");
  await see("missed", ".missed");

  await page.goto(`${url}#explore=classic`);
  await field(page, "Turn by turn").check();
  await unfold(page, "What each jump does");
  await unfold(page, "The luckiest game");
  await press(page, "Simulate");
  await page.locator(".effect").first().waitFor();
  await page.getByText("games played").waitFor();
  await see("explore", ".heat svg text", long);
}
