import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { atRate } from "../../ledger/prices.js";
import { payeeKey } from "../../ledger/labels/payees/payee-key.js";
import { findFile } from "../../query/scope.js";
import { someOf } from "../../query/warnings.js";
import type { Side } from "../../saved/decisions.js";
import { listOf } from "../../saved/settings.js";
import type { Reading } from "../../sources/reading.js";
import { invalidArgument } from "../../values/arguments.js";
import { formatDay } from "../../values/calendar.js";
import { getOrAdd } from "../../values/collections.js";
import { isUnknownCurrency, MOST_PLACES } from "../../values/currencies.js";
import { formatDecimal, unitsAt } from "../../values/decimal.js";
import { LedgerError } from "../../values/errors.js";
import { sha256 } from "../../values/sha256.js";
import { nextStep, userStep } from "../../values/step.js";
import { quote } from "../../values/text.js";
import { type BookRow, bookRows, partsOfLines } from "./book-rows.js";
import { joined, tokensOf } from "./clues/tokens.js";
import { compareItems } from "./engine/match-lines.js";
import type { Line } from "./engine/types.js";

const ID_DIGITS = 12;
const TEXT_COLUMNS = ["payee", "description", "remittance"] as const;
const ANSWER_QUESTIONS = userStep("Answer that file's questions, and save the answers.", "import_csv");
const GIVE_A_ROLE = nextStep(
  "If a file lists invoices or bills, save a mapping for it with role receivables or payables.",
  "import_csv",
);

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

export function sideOfFile({ role, status }: Reading): Side | null {
  return status === "not_counted" && (role === "receivables" || role === "payables") ? role : null;
}

/** The files that a call is about. With no name, all the books, if they are of one side. */
export function chooseFiles(
  books: Pick<Books, "inputs">,
  names: string | string[] | undefined,
): { side: Side; files: Reading[] } {
  const files =
    names === undefined ? books.inputs.files.filter(sideOfFile) : listOf(names).map((name) => findFile(books, name));
  const sides = files.map((file) => {
    const side = sideOfFile(file);
    if (side !== null) return side;
    if (file.status === "needs_mapping" || file.status === "error")
      throw invalidArgument(`${quote(file.name)} has not been read. ${file.message ?? ""}`.trim(), ANSWER_QUESTIONS);
    throw invalidArgument(
      `${quote(file.name)} is not a file of invoices or bills: its role is ${file.role}.`,
      GIVE_A_ROLE,
    );
  });
  const unread = books.inputs.files.filter(({ status }) => status === "needs_mapping").map(({ name }) => quote(name));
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
      "Match each side by itself, and name its file in file.",
    );
  }
  return { side: sides[0], files };
}

export function openRegister(
  books: Pick<Books, "inputs" | "entries" | "currencies" | "labels" | "pockets" | "prices">,
  side: Side,
): Register {
  const files = books.inputs.files.filter((file) => sideOfFile(file) === side);
  const scale = Math.max(
    books.entries.scale,
    // A foreign payment is valued to the cent, even where every file prints whole numbers.
    MOST_PLACES,
    ...files.flatMap(({ statements }) =>
      statements.flatMap(({ rows }) => [rows.amount, rows.net, rows.tax].map((column) => column?.scale ?? 0)),
    ),
  );
  const rows = bookRows(books, files, scale).sort(compareItems);

  // An id leaves out the file, the row and the spelling of the name, so that it survives a fresh export.
  const distinct: BookEntry[] = [];
  const alike = new Map<string, BookEntry[]>();
  const counts = new Map<string, number>();
  const next = (key: string): number => counts.set(key, (counts.get(key) ?? -1) + 1).get(key) ?? 0;
  for (const row of rows) {
    const [reference, party] = [referenceKey(row.reference), payeeKey(row.party)];
    const facts = [side, reference || party, formatDay(row.date), formatDecimal({ units: row.listed, scale })].join(
      "\n",
    );
    const same = getOrAdd(alike, `${facts}\n${party}`, () => []);
    // A reference names one entry however often it is printed. Without one, two equal rows of a file are two entries.
    const [{ file, rows: own }] = row.sightings;
    const isOne = reference !== "" && !own.isAmountOfItem;
    const known: BookEntry | undefined = same[isOne ? 0 : next(`${file.name}\n${facts}`)];
    if (known) known.sightings.push(...row.sightings);
    else {
      const entry = {
        id: `e${sha256(`${facts}\n${next(facts)}`).slice(0, ID_DIGITS)}`,
        ...row,
        index: distinct.length,
      };
      same.push(entry);
      distinct.push(entry);
    }
  }
  const entries = distinct.map((entry) => ({ ...entry, parts: partsOfLines(entry, scale) }));
  return {
    side,
    scale,
    entries,
    byId: new Map(entries.map((entry) => [entry.id, entry])),
    lineOf: linesOf(books, side, scale),
    currencyOfLine: ({ index }) => books.currencies.of(index),
  };
}

function linesOf(
  books: Pick<Books, "entries" | "currencies" | "labels" | "prices">,
  side: Side,
  scale: number,
): (entry: Entry) => Line {
  const { entries, labels } = books;
  const factor = (side === "receivables" ? 1n : -1n) * 10n ** BigInt(scale - entries.scale);
  const currencies = books.currencies.codes.map((code) => (isUnknownCurrency(code) ? null : code));
  function text(this: Line): string {
    // A payee that the user's rules give a line is how they say who is behind another name.
    let all = labels.overrides.changes(this.index).payee ?? "";
    for (const column of TEXT_COLUMNS) {
      const cell = entries.text(this.index, column);
      all += all && cell ? ` | ${cell}` : cell;
    }
    return all;
  }
  function worthIn(this: Line, currency: string): bigint | null {
    const rate = this.currency === null ? null : books.prices().rate(this.currency, currency, this.date);
    return rate && unitsAt(atRate({ units: this.amount, scale }, rate, currency), scale);
  }
  return (index) => ({
    index,
    date: entries.date[index],
    amount: entries.amount[index] * factor,
    currency: currencies[books.currencies.index[index]],
    text,
    worthIn,
  });
}
