import type { SavedFile } from "@ledger-mcp/core";
import { z } from "zod";
import { gradeWorld } from "../grade/grade.js";
import type { Grade } from "../grade/report.js";
import type { Recipe } from "../world/world.js";
import type { Feed } from "./feed.js";
import type { Onlooker } from "./sessions.js";

const MAX_SHOWN_CHARACTERS = 2000;

const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

function errorIn(text: string): string {
  const { code, message } = errorSchema.parse(JSON.parse(text)).error;
  return `${code}: ${message}`;
}

function cut(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit)}…` : text;
}

/** Tells the viewers what one client does, and grades it again whenever it has saved something. */
export function watchClient(feed: Feed, client: number, name: string, recipe: Recipe): Onlooker {
  let graded: { saved: readonly SavedFile[]; grade: Grade } | undefined;
  let isConnected = true;
  const announce = (): void =>
    feed.setClient({
      type: "client",
      client,
      name: cut(name, 60),
      ...recipe,
      isConnected,
      grade: graded?.grade ?? null,
    });
  announce();
  return {
    called({ tool, arguments: args, text, isError, durationMs }, saved) {
      feed.addCall({
        client,
        tool: cut(tool, 60),
        arguments: cut(JSON.stringify(args), MAX_SHOWN_CHARACTERS),
        error: isError ? cut(errorIn(text), MAX_SHOWN_CHARACTERS) : null,
        latencyMs: durationMs,
        bytes: Buffer.byteLength(text),
      });
      if (saved === graded?.saved || saved.length === 0) return;
      try {
        graded = { saved, grade: gradeWorld(recipe, saved) };
      } catch (error) {
        // Thrown on, it would become the client's answer, and nothing of the grader's may.
        console.error(error);
        graded = undefined;
      }
      announce();
    },
    left() {
      isConnected = false;
      announce();
    },
  };
}
