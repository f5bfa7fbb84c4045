import { expect, test } from "vitest";
import { card, codes, csv, daily, failure, folder, PLAIN } from "./folder.js";

const two = (a, b, names = ["checking-4417.csv", "savings-8820.csv"]) =>
  folder({ [names[0]]: csv(PLAIN, ...a), [names[1]]: csv(PLAIN, ...b) });
const transfers = (books) => books.rows({ kind: "transfer" }).map(({ description }) => description);

test.each([
  ["Online Transfer to SAV ...8820", "Deposit", 2],
  ["Withdrawal", "Transfer from CHK ...4417", 2],
  ["Transfer to savings", "J SMITH", 2],
  ["Umbuchung", "Gutschrift", 2],
  ["ONLINE TRANSFER", "TRANSFER", 2],
  ["Transfer to John Baker", "ACME LTD INVOICE", 0],
  ["CEDAR ROW RENT", "RAMBLERS CLUB", 0],
  ["Transfer", "Payroll Quarry Labs", 0],
  ["Zelle payment to Ann Lee", "Transfer", 0],
  ["TRANSFER TO DAVID LEE", "TRANSFER FROM GRANDMA JONES", 0],
  ["TRANSFER TO OAK PROPERTY MGMT", "DEPOSIT", 0],
  ["Transfer MILLRACE BREWING LTD", "EASTMERE BREWING LTD", 0],
  ["Transfer Jonas Weber holiday", "Jonas Weber savings pot", 2],
  ["ORCHID BANK TRANSFER", "ACH DEPOSIT", 2],
  ["HILLTOP FUEL 8820", "Gift", 0],
])("%s and %s make %i legs", (out, arriving, legs) => {
  expect(transfers(two([`2025-05-02,${out},-500.00`], [`2025-05-03,${arriving},500.00`]))).toHaveLength(legs);
});

test("sums leave them out, unless the other account is outside the selection", () => {
  const { ledger } = two(
    ["2025-05-01,Payroll,2000.00", "2025-05-02,Transfer to savings,-500.00"],
    ["2025-05-03,Transfer from checking,500.00"],
  );
  const outflow = (args) => ledger.cashflow(args).periods[0].outflow;
  expect([outflow(), ledger.cashflow().left_out.transfers.count]).toEqual(["0.00", 2]);
  expect(
    [
      { account: "checking-4417" },
      { exclude: { account: "savings-8820" } },
      { transfers: "include" },
      { kind: "transfer" },
    ].map(outflow),
  ).toEqual(Array(4).fill("-500.00"));
  expect(outflow({ account: "checking-4417", transfers: "exclude" })).toBe("0.00");
});

test("each leg takes the nearest partner within transfer_days", () => {
  const books = two(
    ["2025-05-01,ONLINE TRANSFER,-50.00", "2025-05-05,ONLINE TRANSFER,-50.00"],
    ["2025-05-06,TRANSFER,50.00", "2025-05-08,TRANSFER,50.00"],
  );
  expect(books.rows({ kind: "transfer" }).map(({ date }) => date)).toEqual(["2025-05-05", "2025-05-06"]);
  books.configure({ transfer_days: 7 });
  expect(transfers(books)).toHaveLength(4);
});

test("a card payment pairs with the debit that names the card, not with the equal rent", () => {
  const books = folder({
    "card.csv": card("2025-05-30,PAYMENT THANK YOU,600.00"),
    "checking.csv": csv(PLAIN, "2025-05-30,CEDAR ROW RENT,-600.00", "2025-06-02,OSPREY CARD EPAY 3307,-600.00"),
  });
  expect(transfers(books)).toEqual(["PAYMENT THANK YOU", "OSPREY CARD EPAY 3307"]);
});

test.each([
  ["monzo.csv", "FASTER PAYMENT FROM J SMITH Sent from Monzo,45.00", 0],
  ["monzo.csv", "Transfer to Monzo,-45.00", 1],
  ["Main4521.csv", "TRANSFER TO LANDLORD 4521 ELM ST,-1200.00", 0],
  ["Main4521.csv", "TRANSFER TO J SMITH XXXX4521,-1200.00", 1],
  ["savings.csv", "TRANSFER TO LINCOLN SAVINGS BANK MORTGAGE,-950.00", 0],
])("beside %s, %s alone is %i transfers", (name, row, count) => {
  const others = ["2025-05-01,Baker,-4.00", "2025-05-30,Fuel,-40.00"];
  expect(
    transfers(
      two([`2025-05-10,${row}`, "2025-05-11,Inn,-9.00", "2025-05-12,Vet,-9.50"], others, ["checking.csv", name]),
    ),
  ).toHaveLength(count);
});

