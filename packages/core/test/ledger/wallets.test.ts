import { describe, expect, test } from "vitest";
import { card, csv, folder, PLAIN } from "./folder.js";

const PAYPAL = "Date,Time,TimeZone,Name,Type,Status,Currency,Gross,Fee,Net,Balance";
const VENMO = "ID,Datetime,Type,Status,Note,From,To,Amount (total),Amount (fee),Funding Source,Destination";
const REVOLUT = "Type,Product,Started Date,Completed Date,Description,Amount,Fee,Currency,State,Balance";
const BROKER = "Date,Action,Symbol,Description,Quantity,Amount";

/** Rows of name, type, currency, amount and balance, at one instant. */
const paypal = (day, ...rows) =>
  rows.map((row) => {
    const [name, type, currency, amount, balance] = row.split(",");
    return `2025-05-${day},09:14:02,GMT,${name},${type},Completed,${currency},${amount},0.00,${amount},${balance}`;
  });
const bank = (...rows) => csv(PLAIN, "2025-05-01,Payroll,900.00", ...rows, "2025-05-28,Baker,-1.00");
const sums = ({ ledger }) =>
  ledger.cashflow().summary.map(({ currency, income, spending }) => `${currency} ${income} ${spending}`);
const why = (books, row) => books.ledger.explain({ ids: [row.id] }).rows[0];

