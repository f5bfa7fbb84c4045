import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { type LedgerFiles, type LoadedLedger, loadLedger } from "@ledger-mcp/beancount";
import { globSync } from "tinyglobby";
import { readRegularFile } from "../folder/read-file.js";
import { reasonOf } from "../folder/system-errors.js";

const MAX_LEDGER_BYTES = 200_000_000;
const MAX_GLOB_DEPTH = 20;
/** Some disks keep times so coarsely that a file changed this lately may change again without showing it. */
const SETTLES_IN_MS = 2000;
const LEDGER_NAME = /\.(bean|beancount)$/i;

const UNREAD = {
  too_large: `A ledger's files may hold ${MAX_LEDGER_BYTES / 1_000_000} MB in all. Leave out the oldest years.`,
  not_regular: "It is not a regular file.",
  changing: "It is being written. Try again.",
};

function orRefusal<Found>(look: () => Found): Found | { refusal: string } {
  try {
    return look();
  } catch (error) {
    return { refusal: `It cannot be opened: ${reasonOf(error)}.` };
  }
}

function stampOf(path: string): string {
  const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
  return [ino, size, mtimeNs, ctimeNs].join();
}

function matchesOf(pattern: string, from: string): string[] {
  const cwd = dirname(from);
  if (!/[*?[]/.test(pattern)) return [resolve(cwd, pattern)].filter(existsSync);
  const options = {
    cwd,
    absolute: true,
    deep: MAX_GLOB_DEPTH,
    expandDirectories: false,
    braceExpansion: false,
    extglob: false,
  };
  return globSync(pattern.replace(/[()|]|^!/g, "\\$&"), options)
    .map((path) => resolve(path))
    .sort();
}

/** The disk as the engine sees it during one load. It remembers all that it was asked, and can tell if that still holds. */
class WatchedFiles implements LedgerFiles {
  private readonly main: string;
  private readonly checks: (() => boolean)[] = [];
  private bytesLeft = MAX_LEDGER_BYTES;

  constructor(main: string) {
    this.main = main;
  }

  get isCurrent(): boolean {
    return this.checks.every((check) => check());
  }

  read(path: string): string | { refusal: string } {
    this.watched(() => orRefusal(() => stampOf(path)));
    return orRefusal(() => {
      const real = realpathSync(path);
      if (!this.mayRead(path, real))
        return { refusal: "Outside the main file's folder, only files named .bean or .beancount are followed." };
      const content = readRegularFile(real, this.bytesLeft);
      if (content.status !== "read") return { refusal: UNREAD[content.status] };
      this.bytesLeft -= content.bytes.length;
      this.watchUntilSettled(real, content.bytes, Number(content.stats.ctimeMs) + SETTLES_IN_MS);
      return isUtf8(content.bytes)
        ? new TextDecoder().decode(content.bytes)
        : { refusal: "It is not UTF-8. Save it as UTF-8." };
    });
  }

  match(pattern: string, from: string): readonly string[] | { refusal: string } {
    return this.watched(() => orRefusal(() => matchesOf(pattern, from)));
  }

  resolve(path: string, from: string): string {
    return resolve(dirname(from), path);
  }

  exists(path: string): boolean {
    return this.watched(() => existsSync(path));
  }

  list(folder: string): readonly string[] {
    const names = this.watched(() => orRefusal(() => readdirSync(folder).sort()));
    return "refusal" in names ? [] : names;
  }

  /** Errors quote what they cannot parse, so a ledger must not be able to include any file that the user can read. */
  private mayRead(path: string, real: string): boolean {
    const way = relative(realpathSync(dirname(this.main)), real);
    return path === this.main || LEDGER_NAME.test(real) || (!isAbsolute(way) && way.split(sep)[0] !== "..");
  }

  private watched<Found>(look: () => Found): Found {
    const found = look();
    const seen = JSON.stringify(found);
    this.checks.push(() => JSON.stringify(look()) === seen);
    return found;
  }

  private watchUntilSettled(path: string, bytes: Buffer, settlesAt: number): void {
    if (Date.now() > settlesAt) return;
    const [digest, size] = [hash("sha256", bytes), bytes.length];
    let isSettled = false;
    this.checks.push(() => {
      if (isSettled) return true;
      const isLate = Date.now() > settlesAt;
      const now = orRefusal(() => readRegularFile(path, size));
      const isSame = "bytes" in now && hash("sha256", now.bytes) === digest;
      isSettled = isSame && isLate;
      return isSame;
    });
  }
}

const loaded = new Map<string, { files: WatchedFiles; ledger: LoadedLedger }>();

/** The ledger as it is now. It is loaded again if a file changed, or a glob matches others. */
export function currentLedger(main: string): LoadedLedger {
  if (!loaded.get(main)?.files.isCurrent) loaded.delete(main);
  const known = loaded.get(main);
  if (known) return known.ledger;
  const files = new WatchedFiles(main);
  const ledger = loadLedger(main, files);
  loaded.set(main, { files, ledger });
  return ledger;
}