test.each([
  ["BILL PAY FIRST NATIONAL BANK OMAHA", ["250.00"], 2],
  ["DEBIT CARD PAYMENT TO ORCHID", ["451.37"], 2],
  ["ORCHID DD", ["250.00", "300.00"], 4],
  ["ORCHID DD", ["250.00", "250.00", "250.00"], 6],
  ["CEDAR ROW RENT", ["250.00", "250.00"], 2],
])("a card paid by %s with %j makes %i legs", (text, amounts, legs) => {
  const books = folder({
    "card.csv": card(...amounts.map((amount, month) => `2025-0${month + 5}-10,PAYMENT THANK YOU,${amount}`)),
    "checking.csv": csv(PLAIN, ...amounts.map((amount, month) => `2025-0${month + 5}-09,${text},-${amount}`)),
  });
  expect(transfers(books)).toHaveLength(legs);
  expect(books.findings("possible_transfer")).toHaveLength(amounts.length * 2 - legs);
});

test.each([
  ["MR A SMITH RAINY DAY STO", "A SMITH RAINY DAY", [300, 300, 300], 6],
  ["MR A SMITH RAINY DAY STO", "A SMITH RAINY DAY", [300, 200], 0],
  ["TICKET SHOP", "Fast Transfer From S JONES", [71, 72, 75], 0],
  ["CEDAR ROW RENT", "A SMITH", [300, 300, 300], 0],
])("%s mirrored by %s for %j makes %i legs", (out, arriving, amounts, legs) => {
  const rows = (text, sign) => amounts.map((amount, month) => `2025-0${month + 1}-15,${text},${sign}${amount}.00`);
  expect(transfers(two(rows(out, "-"), rows(arriving, "")))).toHaveLength(legs);
});

test("an account that lives on nameless payments is a card, whatever its files are called", () => {
  const books = folder({
    "data.csv": csv(PLAIN, ...daily("05", 1, 9), "2025-05-20,BPAY PAYMENT,131.40", "2025-06-20,BPAY PAYMENT,63.74"),
    "checking.csv": csv(PLAIN, "2025-05-18,BPAY ORCHID MC,-131.40", "2025-06-18,BPAY ORCHID MC,-63.74"),
  });
  expect(transfers(books)).toHaveLength(4);
});

test("one leg is enough for a payment on a card or a named account, and check says so", () => {
  const books = folder({
    "card.csv": card("2025-05-30,PAYMENT THANK YOU,600.00"),
    "checking.csv": csv(PLAIN, "2025-07-01,Payment to card ending in 3307,-75.00"),
  });
  expect([transfers(books).length, books.findings("unpaired_transfer").length, books.ledger.check().ok]).toEqual([
    2,
    2,
    true,
  ]);
});

test("paying a card that is not in the folder stays spending, with a finding", () => {
  const books = folder({
    "checking.csv": csv(PLAIN, "2025-07-01,CREDIT CARD PAYMENT,-75.00", "2025-08-01,CREDIT CARD PAYMENT,-95.00"),
  });
  expect([
    books.ledger.totals({ kind: "spending" }).groups[0].total,
    books.findings("possible_transfer").length,
  ]).toEqual(["-170.00", 1]);
});

test("a sum warns of rows that may be neither income nor spending", () => {
  const books = two(
    ["2025-05-01,CREDIT CARD PAYMENT,-75.00", "2025-05-10,Transfer to ...8820,-99.00"],
    ["2025-05-02,Fee,-1.00", "2025-05-20,Fee,-2.00"],
  );
  expect([codes(books.ledger.cashflow()), books.ledger.cashflow().complete]).toEqual([
    ["possible_transfer", "unpaired_transfer"],
    true,
  ]);
});

test("a counterparty account decides either way", () => {
  const header = "Account Number,Date,Description,Counterparty Account,Amount";
  const withCounterparty = (number) =>
    folder({
      "a.csv": csv(header, `41190263,2025-05-02,Transfer,${number},-72.00`),
      "b.csv": csv(header, "55802914,2025-05-02,Transfer,,72.00"),
    });
  expect([transfers(withCounterparty("55802914")).length, transfers(withCounterparty("66305512")).length]).toEqual([
    2, 0,
  ]);
});

test("the user can unmark one, or pair legs across currencies", () => {
  const header = `${PLAIN},Currency`;
  const books = folder({
    "home.csv": csv(header, "2025-05-02,Wire,-110.00,USD", "2025-05-04,Rent,-90.00,USD"),
    "abroad.csv": csv(header, "2025-05-09,Eingang,100.00,EUR"),
  });
  expect(
    failure(() => books.configure({ edits: [{ transaction: books.row("Wire").id, pair_with: books.row("Rent").id }] }))
      .code,
  ).toBe("INVALID_ARGUMENT");
  books.configure({ edits: [{ transaction: books.row("Wire").id, pair_with: books.row("Eingang").id }] });
  expect(transfers(books)).toEqual(["Wire", "Eingang"]);

  const paired = two(["2025-05-02,ONLINE TRANSFER,-50.00"], ["2025-05-02,TRANSFER,50.00"]);
  paired.configure({ edits: [{ transaction: paired.row("ONLINE").id, set: { kind: "spending" } }] });
  expect(paired.kinds()).toEqual({ "ONLINE TRANSFER": "spending", TRANSFER: "income" });
});
