import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { diskFolder } from "@ledger-mcp/server";
import { gradeWorld } from "./grade/grade.js";
import type { Grade } from "./grade/report.js";
import { type Recipe, worldFiles } from "./world/world.js";

/** Writes a world's files and nothing else: not its key, and not the recipe that the key follows from. */
export function writeWorld(recipe: Recipe, dir: string): number {
  mkdirSync(dir, { recursive: true });
  // Invented rows must never end up among somebody's real ones.
  if (readdirSync(dir).length > 0) throw new Error(`${dir} is not empty. Give --out a new or empty folder.`);
  const files = worldFiles(recipe);
  for (const { name, bytes } of files) writeFileSync(join(dir, name), bytes);
  return files.length;
}

export function gradeFolder(recipe: Recipe, dir: string): Grade {
  const folder = diskFolder(dir);
  const changed = worldFiles(recipe).find(
    ({ name, bytes }) => !existsSync(join(dir, name)) || !readFileSync(join(dir, name)).equals(bytes),
  );
  if (changed)
    throw new Error(
      `${changed.name} is missing from ${dir} or differs. Give the --profile and --seed that the folder was generated with.`,
    );
  return gradeWorld(recipe, folder.saved());
}