describe("a wallet purchase counts once", () => {
  const funded = paypal(
    "10",
    "Quillon Books,Express Checkout Payment,USD,-150.00,-150.00",
    ",Bank Deposit to PP Account,USD,150.00,0.00",
  );

  test.each([
    "PAYPAL INST XFER QUILLON WEB ID: PAYPALSI77",
    "PAYPAL PURCHASE QUILLON",
    "PP*QUILLON",
    "PayPal Europe S.a.r.l. Lastschrift",
  ])("on the wallet's day, under the shop's name, where the bank says %s", (text) => {
    const books = folder({ "Download.csv": csv(PAYPAL, ...funded), "bank.csv": bank(`2025-05-13,${text},-150.00`) });
    expect(books.rows({ kind: "spending", min_amount: "2" })).toMatchObject([
      { date: "2025-05-10", payee: "Quillon Books" },
    ]);
    expect([sums(books), books.ledger.cashflow().complete]).toEqual([["USD 900.00 -151.00"], true]);
    expect(why(books, books.row(text)).why).toMatch(/This row names PayPal.*other account is "Download"/);
  });

  test("where the wallet's last row, the money from the bank, is still called pending", () => {
    const books = folder({
      "Download.csv": csv(PAYPAL, funded[0], funded[1].replace("Completed", "Pending")),
      "bank.csv": bank("2025-05-13,PAYPAL INST XFER,-150.00"),
    });
    expect(sums(books)).toEqual(["USD 900.00 -151.00"]);
  });

  test.each([
    ["-150.00", "-151.00"],
    ["50.00", "-301.00"],
  ])("in a download of payments alone, unless the wallet's own money paid: balance %s", (balance, spent) => {
    const books = folder({
      "Download.csv": csv(PAYPAL, ...paypal("10", `Quillon Books,Express Checkout Payment,USD,-150.00,${balance}`)),
      "bank.csv": bank("2025-05-13,PAYPAL INST XFER,-150.00"),
    });
    expect(sums(books)).toEqual([`USD 900.00 ${spent}`]);
  });

  test("where a credit card paid, and its refund once as well", () => {
    const refund = paypal(
      "20",
      "Quillon Books,Payment Refund,USD,150.00,150.00",
      ",General Credit Card Withdrawal,USD,-150.00,0.00",
    );
    const books = folder({
      "Download.csv": csv(PAYPAL, ...funded, ...refund),
      "card.csv": card("2025-05-10,PAYPAL *QUILLON,-150.00", "2025-05-21,PAYPAL *QUILLON REFUND,150.00"),
    });
    expect(books.rows({ from: "2025-05", kind: "spending" }).map(({ account }) => account)).toEqual([
      "Download",
      "Download",
    ]);
  });

  test("without its authorisation, hold and release, which break no balance", () => {
    const rows = [
      ...paypal(
        "08",
        "Quillon Books,General Authorization,USD,-40.00,100.00",
        ",Account Hold for Open Authorization,USD,-40.00,60.00",
      ),
      ...paypal(
        "10",
        "PayPal,Reversal of General Account Hold,USD,40.00,100.00",
        "Quillon Books,Express Checkout Payment,USD,-40.00,60.00",
      ),
    ];
    const books = folder({ "Download.csv": csv(PAYPAL, ...rows) });
    expect(books.rows().map(({ kind }) => kind)).toEqual(["transfer", "transfer", "spending"]);
    expect(books.ledger.cashflow()).toMatchObject({
      complete: true,
      warnings: [],
      left_out: { not_posted: { count: 1 } },
    });
  });

  const converted = (conversion, payment = "Express Checkout Payment", sign = "-", other = "") =>
    paypal(
      "10",
      `Quillon Books,${payment},EUR,${sign}60.00,${sign}60.00`,
      `,${conversion},USD,${sign}71.35,${sign}71.35`,
      `,${conversion},EUR,${other}60.00,0.00`,
      `,Bank,USD,${other}71.35,0.00`,
    );

  test.each(["General Currency Conversion", "Almenn gjaldeyrisskipti"])(
    "in the currency that paid for it, after a %s",
    (conversion) => {
      const books = folder({ "Download.csv": csv(PAYPAL, ...converted(conversion)) });
      const [paid, ...others] = books.rows({ kind: "spending" });
      expect([paid, others]).toMatchObject([{ amount: "-71.35", currency: "USD", payee: "Quillon Books" }, []]);
      expect(why(books, paid).linked_to.line).toBe(2);
      expect(books.rows({ kind: "transfer" })).toHaveLength(3);
    },
  );

  test("with what the user says of the shop's row, until the user counts that row itself", () => {
    const books = folder({ "Download.csv": csv(PAYPAL, ...converted("General Currency Conversion")) });
    books.configure({ rules: [{ when: { text: "quillon" }, set: { category: "Books" } }] });
    expect(books.ledger.totals({ category: "Books" }).summary).toMatchObject([{ total: "-71.35", currency: "USD" }]);
    books.configure({ edits: [{ transaction: books.rows()[0].id, set: { kind: "spending" } }] });
    expect(sums(books)).toEqual(["EUR 0.00 -60.00"]);
  });

  test.each([
    ["Payment Refund", "USD 0.00 71.35"],
    ["Website Payment", "EUR 60.00 0.00"],
  ])("a converted %s gives %s", (type, sum) => {
    expect(
      sums(folder({ "Download.csv": csv(PAYPAL, ...converted("General Currency Conversion", type, "", "-")) })),
    ).toEqual([sum]);
  });

  test("where equal purchases follow each other faster than their debits", () => {
    const second = funded.map((row) => row.replace("05-10", "05-15"));
    const books = folder({
      "Download.csv": csv(PAYPAL, ...funded, ...second),
      "bank.csv": bank("2025-05-14,PAYPAL,-150.00", "2025-05-19,PAYPAL,-150.00"),
    });
    expect(sums(books)).toEqual(["USD 900.00 -301.00"]);
  });

  test("and the bank's debit stands for one that the wallet's exports lack", () => {
    const again = paypal(
      "15",
      "Quillon Books,Express Checkout Payment,USD,-20.00,-20.00",
      ",Bank Deposit to PP Account,USD,20.00,0.00",
    );
    const debits = [
      "2025-05-11,PAYPAL PAYMENT,-150.00",
      "2025-05-16,PAYPAL PAYMENT,-20.00",
      "2025-05-27,PAYPAL PAYMENT,-33.00",
    ];
    expect(sums(folder({ "Download.csv": csv(PAYPAL, ...funded, ...again), "bank.csv": bank(...debits) }))).toEqual([
      "USD 900.00 -204.00",
    ]);
  });
});

