import { z } from "zod";
import { table, wrap } from "../table.js";
import { frameSchema } from "./frame.js";
import { type Block, type Context, type Shown, text, words } from "./view.js";

const valueSchema = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const listSchema = z.array(z.record(z.string(), valueSchema.optional().catch(undefined)));
const UNSHOWN = new Set([...Object.keys(frameSchema.shape), "input_hash", "file_count", "files_omitted", "ref"]);

/** For a tool with no view of its own: its single values as lines, and its lists as tables. */
export function plainView(result: Readonly<Record<string, unknown>>, { screen }: Context): Shown {
  const blocks = Object.entries(result).map(([name, field]): Block => {
    if (UNSHOWN.has(name)) return [];
    const value = valueSchema.safeParse(field).data;
    if (value !== undefined) return wrap(screen, `${words(name)}: ${value}`);
    const rows = listSchema.safeParse(field).data ?? [];
    const names = [...new Set(rows.flatMap(Object.keys))].filter((key) => !UNSHOWN.has(key));
    return table(
      screen,
      rows,
      names.map((key) => text(words(key), (row) => row[key])),
    );
  });
  return { blocks };
}
