import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { codes, csv, expectRefsToHold, folder, PLAIN } from "./folder.js";

const placed = ({ purpose, purpose_basis }) => (purpose === null ? null : `${purpose} ${purpose_basis}`);
const all = (books) => books.rows().map(placed);
const reason = (books, { id }) => books.ledger.explain({ ids: [id] }).rows[0].purpose_reason;

function purposeOf(text, currency = "USD", amount = "-20.00") {
  const rows = [`2025-03-01,"${text}",${amount},${currency}`, `2025-03-02,Qq,-1.00,${currency}`];
  return placed(folder({ "bank.csv": csv(`${PLAIN},Currency`, ...rows) }).rows()[0]);
}

test.each([
  ["WEGMANS #0412 ITHACA NY", "USD", "groceries brand"],
  ["WAL-MART #2211", "USD", "shopping brand"],
  ["PURCHASE AUTHORIZED ON 03/01 DICK'S SPORTING GOODS 77", "USD", "shopping brand"],
  ["KIDANGO FREMONT CA", "USD", "childcare brand"],
  ["PAYPAL *CRUNCHYROLL 4029357733", "USD", "entertainment brand"],
  ["KLARNA*JYSK", "EUR", "home brand"],
  ["Apple Pay TEGUT 0412", "EUR", "groceries brand"],
  ["GOOGLE *Duolingo", "USD", "education brand"],
  ["DEEZERCOM", "EUR", "entertainment brand"],
  ["CHEESECAKE FACTO", "USD", "dining brand"],
  ["UBER *TRIP", "USD", "transport brand"],
  ["UBER *EATS", "USD", "dining brand"],
  ["MEIJER FUEL 0231", "USD", "transport brand"],
  ["MEIJER 0231 GAS CITY IN", "USD", "groceries brand"],
  ["BOOTS 1142", "GBP", "health brand"],
  ["支付宝-瑞幸咖啡", "CNY", "dining brand"],
  ["TST* MARLOWE AND FINCH", "USD", "dining words"],
  ["SumUp *Baeckerei Krume", "EUR", "groceries words"],
  ["Hirschapotheke am Kino", "EUR", "health words"],
  ["CB CAFE DU THEATRE 02/03", "EUR", "dining words"],
  ["VIR PERMANENT SCI LES TILLEULS LOYER MARS", "EUR", "housing words"],
  ["ALDER HOSPITAL PARKING", "USD", "transport words"],
  ["ALDER ANIMAL HOSPITAL", "USD", "pets words"],
  ["ALDER RENT A CAR", "USD", "travel words"],
  ["SQ *NORTH HAVEN VETERI", "USD", "pets words"],
  ["FinchBarbershop", "USD", "personal_care words"],
  ["FOREIGN TRANSACTION FEE NETFLIX", "USD", "fees words"],
  ["ATM WITHDRAWAL WEGMANS 0412", "USD", "cash words"],
  ["NON-NETWORK ATM FEE", "USD", "fees words"],
  ["NON-STERLING TRANSACTION FEE 0.45", "GBP", "fees words"],
  ["FERN CAFE 12.00 EUR Non-Sterling Transaction Fee 0.45", "GBP", "dining words"],
  ["COMPRA QUINTANA, TARJETA 5489010348482193 , COMISION 0,00", "EUR", null],
  ["Quintana Term: 4IOF7K", "EUR", null],
  ["QUINTANA SPA", "EUR", null],
  ["QUINTANA SPA", "USD", "personal_care words"],
  ["Internet Banking INTERNET BILL PAY 000000123456 QUINTANA", "CAD", null],
  ["Retrait direct /FIDO", "CAD", "utilities brand"],
  ["METRO 412", "CAD", "groceries brand"],
  // Towns, people and words that look like brands.
  ["SHELL BEACH DENTAL", "USD", "health words"],
  ["ZELLE TO SHELL ANDERSON", "USD", "people words"],
  ["ZELLE TO ANN BARBER", "USD", "people words"],
  ["E-TRANSFER SENT WEI LAM PROPERTIES", "CAD", "housing words"],
  ["ZELLE TO ANN BARBER MARCH RENT", "USD", "housing words"],
  ["Überweisung Penny Albrecht", "EUR", null],
  ["FPO JOHN LEWIS", "GBP", null],
  ["HM COURTS SERVICE", "GBP", null],
  ["STATE FARM ARENA", "USD", "entertainment words"],
  ["MONTHLY FEE LITTLE OAKS DAYCARE", "USD", "childcare words"],
  ["DELTA FORGE", "USD", null],
  ["BOOTS 1142", "USD", null],
  ["FINCH AND CO ORANGE CA", "USD", null],
  ["CHURCH STREET PARTNERS", "USD", null],
  ["PAYPAL *QRSTUV", "USD", null],
  ["Pix enviado Quaresma Ltda", "BRL", null],
])("%s in %s is %s", (text, currency, expected) => {
  expect(purposeOf(text, currency)).toBe(expected);
});

