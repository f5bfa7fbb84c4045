import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { payeeKey } from "../../ledger/payees/payee-key.js";
import { findFile } from "../../query/scope.js";
import { someOf } from "../../query/warnings.js";
import type { FileReading } from "../../rows/file-reading.js";
import type { Side } from "../../saved/decisions.js";
import { listOf } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { formatDay } from "../../values/calendar.js";
import { getOrAdd } from "../../values/collections.js";
import { isUnknownCurrency } from "../../values/currencies.js";
import { formatDecimal } from "../../values/decimal.js";
import { LedgerError } from "../../values/errors.js";
import { sha256 } from "../../values/sha256.js";
import { quote } from "../../values/text.js";
import { type BookRow, bookRows } from "./book-rows.js";
import { joined, tokensOf } from "./clues/tokens.js";
import { compareItems } from "./engine/match-lines.js";
import type { Line } from "./engine/types.js";
import { remittancesOf } from "./other-columns.js";

const ID_DIGITS = 12;
const ANSWER_QUESTIONS = "Call import_csv on that file, put its questions to the user, and save the answers.";
const GIVE_A_ROLE =
  'If a file lists invoices or bills, call import_csv on it with mapping.role "receivables" or "payables", and save.';

export interface BookEntry extends BookRow {
  readonly id: string;
}

/** All of one side's books, and the bank's rows as that side sees them. */
export interface Register {
  readonly side: Side;
  readonly scale: number;
  /** `entries[item.index]` is the item. */
  readonly entries: readonly BookEntry[];
  readonly byId: ReadonlyMap<string, BookEntry>;
  lineOf(entry: Entry): Line;
  /** As results show it. */
  currencyOfLine(line: Line): string;
}

export function referenceKey(reference: string): string {
  return joined(tokensOf(reference));
}

function sideOf({ role, status }: FileReading): Side | null {
  return status === "not_counted" && (role === "receivables" || role === "payables") ? role : null;
}

/** The files that a call is about. With no name, all the books, if they are of one side. */
export function chooseFiles(books: Books, names: string | string[] | undefined): { side: Side; files: FileReading[] } {
  const files = names === undefined ? books.files.filter(sideOf) : listOf(names).map((name) => findFile(books, name));
  const sides = files.map((file) => {
    const side = sideOf(file);
    if (side !== null) return side;
    if (file.status === "needs_mapping" || file.status === "error")
      throw invalidArgument(`${quote(file.name)} has not been read. ${file.message ?? ""}`.trim(), ANSWER_QUESTIONS);
    throw invalidArgument(
      `${quote(file.name)} is not a file of invoices or bills: its role is ${file.role}.`,
      GIVE_A_ROLE,
    );
  });
  const unread = books.files.filter(({ status }) => status === "needs_mapping").map(({ name }) => quote(name));
  if (sides.length === 0 && unread.length > 0)
    throw new LedgerError(
      "NOT_FOUND",
      `No file has been read as invoices or bills. There are open questions about ${someOf(unread)}.`,
      ANSWER_QUESTIONS,
    );
  if (sides.length === 0)
    throw new LedgerError("NOT_FOUND", "No file in the folder has been read as invoices or bills.", GIVE_A_ROLE);
  if (new Set(sides).size > 1) {
    const named = (side: Side): string =>
      someOf(files.filter((file) => file.role === side).map(({ name }) => quote(name)));
    throw invalidArgument(
      `There are receivables (${named("receivables")}) and payables (${named("payables")}).`,
      "Call match once for each side, and name its file in file.",
    );
  }
  return { side: sides[0], files };
}

export function openRegister(books: Books, side: Side): Register {
  const files = books.files.filter((file) => sideOf(file) === side);
  const scale = Math.max(books.entries.scale, ...files.map(({ rows }) => rows.amount.scale));
  const rows = bookRows(books, files, scale).sort(compareItems);

  // An id leaves out the file, the row and the spelling of the name, so that it survives a fresh export.
  const entries: BookEntry[] = [];
  const alike = new Map<string, BookEntry[]>();
  const counts = new Map<string, number>();
  const next = (key: string): number => counts.set(key, (counts.get(key) ?? -1) + 1).get(key) ?? 0;
  for (const row of rows) {
    const [reference, party] = [referenceKey(row.reference), payeeKey(row.party)];
    const facts = [side, reference || party, formatDay(row.date), formatDecimal({ units: row.amount, scale })].join(
      "\n",
    );
    const same = getOrAdd(alike, `${facts}\n${party}`, () => []);
    // A reference names one entry however often it is printed. Without one, two equal rows of a file are two entries.
    const known: BookEntry | undefined = same[reference ? 0 : next(`${row.sightings[0].file.name}\n${facts}`)];
    if (known) known.sightings.push(...row.sightings);
    else {
      const entry = { ...row, index: entries.length, id: `e${sha256(`${facts}\n${next(facts)}`).slice(0, ID_DIGITS)}` };
      same.push(entry);
      entries.push(entry);
    }
  }
  return {
    side,
    scale,
    entries,
    byId: new Map(entries.map((entry) => [entry.id, entry])),
    lineOf: linesOf(books, side, scale),
    currencyOfLine: ({ index }) => books.currencies[books.currency[index]],
  };
}

function linesOf(books: Books, side: Side, scale: number): (entry: Entry) => Line {
  const { entries, labels } = books;
  const factor = (side === "receivables" ? 1n : -1n) * 10n ** BigInt(scale - entries.scale);
  const currencies = books.currencies.map((code) => (isUnknownCurrency(code) ? null : code));
  function text(this: Line): string {
    const file = entries.file(this.index);
    const at = entries.index[this.index];
    // A payee that the user's rules give a line is how they say who is behind another name.
    const cells = [
      labels.overrides.changes(this.index).payee,
      file.rows.payee?.at(at),
      file.rows.description.at(at),
      remittancesOf(file)?.[at],
    ];
    return cells.filter(Boolean).join(" | ");
  }
  return (index) => ({
    index,
    date: entries.date[index],
    amount: entries.amount[index] * factor,
    currency: currencies[books.currency[index]],
    text,
  });
}
