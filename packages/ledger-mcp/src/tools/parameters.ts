import type { JsonSchema } from "./json-schema.js";

/** One property of an object schema, flattened to what a flag or a line of the reference needs. */
export interface Parameter {
  readonly name: string;
  readonly description: string;
  readonly required: boolean;
  /** The JSON types of a value, or of the items where a list is given. */
  readonly types: ReadonlySet<string>;
  /** The allowed words, where they are a fixed set. */
  readonly choices: readonly string[];
  readonly isSingle: boolean;
  readonly isList: boolean;
  /** The properties of a value that is an object. */
  readonly children: readonly Parameter[];
}

export function parametersOf(schema: JsonSchema): Parameter[] {
  return Object.entries(schema.properties ?? {}).map(([name, property]) => {
    const forms = alternatives(property);
    const lists = forms.filter(({ type }) => type === "array");
    const singles = forms.filter(({ type }) => type !== "array");
    const values = [...singles, ...lists.flatMap(({ items }) => [items ?? true].flat().flatMap(alternatives))];
    const words = values.flatMap((value) => value.enum ?? (value.const === undefined ? [] : [value.const]));
    return {
      name,
      description: (typeof property === "object" && property.description) || "",
      required: schema.required?.includes(name) ?? false,
      types: new Set(values.flatMap(({ type }) => type ?? [])),
      choices: [...new Set(words.filter((word) => typeof word === "string"))],
      isSingle: singles.some(({ type }) => type !== "null"),
      isList: lists.length > 0,
      children: values.slice(0, 1).flatMap(parametersOf),
    };
  });
}

function alternatives(schema: JsonSchema | boolean): JsonSchema[] {
  if (typeof schema === "boolean") return [];
  if (Array.isArray(schema.type)) return schema.type.map((type) => ({ ...schema, type }));
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternatives) ?? [schema];
}
