import { z } from "zod";
import type { Books } from "../ledger/books.js";
import { invalidArgument } from "../values/arguments.js";
import { sha256 } from "../values/sha256.js";
import { pack, unpack } from "./packing.js";

const VERSION = "r2";
/** Of the inputs' hash, and of the checksum after it. */
const HASH_BYTES = 3;
const FIRST_FORM_HASH_DIGITS = 12;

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

const startOf = (hash: string): Buffer => Buffer.from(hash.slice(0, HASH_BYTES * 2), "hex");

function sealed(payload: Buffer): string {
  return `${VERSION}.${Buffer.concat([payload, startOf(sha256(payload))]).toString("base64url")}`;
}

const sealedInFirstForm = (encoded: string): string =>
  `r1.${encoded}.${startOf(sha256(`r1.${encoded}`)).toString("hex")}`;

/** A ref holds its whole figure, so it needs no state. Callers keep refs: every later release must read this form. */
export function makeRef({ inputs }: Pick<Books, "inputs">, figure: Figure): string {
  const { tool, query, group, field, currency, value } = figure;
  return sealed(Buffer.concat([pack([tool, query, group, field, currency, value]), startOf(inputs.hash)]));
}

/** The longer form of the first release. `yearly_ref` and `previous_ref` keep it, so their values stay as released. */
export function makeFirstFormRef({ inputs }: Pick<Books, "inputs">, figure: Figure): string {
  const { tool, query, group, field, currency, value } = figure;
  const values = [tool, query, group, field, currency, value, inputs.filesHash.slice(0, FIRST_FORM_HASH_DIGITS)];
  return sealedInFirstForm(Buffer.from(JSON.stringify(values)).toString("base64url"));
}

export function readRef(ref: string): { figure: Figure; inputHashStart: string } {
  const parsed = payloadSchema.safeParse(valuesIn(ref.trim()));
  if (!parsed.success) throw badRef("It holds no figure.");
  const [tool, query, group, field, currency, value, inputHashStart] = parsed.data;
  return { figure: { tool, query, group, field, currency, value }, inputHashStart };
}

/** Whether a ref with this start of a hash was made from today's inputs. */
export function isOfInputs({ inputs }: Pick<Books, "inputs">, inputHashStart: string): boolean {
  return (inputHashStart.length === FIRST_FORM_HASH_DIGITS ? inputs.filesHash : inputs.hash).startsWith(inputHashStart);
}

function valuesIn(ref: string): unknown {
  const [version, encoded = ""] = ref.split(".");
  const bytes = Buffer.from(encoded, "base64url");
  const payload = bytes.subarray(0, -HASH_BYTES);
  const isFirstForm = version === "r1";
  if (!isFirstForm && version !== VERSION && /^r\d+$/.test(version))
    throw badRef("It comes from a later release of ledger-mcp.");
  if (ref !== (isFirstForm ? sealedInFirstForm(encoded) : sealed(payload)))
    throw badRef("It is cut short, mistyped or no ref at all.");
  try {
    if (isFirstForm) return JSON.parse(bytes.toString());
    return [...unpack(payload.subarray(0, -HASH_BYTES)), payload.subarray(-HASH_BYTES).toString("hex")];
  } catch {
    return undefined;
  }
}

export function badRef(why: string): Error {
  return invalidArgument(
    `The ref cannot be read. ${why}`,
    "Copy the ref exactly from a result, or repeat the call that gave it.",
  );
}
