import { categorising, monthlyReview, numberedSteps, placing, reconciling } from "./routines.js";

const routines = [monthlyReview, placing, categorising, reconciling].map(
  (routine) => `## ${routine.title}\n\n${numberedSteps(routine)}`,
);

/** For agents. A test runs every call in it. */
export const GUIDE = `# Using ledger-mcp

Every sum, average, share and change is in some result, so never work one out. Money in is positive and money out is negative. Spending means \`"kind":"spending"\`, which is net of refunds. \`from\` and \`to\` take a day, a month, a quarter or a year, and both are inclusive. Work out "last month" from the last day that \`overview\` shows.

## Worked calls

| Question | Call | Read |
| --- | --- | --- |
| What is in the folder? | \`overview {}\` | accounts |
| Where did March go? | \`totals {"kind":"spending","from":"2026-03","to":"2026-03","group_by":"purpose","sort":"largest"}\` | groups, and unplaced in summary |
| Groceries in an average month? | \`totals {"purpose":"groceries","stats":true}\` | stats.average_per_month |
| This quarter against last? | \`totals {"kind":"spending","from":"2026-Q2","to":"2026-Q2","compare_to":{"from":"2026-Q1","to":"2026-Q1"}}\` | comparison |
| Top ten merchants? | \`totals {"kind":"spending","group_by":"payee","sort":"largest","limit":10}\` | groups, and remainder in summary |
| How much at one shop? | \`totals {"text":"bluejay"}\` | total, count |
| How much do I save? | \`cashflow {"from":"2025","to":"2025"}\` | savings_rate in summary |
| Subscriptions, and what went up? | \`recurring {"direction":"out","status":"active"}\` | yearly, price_changes |
| When did I last pay the garage? | \`list_transactions {"text":"garage","sort":"newest","limit":1}\` | date |
| What am I worth? | \`balances {}\` | net_worth |
| This month against a usual one? | \`totals {"kind":"spending","from":"2026-03","to":"2026-03","compare_to":{"average_of":6}}\` | comparison |
| Are we on budget? | \`budget {"period":"2026-03"}\` | left, projected, status; or suggested |
| Will the account last until payday? | \`forecast {"account":"<account>"}\` | lowest, first_below, events |
| Anything odd in March? | \`overview {"list":"highlights","period":"2026-03"}\` | highlights |
| Half of that was a gift | \`configure {"edits":[{"transaction":"<id>","split":[{"percent":"50","category":"Gifts"}]}]}\` | changes |
| Charged twice? An export missing? | \`check {}\` | findings |
| Where does that figure come from? | \`explain {"ref":"<ref>"}\` | rows |

## When a result is not the whole answer

- \`complete\` is false: give the figure together with the warning, and follow its \`next_step\`.
- \`next_offset\` is not null: the list goes on. The summary already covers all of it.
- A file has status \`needs_mapping\`: call \`import_csv\` for it, ask the user its question, and save their answer.
- A balance is null: no file states it. Ask for an opening balance and save it with \`configure\`.
- Someone paid the user back: an edit of that row with \`repays\` makes it lower the spending. If their share was tagged, \`totals\` of that tag is what they still owe.
- There are several currencies: report each apart, or give \`convert_to\` if the user has supplied prices.

${routines.join("\n\n")}
`;
