import { Worker } from "node:worker_threads";
import { LedgerError, type SavedFile, type SourceFile, userStep } from "@ledger-mcp/core";
import type { ReadAhead } from "@ledger-mcp/core/read-ahead";

export interface Threads {
  /** How many may read at once, the main one included. */
  readonly count: number;
  /** The built `read-worker`. */
  readonly script: URL;
}

interface Job {
  readonly file: SourceFile;
  readonly done: (ahead: ReadAhead) => void;
}

interface Thread {
  readonly worker: Worker;
  readonly jobs: Job[];
  isReady: boolean;
}

// Enough that a thread is not left idle while the main one reads a file of its own.
const MAX_QUEUED = 3;
// A quarter of the default: little that reading allocates outlives its row.
const YOUNG_HEAP_MIB = 12;

/** Worker threads for one reading of a folder. Once one has died, `check` throws, so no answer lacks its files. */
export class ThreadPool {
  private readonly allowed: Threads | undefined;
  private readonly saved: readonly SavedFile[];
  private readonly threads: Thread[] = [];
  private failure: LedgerError | undefined;
  private onChange = (): void => {};

  constructor(allowed: Threads | undefined, saved: readonly SavedFile[]) {
    this.allowed = allowed && allowed.count > 1 ? allowed : undefined;
    this.saved = saved;
  }

  get size(): number {
    return this.threads.length;
  }

  get isBusy(): boolean {
    return this.threads.some(({ jobs }) => jobs.length > 0);
  }

  get hasIdleThread(): boolean {
    return this.threads.some(({ jobs }) => jobs.length === 0);
  }

  /** Whether a file would be read soon: a thread that is still starting takes longer than a small file does. */
  get hasRoom(): boolean {
    return this.threads.some(({ jobs, isReady }) => isReady && jobs.length < MAX_QUEUED);
  }

  /** Starts up to so many threads, to read beside the main one. */
  helpMainWith(wanted: number): void {
    while (this.allowed && this.size < Math.min(wanted, this.allowed.count - 1)) this.addThread(this.allowed);
  }

  /** Lets a thread take the main one's place where none is idle. False where there may be no threads. */
  standIn(): boolean {
    if (this.allowed && !this.hasIdleThread && this.size < this.allowed.count) this.addThread(this.allowed);
    return this.size > 0;
  }

  private addThread({ script }: Threads): void {
    const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_HEAP_MIB };
    const worker = new Worker(script, { workerData: this.saved, resourceLimits });
    const thread: Thread = { worker, jobs: [], isReady: false };
    const fail = (reason: string): void => {
      const reading = thread.jobs.length > 0 ? ` while it read ${JSON.stringify(thread.jobs[0].file.name)}` : "";
      this.failure ??= new LedgerError(
        "IO",
        `There is no answer: a thread stopped${reading} (${reason}).`,
        userStep("Ask again. If it stops again, start ledger-mcp with --threads 1."),
      );
      this.onChange();
    };
    thread.worker
      .on("message", (ahead: ReadAhead | null) => {
        thread.isReady = true;
        if (ahead) thread.jobs.shift()?.done(ahead);
        this.onChange();
      })
      .on("messageerror", ({ message }) => fail(message))
      .on("error", ({ message }) => fail(message))
      .on("exit", (code) => fail(`exit code ${code}`));
    this.threads.push(thread);
  }

  /** Gives the file to the thread that will come to it first. */
  read(file: SourceFile, done: Job["done"]): void {
    const wait = ({ jobs, isReady }: Thread): number => jobs.length + (isReady ? 0 : 0.5);
    const [thread] = this.threads.toSorted((a, b) => wait(a) - wait(b));
    thread.jobs.push({ file, done });
    thread.worker.postMessage(file);
  }

  /** Resolves when a thread next answers or dies, or the call is cancelled. */
  async nextChange(signal: AbortSignal | undefined): Promise<void> {
    await new Promise<void>((resolve) => {
      this.onChange = resolve;
      signal?.addEventListener("abort", this.onChange);
      if (this.failure || signal?.aborted) resolve();
    });
    signal?.removeEventListener("abort", this.onChange);
  }

  check(): void {
    if (this.failure) throw this.failure;
  }

  close(): void {
    for (const { worker } of this.threads) void worker.removeAllListeners("message").terminate();
  }
}
