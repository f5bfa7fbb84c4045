// An invented freelancer's household from January 2025 to June 2026. It is the answer key: amounts are whole cents,
// and nothing here uses the engine.

export type Account = "checking" | "card" | "savings";

export interface Event {
  readonly account: Account;
  readonly date: string;
  readonly cents: number;
  readonly kind: "income" | "spending" | "refund" | "transfer";
  readonly payee: string;
  readonly category: string;
  /** As the bank prints it. */
  readonly description: string;
}

export const OPENING_CENTS = { checking: 412_000, card: 0, savings: 900_000 };
export const MONTHS = Array.from({ length: 18 }, (_, index) => isoDay(index, 1).slice(0, 7));

function isoDay(monthIndex: number, dayOfMonth: number): string {
  return new Date(Date.UTC(2025, monthIndex, dayOfMonth)).toISOString().slice(0, 10);
}

let state = 20_250_101;
function roll(low: number, high: number): number {
  state = (state * 48_271) % 2_147_483_647;
  return low + (state % (high - low + 1));
}

const events: Event[] = [];

function add(
  account: Account,
  date: string,
  cents: number,
  payee: string,
  category: string,
  description = payee,
): void {
  const kind =
    category === "" ? "transfer" : category.startsWith("Income") ? "income" : cents > 0 ? "refund" : "spending";
  events.push({ account, date, cents, kind, payee, category, description });
}

function addBillsAndIncome(month: number): void {
  const on = (dayOfMonth: number): string => isoDay(month, dayOfMonth);
  for (const day of [on(15), isoDay(month + 1, 0)])
    add("checking", day, 171_250, "QUARRY LABS", "Income:Salary", "QUARRY LABS PAYROLL PPD ID: 99120");
  for (const client of ["HERON PRESS", "TIDEWATER STUDIO"])
    if (roll(0, 2) > 0)
      add(
        "checking",
        on(roll(1, 28)),
        roll(30, 190) * 1000,
        client,
        "Income:Clients",
        `${client} INV ${roll(1000, 9999)}`,
      );
  add("checking", on(1), -158_000, "CEDAR ROW PROPERTIES", "Home:Rent");
  add(
    "checking",
    on(roll(20, 22)),
    -roll(7000, 14_000),
    "PRAIRIE ELECTRIC",
    "Home:Utilities",
    "PRAIRIE ELECTRIC AUTOPAY",
  );
  add("checking", on(16), -40_000, "", "", "Online Transfer to SAV ...8820");
  add("savings", on(16), 40_000, "", "", "Transfer from CHK ...4417");
  add("savings", isoDay(month + 1, 0), 1500 + month * 67, "Interest", "Income:Interest");
  add("card", on(26), month < 10 ? -1199 : -1399, "STREAMLET.COM", "Subscriptions");
  if (month < 8) add("card", on(5), -3900, "QUAYSIDE GYM", "Subscriptions");
  if (month % 12 === 2) add("card", on(11), -8640, "NAMEWELL DOMAINS", "Business");
}

function addShopping(month: number): void {
  const shops = [
    {
      payee: "BLUEJAY MARKET",
      category: "Food:Groceries",
      printed: "BLUEJAY MARKET #",
      visits: roll(5, 8),
      most: 14_000,
    },
    {
      payee: "JUNIPER DINER",
      category: "Food:Eating out",
      printed: "TST* JUNIPER DINER ",
      visits: roll(1, 4),
      most: 8000,
    },
    { payee: "HILLTOP FUEL", category: "Transport", printed: "HILLTOP FUEL ", visits: roll(1, 3), most: 7000 },
    {
      payee: "LARKSPUR OUTFITTERS",
      category: "Clothes",
      printed: "LARKSPUR OUTFITTERS ",
      visits: roll(0, 2),
      most: 16_000,
    },
    { payee: "INKWELL SUPPLY", category: "Business", printed: "SQ *INKWELL SUPPLY ", visits: roll(0, 1), most: 22_000 },
  ];
  for (const { payee, category, printed, visits, most } of shops)
    for (let visit = 0; visit < visits; visit++)
      add("card", isoDay(month, roll(1, 28)), -roll(900, most), payee, category, `${printed}${roll(100, 104)}`);
}

function payCard(month: number): void {
  const charges = events.filter(
    ({ account, date, kind }) => account === "card" && kind !== "transfer" && date.startsWith(MONTHS[month - 1]),
  );
  const owed = -charges.reduce((sum, { cents }) => sum + cents, 0);
  add("checking", isoDay(month, 23), -owed, "", "", "Payment to card ending in 3307");
  add("card", isoDay(month, 24), owed, "", "", "Payment Thank You - Web");
}

add("card", "2025-05-13", -21_450, "LARKSPUR OUTFITTERS", "Clothes", "LARKSPUR OUTFITTERS 101");
add("card", "2025-05-25", 21_450, "LARKSPUR OUTFITTERS", "Clothes", "LARKSPUR OUTFITTERS 101");
add("card", "2025-10-14", -18_900, "LANTERN INN", "Travel");
add("card", "2025-10-14", -18_900, "LANTERN INN", "Travel");
add("card", "2026-02-09", -74_215, "MOORSIDE GARAGE", "Transport");
for (let month = 0; month < MONTHS.length; month++) {
  addBillsAndIncome(month);
  addShopping(month);
  if (month > 0) payCard(month);
}

export const HISTORY: readonly Event[] = events.toSorted((a, b) => a.date.localeCompare(b.date));

export function money(cents: number): string {
  const digits = String(Math.abs(cents)).padStart(3, "0");
  return `${cents < 0 ? "-" : ""}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** The history as its banks print it: two exports for each account, which share December 2025. */
export function exportsOfHistory(): { name: string; text: string }[] {
  return (["checking", "card", "savings"] as const).flatMap((account) => {
    let balance = OPENING_CENTS[account];
    const lines = HISTORY.filter((event) => event.account === account).map(({ date, description, category, cents }) => {
      balance += cents;
      return `${date},${description},${category},${money(cents)},USD,${money(balance)}`;
    });
    const file = (year: number, kept: string[]): { name: string; text: string } => ({
      name: `${account}-${year}.csv`,
      text: ["Date,Description,Category,Amount,Currency,Balance", ...kept, ""].join("\n"),
    });
    return [
      file(
        2025,
        lines.filter((line) => line < "2026"),
      ),
      file(
        2026,
        lines.filter((line) => line >= "2025-12"),
      ),
    ];
  });
}
