import { runInNewContext } from "node:vm";
import { filesInMemory, type LoadedLedger, loadLedger, runQuery } from "@ledger-mcp/beancount";
import { type Ledger as Folder, LedgerError } from "@ledger-mcp/core";
import type { Result } from "../tools/index.js";
import { badQuery, brokenLedger, fitting, fromSoundLedger, today } from "./results.js";
import type { Call } from "./call.js";

const MAX_ROWS = 200;
const MAX_QUERY_SECONDS = 10;
/** Each becomes an entry in memory, of about a kilobyte. */
const MAX_FOLDER_TRANSACTIONS = 500_000;
const BOOKS = "<books>";

interface Query {
  readonly query: string;
  readonly offset: number;
}

/** Null if `work` ran out of time. Only `vm` can interrupt a regular expression; no code is evaluated but this call. */
function inTime<Made>(work: () => Made): Made | null {
  try {
    return runInNewContext("work()", { work }, { timeout: MAX_QUERY_SECONDS * 1000 });
  } catch (error) {
    if (Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return null;
    throw error;
  }
}

function pageOf(ledger: LoadedLedger, { query, offset }: Query, call: Call, head: Result = {}): Result {
  const page = inTime(() => runQuery(ledger, query, { today: today(), offset, maxRows: MAX_ROWS }));
  if (!page)
    return badQuery(
      `The query was stopped after ${MAX_QUERY_SECONDS} seconds. Narrow it with WHERE, or simplify its regular expressions.`,
    );
  if ("error" in page) {
    const { error, position } = page;
    return position
      ? { ...badQuery(`Line ${position.line}, column ${position.column}: ${error}`), position }
      : badQuery(error);
  }
  const rest = { ...head, columns: page.columns };
  const rows = fitting(page.rows, rest, call);
  if (rows.length === 0 && page.rows.length > 0)
    return badQuery(
      `Row ${offset + 1} is larger than a result may be. Select less, or merge lots with units(), cost() or value().`,
    );
  const total = rows.length < page.rows.length ? null : page.totalRows;
  const isKnown = total !== null;
  return {
    ...rest,
    rows,
    truncated: !isKnown,
    returned_rows: rows.length,
    offset,
    total_rows: total,
    total_rows_known: isKnown,
  };
}

export function queryLedger(call: Call, query: Query): Result {
  return fromSoundLedger(call, (ledger) => pageOf(ledger, query, call));
}

export function folderOf({ session, watch }: Call): Promise<Folder> {
  if (session) return session.ledger(watch);
  throw new LedgerError("INVALID_ARGUMENT", "No folder of exports is named.", "Give --dir FOLDER.");
}

const books = new WeakMap<Folder, { head: Result; ledger: LoadedLedger }>();

/** The folder's books are read from its own Beancount export, so a query sees exactly what `export` writes. */
export async function queryFolder(call: Call, query: Query): Promise<Result> {
  const folder = await folderOf(call);
  let known = books.get(folder);
  if (!known) {
    const { chunks, transaction_count, complete, warnings, input_hash } = folder.export({ format: "beancount" });
    if (transaction_count > MAX_FOLDER_TRANSACTIONS)
      return badQuery(
        `run_query takes a folder of up to ${MAX_FOLDER_TRANSACTIONS} transactions. Use totals, which takes more.`,
      );
    const ledger = loadLedger(BOOKS, filesInMemory({ [BOOKS]: [...chunks].join("") }));
    books.set(folder, (known = { head: { complete, warnings, input_hash }, ledger }));
  }
  return known.ledger.problemCount > 0
    ? brokenLedger(known.ledger, call)
    : pageOf(known.ledger, query, call, known.head);
}
