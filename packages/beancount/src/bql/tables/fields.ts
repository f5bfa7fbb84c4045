import { hash } from "node:crypto";
import { accountsOf, type Close, type Dated, type Entry, type Open, type Transaction } from "../../entries.js";
import { printEntry } from "../../print.js";
import { Day } from "../../values/day.js";
import { Amount, Cost, Position, unitsOf } from "../../values/position.js";
import { type Dictionary, Directive, type Type, type Value } from "../values/value.js";

/** The typed parts of a row, or of a value that has parts, in the order in which they are listed. */
export type Fields<Row> = Readonly<Record<string, readonly [Type, (row: Row) => Value]>>;

export function metaOf({ file, line, meta }: Pick<Dated, "file" | "line" | "meta">): Dictionary {
  return new Map<string, Value>([["filename", file], ["lineno", line], ...(meta ?? [])]);
}

export const idOf = (entry: Entry): string => hash("md5", `${entry.file}:${entry.line}\n${printEntry(entry)}`);
export const accountSet = (entry: Entry): ReadonlySet<string> => new Set(accountsOf(entry));

export function descriptionOf({ payee, narration }: Transaction): string {
  return payee && narration ? `${payee} | ${narration}` : payee || narration;
}

export const DATED: Fields<Dated> = { meta: ["dict", metaOf], date: ["date", ({ date }) => date] };
export const ACCOUNT: Fields<{ account: string }> = { account: ["str", ({ account }) => account] };
export const TAGGED: Fields<Pick<Transaction, "tags" | "links">> = {
  tags: ["set", ({ tags }) => tags],
  links: ["set", ({ links }) => links],
};

export const TRANSACTION: Fields<Transaction> = {
  ...DATED,
  flag: ["str", ({ flag }) => flag],
  payee: ["str", ({ payee }) => payee],
  narration: ["str", ({ narration }) => narration],
  ...TAGGED,
  accounts: ["set", accountSet],
};

export const DATE_PARTS: Fields<Day> = {
  year: ["int", ({ year }) => year],
  month: ["int", ({ month }) => month],
  day: ["int", ({ day }) => day],
};

const AMOUNT: Fields<Amount | Cost> = {
  number: ["decimal", ({ number }) => number],
  currency: ["str", ({ currency }) => currency],
};
const COST: Fields<Cost> = { ...AMOUNT, date: ["date", ({ date }) => date], label: ["str", ({ label }) => label] };
const POSITION: Fields<Position> = { units: ["amount", unitsOf], cost: ["cost", ({ cost }) => cost] };
const CLOSE: Fields<Open | Close> = { ...DATED, ...ACCOUNT };
const OPEN: Fields<Open> = {
  ...CLOSE,
  currencies: ["list", ({ currencies }) => (currencies.length > 0 ? currencies : null)],
  booking: ["str", ({ booking }) => booking && `Booking.${booking}`],
};

/** The fields of a part of a row. They are null where `find` finds no such part. */
export function through<Row, Part>(fields: Fields<Part>, find: (row: Row) => Part | null): Fields<Row> {
  const entries = Object.entries(fields).map(([name, [type, read]]): [string, Fields<Row>[string]] => [
    name,
    [
      type,
      (row) => {
        const part = find(row);
        return part === null ? null : read(part);
      },
    ],
  ]);
  return Object.fromEntries(entries);
}

export type EntryOf<Kind extends Entry["type"]> = Extract<Entry, { type: Kind }>;

export function isOfType<Kind extends Entry["type"]>(entry: Entry, type: Kind): entry is EntryOf<Kind> {
  return entry.type === type;
}

function ofEntry<Kind extends Entry["type"]>(type: Kind, fields: Fields<EntryOf<Kind>>): Fields<Value> {
  return through(fields, (value) => (value instanceof Directive && isOfType(value.entry, type) ? value.entry : null));
}

/** What may follow a dot. */
export const ATTRIBUTES: Partial<Record<Type, Fields<Value>>> = {
  date: through(DATE_PARTS, (value) => (value instanceof Day ? value : null)),
  amount: through(AMOUNT, (value) => (value instanceof Amount ? value : null)),
  cost: through(COST, (value) => (value instanceof Cost ? value : null)),
  position: through(POSITION, (value) => (value instanceof Position ? value : null)),
  transaction: ofEntry("transaction", TRANSACTION),
  open: ofEntry("open", OPEN),
  close: ofEntry("close", CLOSE),
};
