import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A tool's input or output as JSON Schema 2020-12, less what tells a reader nothing: clients count every byte. */
export function toJsonSchema(schema: z.ZodType, io: "input" | "output"): JsonSchema & { type: "object" } {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    io,
    override({ jsonSchema }) {
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  return { ...json, type: "object" };
}
