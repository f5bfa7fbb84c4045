import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of a program on PATH. */
export function findProgram(name: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** A missing program fails the test that needs it, since a skipped test would pass unseen. */
export function requireProgram(name: string): string {
  const path = findProgram(name);
  if (path === undefined) throw new Error(`${name} is not on PATH. Install it, as .ci/install-programs does.`);
  return path;
}
