import { expect, test } from "vitest";
import { open, readOne } from "./open.js";
import { pdfFile, type Placed } from "./pdf-file.js";

const STOPS: [number, "right"?][] = [[40], [120], [400, "right"], [470, "right"], [550, "right"]];

/** Lines whose cells, between bars, stand at two left stops and three right ones. */
function printed(...pages: string[]) {
  const placed = (line) =>
    line
      .trim()
      .split("|")
      .flatMap((text, stop): Placed[] => (text ? [[text, ...STOPS[stop]]] : []));
  return pdfFile(pages.map((page) => page.split("\n").map(placed)));
}
const read = (...pages) => readOne("a.pdf", printed(...pages));

const DAILY = `Your statement|||1 December 2025 to 31 January 2026
  Date|Payment details|Paid out|Paid in|Balance
  30 Dec|Balance brought forward|||10.00
  31 Dec|Fernhill Grocer
  |High Street|12.50
  |Kettle Rail
  |Season ticket|7.50||10.00 D
  2 Jan|Northwind Studio||900.00|890.00`;
const SECTIONS = `Checking statement|||March 1, 2026 through March 31, 2026
  Beginning Balance||$100.00
  Deposits and Additions||1,200.00
  Ending Balance||$1,170.00
  DEPOSITS AND ADDITIONS
  DATE|DESCRIPTION|||AMOUNT
  03/13|Northwind Payroll|||$1,200.00
  Total Deposits and Additions||||$1,200.00
  CHECKS PAID
  1041|03/05|||100.00
  ATM & DEBIT CARD WITHDRAWALS
  03/02|Card Purchase 03/01 Fernhill 27.00 Eur|||30.00
  DAILY ENDING BALANCE
  DATE||||AMOUNT
  03/02||||70.00`;
const CARD = `Card statement|Closing date 01/14/2026
  New Balance||$45.00
  Minimum Payment Due||$25.00
  Previous Balance||$300.00
  Date|Merchant|||Amount
  12/20|Payment Thank You|||-300.00
  12/28|Fernhill Grocer|||40.00
  01/03|Kettle Rail|||5.00`;
const GERMAN = `Kontoauszug 3/2026
  Datum|Erläuterung|||Betrag EUR
  |Kontostand am 27.02.2026|||1.000,00 H
  02.03.2026|Lastschrift|||1.200,50 S
  |Hausverwaltung Berg
  03.03.2026|Gutschrift|||50,00 H
  |Kontostand am 31.03.2026|||150,50 S`;
const NEWEST_FIRST = `Account statement
  Date|Description||Amount|Balance
  2026-03-16|Kettle Rail||-5.00|55.00
  2026-03-15|Fernhill Grocer||-40.00|60.00
  2026-03-14|Northwind Studio||100.00|100.00`;
const SPACED = `Relevé de compte
  Date|Libellé|Débit|Crédit|Solde
  |Ancien solde|||5 200,00
  14/03/2026|Loyer|1 100,00||4 100,00`;
const PLAIN = `Statement from 1 May 2026 to 31 May 2026
  Details Debits Credits Date Balance
  BALANCE BROUGHT FORWARD 05 11 900,00
  FERNHILL GROCER 100,00- 05 12 800,00
  KETTLE RAIL 50,00- 05 13 750,00`;
const WRAPPED_DATES = `Account statement
  Date|Description|Debit|Credit|Balance
  |Opening balance|||50.00
  14-
  Mar-|Fernhill Grocer|10.00||40.00
  2026
  15/03/20|Kettle Rail|5.00||35.00
  26`;
const WHOLE_UNITS = `Account statement|Currency: JPY
  Date|Description|Withdrawals|Deposits|Balance
  2026/03/13|Opening balance|||10,000
  2026/03/14|Store 12|500||9,500
  2026/03/15|Northwind Studio||200,000|209,500`;

test.each([
  ["a date and a balance once a day", DAILY, ["2025-12-31 -12.50", "2025-12-31 -7.50", "2026-01-02 900.00"], "890.00"],
  ["directions by heading", SECTIONS, ["2026-03-02 -30.00", "2026-03-05 -100.00", "2026-03-13 1200.00"], "1170.00"],
  ["a card's debt", CARD, ["2025-12-20 300.00", "2025-12-28 -40.00", "2026-01-03 -5.00"], "-45.00"],
  ["markers and commas", GERMAN, ["2026-03-02 -1200.50", "2026-03-03 50.00"], "-150.50"],
  ["the newest row first", NEWEST_FIRST, ["2026-03-14 100.00", "2026-03-15 -40.00", "2026-03-16 -5.00"], "55.00"],
  ["thousands parted by spaces", SPACED, ["2026-03-14 -1100.00"], "4100.00"],
  ["lines with no columns", PLAIN, ["2026-05-12 -100.00", "2026-05-13 -50.00"], "750.00"],
  ["dates that wrap", WRAPPED_DATES, ["2026-03-14 -10.00", "2026-03-15 -5.00"], "35.00"],
  ["a currency without cents", WHOLE_UNITS, ["2026-03-14 -500.00", "2026-03-15 200000.00"], "209500.00"],
])("%s", async (_, page, figures, balance) => {
  const { message, rows, balances } = await read(page);
  expect([message, rows.map((row) => row.split(" ", 2).join(" ")), balances]).toEqual([null, figures, [balance]]);
});

