import { createSession, memoryFolder, tools } from "../../src/index.js";
import { exportsOfHistory } from "./history.js";

export interface WrittenCall {
  readonly tool: string;
  /** JSON, which may hold `<placeholders>`. */
  readonly args: string;
}

/** The calls that a text writes as `tool {arguments}`. */
export function callsIn(text: string): WrittenCall[] {
  return [...text.matchAll(/`(\w+) (\{[^`]*\})`/g)].map(([, tool, args]) => ({ tool, args }));
}

/** Makes written calls on a fresh copy of the household's exports. */
export function household(): (
  call: WrittenCall,
  fill: (placeholder: string) => unknown,
) => Promise<Record<string, unknown>> {
  const session = createSession(
    memoryFolder(exportsOfHistory().map(({ name, text }) => ({ name, bytes: Buffer.from(text) }))),
  );
  return ({ tool: name, args }, fill) => {
    const tool = tools.find((candidate) => candidate.name === name);
    if (tool === undefined) throw new Error(`There is no tool called ${name}.`);
    return session.call(
      tool,
      JSON.parse(args.replace(/"<([^>]+)>"/g, (_, placeholder: string) => JSON.stringify(fill(placeholder)))),
    );
  };
}

/** Follows a path such as `summary[0].total`, or `groups[].key` for a field of every item. */
export function valueAt(result: unknown, path: string): unknown {
  let values = [result];
  for (const step of path.match(/\w+|\[\]/g) ?? [])
    values = step === "[]" ? values.flat() : values.map((value) => Reflect.get(Object(value), step));
  return path.includes("[]") ? values : values[0];
}
