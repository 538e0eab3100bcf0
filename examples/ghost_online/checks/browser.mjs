// Two whole games and a crowded party in Chromium at phone size, as `.ci/browser` runs them:
//
//     node browser.mjs SERVER_PROGRAM [FOLDER_FOR_PICTURES]
//
// The deals are random, so the players look at their cards and act on what they find. Every step
// waits for something on the page, and only a double tap waits for a length of time.

import assert from "node:assert/strict";
import { party } from "./party.mjs";
import {
  USUAL, answered, browser, faults, look, phone, phones, pictures, poster, press, putPhonesAway, sees, server, textOf,
  type, vote,
} from "./phones.mjs";

const MARKUP = "<img src=x onerror=alert(1)><b>bold</b>";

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
    await sees(host, "#seats", friend.name);
  }
  await sees(host, "#seats", "نور");
  await press(host, "One seat fewer");
  await sees(host, "#cast", "4 seats");
  await look(host, "lobby");
  await host.page.getByText("Use your own words").click();
  await host.page.fill("#pairs", "寿司, 刺身");
  await look(host, "words");
  await press(host, "Deal, and watch"); // The words are typed, but not saved.

  for (const friend of friends) {
    await sees(friend, "#secret", "Press to look");
    assert.doesNotMatch(await friend.page.textContent("body"), /寿司|刺身/);
    await press(friend, "Your secret card");
    friend.secret = await textOf(friend, "#secret b");
    if (friend.secret !== "You are a ghost") await press(friend, "Press to hide");
  }
  const ghost = friends.find((friend) => friend.secret === "You are a ghost");
  const others = friends.filter((friend) => friend !== ghost);
  const word = others.map((it) => it.secret).sort()[1]; // Two of the three are civilians.

  await sees(ghost, "#talk", "You are the only ghost");
  assert.ok(!(await ghost.page.isVisible("#channel")) && !(await ghost.page.isVisible("#whisper")));
  await sees(others[0], "#status", "Waiting for the ghosts");
  await look(others[0], "waiting");
  await look(ghost, "conference");
  await ghost.page.selectOption("#first-speaker", "1");
  await press(ghost, /^Vote/);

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
  await sees(suspect, "#status", "Run-off");
  for (const voter of friends) await vote(voter, voter === ghost ? suspect.name : ghost.name);

  await sees(ghost, "#status", "Guess the word, of 2 letters");
  await look(ghost, "guess");
  await type(ghost, "The civilians' word", `${word}。`);
  await sees(host, "#reveal", "The ghosts win");
  await sees(ghost, "#reveal", "You were a ghost, and won!");
  await sees(suspect, "#reveal", `Civilians had${word}`);
  await look(suspect, "ghosts-win");
  await press(host, "Play again");
  for (const friend of friends) await sees(friend, "#seats", friend.name);
  await sees(suspect, "#last-game", `The ghosts won the last game. The word was ${word}`);
  await putPhonesAway();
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
    await page.locator("#dock.urgent, #again:visible, #nominate:visible").first().waitFor();
    if (await page.isVisible("#again")) break;
    const stage = (await textOf(solo, "#stage")).toLowerCase().replace(/\W+/g, "-");
    if (await page.isVisible("#nominate")) {
      await tabTo("#first-speaker");
      await page.keyboard.press("ArrowDown");
      await keys("#nominate button");
    } else if (await page.isVisible("#ballot")) {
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

try {
  await party();
  await friendsGame();
  await keyboardGame();
  assert.deepEqual(faults, []);
  if (pictures) await poster("ghost_online", USUAL, ["lobby", "round-1-lap-2-of-2", "round-1-the-vote", "solo-reveal"]);
  console.log("Played Ghost in Chromium");
} catch (error) {
  console.error(error, faults);
  for (const person of phones.filter((it) => !it.page.isClosed())) console.error(`--- ${person.name} sees:\n${await textOf(person, "body")}`);
  process.exitCode = 1;
}
await browser.close();
await server.kill();