test("a description takes its wrapped lines", async () => {
  expect((await read(DAILY)).rows[1]).toBe("2025-12-31 -7.50 Kettle Rail Season ticket");
  expect((await read(GERMAN)).rows[0]).toBe("2026-03-02 -1200.50 Lastschrift Hausverwaltung Berg");
});

test("two accounts in a file are each proven", async () => {
  const account = (number, opening, closing) => `Account number|${number}
    Date|Description|Debit|Credit|Balance
    |Opening balance|||${opening}
    14/03/2026|Fernhill Grocer|10.00||${closing}
    |Closing balance|||${closing}`;
  const pages = [`Statement\n${account("40017123", "50.00", "40.00")}`, account("50020456", "900.00", "890.00")];
  expect((await read(...pages)).balances).toEqual(["40.00", "890.00"]);
  expect((await read(pages[0], pages[1].replace("10.00", "11.00"))).status).toBe("needs_mapping");
});

test.each([
  ["a row is lost", CARD.replace("12/28|Fernhill Grocer|||40.00", "")],
  ["a digit is wrong", DAILY.replace("12.50", "12.60")],
  ["the last page is lost", `Closing balance||20.00\n${NEWEST_FIRST}`],
  [
    "nothing says that a mostly positive list is a card's",
    CARD.replace(/Minimum.*|Card |Payment Thank You|Grocer/g, ""),
  ],
  ["it is a supplier's", `${CARD}\n\nYou used 210 kWh`],
])("nothing counts where %s", async (_, page) => {
  expect(await read(page)).toMatchObject({ status: "needs_mapping", rows: [], issues: [{ field: "role" }] });
});

test("rows that nothing proves count once they are confirmed, and only in that file", async () => {
  const list = (amount) =>
    printed(
      `Account statement\nDate|Description||Amount\n14/03/2026|Fernhill Grocer||${amount}\n15/03/2026|Kettle Rail||-2.00`,
    );
  const files = { "march.pdf": list("-9.00"), "april.pdf": list("-8.00") };
  const before = await open(files);
  expect(before.importCsv({ file: "march.pdf", mapping: { role: "bank" } }).result.preview).toMatchObject([
    { amount: "-9.00" },
    {},
  ]);
  const after = await open(files, [before.importCsv({ file: "march.pdf", save: true }).write]);
  expect(after.overview({}).files.map(({ file, status }) => `${file} ${status}`)).toEqual([
    "april.pdf needs_mapping",
    "march.pdf ok",
  ]);
});

test("missing pages are told of", async () => {
  expect((await read(`${NEWEST_FIRST}\n\nPage 1 of 2`)).warnings).toMatchObject([{ code: "missing_pages" }]);
});

test("a scan and a locked file are named, and can be set aside", async () => {
  const key = `<${"ab".repeat(32)}>`;
  const locked = pdfFile([[]], `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -1 /O ${key} /U ${key} >>`);
  expect(await readOne("a.pdf", locked)).toMatchObject({
    status: "error",
    message: expect.stringContaining("password"),
  });
  expect(await read("")).toMatchObject({ status: "error", message: expect.stringContaining("scan") });
  expect((await readOne("a.pdf", printed(""), { role: "ignore" })).ledger.overview({}).files).toMatchObject([
    { status: "not_counted" },
  ]);
});

test("pages have a limit", async () => {
  expect((await read(...Array(1001).fill(""))).message).toContain("1,000 pages");
});

test("a card's statement that closes with a mere total, and prints its date above the day that payment is due", async () => {
  const { rows, balances } = await read(`Statement date|Payment due date||Credit limit
    01-08-2025|24-08-2025||2,000.00
    Date|Description|||Amount
    |Last month's balance|||40.00
    02/07|Payment by internet|||(40.00)
    13/07|Juniper Diner|||4.20
    18/07|Fernhill Grocer|||13.45
    |Total amount due|||17.65`);
  expect([rows, balances]).toEqual([
    ["2025-07-02 40.00 Payment by internet", "2025-07-13 -4.20 Juniper Diner", "2025-07-18 -13.45 Fernhill Grocer"],
    ["-17.65"],
  ]);
});

test.each([
  ["a heading", "Girokonto in CHF", "Fernhill"],
  ["a column", "Girokonto", "CHF"],
])("the currency may stand in %s", async (_, heading, text) => {
  const { preview } = await read(`Statement|${heading}
    Date|Details||Amount|Balance
    |Opening balance|||10.00
    2025-03-14|${text}||-4.00|6.00`);
  expect(preview).toMatchObject([{ currency: "CHF" }]);
});

test("a page whose drawing breaks off is refused, though the rows above the break add up", async () => {
  const whole = printed(`${DAILY}\n3 Jan|Kettle Rail|10.00||880.00`);
  const broken = Buffer.from(whole.toString("latin1").replace("(3 Jan)", "(3 Jan "), "latin1");
  const [before, after] = await Promise.all([whole, broken].map((bytes) => readOne("a.pdf", bytes)));
  expect([before.rows.length, after.status, after.message]).toEqual([4, "error", expect.stringContaining("damaged")]);
});
