import type { ToolDescription } from "@ledger-mcp/core";
import type { Tool as ToolListing } from "@modelcontextprotocol/server";
import { z } from "zod";
import { type JsonSchema, toJsonSchema } from "../tools/json-schema.js";

import { pictures } from "./pictures.js";

export type { ToolListing };

/** The server checks these and names the one that a call breaks. Codex never shows them to its model. */
const UNLISTED = new Set([
  "default",
  "pattern",
  "minimum",
  "maximum",
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
]);

/** The end of every result, which says what it was worked out from. */
const FOOT = new Set([
  "input_hash",
  "left_out",
  "file_count",
  "files",
  "files_omitted",
  "row_error_count",
  "row_errors",
]);

const objectSchema = z.looseObject({
  type: z.literal("object"),
  properties: z.record(z.string(), z.json()).optional(),
});

/** A tool as `tools/list` gives it. Its model pays for every byte, in every conversation. */
export function listTool(
  { name, title, description, effect, input, output }: ToolDescription,
  readOnly: boolean,
): ToolListing {
  const picture = pictures.find((candidate) => candidate.name === name);
  const inputSchema = toJsonSchema(input, "input");
  const fields = Object.keys(toJsonSchema(output, "output").properties ?? {}).filter((field) => !FOOT.has(field));
  return {
    name,
    title,
    description,
    inputSchema: objectSchema.parse({ ...brief(inputSchema), additionalProperties: inputSchema.additionalProperties }),
    // Only the fields' names: a result explains itself, and the library exports the whole schemas.
    outputSchema: { type: "object", properties: Object.fromEntries(fields.map((field) => [field, {}])) },
    annotations: {
      readOnlyHint: readOnly || effect === "reads",
      destructiveHint: !readOnly && effect === "replaces",
      idempotentHint: true,
      openWorldHint: false,
    },
    ...(picture && { _meta: { ui: { resourceUri: picture.uri } } }),
  };
}

/** A shorter schema, which allows all that this one does. */
function brief(schema: JsonSchema | boolean): JsonSchema {
  if (typeof schema === "boolean") return {};
  const { properties, items, anyOf, additionalProperties, ...rest } = schema;
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([keyword]) => !UNLISTED.has(keyword))),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([name, inner]) => [name, brief(inner)])),
    }),
    ...(items && { items: Array.isArray(items) ? items.map(brief) : brief(items) }),
    ...(typeof additionalProperties === "object" && { additionalProperties: brief(additionalProperties) }),
    ...(anyOf && either(anyOf.map(brief))),
  };
}

/** "A name, or a list of names" needs no `anyOf`, since `items` binds only a value that is a list. */
function either(forms: JsonSchema[]): JsonSchema {
  const isPlain = forms.every((form) =>
    Object.keys(form).every((keyword) => keyword === "type" || keyword === "items"),
  );
  const types = forms.flatMap(({ type }) => type ?? []);
  const isDistinct = forms.every(({ type }) => type) && new Set(types).size === types.length;
  if (!isPlain || !isDistinct) return { anyOf: forms };
  const items = forms.find((form) => form.items)?.items;
  return { type: types, ...(items && { items }) };
}
