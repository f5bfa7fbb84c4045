import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";

/** A Node program that talks in lines, on the default heap. */
export class Child {
  private readonly process: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string>;
  private readonly closed: Promise<unknown>;

  constructor(args: readonly string[]) {
    const env = { ...process.env, NODE_OPTIONS: "" };
    this.process = spawn(process.execPath, args, { env, stdio: ["pipe", "pipe", "inherit"] });
    // A child that has died is reported by `receive`.
    this.process.stdin.on("error", () => {});
    this.closed = once(this.process, "close");
    this.lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  send(line: string): void {
    this.process.stdin.write(`${line}\n`);
  }

  async receive(): Promise<string> {
    const { done, value } = await this.lines.next();
    if (done) throw new Error(`${this.process.spawnargs.join(" ")} stopped without an answer.`);
    return value;
  }

  /** The most resident memory so far. Only Linux tells it; elsewhere it is NaN. */
  peakMebibytes(): number {
    const status = `/proc/${this.process.pid}/status`;
    return existsSync(status) ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, "utf8"))?.[1]) / 1024 : NaN;
  }

  async stop(): Promise<void> {
    this.process.kill();
    await this.closed;
  }
}