test.each([
  ["WEGMANS PAYROLL", "wages words"],
  ["DIRECT DEPOSIT SSA TREAS 310", "benefits brand"],
  ["Zinsgutschrift", "interest words"],
  ["STRIPE PAYOUT", "sales brand"],
  ["QUARRY LTD", null],
])("income from %s is %s", (text, expected) => {
  expect(purposeOf(text, "USD", "900.00")).toBe(expected);
});

test("a brand beats the bank's category, which beats a word and stays as it was", () => {
  const books = folder({
    "card.csv": csv(
      `${PLAIN},Category`,
      "2025-03-01,PETSMART 12,-5.00,Shopping",
      "2025-03-02,FINCH BAKERY,-6.00,Restaurants & Bars",
      "2025-03-03,FINCH BAKERY,-7.00,Sonstiges",
      "2025-03-04,QUARRY,-8.00,Wohnen > Strom",
      "2025-03-05,QUARRY,-9.00,Health & Fitness",
    ),
  });
  expect(all(books)).toEqual(["pets brand", "dining category", "groceries words", "utilities category", null]);
  expect(books.rows()[0].category).toBe("Shopping");
  expect(books.rows().map((row) => reason(books, row))).toEqual([
    'The brand is "petsmart".',
    `The bank's category is "Restaurants & Bars".`,
    'Its text has "bakery".',
    `The bank's category is "Wohnen > Strom".`,
    null,
  ]);
});

test("the bank's type for a row tells cash from shopping", () => {
  const rows = [
    "2025-03-01,WEGMANS 12,-60.00,ATM",
    "2025-03-02,WEGMANS 12,-6.00,POS/ATM",
    "2025-03-03,QUARRY,-3.00,Fee",
  ];
  expect(all(folder({ "bank.csv": csv(`${PLAIN},Type`, ...rows) }))).toEqual([
    "cash words",
    "groceries brand",
    "fees words",
  ]);
});

test("a row's purpose does not depend on the rows beside it", () => {
  const piece = fc.constantFrom("O2", "O3", "76", "776", "7", "8", "ELEVEN", "BET", "365", " ", "-", "0", "00");
  const text = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => `${pieces.join("")} X`);
  const purposesOf = (texts) =>
    folder({
      "bank.csv": csv(PLAIN, "2025-01-01,Qq,-1.00", ...texts.map((own, at) => `2025-03-1${at},${own},-2${at}.00`)),
    })
      .rows()
      .slice(1)
      .map(placed);
  fc.assert(
    fc.property(fc.array(text, { minLength: 2, maxLength: 9 }), (texts) => {
      expect(purposesOf(texts.toReversed()).toReversed()).toEqual(purposesOf(texts));
    }),
    { numRuns: 40, examples: [[["O2 X", "O3 X", "76 X", "77 X", "776 X", "7-ELEVEN X", "8-ELEVEN X"]]] },
  );
});

