// Ten people with long names and clues, on small phones and in a hurry. Every player is a plain
// socket, and a phone borrows the token of whichever seat a step needs.

import assert from "node:assert/strict";
import {
  answered, countInView, doubleTap, look, openKeyboard, phone, phones, press, putPhonesAway, sees, server, textOf,
  type, watchFor,
} from "./phones.mjs";

const NAMES = [
  "Alexandra", "Alexander", "Bartholomew Featherstone", "Maximiliana von Habsburg", "Wolfeschlegelsteinhausen",
  "Christopher", "Christophine", "María de los Ángeles", "Oluwadamilola Adeyemi", "Anastasia Konstantinova",
];
const SEATS = NAMES.map((_, index) => index + 1);
const SIZES = [{ width: 320, height: 568 }, { width: 375, height: 553 }];
const KEYBOARD = 260;
const CLUE = "My grandmother kept one in her kitchen for forty years, and never once let us touch it";

/** Node 20 has no WebSocket, so the sockets live in a page of their own. */
class Crowd {
  async gather() {
    this.page = (await phone("the crowd", { viewport: SIZES[0] })).page;
    await this.page.goto(server.url);
    Object.assign(this, await this.page.evaluate(async (names) => {
      window.people = [];
      for (const name of names) {
        const socket = new WebSocket(`ws://${location.host}/socket`);
        const answers = [];
        const person = { ask: (what) => new Promise((done) => (answers.push(done), socket.send(JSON.stringify(what)))) };
        socket.onmessage = ({ data }) => {
          const notice = JSON.parse(data);
          if (notice === "done" || notice.refused) answers.shift()(notice.refused);
          else if (notice !== "beat") Object.assign(person, notice);
        };
        await new Promise((done) => (socket.onopen = done));
        socket.send(JSON.stringify(people[0] ? { join: { code: people[0].welcome.code } } : "create"));
        await person.ask({ sit: name });
        people.push(person);
      }
      return { code: people[0].welcome.code, tokens: people.map((it) => it.welcome.token) };
    }, NAMES));
  }

  async ask(seat, what) {
    const refusal = await this.page.evaluate(([seat, what]) => people[seat - 1].ask(what), [seat, what]);
    // A fast machine can reach the server's rate limit.
    if (refusal?.includes("too many messages")) return this.ask(seat, what);
    assert.equal(refusal, undefined);
  }

  /** The answer to a request comes after the latest screen. This request is always refused. */
  screen(seat = 1) {
    return this.page.evaluate(async (index) => (await people[index].ask({ seats: 0 }), people[index].screen), seat - 1);
  }

  /** Puts a seat on a phone, or with no seat joins as a stranger. */
  async lend(seat, options = { isMobile: true, hasTouch: true }) {
    const person = await phone(NAMES[seat - 1] ?? "a stranger", { ...options, viewport: SIZES[0] });
    if (seat) await person.page.addInitScript(([code, token]) => localStorage.setItem(code, token), [this.code, this.tokens[seat - 1]]);
    await person.page.goto(`${server.url.replace(/\/$/, "")}/room/${this.code}`);
    await person.page.locator("#dock").waitFor();
    return person;
  }

  async speak() {
    for (let { view } = await this.screen(); view.step !== "voting";) {
      const [speaker] = view.awaited;
      await this.ask(speaker, { play: { say: CLUE } });
      ({ view } = await this.screen(speaker));
    }
  }

  async vote(voters, choose) {
    for (const voter of voters) await this.ask(voter, { play: { vote: choose(voter) } });
  }
}

/** Runs `check` at each size, and with the keyboard open on `field` if there is one. */
async function atEverySize(person, screen, field, check) {
  for (const size of SIZES.toReversed()) {
    await person.page.setViewportSize(size);
    for (const keyboard of field ? [KEYBOARD, 0] : [0]) {
      if (keyboard) await person.page.focus(field);
      await openKeyboard(person, keyboard);
      const name = `${screen}-${size.width}${keyboard ? "-keyboard" : ""}`;
      await look(person, name);
      for (const selector of ["#status", field ?? "#dock"]) assert.equal(await countInView(person, selector), 1, `${name}: ${selector}`);
      await check(name, keyboard);
    }
  }
}

