// What the load runs share: a phone, the timing of moves, and the report. The memory figures need Linux.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const LOST_AFTER = 30_000;

export const pick = (list) => list[Math.floor(Math.random() * list.length)];

export class Phone {
  answers = 0;

  static async connect(server, hello) {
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

/** A room with this many people seated, and its game dealt. */
export async function gather(server, people) {
  const phones = [await Phone.connect(server, "create")];
  while (phones.length < people) phones.push(await Phone.connect(server, { join: { code: phones[0].welcome.code } }));
  for (const [index, phone] of phones.entries()) await phone.ask({ sit: `Player ${index + 1}` });
  await phones[0].ask({ seats: people });
  await phones[0].ask("deal", phones, (view) => view);
  return phones;
}

/** Rooms that are some way into their games, so that late positions and long logs are timed too. */
export async function gatherRooms(server, rooms, people, move) {
  const lanes = await Promise.all(Array.from({ length: 10 }, async (_, lane) => {
    const mine = [];
    for (let room = lane; room < rooms; room += 10) {
      const phones = await gather(server, people);
      for (let moves = room % 50; moves > 0; moves--) await move(phones);
      mine.push(phones);
    }
    return mine;
  }));
  return lanes.flat();
}

/** Each room makes a move every 1 to 3 seconds. Prints how long the moves took. */
export async function timeMoves(tables, seconds, move) {
  const times = [];
  const end = performance.now() + 1_000 * seconds;
  await Promise.all(tables.map(async (phones) => {
    await sleep(Math.random() * 2_000);
    while (performance.now() < end) {
      const start = performance.now();
      await move(phones);
      times.push(performance.now() - start);
      await sleep(1_000 + Math.random() * 2_000);
    }
  }));
  times.sort((a, b) => a - b);
  const within = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`;
  console.log(`${tables.length} rooms of ${tables[0].length}, ${times.length} moves in ${seconds} s`);
  console.log(`To the last seat: median ${within(0.5)}, 99% within ${within(0.99)}, slowest ${within(1)}`);
}

export function memory(server, field) {
  const status = readFileSync(`/proc/${server.child.pid}/status`, "utf8");
  return `${Math.round(status.match(`${field}:\\s*(\\d+)`)[1] / 1024)} MB`;
}

export async function killAndCheck(server, tables) {
  await server.kill();
  await server.start();
  for (const phones of tables) {
    await Promise.all(phones.map(async ({ welcome: { code, token }, screen }) => {
      const returned = await Phone.connect(server, { join: { code, token } });
      assert.deepEqual([returned.screen.you, returned.screen.view], [screen.you, screen.view]);
    }));
  }
  console.log("After a kill and a restart, every seat has the view that it last saw");
}
