import { z } from "zod";
import type { Books } from "../ledger/books.js";
import { invalidArgument } from "../values/arguments.js";
import { sha256 } from "../values/sha256.js";

const VERSION = "r1";
const CHECKSUM_DIGITS = 6;
const INPUT_HASH_DIGITS = 12;

const keySchema = z.string().nullable();

export const figureSchema = z.object({
  tool: z.string(),
  query: z.record(z.string(), z.unknown()),
  group: z.union([keySchema, z.array(keySchema)]),
  field: z.string(),
  currency: z.string().nullable(),
  value: z.string().nullable(),
});

/** One number of a result: the call that gave it, its place in that result, and what it was. */
export type Figure = z.infer<typeof figureSchema>;

const { tool, query, group, field, currency, value } = figureSchema.shape;
const payloadSchema = z.tuple([tool, query, group, field, currency, value, z.string()]);

const checksum = (body: string): string => sha256(body).slice(0, CHECKSUM_DIGITS);

/** Callers keep refs, so every later release must read this form. */
export function makeRef({ inputs }: Pick<Books, "inputs">, figure: Figure): string {
  const { tool, query, group, field, currency, value } = figure;
  const payload = JSON.stringify([tool, query, group, field, currency, value, inputs.hash.slice(0, INPUT_HASH_DIGITS)]);
  const body = `${VERSION}.${Buffer.from(payload).toString("base64url")}`;
  return `${body}.${checksum(body)}`;
}

export function readRef(ref: string): { figure: Figure; inputHashStart: string } {
  const [version, payload = "", sum, ...rest] = ref.trim().split(".");
  if (version !== VERSION && /^r\d+$/.test(version)) throw badRef("It comes from a later release of ledger-mcp.");
  if (version !== VERSION || rest.length > 0 || sum !== checksum(`${version}.${payload}`))
    throw badRef("It is cut short, mistyped or no ref at all.");
  const parsed = payloadSchema.safeParse(jsonIn(payload));
  if (!parsed.success) throw badRef("It holds no figure.");
  const [tool, query, group, field, currency, value, inputHashStart] = parsed.data;
  return { figure: { tool, query, group, field, currency, value }, inputHashStart };
}

export function badRef(why: string): Error {
  return invalidArgument(
    `The ref cannot be read. ${why}`,
    "Copy the ref exactly from a result, or repeat the call that gave it.",
  );
}

function jsonIn(payload: string): unknown {
  try {
    return JSON.parse(Buffer.from(payload, "base64url").toString());
  } catch {
    return undefined;
  }
}