async function conference(crowd, ghosts, civilian) {
  // This ghost has a keyboard, so the page moves the focus for it.
  const [ghost, other] = [await crowd.lend(ghosts[0], {}), await crowd.lend(civilian)];
  await crowd.ask(ghosts[1], { play: { whisper: "Boo!" } });
  for (const it of [ghost, other]) await it.page.locator("#hurry").waitFor();
  const looks = ({ page }) => page.evaluate(() => [document.title, ...[...document.querySelectorAll("#game *, #dock, #dock *")]
    .filter((it) => it.checkVisibility()).map((it) => `${it.id} ${it.className} ${it.children.length || it.textContent}`)]);
  assert.deepEqual(await looks(ghost), await looks(other), "a covered card shows who is a ghost");
  assert.doesNotMatch(await ghost.page.textContent("body"), /Boo!/);
  await look(ghost, "covered");

  await press(ghost, "Your secret card");
  for (const seat of [...ghosts, ...ghosts]) await crowd.ask(seat, { play: { whisper: CLUE } });
  await crowd.vote(ghosts, (voter) => voter);
  await sees(ghost, "#status", "Vote again");
  await atEverySize(ghost, "confer", "#whisper-text", async (name) => {
    assert.equal(await countInView(ghost, "#ghost-talk > :last-child"), 1, `${name}: the newest line`);
  });

  // The conference ends in the middle of a sentence, and this ghost speaks first.
  await ghost.page.locator("#whisper-text").pressSequentially("We should ");
  await crowd.vote(ghosts, () => ghosts[0]);
  await sees(ghost, "#notice", "was not sent");
  await answered(ghost);
  await ghost.page.keyboard.type("blame Alexander\n");
  assert.equal(await ghost.page.inputValue("#text"), "");
  await type(ghost, "Your clue", "Useful");
  await sees(other, "#talk", "Useful");
  assert.doesNotMatch(await other.page.textContent("body"), /Boo!|blame/);
  return [ghost, other];
}

async function clues(crowd, other, seat) {
  for (let speaker; (speaker = (await crowd.screen()).view.awaited[0]) !== seat;) await crowd.ask(speaker, { play: { say: CLUE } });
  const { word } = (await crowd.screen(seat)).view.secret;
  await sees(other, "#status", "Your turn");
  await atEverySize(other, "clue", "#text", async (name) => {
    assert.equal(await countInView(other, "#talk > :last-child .text"), 1, `${name}: the newest line`);
  });
  await type(other, "Your clue", `I love ${word.toUpperCase()}s`);
  await sees(other, "#confirm", "contains your secret word");
  await look(other, "own-word");
  await press(other, "Change my clue");
  assert.deepEqual((await crowd.screen()).view.awaited, [seat]);
}

async function stopWaiting(asker, slow) {
  await press(asker, "Stop waiting");
  await sees(asker, "#confirm", "Then a bot makes this one move");
  await look(asker, "stop-waiting");
  const warned = await watchFor(slow, "#notice", "The others have stopped waiting");
  await press(asker, `Stop waiting for \u2068${slow.name}`);
  await warned();
  await sees(asker, "#talk", `${slow.name} (played by a bot)`);
}

/** Two rounds with nobody out, and then a tie. */
async function ties(crowd, person) {
  for (let votes = 0; votes < 5; votes++) {
    await crowd.speak();
    if (votes === 0) {
      await sees(person, "#status", "Who is a ghost?");
      await atEverySize(person, "ballot", null, async (name) => assert.ok(await countInView(person, "#candidates label") >= 6, name));
    }
    await crowd.vote(SEATS, (voter) => (voter % 2) + 1);
  }
  await sees(person, "#notice", "One more tie gives the ghosts the game");
  const isWhole = (names) => names.every((it) => it.scrollWidth <= it.clientWidth);
  assert.ok(await person.page.locator(".tally .who").evaluateAll(isWhole), "a name in the tally is cut");
  await look(person, "tally");
  await crowd.speak();
  await sees(person, "#stage", "Run-off");
  await look(person, "run-off");
}

/** The ghost's own vote closes the ballot, so Pass appears under their finger. */
async function caught(crowd, ghost, seat) {
  const { living } = (await crowd.screen()).view;
  await crowd.speak();
  await crowd.vote(living.filter((voter) => voter !== seat), () => seat);
  await ghost.page.locator("#candidates label").last().click();
  await doubleTap(ghost, "#vote", "#pass");
  assert.equal((await crowd.screen(seat)).view.guesses, 1, "a double tap passed the guess");
  await atEverySize(ghost, "caught", "#text", async (name, keyboard) => {
    const { height } = await ghost.page.locator("#feed").boundingBox();
    assert.ok(height >= (keyboard ? 170 : 280), `${name} leaves ${height} px for the clues`);
    assert.equal(await countInView(ghost, "#digest"), 1, `${name}: the clues`);
  });
}

