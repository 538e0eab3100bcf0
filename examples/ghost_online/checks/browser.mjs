// Two whole games in Chromium at phone size, as `.ci/browser` runs them:
//
//     node browser.mjs SERVER_PROGRAM [FOLDER_FOR_PICTURES]
//
// The deals are random, so the players look at their cards and act on what they find. Every step
// waits for something on the page, and never for a length of time.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Server } from "../../../tests/online/checks/server.mjs";

const { chromium } = createRequire(import.meta.url)("playwright-core");
const [program, pictures] = process.argv.slice(2);

const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const server = new Server(program, "--bot-pace", "20");
await server.start();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
const faults = [];
const phones = [];

/** A person with a browser of their own. */
async function phone(name, options = { isMobile: true, hasTouch: true }) {
  const viewport = { width: 390, height: 780 };
  const deviceScaleFactor = pictures ? 2 : 1;
  const context = await browser.newContext({ viewport, deviceScaleFactor, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("dialog", (dialog) => faults.push(`a script ran: ${dialog.message()}`));
  context.on("request", (it) => it.url().startsWith(server.url) || faults.push(`fetched ${it.url()}`));
  context.on("console", (it) => it.text().includes("Content Security") && faults.push(it.text()));
  phones.push({ name, page: await context.newPage() });
  return phones.at(-1);
}

const withoutIsolates = (text) => text.replace(/[\u2068\u2069]/g, "");
const textOf = async ({ page }, selector) => withoutIsolates(await page.locator(selector).innerText());

/** The page ignores a press that follows another too closely, or comes before the server's answer. */
const answered = ({ page }) => page.waitForFunction(() => !("busy" in document.documentElement.dataset), null, { polling: 25 });

async function press(person, name) {
  await answered(person);
  await person.page.getByRole("button", { name }).click();
}

/** Waits until something that is showing holds `text`. */
function sees({ page }, selector, text) {
  const holds = ([selector, text]) => [...document.querySelectorAll(selector)].some(
    (it) => it.checkVisibility() && it.textContent.replace(/[\u2068\u2069]/g, "").includes(text));
  return page.waitForFunction(holds, [selector, text], { polling: 25 });
}

async function look({ page }, screen) {
  const overflows = () => [document.documentElement, ...document.querySelectorAll(".scroll")]
    .some((it) => it.scrollWidth > it.clientWidth);
  assert.ok(!(await page.evaluate(overflows)), `${screen} is wider than the phone`);
  if (pictures) await page.screenshot({ path: join(pictures, `${screen}.png`) });
}

async function type({ page }, label, text) {
  await answered({ page });
  await page.getByRole("textbox", { name: label }).fill(text);
  await page.keyboard.press("Enter");
}

async function vote(voter, name) {
  await answered(voter);
  await voter.page.locator("#candidates label", { has: voter.page.locator("b", { hasText: name }) }).click();
  await press(voter, /^Vote/);
}

/** Four friends and a host without a seat, whose own words the ghost guesses after a tie. */
async function friendsGame() {
  const host = await phone("the host");
  await host.page.goto(server.url);
  await look(host, "home");
  await press(host, "How to play");
  await sees(host, "#rules", "Ghosts get no word");
  await look(host, "rules");
  await press(host, "Close");
  await type(host, "Or join with a code", "BBBBBB");
  await sees(host, "#farewell", "There is no room with that code");
  await press(host, "Make a room");
  await sees(host, "#status", "Give your name");
  await host.page.waitForFunction(() => document.getElementById("qr").naturalWidth > 0);
  const link = await host.page.inputValue("#link");

  const friends = [await phone("Coco"), await phone("Kimi"), await phone("Vivian"), await phone("نور")];
  for (const friend of friends) {
    if (friend.name === "Kimi") {
      await friend.page.goto(server.url);
      await type(friend, "Or join with a code", (await textOf(host, "#big-code")).toLowerCase());
      await type(friend, "Your name", "coco");
      await sees(friend, "#refusal", "Someone here is already called");
      await look(friend, "refused");
    } else {
      await friend.page.goto(link);
    }
    await type(friend, "Your name", friend.name);
    await sees(friend, "#status", "Waiting for the host to deal");
  }
  await sees(host, "#seats", "نور");
  await press(host, "One seat fewer");
  await sees(host, "#cast", "4 seats");
  await look(host, "lobby");
  await host.page.getByText("Use your own words").click();
  await host.page.fill("#pairs", "寿司, 刺身");
  await look(host, "words");
  await press(host, "Save the words");
  await sees(friends[0], "#words-in-use", "1 pair of the host's own words");
  await press(host, "Deal, and watch");

  for (const friend of friends) {
    await sees(friend, "#secret", "Press to look");
    assert.doesNotMatch(await friend.page.textContent("body"), /寿司|刺身/);
    await press(friend, "Your secret word");
    friend.secret = await textOf(friend, "#secret b");
    await press(friend, "Press to hide");
  }
  const ghost = friends.find((friend) => friend.secret === "You are a ghost");
  const others = friends.filter((friend) => friend !== ghost);
  const word = others.map((it) => it.secret).sort()[1]; // Two of the three are civilians.

  await type(ghost, "Talk to the ghosts", "Boo!");
  await sees(ghost, "#channel", "Boo!");
  await sees(others[0], "#status", "Waiting for the ghosts");
  await look(others[0], "waiting");
  await look(ghost, "conference");
  await vote(ghost, "Coco");

  const clues = [
    "Best with friends", MARKUP, "Cold, and proud of it", "من البحر",
    "A little green heat", "Small bites", "W".repeat(200), "Sharp knives",
  ];
  for (const [turn, clue] of clues.entries()) {
    const speaker = friends[turn % 4];
    await sees(host, "#status", `Waiting for ${speaker.name} to give a clue`);
    await sees(host, "#stage", `Lap ${turn < 4 ? 1 : 2} of 2`);
    if (turn === 2) await speaker.page.reload();
    if (turn === 3) await reopen(speaker, link);
    if (turn === 5) await killAndRestart(speaker, friends);
    await type(speaker, "Your clue", clue);
    await sees(host, "#talk", clue);
  }
  assert.equal(await host.page.locator("#talk img, #talk .text *").count(), 0);
  for (const other of [host, ...others]) assert.doesNotMatch(await other.page.textContent("body"), /Boo!/);
  await look(ghost, "long-clues");

  const [suspect, accuser, doubter] = others;
  for (const [voter, choice] of [[suspect, ghost], [accuser, ghost], [ghost, suspect]]) await vote(voter, choice.name);
  await sees(suspect, "#status", `You voted for ${ghost.name}. Waiting for ${doubter.name} to vote`);
  await vote(doubter, suspect.name);
  for (const tied of friends.filter((it) => it === ghost || it === suspect)) {
    await sees(tied, "#status", "You are tied");
    await look(tied, "tie");
    await type(tied, "Your clue", "It was not me");
  }
  for (const voter of friends) await vote(voter, voter === ghost ? suspect.name : ghost.name);

  await sees(ghost, "#status", "Guess the word, of 2 letters");
  await look(ghost, "guess");
  await type(ghost, "The civilians' word", word);
  await sees(host, "#reveal", "The ghosts win");
  await sees(ghost, "#reveal", "You were a ghost, and won!");
  await sees(suspect, "#reveal", `Civilians had${word}`);
  await look(suspect, "ghosts-win");
  await press(host, "Play again");
  for (const friend of friends) await sees(friend, "#seats", friend.name);
  for (const { page } of phones.splice(0)) await page.context().close();
}

async function reopen(person, link) {
  const context = person.page.context();
  await person.page.close();
  person.page = await context.newPage();
  await person.page.goto(link);
}

/** A half-typed clue survives too. */
async function killAndRestart(speaker, friends) {
  await speaker.page.fill("#text", "Small");
  await server.kill();
  for (const friend of friends) await sees(friend, "#offline", "Trying again");
  await answered(speaker);
  await speaker.page.keyboard.press("Enter");
  await sees(speaker, "#refusal", "no connection");
  await look(speaker, "offline");
  await server.start();
  for (const { page } of phones) await page.locator("#offline").waitFor({ state: "hidden" });
  assert.equal(await speaker.page.inputValue("#text"), "Small");
}

/** One person and eight bots, with nothing but a keyboard. */
async function keyboardGame() {
  const solo = await phone("Vivian", {});
  const { page } = solo;
  const tabTo = async (selector) => {
    await page.locator(selector).first().waitFor();
    for (let tabs = 0; !(await page.evaluate((it) => document.activeElement.matches(it), selector)); tabs++) {
      assert.ok(tabs < 40, `Tab does not reach ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  const keys = async (selector, text = "") => {
    await tabTo(selector);
    await answered(solo);
    await page.keyboard.type(`${text}\n`);
    await answered(solo);
  };
  await page.goto(server.url);
  await keys("#create");
  await keys("#name", solo.name);
  await sees(solo, "#seats", solo.name);
  for (let seats = 6; seats <= 9; seats++) {
    await keys("#more");
    await sees(solo, "#cast", `${seats} seats`);
  }
  await look(solo, "solo-lobby");
  await keys("#deal");
  await keys("#secret");

  const clues = ["Older than it looks", "I saw one on holiday", "My aunt is fond of them"];
  for (let move = 0; ; move++) {
    await page.locator("#dock.urgent, #again:visible").first().waitFor();
    if (await page.isVisible("#again")) break;
    const stage = (await textOf(solo, "#stage")).toLowerCase().replace(/\W+/g, "-");
    if (await page.isVisible("#ballot")) {
      await tabTo("#candidates input");
      await page.keyboard.press("Space");
      await look(solo, stage);
      await keys("#vote");
    } else if (await page.isVisible("#pass")) {
      await look(solo, stage);
      await keys("#pass");
    } else {
      await look(solo, stage);
      await keys("#text", clues[move % clues.length]);
    }
  }
  await sees(solo, "#reveal", "You were a");
  await look(solo, "solo-reveal");
  await page.emulateMedia({ forcedColors: "active" });
  await page.setViewportSize({ width: 320, height: 568 });
  await look(solo, "small-without-colour");
}

/** Four of the screens side by side, for the docs. */
async function poster() {
  const page = await browser.newPage({ viewport: { width: 1680, height: 828 } });
  const image = (screen) => `<img src="data:image/png;base64,${readFileSync(join(pictures, `${screen}.png`), "base64")}">`;
  await page.setContent(`
    <style>body { display: flex; gap: 24px; margin: 24px } img { width: 390px; border-radius: 22px }</style>
    ${["lobby", "round-1-lap-2-of-2", "round-1-the-vote", "solo-reveal"].map(image).join("")}`);
  await page.screenshot({ path: join(pictures, "ghost_online.png"), omitBackground: true });
}

try {
  await friendsGame();
  await keyboardGame();
  assert.deepEqual(faults, []);
  if (pictures) await poster();
  console.log("Played two games of Ghost in Chromium");
} catch (error) {
  console.error(error, faults);
  for (const person of phones) console.error(`--- ${person.name} sees:\n${await textOf(person, "body")}`);
  process.exitCode = 1;
}
await browser.close();
await server.kill();
