import { setImmediate, setTimeout } from "node:timers/promises";
import { createLedgerCache, type Ledger, LedgerError, type SavedFile } from "@ledger-mcp/core";
import type { Folder } from "./folder/folder.js";
import { FilePreparer, type Watch } from "./reading/file-preparer.js";
import type { Threads } from "./reading/thread-pool.js";
import type { Result, Tool } from "./tools/index.js";

export type { Watch };

export interface SessionOptions {
  /** Assumed for rows whose file, account and mapping name no currency. */
  readonly currency?: string;
  readonly readOnly?: boolean;
  readonly maxResultBytes?: number;
  /** Without them, the calling thread reads every file. */
  readonly threads?: Threads;
}

/** Answers from a folder as it is at each call. Calls take their turn, so each sees the saves of those before it. */
export interface Session {
  readonly readOnly: boolean;
  ledger(watch?: Watch): Promise<Ledger>;
  /** Resolves once what the call saves is stored. */
  call(tool: Tool, args: Readonly<Record<string, unknown>>, watch?: Watch): Promise<Result>;
}

const MAX_SAVE_ATTEMPTS = 200;
const MAX_RETRY_DELAY_MS = 25;

/** One that came while we worked is still unread. Input is sure to be read between two turns, but not before one. */
async function hearCancellation({ signal }: Watch): Promise<void> {
  await setImmediate();
  await setImmediate();
  signal?.throwIfAborted();
}

export function createSession(folder: Folder, options: SessionOptions = {}): Session {
  const { currency, maxResultBytes, readOnly = false } = options;
  const cache = createLedgerCache();
  const preparer = new FilePreparer(cache, options.threads);
  let lastTurn: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = lastTurn.then(work);
    lastTurn = turn.catch(() => undefined);
    return turn;
  }

  async function open(watch: Watch): Promise<{ ledger: Ledger; saved: readonly SavedFile[] }> {
    watch.signal?.throwIfAborted();
    const exports = folder.exports();
    const { passedOver } = exports;
    const saved = folder.saved();
    const files = await preparer.prepare(exports, saved, watch);
    return { ledger: cache.open({ files, saved, currency, passedOver, maxResultBytes }), saved };
  }

  async function call(tool: Tool, args: Readonly<Record<string, unknown>>, watch: Watch): Promise<Result> {
    if (readOnly && tool.effect !== "reads" && args.save === true)
      throw new LedgerError(
        "READ_ONLY",
        "Nothing was saved: ledger-mcp was started with --read-only.",
        "Leave save out for a preview, or start ledger-mcp without --read-only.",
      );
    for (let attempt = 0; attempt < MAX_SAVE_ATTEMPTS; attempt++) {
      const { ledger, saved } = await open(watch);
      const { result, write } = tool.run(ledger, args);
      if (write === null) return result;
      await hearCancellation(watch);
      if (folder.save(write, saved)) return result;
      // Another process saved first, so work the change out again on top of its. A random wait breaks a tie.
      await setTimeout(Math.random() * MAX_RETRY_DELAY_MS);
    }
    throw new LedgerError("IO", "Nothing was saved: another program keeps changing .ledger-mcp.", "Try again.");
  }

  return {
    readOnly,
    ledger: (watch = {}) => inTurn(async () => (await open(watch)).ledger),
    call: (tool, args, watch = {}) => inTurn(() => call(tool, args, watch)),
  };
}
