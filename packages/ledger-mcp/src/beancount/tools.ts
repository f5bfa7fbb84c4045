import { parseArguments, type ToolDescription } from "@ledger-mcp/core";
import { z } from "zod";
import type { Result } from "../tools/index.js";
import type { Call } from "./call.js";
import type * as Engine from "./engine.js";

export interface LedgerTool extends ToolDescription {
  run(args: unknown, call: Call): Promise<Result>;
}

/** The engine is loaded by the first call that needs it. */
function define<Shape extends z.ZodRawShape>(
  [name, title, description]: readonly [string, string, string],
  shape: Shape,
  fields: string,
  answer: (engine: typeof Engine) => (call: Call, args: z.output<z.ZodObject<Shape>>) => Result | Promise<Result>,
): LedgerTool {
  const input = z.strictObject(shape);
  const output = z.object(Object.fromEntries(fields.split(" ").map((field) => [field, z.unknown()])));
  const run: LedgerTool["run"] = async (args, call) =>
    answer(await import("./engine.js"))(call, parseArguments(input, args));
  return { name, title, description, effect: "reads", input, output, run };
}

const offset = z.int().min(0).default(0);
const asOf = z.string().nullable().default(null).describe("YYYY-MM-DD, included; that day's prices");
const QUERY = { query: z.string(), offset };
const PAGE = "columns rows truncated total_rows";

const folderQuery = define(
  [
    "run_query",
    "Query with BQL",
    "Beancount's BQL on the books, for what no other tool answers: SELECT payee, sum(position) WHERE account ~ '^Expenses' AND date >= 2026-01-01 GROUP BY 1. Spending is positive. BALANCES lists accounts; meta('purpose') is the purpose.",
  ],
  QUERY,
  PAGE,
  (engine) => engine.queryFolder,
);

const BEANIE_TOOLS = [
  define(
    [
      "run_query",
      "Query with BQL",
      "Runs BQL (SELECT, BALANCES, JOURNAL or PRINT) on the Beancount ledger: SELECT account, sum(position) WHERE account ~ '^Expenses' AND date >= 2026-01-01 GROUP BY 1. Dates have no quotes; income is negative. Up to 200 rows: if truncated, add returned_rows to offset.",
    ],
    QUERY,
    PAGE,
    (engine) => engine.queryLedger,
  ),
  define(
    ["bean_check", "Check the ledger", "The Beancount ledger's errors, each with its file and line."],
    { offset },
    "ok message errors",
    (engine) => engine.beanCheck,
  ),
  define(
    ["list_accounts", "List the ledger's accounts", "Every account's name, closed ones too."],
    { offset },
    "accounts count",
    (engine) => engine.listAccounts,
  ),
  define(
    ["list_tables", "List BQL's tables", "The tables that run_query can select from."],
    {},
    "tables warning",
    (engine) => engine.listTables,
  ),
  define(
    ["list_prices", "List the ledger's prices", "The latest price of each commodity."],
    { offset },
    "prices count",
    (engine) => engine.listPrices,
  ),
  define(
    [
      "ledger_info",
      "Outline the ledger",
      "Today's date, and the Beancount ledger's title, currencies, dates and root accounts. Call it first.",
    ],
    {},
    "today title operating_currency date_range account_count account_roots",
    (engine) => engine.ledgerInfo,
  ),
  define(
    ["net_worth", "The ledger's net worth", "Assets and liabilities, summed in the operating currency."],
    { as_of: asOf },
    "net_worth currency as_of",
    (engine) => engine.netWorth,
  ),
  define(
    [
      "account_balance",
      "An account's balance in the ledger",
      "One account with its children, in the operating currency. Income and debts are negative.",
    ],
    { account: z.string(), as_of: asOf },
    "account balance currency as_of",
    (engine) => engine.accountBalance,
  ),
  define(
    [
      "holdings",
      "The ledger's holdings",
      "Units, cost, market value and gain of each commodity among the assets. gain is null without a cost or a price.",
    ],
    { offset },
    "holdings currency count",
    (engine) => engine.holdings,
  ),
  define(
    [
      "find_unmatched_transfers",
      "Find unmatched transfers",
      "Postings of a clearing account that no opposite one cancels within window_days (default 2).",
    ],
    {
      account: z.string(),
      window_days: z.int().min(0).default(2),
      min_amount: z.number().min(0).default(0),
      currency: z.string().nullable().default(null),
      offset,
    },
    "matched_count orphans orphan_count",
    (engine) => engine.findUnmatchedTransfers,
  ),
];

const missingEntries = define(
  [
    "missing_entries",
    "Find what the ledger lacks",
    "Bank transactions that the Beancount ledger lacks, each with text to paste in; accounts are learned from the ledger. Put its questions to the user. Nothing is written.",
  ],
  {
    account: z.string().optional().describe("A bank account, as overview names it"),
    ledger_account: z.string().optional().describe("The ledger's name for it, if asked"),
    from: z.string().optional(),
    to: z.string().optional(),
    offset,
  },
  "accounts questions entries count next_offset",
  (engine) => engine.missingEntries,
);

/** The tools beside the folder's own, for a start with a ledger, a folder, or both. */
export function ledgerTools(hasLedger: boolean, hasFolder: boolean): readonly LedgerTool[] {
  if (!hasLedger) return [folderQuery];
  return hasFolder ? [...BEANIE_TOOLS, missingEntries] : BEANIE_TOOLS;
}