async function hastyHost(crowd, guesser, word) {
  const [host, latecomer] = [await crowd.lend(1), await crowd.lend(null)];
  await sees(latecomer, "#notice", "You are watching");
  await crowd.ask(guesser, { play: { guess: word } });
  await sees(host, "#notice", "1 person is here without a seat");
  await look(host, "reveal-320");
  assert.equal(await countInView(host, "#reveal .team:first-child, #reveal .team:nth-child(2) .word"), 2, "the ghosts and the word");
  await doubleTap(host, "#again", "#deal");
  assert.equal((await crowd.screen()).phase, "lobby", "a double tap dealt");
  await doubleTap(host, "#seats li:last-child button", "#seats li:nth-child(9) button");
  assert.equal((await crowd.screen()).players[8]?.name, NAMES[8], "a double tap removed two people");
  await look(host, "lobby-320");
  await sees(await crowd.lend(10), "#notice", "The host removed you");

  await crowd.ask(1, { words: "tea, coffee\ncat, dog" });
  await host.page.getByText("Use your own words").click();
  await press(host, "Save the words");
  await sees(host, "#refusal", "Type some pairs");
  await host.page.fill("#pairs", "1. sun, moon");
  await press(host, /^Deal/);
  await sees(host, "#confirm", "already has 2 hidden pairs");
  await press(host, "Replace them");
  await press(host, "Deal without them");
  await sees(latecomer, "#notice", "You can take a seat in the next game");
  await press(host, "Cancel this game");
  await look(host, "cancel");
  await press(host, "Cancel the game");
  await sees(latecomer, "#notice", "The game was cancelled");
  assert.match(await textOf(host, "#words-in-use"), /1 pair/);
  return latecomer;
}

async function absentPeople(crowd, guest, latecomer) {
  await sees(guest, "#status", "The host is not dealing, so you can");
  await crowd.ask(1, "deal");
  for (const { page } of phones.filter((it) => it !== latecomer)) await page.close();
  await sees(latecomer, "#status", "The game is paused");
  assert.doesNotMatch(await textOf(latecomer, "#game"), /bot plays/);
}

async function secondEnter() {
  const host = await phone("Ada", { viewport: SIZES[0] });
  await host.page.goto(server.url);
  await press(host, "Make a room");
  await host.page.fill("#name", host.name);
  await atEverySize(host, "name", "#name", () => {});
  await press(host, /^Deal/);
  await sees(host, "#confirm", "You have not sat down");
  await press(host, "Go back");
  await type(host, "Your name", host.name);
  await sees(host, "#seats", host.name);
  await answered(host);
  await host.page.keyboard.press("Enter");
  await answered(host);
  assert.ok(await host.page.isVisible("#lobby"), "a second Enter dealt");
}

export async function party() {
  const crowd = new Crowd();
  await crowd.gather();
  // Seats 1 and 2 tie and one of them goes out, so the seats that get a phone are among the others.
  let ghosts, civilian;
  do {
    if (ghosts) await crowd.ask(1, "cancel");
    await crowd.ask(1, "deal");
    ghosts = [];
    for (const seat of SEATS) if ((await crowd.screen(seat)).view.secret.ghost) ghosts.push(seat);
    civilian = SEATS.findLast((seat) => !ghosts.includes(seat));
  } while (ghosts[0] <= 2);

  const [ghost, other] = await conference(crowd, ghosts, civilian);
  await clues(crowd, other, civilian);
  await stopWaiting(ghost, other);
  await ties(crowd, other);
  await crowd.vote(SEATS, (voter) => (voter === 2 ? 1 : 2));
  await caught(crowd, ghost, ghosts[0]);
  const words = [];
  for (const seat of SEATS) words.push((await crowd.screen(seat)).view.secret.word);
  const word = words.find((word) => word && words.filter((it) => it === word).length === 4);
  await absentPeople(crowd, ghost, await hastyHost(crowd, ghosts[0], word));
  await putPhonesAway();
  await secondEnter();
  await putPhonesAway();
}
