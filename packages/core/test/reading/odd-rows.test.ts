import { describe, expect, test } from "vitest";
import { openLedger } from "../../src/index.js";
import { createFolderReader } from "../../src/sources/folder-reader.js";
import { fileOf, read, render, rowsOf } from "./read.js";

const lines = (...all) => `${all.join("\n")}\n`;
const dated = (header, ...rows) => lines(`Date,${header}`, ...rows.map((row, at) => `2025-03-${14 + at},${row}`));
/** Each row's amount, and `error` for each that cannot be read. */
const amounts = (text) => {
  const reading = read(text);
  return (
    [
      ...rowsOf(reading).flatMap(({ amount, isPosted }) => (isPosted ? amount : [])),
      ...reading.rowErrors.map(() => "error"),
    ].join(" ") || reading.message
  );
};

describe("a download that stops", () => {
  const whole = lines(
    "ID,Date,Description,Amount,Balance,Note",
    ...[1, 2, 3, 4].map(
      (day) => `CARD-77${day},2025-03-0${day},Fernhill,-1.25,${(100 - day * 1.25).toFixed(2)},by card`,
    ),
  );
  const isComplete = (text) => openLedger({ files: [fileOf("a.csv", text)], currency: "EUR" }).totals({}).complete;

  test("anywhere before its last row's last cell makes the answer incomplete", () => {
    const start = whole.indexOf("CARD-774");
    const silent = Array.from({ length: whole.lastIndexOf(",") - start })
      .map((_, at) => whole.slice(0, start + at + 1))
      .filter(isComplete);
    expect(silent).toEqual([]);
  });

  test("inside a balance that ends the row does too, unless the file drops its zeros", () => {
    const text = whole.replaceAll(/,(Note|by card)/g, "");
    expect(read(text.slice(0, -2)).warnings).toMatchObject([{ code: "cut_short", incomplete: true }]);
    expect(
      isComplete("Date,Text,Amount,Balance\n2025-03-01,A,-1.25,9.25\n2025-03-02,B,-0.75,8.50\n2025-03-03,C,-1,7.5"),
    ).toBe(true);
  });

  test.each(["", "End of statement", "Printed by the bank,today"])("is not a file that ends in %j", (footer) => {
    expect(isComplete((whole + footer).trimEnd())).toBe(true);
  });
});

test.each([
  ["Cafe,,0.50,80.00", "-11.00 -3.00 error"],
  ["Monthly fee,N/A,0.50,80.00", "-11.00 -3.00 error"],
  ["Monthly fee,,9.00,80.00", "-11.00 -3.00 -9.00"],
])("beside a fee, the row %s gives %s", (row, expected) => {
  expect(amounts(dated("Description,Amount,Fee,Balance", "Shop,-10.00,1.00,92.00", "Bus,-2.00,1.00,89.00", row))).toBe(
    expected,
  );
});

test("a table of rates that is not the European Central Bank's is asked about", () => {
  const files = [fileOf("rates.csv", "Date,GBP,JPY\n2025-03-04,0.7812,149.5\n")];
  expect(openLedger({ files }).importCsv({ file: "rates.csv" }).result.issues).toMatchObject([
    { field: "default_currency" },
  ]);
  const { write } = openLedger({ files }).importCsv({
    file: "rates.csv",
    mapping: { default_currency: "USD" },
    save: true,
  });
  expect(createFolderReader().read(files, write ? [write] : [])[0].statements[0].rows.symbol?.values).toEqual(["USD"]);
});