describe("a wallet with no row for the money coming in", () => {
  const pays = (funding, day = "10") =>
    `41000${day},2025-05-${day}T18:11:03,Payment,Complete,dog,Ada Quist,Waggle Walks,- $120.00,,${funding},`;
  const friend = "4100099,2025-05-11T08:00:00,Payment,Complete,piano,Pia Lind,Ada Quist,+ $120.00,,,Venmo balance";
  const debit = (day) => `2025-05-${day},VENMO PAYMENT 10405,-120.00`;

  test("takes the bank's debit for the purchase, and not for a friend's equal payment", () => {
    const books = folder({
      "statement.csv": csv(VENMO, pays("ORCHID Checking *4417"), friend),
      "bank.csv": bank(debit(11)),
    });
    expect(sums(books)).toEqual(["USD 1020.00 -121.00"]);
    expect(why(books, books.row("VENMO PAYMENT"))).toMatchObject({
      kind: "transfer",
      linked_to: { file: "statement.csv", line: 2 },
    });
  });

  test("keeps that purchase out of the wallet's balance and its account in the journal", () => {
    const books = folder({ "statement.csv": csv(VENMO, pays("ORCHID Checking *4417"), friend) });
    books.configure({ accounts: [{ name: "statement", opening_balance: { date: "2025-05-01", amount: "5.00" } }] });
    expect([books.ledger.balances().accounts[0].balance, books.accounts()]).toEqual(["125.00", [["statement", 2]]]);
    expect([...books.ledger.export({ format: "journal" }).chunks].join("")).toMatch(/Equity:Transfers +-120.00/);
  });

  test.each([
    ["Venmo balance", 11, 2],
    ["ORCHID Checking", "08", 2],
    ["ORCHID Checking", "09", 1],
    ["ORCHID Checking", 15, 1],
    ["ORCHID Checking", 16, 2],
  ])("paid from %s, a debit on the %sth leaves %i payments", (funding, day, count) => {
    const books = folder({ "statement.csv": csv(VENMO, pays(funding)), "bank.csv": bank(debit(day)) });
    expect(books.rows({ kind: "spending", min_amount: "120" })).toHaveLength(count);
  });

  test("gives each purchase one debit", () => {
    const books = folder({
      "statement.csv": csv(VENMO, pays("ORCHID Checking")),
      "bank.csv": bank(debit(11), debit(12)),
    });
    expect(books.rows({ kind: "transfer" }).map(({ date }) => date)).toEqual(["2025-05-11"]);
  });

  test("charges the fee of a cash-out where it was charged", () => {
    const cashOut = "4100001,2025-05-17T13:39:44,Instant Transfer,Issued,,,,- $302.43,- $5.29,,Visa Debit *4394";
    const books = folder({
      "statement.csv": csv(VENMO, pays("Venmo balance"), cashOut),
      "bank.csv": bank("2025-05-17,VENMO*Quist Ada Visa Direct,297.14"),
    });
    expect(sums(books)).toEqual(["USD 900.00 -126.29"]);
    expect(books.row("Instant").parts).toMatchObject([{ amount: "-297.14" }, { amount: "-5.29", purpose: "fees" }]);
  });
});

