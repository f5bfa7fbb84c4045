import { setImmediate, setTimeout } from "node:timers/promises";
import {
  createLedgerCache,
  type Ledger,
  LedgerError,
  loadFile,
  type SavedFile,
  type SourceFile,
} from "@ledger-mcp/core";
import type { Folder } from "./folder/folder.js";
import type { Result, Tool } from "./tools/index.js";

export interface SessionOptions {
  /** Assumed for rows whose file, account and mapping name no currency. */
  readonly currency?: string;
  readonly readOnly?: boolean;
  readonly maxResultBytes?: number;
}

/** How a caller follows a long read, and stops it. Both act between files, and `signal` also before a save. */
export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: (filesRead: number, fileCount: number) => void;
}

/** Answers from a folder as it is at each call. Calls take their turn, so each sees the saves of those before it. */
export interface Session {
  readonly readOnly: boolean;
  ledger(watch?: Watch): Promise<Ledger>;
  /** Resolves once what the call saves is stored. */
  call(tool: Tool, args: Readonly<Record<string, unknown>>, watch?: Watch): Promise<Result>;
}

// Often enough to hear a cancellation promptly, and so seldom that a folder already read never pauses.
const PAUSE_EVERY_MS = 50;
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
  let lastTurn: Promise<unknown> = Promise.resolve();

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = lastTurn.then(work);
    lastTurn = turn.catch(() => undefined);
    return turn;
  }

  async function open({ signal, onProgress }: Watch): Promise<{ ledger: Ledger; saved: readonly SavedFile[] }> {
    signal?.throwIfAborted();
    const { count, files: unread, passedOver } = folder.exports();
    const saved = folder.saved();
    const files: SourceFile[] = [];
    let pausedAt = performance.now();
    for (const listed of unread) {
      const file = await loadFile(listed);
      cache.prepare(file, saved);
      files.push(file);
      if (performance.now() - pausedAt < PAUSE_EVERY_MS) continue;
      onProgress?.(files.length, count);
      await setImmediate();
      signal?.throwIfAborted();
      pausedAt = performance.now();
    }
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