describe("a broker's rows", () => {
  const broker = (...rows) => amounts(dated("Action,Symbol,Quantity,Amount", "Buy,ACME,2,-20.00", ...rows));

  test.each([
    ["Monthly statement,,,", "-20.00"],
    ["Stock Split,ACME,2,", "-20.00 0.00"],
    ["Transfer in,ACME,2,", "-20.00 0.00"],
    ["Sell,ACME,1,", "-20.00 error"],
    ["Dividend,ACME,,", "-20.00 error"],
    [",ACME,1,", "-20.00 error"],
    ['Sell,ACME,"0,7667",5.00', "-20.00 5.00"],
  ])("%s gives %s", (row, expected) => {
    expect(broker("Sell,ACME,1.5,0.00", row).replace(" 0.00", "")).toBe(expected);
  });

  test("with no signs take them from the action, and from a column that says buy or sell", () => {
    const rows = [
      "TOP_UP,,,,9.00",
      "ORDER,BUY,ACME,1,5.00",
      "ORDER,SELL,ACME,1,6.00",
      "WITHDRAWAL,,,,2.00",
      "CUSTODY_FEE,,,,0.10",
      "FEE_REFUND,,,,0.10",
      "TRANSFER,,,,1.00",
    ];
    expect(amounts(dated("Type,Buy / Sell,Ticker,Quantity,Total", ...rows))).toBe(
      "9.00 -5.00 6.00 -2.00 -0.10 0.10 error",
    );
  });

  test.each([
    ["Sweep of 4.00 EUR", "-4.00 -1.00 -2.00 -3.00"],
    ["Sweep of 5.00 EUR", "-1.00 -2.00 -3.00 error"],
  ])("with no amount move the balance by what they quote: %s", (text, expected) => {
    const rows = [
      `2025-03-17,${text},,10.00`,
      "2025-03-16,A,-1.00,14.00",
      "2025-03-15,B,-2.00,15.00",
      "2025-03-14,C,-3.00,17.00",
    ];
    const [newestFirst, oldestFirst] = [rows, rows.toReversed()].map((own) =>
      amounts(lines("Date,Description,Amount,Balance", ...own)),
    );
    expect([newestFirst, oldestFirst.split(" ").toSorted()]).toEqual([expected, expected.split(" ").toSorted()]);
  });
});

test("an exchange on one line is a row in each currency, and only its fee is spent", () => {
  const text = lines(
    "ID,Status,Direction,Created on,Source fee amount,Source amount (after fees),Source currency,Target name,Target amount (after fees),Target currency",
    "BALANCE-90417,COMPLETED,NEUTRAL,2025-03-14 10:00:01,0.50,99.50,EUR,Ada Quist,108.20,USD",
    "CARD-90418,COMPLETED,OUT,2025-03-15 11:00:02,0.00,8.00,USD,Juniper Diner,8.00,USD",
  );
  const { summary } = openLedger({ files: [fileOf("a.csv", text)] }).totals({ kind: "spending" });
  expect([amounts(text), summary.map(({ total, currency }) => `${total} ${currency}`)]).toEqual([
    "-100.00 108.20 -8.00",
    ["-0.50 EUR", "-8.00 USD"],
  ]);
});

test.each([
  [
    lines("Date,Note,Amount,Beginning Balance,Ending Balance", ",,,$20.00,", "2025-03-14,Lunch,-5.00,,", ",,,,$15.00"),
    ["20.00 after 2025-03-13", "15.00 after 2025-03-14"],
  ],
  [
    lines("Ledger Balance : 15.00 as of 20250331", "Date,Note,Amount", "2025-03-14,Lunch,-5.00"),
    ["15.00 after 2025-03-31"],
  ],
  [lines("Ledger Balance,15.00", "Date,Note,Amount", "2025-03-14,Lunch,-5.00"), []],
])("stated balances are kept: %#", (text, expected) => {
  expect(render(read(text)).match(/(?<=balance ).*/g) ?? []).toEqual(expected);
});

