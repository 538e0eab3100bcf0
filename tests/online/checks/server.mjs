// The built server as a child process, on loopback, with a folder of its own for saves.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export class Server {
  saves = mkdtempSync(join(tmpdir(), "online-rooms-"));
  port = 0;

  constructor(program, ...flags) {
    Object.assign(this, { program, flags });
    process.on("exit", () => {
      this.child?.kill("SIGKILL");
      rmSync(this.saves, { recursive: true, force: true, maxRetries: 5 });
    });
  }

  /** Starts it on any free port, and after that on the same one. */
  async start() {
    const flags = ["--port", this.port, "--saves", this.saves, ...this.flags];
    this.child = spawn(this.program, flags, { stdio: ["ignore", "pipe", "inherit"] });
    this.url = await new Promise((resolve, reject) => {
      let output = "";
      this.child.stdout.on("data", (more) => {
        output += more;
        if (output.includes("Ctrl-C")) resolve(output.match(/http:\S+/)[0]);
      });
      this.child.on("error", reject).on("exit", () => reject(new Error("the server did not start")));
    });
    this.port = new URL(this.url).port;
  }

  /** With no warning, and no chance to tidy up. */
  async kill() {
    this.child.kill("SIGKILL");
    await once(this.child, "exit");
  }
}