describe("a wallet that is topped up", () => {
  const revolut = (...rows) =>
    csv(
      REVOLUT,
      ...rows.map(
        ([type, text, amount, fee = "0.00", currency = "USD"]) =>
          `${type},Current,2025-05-10 09:10:00,2025-05-10 09:10:00,${text},${amount},${fee},${currency},COMPLETED,`,
      ),
    );

  test.each([
    ["TOPUP", "Apple Pay top-up by *9911", "50.00", "transfer"],
    ["TOPUP", "Payment from Harrow Creek Studio", "50.00", "income"],
    ["TRANSFER", "To USD Holidays", "-50.00", "transfer"],
    ["TRANSFER", "To Eve Holidays", "-50.00", "spending"],
    ["EXCHANGE", "Exchanged to CHF", "-50.00", "transfer"],
    ["FEE", "Currency exchange fee", "-50.00", "spending"],
    ["ATM", "Cash withdrawal", "-50.00", "spending"],
  ])("alone, %s %s %s is %s", (type, text, amount, kind) => {
    const books = folder({ "a.csv": revolut([type, text, amount]) });
    expect([books.rows()[0].kind, books.ledger.cashflow().warnings]).toEqual([kind, []]);
  });

  test("an exchange costs its stated fee, and its spread is not counted", () => {
    const books = folder({
      "usd.csv": revolut(["EXCHANGE", "Exchanged to CHF", "-500.00", "2.50"]),
      "chf.csv": revolut(["EXCHANGE", "Exchanged to CHF", "441.85", "0.00", "CHF"]),
    });
    expect(sums(books)).toEqual(["USD 0.00 -2.50"]);
    expect(why(books, books.rows()[0])).toMatchObject({
      why: expect.stringContaining("share an instant"),
      linked_to: { file: "usd.csv" },
    });
  });

  test("rows of one instant and wording are a move in any language, but not a payment and its refund", () => {
    const kinds = (...rows) =>
      folder({ "a.csv": revolut(...rows) })
        .rows()
        .map(({ kind }) => kind);
    expect(kinds(["TRANSFER", "Til ferie", "-50.00"], ["TRANSFER", "Til ferie", "50.00"])).toEqual([
      "transfer",
      "transfer",
    ]);
    expect(kinds(["CARD_PAYMENT", "Kiosk", "-50.00"], ["CARD_PAYMENT", "Kiosk", "50.00"])).toEqual([
      "spending",
      "refund",
    ]);
    expect(kinds(["TRANSFER", "Til Eva", "-50.00"], ["TRANSFER", "Fra Per", "50.00", "0.00", "CHF"])).toEqual([
      "spending",
      "income",
    ]);
  });

  test("the top-up takes the debit that names the wallet, and not an equal card payment or the rent", () => {
    const books = folder({
      "a.csv": revolut(["TOPUP", "Top-up by *9911", "900.00"]),
      "bank.csv": bank(
        "2025-05-10,CEDAR ROW RENT,-900.00",
        "2025-05-10,CREDIT CARD PAYMENT,-900.00",
        "2025-05-12,Revolut**3079* Dublin,-900.00",
      ),
    });
    expect(books.rows({ kind: "transfer" }).map(({ date }) => date)).toEqual(["2025-05-10", "2025-05-12"]);
  });

  test("a top-up that gives the paying account's number does not take that account's rent", () => {
    const rent = ["03", "04", "05"].map((month) => `2025-${month}-10,STANDING ORDER CEDAR ROW,-900.00`);
    const books = folder({ "a.csv": revolut(["TOPUP", "Top-up by *4417", "900.00"]), "bank-4417.csv": bank(...rent) });
    expect([books.rows({ kind: "transfer" }).length, books.ledger.cashflow().complete]).toEqual([1, true]);
  });

  test.each([
    ["Revolut**3079*", "transfer"],
    ["REVOLUTION CYCLES", "spending"],
    ["TO PIA LIND Sent from Revolut", "spending"],
  ])("%s with no other leg is %s", (text, kind) => {
    const books = folder({
      "a.csv": revolut(["CARD_PAYMENT", "Kiosk", "-4.00"]),
      "bank.csv": bank(`2025-05-27,${text},-75.00`),
    });
    expect(books.row(text).kind).toBe(kind);
  });
});

describe("a broker", () => {
  const rows = [
    "2025-05-12,Buy,WRLD,WORLD FUND,4,-790.00",
    "2025-05-20,Reinvest Dividend,WRLD,WORLD FUND,,9.90",
    "2025-05-20,Reinvest Shares,WRLD,WORLD FUND,0.05,-9.90",
  ];

  test.each(["FID BKG SVC LLC MONEYLINE", "ORCHID BROKERAGE", "WS INVESTMENTS"])("takes a deposit from %s", (text) => {
    const books = folder({
      "a.csv": csv(BROKER, "2025-05-11,Funds Received,,Cash,,800.00", ...rows),
      "bank.csv": bank(`2025-05-10,${text},-800.00`),
    });
    expect(sums(books)).toEqual(["USD 909.90 -1.00"]);
  });

  test.each([
    ["Deposit", "Cash", "800.00", "transfer"],
    ["MoneyLink Transfer", "Tfr ORCHID NATIONAL", "-80.00", "transfer"],
    ["Credit Interest", "Cash deposit", "0.40", "income"],
    ["Service Fee", "Transfer", "-8.00", "spending"],
    ["Bill Payment", "Transfer to Prairie Electric", "-80.00", "spending"],
  ])("alone, %s is not mistaken", (action, text, amount, kind) => {
    expect(folder({ "a.csv": csv(BROKER, `2025-05-11,${action},,${text},,${amount}`, ...rows) }).rows()[0].kind).toBe(
      kind,
    );
  });
});

test("a wallet that empties one currency into the next keeps both, though one balance seems to run through them", () => {
  const books = folder({
    "Download.csv": csv(
      PAYPAL,
      ...paypal("13", "Juniper Books,Website Payment,USD,470.00,470.00"),
      ...paypal(
        "19",
        ",General Currency Conversion,USD,-470.00,0.00",
        ",General Currency Conversion,GBP,340.00,340.00",
      ),
      ...paypal("20", "Tindle,Express Checkout Payment,GBP,-20.00,320.00"),
    ),
  });
  expect(sums(books)).toEqual(["GBP 0.00 -20.00", "USD 470.00 0.00"]);
});