describe("the user's choices", () => {
  const household = () =>
    folder({
      "checking.csv": csv(
        PLAIN,
        "2025-03-01,QUARRY & SON 0412,-40.00",
        "2025-03-02,WEGMANS 12,-50.00",
        "2025-03-03,CHECK 1041,-900.00",
        "2025-03-04,CHECK 1042,-30.00",
      ),
      "wallet.csv": csv(PLAIN, "2025-04-01,Quarry and Son,-15.00", "2025-04-02,WEGMANS 99,-25.00"),
    });
  const edit = (books, index, set) =>
    books.configure({ edits: [{ id: `e${index}`, transaction: books.rows()[index].id, set }] });

  test("a payee placed once is learned in every account, and forgotten with the edit", () => {
    const books = household();
    expect(edit(books, 0, { purpose: "Home" }).changes.by_field).toEqual({ purpose: 2 });
    expect([all(books)[0], all(books)[4]]).toEqual(["home edit", "home learned"]);
    expect(reason(books, books.rows()[4])).toContain('"e0"');
    books.configure({ remove: ["e0"] });
    expect(all(books)[4]).toBeNull();
  });

  test("what is learned beats a brand, unless it was only a category", () => {
    const [named, filed] = [household(), household()];
    edit(named, 1, { purpose: "dining" });
    edit(filed, 1, { category: "Wedding" });
    expect([all(named)[5], all(filed)[1], all(filed)[5]]).toEqual([
      "dining learned",
      "Wedding edit",
      "groceries brand",
    ]);
  });

  test("a cheque teaches nothing of the next, and neither do choices that disagree", () => {
    const books = household();
    edit(books, 2, { purpose: "housing" });
    expect(all(books)[3]).toBeNull();
    books.files["more.csv"] = csv(PLAIN, "2025-05-01,QUARRY & SON,-11.00", "2025-05-02,Qq,-1.00");
    edit(books, 0, { purpose: "home" });
    edit(books, 4, { purpose: "pets" });
    expect(all(books)[6]).toBeNull();
  });

  test.each([
    [{ text: "quarry", account: "checking" }, "home learned"],
    [{ text: "quarry", min_amount: "20" }, null],
    [{ text: "0412" }, null],
  ])("a rule on %j leaves the payee's other row %s", (when, expected) => {
    const books = household();
    books.configure({ rules: [{ when, set: { purpose: "home" } }] });
    expect([all(books)[0], all(books)[4]]).toEqual(["home rule", expected]);
  });

  test("an edit beats a rule, a category gives the purpose that it fits, and null takes one away", () => {
    const books = household();
    books.configure({ rules: [{ when: { text: ["quarry", "wegmans"] }, set: { category: "Food:Restaurants" } }] });
    edit(books, 0, { purpose: "home:garden" });
    edit(books, 1, { purpose: null });
    expect(all(books)).toEqual(["home:garden edit", null, null, null, "dining rule", "dining rule"]);
    expect(books.rows({ purpose: "home" })).toHaveLength(1);
  });

  test("a new name for the payee is evidence", () => {
    const books = household();
    edit(books, 3, { payee: "Alder Dental" });
    expect(all(books)[3]).toBe("health words");
  });

  test("unplaced payees are listed largest first, and one call places them", () => {
    const books = household();
    const result = books.ledger.totals({ kind: "spending", group_by: "purpose" });
    expect(result.groups.map(({ key, total }) => [key, total])).toEqual([
      ["groceries", "-75.00"],
      [null, "-985.00"],
    ]);
    expect(result.summary[0].unplaced).toMatchObject({ total: "-985.00", count: 4 });
    expectRefsToHold(books.ledger, result);
    expect(books.ledger.totals({ purpose: "groceries" }).summary[0].unplaced.total).toBe("-985.00");

    const { groups } = books.ledger.totals({ kind: "spending", purpose: null, group_by: "payee", sort: "largest" });
    expect(groups.map(({ total }) => total)).toEqual(["-930.00", "-55.00"]);
    const { unplaced } = books.configure({
      rules: groups.map(({ key }) => ({ when: { payee: key }, set: { purpose: "services" } })),
    });
    expect(unplaced.count).toBe(0);
    expect(
      [result, books.ledger.totals({ group_by: "purpose" })].map((own) => codes(own).includes("unplaced")),
    ).toEqual([true, false]);
  });
});

