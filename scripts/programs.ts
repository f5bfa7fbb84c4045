import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of a program on PATH. */
export function findProgram(name: string): string | undefined {
  // Only Windows sets this: the endings that a program's name may leave out.
  const endings = process.env.PATHEXT?.split(";") ?? [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)))
    .find((path) => existsSync(path));
}

/** Installs a manifest that lies outside the workspace. On Windows npm is a script, which only a shell can start. */
export function npmInstall(folder: string): void {
  execSync("npm install --no-package-lock --no-audit --no-fund", {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/** A missing program fails the test that needs it, since a skipped test would pass unseen. */
export function requireProgram(name: string): string {
  const path = findProgram(name);
  if (path === undefined) throw new Error(`${name} is not on PATH. Install it, as .ci/install-programs does.`);
  return path;
}
