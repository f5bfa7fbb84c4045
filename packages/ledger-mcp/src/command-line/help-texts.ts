// What --help says. A tool's own description is written for a model, and speaks of arguments and result fields.

export interface CommandHelp {
  readonly about: string;
  /** What follows the command's name. A test runs each. */
  readonly examples: readonly string[];
  /** By argument, where `FLAG_HELP` or the argument's own description will not do. */
  readonly flags?: Readonly<Record<string, string>>;
}

export const FLAG_HELP: Readonly<Record<string, string | undefined>> = {
  from: "The first day, month, quarter or year: 2026-02-14, 2026-02, 2026-Q1 or 2026",
  to: "The last one, which is included",
  account: "Only this account, as overview names it, and those under it",
  currency: "Only rows in this currency. To convert, see --convert-to in totals and cashflow",
  category: "Only this category, as your bank or your rules call it. Food includes Food:Groceries",
  purpose: "Only what was for this, at any bank: groceries, dining, transport and so on",
  payee: "Only this payee, by its whole name. For part of one, use --text",
  tag: "Only rows with this tag",
  file: "Only rows from this file",
  text: "Only rows with this in their description or payee, in any case",
  direction: "Only money in, or only money out",
  min_amount: "Only amounts of at least this size, in or out",
  max_amount: "Only amounts of at most this size",
  kind: "Only this kind of row. Spending includes its refunds",
  reconciled: "Only rows that a saved reconciliation has cleared. --no-reconciled gives the others",
  exclude: `Leave out rows that match, such as '{"text": "rent"}'`,
  transfers: "Moves between your own accounts. Lists include them and sums exclude them, unless you say",
  convert_to: "Convert to this currency at your own prices. What has no price stays in its own",
  limit: "The most lines to show, up to 500",
  offset: "Skip this many, to see the next page",
  save: "Keep the change. Without this you get a preview",
};

const ON_A_DAY = { as_of: "As this day ends, at its prices: 2026-01-31" };
const [BANK, BOOKS] = ["--dir ~/bank", "--ledger main.beancount"];

