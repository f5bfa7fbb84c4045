import { z } from "zod";
import type { Books } from "../ledger/books.js";
import { filterShape } from "../query/filters.js";
import { frameOf } from "../query/result.js";
import { select, type Selection } from "../query/select.js";
import { convertToSchema, Valuation } from "../query/valuation.js";
import { nextStep, userStep } from "../values/step.js";
import type { Caveat, Warning } from "../values/warning.js";
import { csvText } from "./csv.js";
import { beancount } from "./journal/beancount.js";
import { hledger } from "./journal/hledger.js";
import { journalText } from "./journal/journal-text.js";
import { matchedTo } from "./matched-to.js";
import { keepsAccountsWhole, partOfAccounts } from "./whole-accounts.js";

const CHUNK_CHARACTERS = 65_536;

const PART_OF_ACCOUNTS = partOfAccounts("no_assertions", "the journal has no opening balances or assertions");

const NOT_CONVERTED: Caveat = {
  code: "not_converted",
  message:
    "A journal keeps each amount in its own currency, so that the banks' balances still hold. Nothing was converted.",
  step: nextStep("For one currency, export as csv."),
};

export const exportInput = z.strictObject({
  format: z.enum(["csv", "journal", "beancount"]).describe("csv for a spreadsheet, journal for hledger, or beancount."),
  ...filterShape,
  convert_to: convertToSchema,
});

export interface Export {
  readonly input_hash: string;
  readonly complete: boolean;
  readonly warnings: readonly Warning[];
  readonly transaction_count: number;
  /** The file's text, made piece by piece: a large ledger's is more than one string can hold. */
  readonly chunks: Iterable<string>;
}

export function exportLedger(books: Books, args: z.output<typeof exportInput>): Export {
  const selection = select(books, args, "list");
  const isCsv = args.format === "csv";
  const valuation = new Valuation(books, selection.postings, isCsv ? args.convert_to : undefined);
  const caveats = [
    ...valuation.rates.caveats,
    ...(isCsv ? [] : keepsAccountsWhole(selection.filters) ? startingAtZero(books, selection) : [PART_OF_ACCOUNTS]),
    ...(isCsv || !args.convert_to ? [] : [NOT_CONVERTED]),
  ];
  const { head } = frameOf(books, "list_transactions", selection, { caveats });
  const text = (): Iterable<string> =>
    isCsv
      ? csvText(books, selection.entries, { valuation, matchedTo: matchedTo(books) })
      : journalText(books, selection, head, args.format === "journal" ? hledger : beancount);
  return {
    ...head,
    transaction_count: selection.entries.length,
    chunks: { [Symbol.iterator]: () => gathered(text()) },
  };
}

/** Double entry has no "unknown", so such an account's sum looks like its balance. */
function startingAtZero({ accounts }: Books, { scope }: Selection): Caveat[] {
  const unstated = scope.pockets.filter(
    ({ currency, checkpoints }) => scope.hasCurrency(currency) && checkpoints.length === 0,
  );
  const names = new Set(unstated.map(({ account }) => JSON.stringify(accounts.list[account].name)));
  if (names.size === 0) return [];
  const message = `These start at zero, as nothing states their balance, so their sums are not balances: ${[...names].join(", ")}.`;
  return [
    {
      code: "starts_at_zero",
      message,
      step: userStep("Look up each balance on any one day, and save it as an opening balance.", "configure"),
    },
  ];
}

function* gathered(pieces: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}
