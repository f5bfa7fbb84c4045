import { toJsonSchema } from "../tools/json-schema.js";
import type { Tool } from "../tools/index.js";

export interface ToolListing extends Pick<Tool, "name" | "title" | "description"> {
  readonly inputSchema: ReturnType<typeof toJsonSchema>;
  readonly outputSchema: ReturnType<typeof toJsonSchema>;
  readonly annotations: Readonly<Record<`${"readOnly" | "destructive" | "idempotent" | "openWorld"}Hint`, boolean>>;
}

/** A tool as `tools/list` gives it. */
export function listTool({ name, title, description, effect, input, output }: Tool, readOnly: boolean): ToolListing {
  return {
    name,
    title,
    description,
    inputSchema: toJsonSchema(input, "input"),
    outputSchema: toJsonSchema(output, "output"),
    annotations: {
      readOnlyHint: readOnly || effect === "reads",
      destructiveHint: !readOnly && effect === "replaces",
      idempotentHint: true,
      openWorldHint: false,
    },
  };
}