test.each([
  [
    "a header on two lines",
    lines("Date,Details,Amount,", ",,Money in,Money out", "2025-03-14,Ann,5.00,", "2025-03-15,Acme,,2.00"),
    "5.00 -2.00",
  ],
  [
    "Latin letters among Cyrillic ones",
    lines("Дата,Деталі,Cума списання,Cума зарахування", "2025-03-14,Кава,5.00,", "2025-03-15,Борг,,2.00"),
    "-5.00 2.00",
  ],
  [
    "a balance before each row",
    dated("Beginsaldo,Eindsaldo,Bedrag,Omschrijving", "10.00,6.00,-4.00,Kaas", "6.00,9.00,3.00,Bram"),
    "-4.00 3.00",
  ],
  [
    "a total that includes its fee",
    dated("Notes,Subtotal,Total (inclusive of fees),Fees", "Shop,-9.00,-10.00,1.00"),
    "-10.00",
  ],
  ["tildes", lines("DATE~|~Description~|~AMT", "2025-03-14~|~Shop~|~-4.00"), "-4.00"],
  [
    "rules and a block of sums",
    lines(
      "Date,Narration,Withdrawal,Deposit,Balance",
      "*****,*****,*****,*****,*****",
      "2025-03-14,Shop,4.00,,6.00",
      "Opening Balance,,Debits,Credits,Closing Bal",
      "10.00,,4.00,0.00,6.00",
    ),
    "-4.00",
  ],
])("a table with %s is read", (_, text, expected) => {
  expect(amounts(text)).toBe(expected);
});

test("an exchange's assets are never added together", () => {
  const reading = read(dated("type,asset,amount", "trade,EUR,-50.00", "trade,BTC,0.0005", "trade,EUR,-1.00"));
  expect(rowsOf(reading).map(({ currency }) => currency)).toEqual(["EUR", "BTC", "EUR"]);
});

test("a headerless card export that fills one column takes its side from the account's other exports", () => {
  const files = [
    fileOf(
      "visa 2025-01.csv",
      lines("2025-01-14,OAK GYM,20.00,", "2025-01-15,ELM DENTAL,30.00,", "2025-01-16,PAYMENT THANK YOU,,50.00"),
    ),
    fileOf("visa 2025-02.csv", lines("2025-02-14,OAK GYM,20.00,")),
    fileOf("visa 2025-03.csv", lines("2025-03-14,ELM DENTAL,,30.00")),
  ];
  const [, purchases, credits] = createFolderReader().read(files, []);
  expect([purchases, credits].map((reading) => rowsOf(reading)[0].amount)).toEqual(["-20.00", "30.00"]);
});

test("a wallet's neutral rows take their way from their words, unless they stay inside it", () => {
  const rows = [
    "商户消费,支出,零钱",
    "零钱充值,/,银行卡",
    "零钱提现,/,银行卡",
    "零钱充值,/,银行卡",
    "余额宝-转入,不计收支,余额",
    "理财,/,银行卡",
    "转账,收入,/",
  ];
  expect(amounts(dated("交易类型,收/支,支付方式,金额", ...rows.map((row) => `${row},5.00`)))).toBe(
    "-5.00 5.00 -5.00 5.00 5.00 error error",
  );
});

test("a broker's kinds of row are known by their words", () => {
  const { statements } = read(
    dated("Transaktionen,Symbol,Name,Anzahl,Betrag", "Kauf,ACME,Acme,2,-20.00", "Dividende,ACME,Acme,1,0.40"),
  );
  expect(statements[0].rows.type?.values).toEqual(["Kauf", "Dividende"]);
});

test.each([
  ["-3.00", "-1.00 -2.00"],
  ["-4.00", "-1.00 -2.00 error"],
])("below rows with no words, a bare %s is a total only if it is their sum", (amount, expected) => {
  expect(amounts(`${dated("Amount", "-1.00", "-2.00")},${amount}\n`)).toBe(expected);
});

test("a wallet's neutral top-up is a move, and its yield is income", () => {
  const rows = [
    "午餐,支出,余额,5.00",
    "余额宝-转入,不计收支,银行卡,90.00",
    "余额宝-收益发放,不计收支,余额宝,0.10",
    "红包,收入,,2.00",
  ];
  const { transactions } = openLedger({
    files: [fileOf("a.csv", dated("商品说明,收/支,收/付款方式,金额", ...rows))],
  }).listTransactions({});
  expect(transactions.map(({ kind }) => kind)).toEqual(["spending", "transfer", "income", "income"]);
});
