// A bounded load on a server of its own, on loopback. It needs Linux, for the memory figures.
//
//     node --experimental-websocket load.mjs SERVER_PROGRAM [ROOMS [SECONDS]]
//
// Each room has nine connections, and makes a move every 1 to 3 seconds, from the deal on. A move
// is timed from its sending until the last seat that may see it has a screen that shows it. Then
// the server is killed and started again, and every seat must find the game that it last saw.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "./server.mjs";

const [program, rooms = 200, seconds = 25] = process.argv.slice(2);
const PLAYERS = 9;
const LOST_AFTER = 10_000;

const server = new Server(program);
const pick = (list) => list[Math.floor(Math.random() * list.length)];

function memory(field) {
  const status = readFileSync(`/proc/${server.child.pid}/status`, "utf8");
  return `${Math.round(status.match(`${field}:\\s*(\\d+)`)[1] / 1024)} MB`;
}

class Phone {
  answers = 0;

  static async connect(hello) {
    const phone = new Phone();
    phone.socket = new WebSocket(`${server.url.replace("http", "ws")}/socket`);
    phone.socket.onopen = () => phone.socket.send(JSON.stringify(hello));
    phone.socket.onmessage = ({ data }) => phone.receive(JSON.parse(data));
    await phone.until(() => phone.screen);
    return phone;
  }

  receive(notice) {
    assert.equal(notice.refused ?? notice.closed, undefined);
    this.welcome ??= notice.welcome;
    this.screen = notice.screen ?? this.screen;
    if (notice === "done") this.answers++;
    this.wake?.();
  }

  until(isReady) {
    return new Promise((resolve, reject) => {
      const lost = setTimeout(() => reject(new Error("something was lost")), LOST_AFTER);
      this.wake = () => {
        if (!isReady()) return;
        this.wake = undefined;
        resolve(clearTimeout(lost));
      };
      this.wake();
    });
  }

  /** Resolves when this phone has its answer, and every phone in `audience` shows the change. */
  async ask(request, audience = [], isShown = () => true) {
    const answers = this.answers;
    this.socket.send(JSON.stringify(request));
    await this.until(() => this.answers > answers);
    await Promise.all(audience.map((phone) => phone.until(() => isShown(phone.screen.view))));
  }
}

async function gather() {
  const phones = [await Phone.connect("create")];
  while (phones.length < PLAYERS) phones.push(await Phone.connect({ join: { code: phones[0].welcome.code } }));
  for (const [index, phone] of phones.entries()) await phone.ask({ sit: `Player ${index + 1}` });
  await phones[0].ask("deal", phones, (view) => view);
  return phones;
}

/** Makes the room's next move, and waits until it has reached everyone. */
function move(phones) {
  if (phones[0].screen.view?.ending) return phones[0].ask("again", phones, (view) => !view);
  if (!phones[0].screen.view) return phones[0].ask("deal", phones, (view) => view);

  const phone = pick(phones.filter(({ screen }) => screen.view.awaited.includes(screen.you)));
  const { step, heard, awaited, candidates, guesses, seat } = phone.screen.view;
  const isSecret = step === "conference" && awaited.length > 1;
  const audience = phones.filter(({ screen }) => !isSecret || screen.view.secret.ghost);
  const play = step === "conference" ? { vote: 1 }
    : step === "voting" ? { vote: pick(candidates) }
    : guesses ? { guess: "a wrong guess" }
    : { say: "A clue of about the length that people type" };
  const isShown = (view) => view.heard.length > heard.length
    || (view.step === step && awaited.length > 1 && !view.awaited.includes(seat));
  return phone.ask({ play }, audience, isShown);
}

async function play(phones, end, times) {
  await sleep(Math.random() * 2_000);
  while (performance.now() < end) {
    const start = performance.now();
    await move(phones);
    times.push(performance.now() - start);
    await sleep(1_000 + Math.random() * 2_000);
  }
}

await server.start();
const idle = memory("VmRSS");
const tables = await Promise.all(Array.from({ length: 10 }, async (_, lane) => {
  const mine = [];
  for (let room = lane; room < rooms; room += 10) {
    const phones = await gather();
    // Each room is some way into its game, so that votes and long transcripts are timed too.
    for (let moves = room % 50; moves > 0; moves--) await move(phones);
    mine.push(phones);
  }
  return mine;
})).then((lanes) => lanes.flat());

const times = [];
const end = performance.now() + 1_000 * seconds;
await Promise.all(tables.map((phones) => play(phones, end, times)));
times.sort((a, b) => a - b);
const within = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`;
console.log(`${tables.length} rooms of ${PLAYERS}, ${times.length} moves in ${seconds} s`);
console.log(`To the last seat: median ${within(0.5)}, 99% within ${within(0.99)}, slowest ${within(1)}`);
console.log(`Server memory: ${idle} empty, ${memory("VmHWM")} at its peak`);

await server.kill();
await server.start();
for (const phones of tables) {
  await Promise.all(phones.map(async ({ welcome: { code, token }, screen }) => {
    const returned = await Phone.connect({ join: { code, token } });
    assert.deepEqual([returned.screen.you, returned.screen.view], [screen.you, screen.view]);
  }));
}
console.log("After a kill and a restart, every seat has the view that it last saw");
process.exit();