export const COMMAND_HELP: Readonly<Record<string, CommandHelp | undefined>> = {
  overview: {
    about: "See which accounts are in the folder, which days they cover, and what needs your attention. Start here.",
    examples: [BANK, `${BANK} --list highlights --period 2026-02`],
    flags: {
      list: "What to list; accounts by default. highlights is what stood out in a period",
      period: "The month or quarter for highlights; the latest month by default",
    },
  },
  totals: {
    about:
      "Add up transactions, whole or in groups. Money out is negative. Moves between your own accounts are left out.",
    examples: [
      `${BANK} --kind spending --from 2026-02 --to 2026-02 --group-by purpose`,
      `${BANK} --kind spending --group-by payee --sort largest --limit 10`,
      `${BANK} --purpose groceries --stats`,
    ],
    flags: {
      group_by: "Group by up to three of these, with commas between",
      sort: "Order the groups by name (key), or by size",
      stats: "Add each group's share, averages, median and extremes",
      compare_to: `Compare with another range, or with the average of earlier periods: '{"average_of": 6}'`,
    },
  },
  cashflow: {
    about: "See what came in and what went out each month, and how much of your income you kept.",
    examples: [`${BANK} --from 2026`, `${BANK} --period quarter`],
    flags: { period: "How long each line is; a month by default" },
  },
  "list-transactions": {
    about: "Find single transactions, each with the file and line that it came from.",
    examples: [`${BANK} --text rent --sort newest`, `${BANK} --kind spending --sort largest --limit 5`],
    flags: { sort: "The order; oldest first by default" },
  },
  balances: {
    about:
      "See what each account holds or owes, your net worth and your holdings. " +
      "An account whose exports state no balance needs an opening balance: see configure.",
    examples: [BANK, `${BANK} --period month`],
    flags: {
      as_of: "As this day or month ends; the last exported day by default",
      period: "Show the balances as each of these ends",
      from: "Where that series starts",
      holdings_offset: "Skip this many holdings, to see the rest",
    },
  },
  recurring: {
    about: "Find your subscriptions, bills and regular pay, what each comes to in a year, and which prices changed.",
    examples: [`${BANK} --direction out --status active`],
    flags: { status: "Only those that still run, or only those that have ended" },
  },
  budget: {
    about: "Compare your spending with the budgets saved by configure. With none saved, it suggests some.",
    examples: [`${BANK} --period 2026-02`],
  },
  forecast: {
    about:
      "Estimate each account's balance in the days after its last exported row, " +
      "from your regular pay, bills and usual spending.",
    examples: [
      `${BANK} --days 60`,
      `${BANK} --expected '{"account": "checking", "date": "2026-03-10", "amount": "-900", "description": "Sofa"}'`,
    ],
    flags: {
      days: "How far to look ahead; 30 by default, and at most 730",
      floor: "Say when the balance first falls below this; 0 by default",
      expected: "Try out a payment, without saving it",
      limit: "The most days to show, up to 500",
    },
  },
  explain: {
    about: "List the rows behind a figure, with their files and lines. Every table prints this command under itself.",
    examples: [`${BANK} --ref REF`],
    flags: { ref: "The figure's ref. Add --refs to any command to see them all", ids: "Or a transaction's id" },
  },
  check: {
    about:
      "Look for missing exports, unread rows, breaks in a balance and double charges. " +
      "It exits with 1 if some figure is wrong or incomplete.",
    examples: [BANK, `${BANK} --kind double_charge`],
    flags: { kind: "Only this kind of finding" },
  },
  "import-csv": {
    about:
      "See how one file is read, and settle what it leaves open, such as whether 03/04 is in March. " +
      "Most files never need this. The file itself is never changed.",
    examples: [`${BANK} --file visa.csv`, `${BANK} --file visa.csv --mapping '{"default_currency": "USD"}' --save`],
    flags: {
      file: "The file's name within the folder",
      mapping: "Your answers, which then serve every file with the same header",
      files: "Use the answers only for files named like this, such as 'amex-*.csv'",
    },
  },
  configure: {
    about:
      "Set categories by rule, correct single transactions, name accounts, and save budgets and prices. " +
      "All of it is kept in the folder's .ledger-mcp, and your exports are never changed.",
    examples: [
      `${BANK} --rules '{"when": {"text": "greenleaf"}, "set": {"category": "Food"}}' --save`,
      `${BANK} --currency USD --save`,
    ],
    flags: {
      currency: "The currency of every file that names none",
      transfer_days: "The most days between the two sides of a transfer; 5 until set",
      holders: "Your own name, as banks print it. It replaces the names that are saved",
      accounts: "Name or join accounts, or give one an opening balance",
      rules: "Change every row that matches. A later rule wins",
      edits: "Change one transaction, whatever the rules say",
      prices: "A price or an exchange rate",
      budgets: "A budget. It replaces one of the same name",
      expected: "A coming payment, for the forecast",
      remove: "Take away a setting, by its id from overview --list settings",
    },
  },
  reconcile: {
    about: "Check an account against a statement's closing balance. If the two differ, it lists the likely reasons.",
    examples: [`${BANK} --account checking --statement-date 2026-02-28 --statement-balance 4736.16`],
    flags: {
      account: "The account, as overview names it",
      statement_balance: "Its closing balance. What you owe on a card is negative",
      currency: "Needed only for an account with several",
      through_date: "Clear the rows booked up to this day; the statement's date by default",
      only: "Clear just this transaction, by its id",
      except: "Leave this transaction for the next statement",
      save: "Mark the rows as reconciled, if the balances agree",
    },
  },
  match: {
    about: "Pair a list of invoices or bills in the folder with the payments at the bank, and see who still owes what.",
    examples: [`${BANK} --open`, `${BANK} --from 2026-Q1 --to 2026-Q1`],
    flags: {
      file: "The file of invoices or of bills. Needed only where the folder holds both",
      account: "Look for payments only in this account",
      from: "Only invoices or bills dated from this day, month, quarter or year",
      party: "Only customers or suppliers with this in their name",
      tax_by: "Add up VAT or sales tax, as invoiced or as paid",
      open: "Only what is still owed",
      decisions: "Confirm or reject a match yourself",
      remove: "Take back a saved decision, by its id",
    },
  },
  report: {
    about:
      "Write one page to open in a browser: where the money went each month, balances, subscriptions and the audit. " +
      "Choosing a figure on it shows its rows.",
    examples: [`${BANK} --out report.html`],
  },
  export: {
    about:
      "Write your cleaned books to a file: each transaction once, with its file and line. " +
      "In a journal, transfers balance and the banks' own balances are assertions.",
    examples: [`${BANK} --format csv --out books.csv`, `${BANK} --format beancount --out books.beancount`],
  },
  "run-query": {
    about: "Run a BQL query on a Beancount ledger, or on a folder's cleaned books. It shows up to 200 rows at a time.",
    examples: [
      `${BOOKS} --query "BALANCES AT cost"`,
      `${BANK} --query "SELECT payee, sum(position) WHERE account ~ '^Expenses' GROUP BY payee"`,
    ],
    flags: { query: "A SELECT, BALANCES, JOURNAL or PRINT statement" },
  },
  "bean-check": {
    about: "List a ledger's errors, each with its file and line. It exits with 1 if there are any.",
    examples: [BOOKS],
  },
  "list-accounts": { about: "List a ledger's accounts, the closed ones too.", examples: [BOOKS] },
  "list-tables": { about: "List the tables that a query can select from.", examples: [BOOKS] },
  "list-prices": { about: "List the latest price of each commodity in a ledger.", examples: [BOOKS] },
  "ledger-info": {
    about: "See a ledger's title, currencies, first and last day and root accounts.",
    examples: [BOOKS],
  },
  "net-worth": {
    about: "Add up a ledger's assets and liabilities, in its operating currency.",
    examples: [`${BOOKS} --as-of 2026-01-31`],
    flags: ON_A_DAY,
  },
  "account-balance": {
    about: "Add up an account and those under it, in the operating currency. Income and debts are negative.",
    examples: [`${BOOKS} --account Expenses:Food`],
    flags: { ...ON_A_DAY, account: "The account's name in the ledger" },
  },
  holdings: { about: "See the units, cost, value and gain of each commodity that you hold.", examples: [BOOKS] },
  "find-unmatched-transfers": {
    about: "Find money that entered a clearing account and did not leave it, or the reverse.",
    examples: [`${BOOKS} --account Assets:Transit --window-days 5 --min-amount 0.50`],
    flags: {
      account: "The clearing account",
      window_days: "The most days between the two sides; 2 by default",
      currency: "Only postings in this currency",
    },
  },
  "missing-entries": {
    about:
      "Print the bank's transactions that your ledger lacks, as Beancount text to paste in. " +
      "Their accounts are learned from the ledger, which is never changed.",
    examples: [`${BOOKS} ${BANK}`],
    flags: { ledger_account: "Which of the ledger's accounts --account is, where that is unclear" },
  },
};