test("a refund takes its purchase's purpose, wherever an edit moves that", () => {
  const books = folder({
    "bank.csv": csv(PLAIN, "2025-03-01,ETSY,-40.00", "2025-03-02,Qq,-1.00", "2025-03-09,ETSY REFUND,40.00"),
  });
  expect(all(books)[2]).toBe("shopping brand");
  books.configure({ edits: [{ transaction: books.rows()[0].id, set: { category: "Wedding" } }] });
  expect(books.ledger.totals({ purpose: "Wedding" }).summary[0]).toMatchObject({ total: "0.00", count: 2 });
});

test("a move has no purpose and is not unplaced, and its cost is fees", () => {
  const books = folder({
    "checking.csv": csv(PLAIN, "2025-03-01,Transfer to savings for rent,-102.00", "2025-03-02,WEGMANS,-1.00"),
    "savings.csv": csv(PLAIN, "2025-03-01,Transfer from checking,100.00", "2025-03-02,Interest,1.00"),
  });
  const [out, arriving] = books.rows();
  books.configure({ edits: [{ transaction: out.id, pair_with: arriving.id }] });
  expect([books.rows()[0], ...books.rows()[0].parts].map(placed)).toEqual([null, null, "fees words"]);
  expect(books.ledger.totals({ group_by: "purpose", transfers: "include" }).summary[0].unplaced.count).toBe(0);
});

test("a merchant category code beats a brand, and one that says nothing is passed over", () => {
  const rows = ["5541", "742", "5812.0", "5969", ""].map((code, day) => `2025-03-1${day},WEGMANS,-1${day}.50,${code}`);
  const books = folder({ "card.csv": csv(`${PLAIN},MCC`, ...rows) });
  expect(all(books)).toEqual(["transport code", "pets code", "dining code", "groceries brand", "groceries brand"]);
  expect(reason(books, books.rows()[1])).toBe("Its merchant category code is 0742.");
});

test("a payment in a wallet for friends is to people, unless its note or its type says more", () => {
  const header = "ID,Datetime,Type,Status,Note,From,To,Amount (total),Funding Source,Destination";
  const row = (day, type, note, to) =>
    `${day}771,2025-03-0${day}T10:00:00,${type},Complete,${note},Ada Finch,${to},- $2${day}.00,Venmo balance,`;
  const rows = [
    row(1, "Payment", "thanks", "Bo Quarry"),
    row(2, "Payment", "pizza", "Bo Quarry"),
    row(3, "Merchant Transaction", "", "Qrstuv"),
  ];
  expect(all(folder({ "venmo.csv": csv(header, ...rows) }))).toEqual(["people brand", "dining words", null]);
});

test("a wallet's purchase in another currency has the shop's purpose in the currency that paid", () => {
  const books = folder({
    "paypal.csv": csv(
      "Date,Time,TimeZone,Name,Type,Status,Currency,Gross,Fee,Net,Transaction ID,Reference Txn ID,Balance",
      "2025-03-01,10:00:00,PST,Zooplus SE,Express Checkout Payment,Completed,EUR,-40.00,0.00,-40.00,A1,,-40.00",
      "2025-03-01,10:00:00,PST,,General Currency Conversion,Completed,USD,-45.00,0.00,-45.00,A2,A1,55.00",
      "2025-03-01,10:00:00,PST,,General Currency Conversion,Completed,EUR,40.00,0.00,40.00,A3,A1,0.00",
    ),
  });
  const groups = () =>
    books.ledger.totals({ kind: "spending", group_by: "purpose" }).groups.map(({ key, total }) => [key, total]);
  expect(groups()).toEqual([["pets", "-45.00"]]);
  books.configure({ rules: [{ when: { payee: "Zooplus SE" }, set: { purpose: "home" } }] });
  expect(groups()).toEqual([["home", "-45.00"]]);
});

test("files of one layout with the same days and amounts at other shops are two accounts, each with its purposes", () => {
  const file = (shop) => csv(PLAIN, ...Array.from({ length: 9 }, (_, day) => `2025-03-1${day},${shop},-2${day}.50`));
  const { groups } = folder({ "a.csv": file("WEGMANS"), "b.csv": file("PETSMART") }).ledger.totals({
    group_by: "purpose",
  });
  expect(groups.map(({ key, count }) => [key, count])).toEqual([
    ["groceries", 9],
    ["pets", 9],
  ]);
});
