import { setImmediate } from "node:timers/promises";
import { type LedgerCache, loadFile, type SavedFile, type SourceFile } from "@ledger-mcp/core";
import type { Exports } from "../folder/folder.js";
import { MIB } from "../folder/list-exports.js";
import { ThreadPool, type Threads } from "./thread-pool.js";

/** How a caller follows a long read, and stops it. Both act between files, and `signal` also before a save. */
export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: (filesRead: number, fileCount: number) => void;
}

// Often enough to hear a cancellation promptly, and so seldom that a small folder shows no progress.
const PAUSE_EVERY_MS = 50;
/** Less than this is read before a thread has started. */
const BYTES_PER_THREAD = 12 * MIB;
/** The main thread hears nothing while it reads a file, so it leaves a larger one to the others. */
const LARGE_FILE_BYTES = 4 * MIB;

/** Reads each export into the cache, on several threads where there is enough to read. */
export class FilePreparer {
  private readonly cache: LedgerCache;
  private readonly threads: Threads | undefined;
  /** Each listed file as the cache knows it, which for a spreadsheet or a PDF is another object. */
  private readonly loaded = new WeakMap<SourceFile, SourceFile>();

  constructor(cache: LedgerCache, threads: Threads | undefined) {
    this.cache = cache;
    this.threads = threads;
  }

  /** Gives the files in the order of the listing, whichever thread read each. */
  async prepare({ files, count }: Exports, saved: readonly SavedFile[], watch: Watch): Promise<SourceFile[]> {
    const { cache, loaded } = this;
    const pool = new ThreadPool(this.threads, saved);
    const progress = new Progress(count, watch);
    const listing: SourceFile[] = [];
    const until = async (isDone: () => boolean): Promise<void> => {
      while (!isDone()) {
        await pool.nextChange(watch.signal);
        pool.check();
        await progress.pauseIfDue();
        watch.signal?.throwIfAborted();
      }
    };
    let unreadBytes = 0;
    const read = async (listed: SourceFile, file: SourceFile): Promise<void> => {
      const done = (own: SourceFile): void => {
        loaded.set(listed, own);
        progress.filesRead++;
      };
      const size = "bytes" in file ? file.bytes.length : 0;
      const bytesLeft = ((unreadBytes += size) / listing.length) * (count - listing.length);
      pool.helpMainWith(Math.floor(bytesLeft / BYTES_PER_THREAD));
      const isLeftToPool = size > LARGE_FILE_BYTES && pool.standIn();
      if (isLeftToPool) await until(() => pool.hasIdleThread);
      if (isLeftToPool || (size > 0 && pool.hasRoom))
        return pool.read(file, (ahead) => done(cache.adopt(file, saved, ahead)));
      const own = await loadFile(file);
      cache.prepare(own, saved);
      done(own);
      // Lets the other threads' answers in, so that they can be given more.
      if (pool.size > 0) await setImmediate();
    };
    try {
      for (const listed of files) {
        listing.push(listed);
        const file = loaded.get(listed) ?? listed;
        if (cache.isPrepared(file, saved)) progress.filesRead++;
        else await read(listed, file);
        pool.check();
        await progress.pauseIfDue();
      }
      await until(() => !pool.isBusy);
    } finally {
      pool.close();
    }
    return listing.map((listed) => loaded.get(listed) ?? listed);
  }
}

class Progress {
  filesRead = 0;
  private readonly fileCount: number;
  private readonly watch: Watch;
  private pausedAt = performance.now();

  constructor(fileCount: number, watch: Watch) {
    this.fileCount = fileCount;
    this.watch = watch;
  }

  /** Now and then reports, lets other messages in, and throws if one of them cancelled the call. */
  async pauseIfDue(): Promise<void> {
    if (performance.now() - this.pausedAt < PAUSE_EVERY_MS) return;
    this.watch.onProgress?.(this.filesRead, this.fileCount);
    await setImmediate();
    this.watch.signal?.throwIfAborted();
    this.pausedAt = performance.now();
  }
}
