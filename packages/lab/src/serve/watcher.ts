import type { SavedFile } from "@ledger-mcp/core";
import { gradeWorld } from "../grade/grade.js";
import type { Recipe } from "../world/world.js";
import type { Feed } from "./feed.js";
import type { Onlooker } from "./seat.js";

/** Tells the viewers what one client does, and grades it again whenever it has saved something. */
export function watchClient(feed: Feed, client: number, name: string, recipe: Recipe): Onlooker {
  let graded: readonly SavedFile[] | undefined;
  feed.addClient(client, name, recipe);
  return {
    called(exchange, saved) {
      feed.addCall(client, exchange);
      if (saved === graded || saved.length === 0) return;
      graded = saved;
      try {
        feed.setGrade(client, gradeWorld(recipe, saved));
      } catch (error) {
        // Thrown on, it would become the client's answer, and nothing of the grader's may.
        console.error(error);
        feed.setGrade(client, null);
      }
    },
    noticed: (presence) => feed.setPresence(client, presence),
  };
}
