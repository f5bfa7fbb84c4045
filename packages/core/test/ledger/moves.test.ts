import { describe, expect, test } from "vitest";
import { card, codes, csv, folder, PLAIN } from "./folder.js";

/** Each file opens with wages, which settle its signs. */
const file = (header, day, rows) => {
  const wages = header.includes("Gross")
    ? "7.00,0.00,7.00"
    : header.includes("Currency")
      ? `7.00,${rows[0].split(",")[3]},,,`
      : "7.00";
  return csv(header, `2024-12-${day},Payroll,${wages}`, ...rows);
};
const two = (a, b, header = PLAIN) =>
  folder({ "main-4417.csv": file(header, 20, a), "other-8820.csv": file(header, 21, b) });
const legs = (books) => books.rows({ kind: "transfer" }).length;
const atStake = ({ ledger }) => ledger.cashflow().warnings.find((warning) => warning.at_stake)?.at_stake;
const verdict = (books) => (atStake(books) ? "probable" : `${legs(books)} legs`);
const spending = ({ ledger }) =>
  ledger
    .totals({ kind: "spending", group_by: "month" })
    .groups.map(({ key, currency, total }) => `${key} ${total} ${currency}`);
const monthly = (text, amounts, day = 15) =>
  amounts.map((amount, month) => `2025-0${month + 1}-${day},${text},${amount}.00`);

describe("legs that differ by a fee", () => {
  test("cost what failed to arrive, in the month that the money left", () => {
    expect(
      spending(two(["2025-04-30,WIRE TO ACCT ...8820,-2000.00"], ["2025-05-01,INCOMING WIRE LESS FEE,1985.00"])),
    ).toEqual(["2025-04 -15.00 USD"]);
  });

  test.each([
    ["WIRE TO ACCT ...8820", "-2000.00", "WIRE FROM ADA QUIST", "1900.00", "2 legs"],
    ["WIRE TO ACCT ...8820", "-2000.00", "WIRE FROM ADA QUIST", "1899.99", "1 legs"],
    ["WIRE TO ACCT ...8820", "-200.00", "WIRE IN", "150.00", "2 legs"],
    ["WIRE TO ACCT ...8820", "-199.00", "WIRE IN", "149.00", "1 legs"],
    ["WIRE TO ACCT ...8820", "-400.00", "WIRE IN", "349.00", "1 legs"],
    ["WIRE TO ACCT ...8820", "-2000.00", "WIRE IN", "2001.00", "1 legs"],
    ["WIRE TO ACCT ...8820", "-2000.00", "DEPOSIT", "1985.00", "2 legs"],
    ["WIRE TO ACCT ...8820", "-2000.00", "RAMBLERS CLUB", "1985.00", "1 legs"],
    ["WIRE TO ACCT ...8820", "-2000.00", "PAYROLL TRANSFER", "1985.00", "1 legs"],
    ["WIRE OUT", "-2000.00", "WIRE IN", "1985.00", "probable"],
    ["WIRE OUT", "-2000.00", "DEPOSIT", "1985.00", "0 legs"],
    ["WIRE TO ADA QUIST", "-2000.00", "ADA QUIST", "1985.00", "probable"],
    ["WIRE TO OAK LETTINGS", "-2000.00", "WIRE FROM PIA LIND", "1985.00", "0 legs"],
    ["WIRE TO OAK LETTINGS FT88231907", "-2000.00", "WIRE FT88231907", "1985.00", "2 legs"],
    ["WIRE TO OAK LETTINGS 20250502", "-2000.00", "WIRE 20250502", "1985.00", "0 legs"],
  ])("%s %s and %s %s are %s", (out, sent, arriving, got, expected) => {
    expect(verdict(two([`2025-05-02,${out},${sent}`], [`2025-05-03,${arriving},${got}`]))).toBe(expected);
  });

  test("money does not arrive before it leaves, and the nearest day takes it", () => {
    expect(verdict(two(["2025-05-04,WIRE OUT,-2000.00"], ["2025-05-03,WIRE IN,1985.00"]))).toBe("0 legs");
    const books = two(
      ["2025-05-02,WIRE TO ACCT ...8820,-2000.00"],
      ["2025-05-03,WIRE IN,1985.00", "2025-05-06,WIRE IN,1990.00"],
    );
    expect(books.rows({ kind: "income", from: "2025" })).toMatchObject([{ amount: "1990.00" }]);
  });

  test("each stated fee is charged where it stands, and one that was not taken is no cost", () => {
    const header = "Date,Description,Gross,Fee,Net";
    const out = ["2025-04-30,Transfer to ...8820,-100.00,-1.00,-101.00"];
    expect(spending(two(out, ["2025-05-01,Transfer,100.00,-2.00,98.00"], header))).toEqual([
      "2025-04 -1.00 USD",
      "2025-05 -2.00 USD",
    ]);
    expect(spending(two(out, ["2025-05-01,Transfer,101.00,0.00,101.00"], header))).toEqual([]);
  });
});

describe("legs in two currencies", () => {
  const header = `${PLAIN},Currency,Original Amount,Exchange Rate,Transaction ID`;

  test.each([
    ["Sent money to Ada Quist,-500.00,USD,441.85,,", "ADA QUIST,441.85,EUR,,,", "2 legs"],
    ["Sent money to Ada Quist,-500.00,USD,441.80,,", "ADA QUIST,441.85,EUR,,,", "0 legs"],
    ["Card purchase Kiosk,-500.00,USD,441.85,,", "ADA QUIST,441.85,EUR,,,", "0 legs"],
    ["Transfer Nordhaus,-500.00,USD,,0.8837,", "Transfer Quist,441.85,EUR,,,", "2 legs"],
    ["Transfer Nordhaus,-500.00,USD,,1.1316,", "Transfer Quist,441.85,EUR,,,", "2 legs"],
    ["Transfer Nordhaus,-500.00,USD,,0.8800,", "Transfer Quist,441.85,EUR,,,", "0 legs"],
    ["Transfer Nordhaus 441.85 EUR,-500.00,USD,,,", "Transfer Quist,441.85,EUR,,,", "2 legs"],
    ["Veksling,-500.00,USD,,,BALANCE-7202", "Veksling,441.85,EUR,,,BALANCE-7202", "2 legs"],
    ["Veksling,-500.00,USD,,,BALANCE-7202", "Veksling,441.85,EUR,,,BALANCE-7203", "0 legs"],
    ["Wire to ...8820,-500.00,USD,,,", "Incoming wire,441.85,EUR,,,", "2 legs"],
    ["Wire to ...8820,-500.00,USD,,,", "Deposit,440.00,EUR,,,", "probable"],
    ["Wire to ...8820,-500.00,USD,,,", "Wire from Falkenried,441.85,EUR,,,", "1 legs"],
  ])("%s and %s are %s", (out, arriving, expected) => {
    expect(verdict(two([`2025-05-02,${out}`], [`2025-05-02,${arriving}`], header))).toBe(expected);
  });

  test("an exchange on two rows of one file is paired on its day, and a charge and its fee under one id are not", () => {
    const rows = [
      "2025-05-02,Converted 500 USD,-500.00,USD,,,A100001",
      "2025-05-02,Currency conversion,441.85,EUR,,,A100002",
      "2025-05-03,Currency conversion,9.00,EUR,,,A100003",
    ];
    const books = folder({
      "a.csv": csv(
        header,
        ...rows,
        "2025-05-04,Harrow Studio,80.00,USD,,,ch_400001",
        "2025-05-04,Processing fee,-2.62,USD,,,ch_400001",
      ),
    });
    const links = books.ledger
      .explain({ ids: books.rows().map(({ id }) => id) })
      .rows.map(({ kind, linked_to }) => [kind, linked_to?.line]);
    expect(links).toEqual([
      ["transfer", 3],
      ["transfer", 2],
      ["transfer", undefined],
      ["income", undefined],
      ["spending", undefined],
    ]);
  });
});

test.each([
  ["Transfer to Holiday Pot", "transfer"],
  ["Withdrew from Rainy Vault", "transfer"],
  ["Round up", "transfer"],
  ["Online Transfer to SAV ...1329", "transfer"],
  ["Von Hauptkonto nach Urlaub", "transfer"],
  ["Aplicação RDB", "transfer"],
  ["Forex-Belastung", "transfer"],
  ["Naar spaarrekening V1234567 Valutadatum: 02-05-2025", "transfer"],
  ["Wertpapierkauf ISIN IE0000000001", "trade"],
  ["Wertpapierkauf Entgelt", "spending"],
  ["Kauf 02.05. Kiosk", "spending"],
  ["Stock purchase Oak Timber", "spending"],
  ["THE COFFEE POT", "spending"],
  ["STANDING ORDER OFFICE SPACE", "spending"],
  ["Transfer to savings Pia Lind", "spending"],
  ["Top-up", "spending"],
  ["Account hold", "spending"],
])("with no other account, %s is %s", (text, kind) => {
  expect(folder({ "a.csv": csv(PLAIN, `2025-05-02,${text},-50.00`, "2025-05-03,Payroll,900.00") }).rows()[0].kind).toBe(
    kind,
  );
});

describe("the holder's name", () => {
  const rows = [
    "Transfer to ADA QUIST",
    "Transfer to A QUIST",
    "Transfer to IVY QUIST",
    "Transfer ADA QUIST Oak Lettings",
    "ATM ADA QUIST",
    "ADA QUIST",
    "Zelle to Ada Quist",
  ];
  const own = ["Transfer to ADA QUIST", "Transfer to A QUIST", "Zelle to Ada Quist"];
  const main = csv(PLAIN, ...rows.map((text) => `2025-05-02,${text},-50.00`));
  const moved = (books) => books.rows({ kind: "transfer" }).map(({ description }) => description);

  test("makes a move of a transfer that names nobody else, once it is saved, until it is removed", () => {
    const books = folder({ "a.csv": main });
    books.configure({ holders: ["Ada Quist"] });
    expect(moved(books)).toEqual(own);
    books.configure({ remove: ["holders"] });
    expect(moved(books)).toEqual([]);
  });

  test.each([
    csv(`${PLAIN},Card Member`, "2025-05-01,Kiosk,-4.00,ADA QUIST", "2025-05-02,Payroll,40.00,ADA QUIST"),
    csv("Account holder:,Ada Quist", PLAIN, "2025-05-01,Kiosk,-4.00"),
    csv("Date,From,To,Amount", "2025-05-01,Ada Quist,Ivy Quist,-4.00", "2025-05-02,Ivy Quist,Ada Quist,9.00"),
  ])("is taken from a file that gives it", (other) => {
    expect(moved(folder({ "a.csv": main, "b.csv": other }))).toEqual(own);
  });

  test.each([
    [2, own],
    [1, []],
  ])("is learnt from %i pairs that carry it", (count, expected) => {
    const amounts = [300, 400].slice(0, count);
    const books = folder({
      "a.csv":
        main +
        monthly(
          "Transfer to ...8820",
          amounts.map((amount) => -amount),
        ).join("\n"),
      "other-8820.csv": csv(PLAIN, ...monthly("Transfer from ADA QUIST", amounts)),
    });
    expect(moved(books).slice(count * 2)).toEqual(expected);
  });

  test("in the payee column is enough beside a message", () => {
    const books = folder({
      "a.csv": csv(
        "Date,Payee,Description,Amount",
        "2025-05-02,Ada Quist,Transfer holiday,-50.00",
        "2025-05-03,Oak Lettings,Transfer Ada Quist,-60.00",
      ),
    });
    books.configure({ holders: ["Ada Quist"] });
    expect(books.rows().map(({ kind }) => kind)).toEqual(["transfer", "spending"]);
  });
});

test.each([
  ["SEND E-TFR ***Xyz", "INTERAC e-Transfer received", 0, "2 legs"],
  ["SEND E-TFR ***Xyz", "INTERAC e-Transfer received", 1, "2 legs"],
  ["SEND E-TFR ***Xyz", "INTERAC e-Transfer received", 2, "0 legs"],
  ["SEND E-TFR ***Xyz", "INTERAC e-Transfer received", -1, "0 legs"],
  ["SEND E-TFR", "e-Transfer from Ada Quist", 0, "probable"],
  ["e-Transfer to Pia Lind", "e-Transfer from Dov Harker", 0, "0 legs"],
  ["Zelle payment to Pia Lind", "Zelle payment from Pia Lind", 0, "probable"],
  ["Zelle payment to Pia Lind", "Zelle payment from Pia Lind", 3, "0 legs"],
])("%s, and %s %i days later, are %s", (out, arriving, days, expected) => {
  expect(verdict(two([`2025-05-12,${out},-100.00`], [`2025-05-${12 + days},${arriving},100.00`]))).toBe(expected);
});

describe("coincidences stay apart", () => {
  test("the rent that now and then equals a card payment, with no alarm", () => {
    const rent = monthly("CEDAR ROW RENT", Array(7).fill(-900));
    const books = folder({
      "card.csv": card(...monthly("PAYMENT THANK YOU", [900, 900, 900])),
      "main.csv": csv(PLAIN, ...rent),
    });
    expect([legs(books), books.ledger.cashflow().complete]).toEqual([3, true]);
  });

  test("a refund on a card that equals a move", () => {
    const books = folder({
      "card.csv": card("2025-05-02,TINDLE OUTFITTERS,87.13"),
      "main.csv": csv(PLAIN, "2025-05-02,Transfer to savings,-87.13"),
    });
    expect(books.row("TINDLE").kind).toBe("refund");
  });

  test("a reference that holds cc", () => {
    const books = folder({
      "card.csv": card("2025-05-02,PAYMENT THANK YOU,75.00"),
      "main.csv": csv(PLAIN, "2025-05-02,Zelle payment to Pia Lind JPM99cc3x,-75.00"),
    });
    expect([books.row("Zelle").kind, codes(books.ledger.cashflow())]).toEqual(["spending", []]);
  });

  test.each([
    ["TINDLE OUTFITTERS", 1],
    ["Deposit", 2],
    ["ORCHID BANK", 2],
    ["NEST EGG LTD", 2],
  ])("a rule that marks one leg, beside %s, makes %i", (text, count) => {
    const books = two(["2025-05-02,NEST EGG,-87.13"], [`2025-05-03,${text},87.13`]);
    books.configure({ rules: [{ when: { text: "nest", direction: "out" }, set: { kind: "transfer" } }] });
    expect(legs(books)).toBe(count);
  });

  test("a payment to a friend on the day of a standing order to oneself", () => {
    const books = two(
      [
        ...monthly("Transfer to ADA QUIST", [-300, -200, -100]),
        "2025-03-15,Transfer to Pia Lind,-100.00",
        "2025-04-02,Transfer to Pia Lind,-31.00",
      ].toReversed(),
      monthly("Deposit from linked account", [300, 200, 100]),
    );
    expect(books.rows({ text: "Pia" }).map(({ kind }) => kind)).toEqual(["spending", "spending"]);
  });

  test("a pot and another account's equal income", () => {
    expect(two(["2025-05-02,Transfer to pot,-87.13"], ["2025-05-03,RAMBLERS CLUB,87.13"]).row("RAMBLERS").kind).toBe(
      "income",
    );
  });
});

test("at a broker whose export has no units, words tell a trade from a fee, a dividend and a card's purchase", () => {
  const rows = [
    "Storting,280.00",
    "Koop 2 @ 135,-270.00",
    "Koop kosten,-1.00",
    "Dividend,2.00",
    "Compra tarjeta Bar,-4.00",
  ];
  const books = folder({ "a.csv": csv("Date,ISIN,Description,Amount", ...rows.map((row) => `2025-05-02,,${row}`)) });
  expect(books.rows().map(({ kind }) => kind)).toEqual(["transfer", "trade", "spending", "income", "spending"]);
  expect(books.ledger.overview().accounts).toMatchObject([{ type: "investment" }]);
});

describe("a route", () => {
  const books = (outs, ins, text = "ORCHID BANK") =>
    folder({ "card.csv": card(...ins), "main.csv": csv(PLAIN, ...outs.map((row) => row.replace("#", text))) });
  const paid = ["2025-05-15,PAYMENT THANK YOU,301.10", "2025-06-15,PAYMENT THANK YOU,402.20"];
  const debits = ["2025-05-15,# 1,-301.10", "2025-06-15,# 2,-402.20"];

  test("takes a row whose other leg would be after the other account's exports", () => {
    const own = books([...debits, "2025-07-15,# 3,-99.00"], paid);
    expect(own.ledger.explain({ ids: [own.row("BANK 3").id] }).rows[0].why).toContain("all the rows that read like it");
  });

  test("but not after one pair, or where such a row has no leg in days that are covered", () => {
    expect(books([debits[0], "2025-07-15,# 3,-99.00"], paid.slice(0, 1)).row("BANK 3").kind).toBe("spending");
    expect(books([...debits, "2025-05-25,# 4,-5.00", "2025-07-15,# 3,-99.00"], paid).row("BANK 3").kind).toBe(
      "spending",
    );
  });

  test("keeps its deposit from a pot that is filled with the same sum on a nearer day", () => {
    const own = two(
      [...monthly("Ada Quist", [-300, -200, -100, -400], 12), "2025-03-13,Transfer into Bills Space,-100.00"],
      monthly("Deposit from linked account", [300, 200, 100, 400], 14),
    );
    expect(spending(own)).toEqual([]);
  });

  test.each([
    [[300, 300, 200], "probable"],
    [[300, 200], "0 legs"],
  ])("of nameless deposits %j is %s", (amounts, expected) => {
    expect(
      verdict(
        two(
          monthly(
            "ADA QUIST",
            amounts.map((amount) => -amount),
          ),
          monthly("Deposit", amounts),
        ),
      ),
    ).toBe(expected);
  });
});

describe("what is probably a move and still counted", () => {
  const open = () =>
    two(
      ["2025-05-02,WIRE OUT,-2000.00", "2025-06-02,Baker,-4.00"],
      ["2025-05-03,WIRE IN,1985.00", "2025-06-02,Inn,-9.00"],
    );

  test("makes the answers that it touches incomplete, with the call that settles it", () => {
    const books = open();
    const { complete, warnings } = books.ledger.cashflow();
    expect([complete, warnings[0]]).toMatchObject([
      false,
      { at_stake: "2000.00", currency: "USD", step: { tool: "configure" } },
    ]);
    expect([books.ledger.cashflow({ from: "2025-06" }).complete, books.ledger.check().ok]).toEqual([true, false]);
    books.configure(warnings[0].step.arguments);
    expect([books.ledger.cashflow().complete, spending(books)]).toEqual([
      true,
      ["2025-05 -15.00 USD", "2025-06 -13.00 USD"],
    ]);
  });

  test("is settled the other way by giving a row its kind", () => {
    const books = open();
    books.configure({ edits: [{ transaction: books.row("WIRE IN").id, set: { kind: "income" } }] });
    expect([books.ledger.cashflow().complete, legs(books)]).toEqual([true, 0]);
  });
});

test("a later pairing by the user takes a leg from an earlier one", () => {
  const books = two(["2025-05-02,Oak,-50.00"], ["2025-05-03,Elm,50.00", "2025-05-04,Ash,50.00"]);
  const [oak, elm, ash] = ["Oak", "Elm", "Ash"].map((text) => books.row(text).id);
  const pairs = (...edits) => {
    books.saved.set(
      "settings.json",
      JSON.stringify({
        version: 1,
        edits: edits.map(([transaction, pair_with], n) => ({ id: `e${n}`, transaction, pair_with })),
      }),
    );
    return books.rows({ kind: "transfer" }).map(({ description }) => description);
  };
  expect([pairs([oak, elm], [ash, oak]), pairs([elm, oak], [oak, ash])]).toEqual([
    ["Oak", "Ash"],
    ["Oak", "Ash"],
  ]);
});

test("a holder of one word counts where the user gave it", () => {
  const books = two(["2025-05-02,Transfer to Quist,-50.00"], []);
  books.configure({ holders: ["Quist"] });
  expect(legs(books)).toBe(1);
});

test("an account with no known currency pairs with one that has", () => {
  const files = {
    "main-4417.csv": csv(`${PLAIN},Currency`, "2025-05-01,Payroll,7.00,EUR", "2025-05-02,Transfer,-50.00,EUR"),
    "other-8820.csv": file(PLAIN, 21, ["2025-05-02,Transfer,50.00"]),
  };
  expect(legs(folder(files, { currency: undefined }))).toBe(2);
});

test.each([
  [12, 2],
  [13, 0],
])("in a batch of %i rows at one instant, an exchange has %i legs", (size, expected) => {
  const batch = Array.from({ length: size - 2 }, (_, n) => `Shop ${"abcdefghijk"[n]}x,-${n + 1}.00,USD`);
  const rows = ["Veksling,-500.00,USD", "Veksling,441.85,EUR", ...batch].map((row) => `2025-05-02 09:14:02,${row}`);
  expect(legs(folder({ "a.csv": csv(`${PLAIN},Currency`, ...rows) }))).toBe(expected);
});

test("a broker's row is a trade only with a symbol and units, and a dividend that names both is none", () => {
  const rows = ["Buy,VTI,2,-500.00", "Dividend,VTI,2,3.00", "Reinvest dividend,VTI,0.01,-3.00", "Adjustment,,1,-1.00"];
  const books = folder({
    "a.csv": csv("Date,Description,Symbol,Quantity,Amount", ...rows.map((row) => `2025-05-02,${row}`)),
  });
  expect(books.rows().map(({ kind }) => kind)).toEqual(["trade", "income", "trade", "spending"]);
});

test("a pending row is no leg", () => {
  const books = folder({
    "main-4417.csv": csv(`${PLAIN},Status`, "2025-05-01,Kiosk,-7.00,Posted", "2025-05-02,Transfer,-50.00,Pending"),
    "other-8820.csv": file(PLAIN, 21, ["2025-05-02,Transfer,50.00"]),
  });
  expect(books.row("Transfer").kind).toBe("income");
});

test("a transfer may mention the fee that it states", () => {
  const header = "Date,Description,Gross,Fee,Net";
  const out = ["2025-04-30,Transfer to ...8820 with fee,-100.00,-1.00,-101.00"];
  expect(spending(two(out, ["2025-05-01,Transfer,100.00,0.00,100.00"], header))).toEqual(["2025-04 -1.00 USD"]);
});

test.each([
  ["trades.csv", "Vanguard", 1],
  ["trades.csv", "Wise", 0],
  ["schwab.csv", "Schwab", 1],
  ["schwab.csv", "Vanguard", 0],
  ["wise.csv", "Brokerage", 1],
  ["wise.csv", "Wise", 0],
])("beside a broker's export called %s, a debit to %s makes %i moves into it", (name, text, count) => {
  const books = folder({
    [name]: csv(
      "Date,Description,Ticker,Quantity,Amount",
      "2025-04-02,Buy,VTI,2,-400.00",
      "2025-04-03,Dividend,VTI,,3.00",
    ),
    "main.csv": file(PLAIN, 20, [`2025-05-02,${text},-500.00`]),
  });
  expect(books.findings("unpaired_transfer").filter(({ message }) => message.includes("lacks the"))).toHaveLength(
    count,
  );
});

describe("a row that reads like those on a route", () => {
  const lone = (day, others) => {
    const debits = [...monthly("Oak Holding", [-311, -402, -287]), `${day},Oak Holding,-99.00`];
    const books = folder({ "main.csv": file(PLAIN, 20, debits), ...others });
    return [books.rows({ min_amount: "99", max_amount: "99" })[0].kind, books.findings("unpaired_transfer").length];
  };
  const credits = monthly("Transfer from linked account", [311, 402, 287]);

  test("is a move before and after the other account's days, and check says that it has one leg", () => {
    const other = { "other.csv": csv(PLAIN, ...credits, "2025-03-20,Kiosk,-1.00") };
    expect([lone("2024-12-30", other), lone("2025-04-30", other)]).toEqual([
      ["transfer", 1],
      ["transfer", 1],
    ]);
  });

  test("is also where only their repeating made them a route", () => {
    const round = monthly("Oak Holding", [-300, -400, -200]);
    const books = folder({
      "main.csv": file(PLAIN, 20, [...round, "2025-04-30,Oak Holding,-100.00"]),
      "other.csv": csv(PLAIN, ...monthly("Transfer from linked account", [300, 400, 200]), "2025-03-20,Kiosk,-1.00"),
    });
    expect(legs(books)).toBe(7);
  });

  test("is none where they go to several accounts", () => {
    const others = {
      "other.csv": csv(PLAIN, ...credits.slice(0, 2), "2025-02-20,Kiosk,-1.00"),
      "third.csv": csv(PLAIN, credits[2], "2025-03-20,Inn,-2.00"),
    };
    expect(lone("2025-04-30", others)).toEqual(["spending", 0]);
  });
});

test("a row is in one probable move at most", () => {
  const books = two(["2025-05-02,WIRE OUT,-2000.00"], ["2025-05-03,WIRE IN,1985.00", "2025-05-04,WIRE IN,1980.00"]);
  expect(books.findings("possible_transfer")).toHaveLength(1);
});

test.each([
  ["Date,Description,Amount,Spaces", "2025-05-13,Ferien,-200.00,yes", "2025-05-14,Kiosk,-2.00,no"],
  [
    "Time,BSB / Account Number,Payee,Round Up (AUD),Total (AUD)",
    "2025-05-13T08:26:02+10:00,633-123 / 1782,Transfer to Bali,0.00,-200.00",
    "2025-05-14T08:26:02+10:00,633-123 / 1782,Kiosk,0.00,-2.00",
  ],
])("a pot of any name is known by its bank's layout: %s", (...lines) => {
  expect(
    folder({ "a.csv": csv(...lines) })
      .rows()
      .map(({ kind }) => kind),
  ).toEqual(["transfer", "spending"]);
});

test.each([
  [4, "trade", "transfer"],
  [5, "spending", "income"],
])("an order among %i other rows, with no column for units, is a %s", (others, order, deposit) => {
  const fees = Array.from({ length: others }, (_, n) => `2025-05-1${n + 3},Custody fee,-1.0${n}`);
  const rows = ["2025-05-01,Contribution,400.00", "2025-05-02,XEQT: Bought 12.0000 shares,-399.12", ...fees];
  const books = folder({ "a.csv": csv(PLAIN, ...rows) });
  expect([books.row("XEQT").kind, books.row("Contribution").kind]).toEqual([order, deposit]);
});

test.each([
  [["Buy", "Sell"], 0, "trade"],
  [["BOUGHT", "Sold"], 0, "trade"],
  [["Buy", "Cash dividend"], 4, "trade"],
  [["Buy", "Cash dividend"], 5, "spending"],
  [["Buy", "Deposit"], 0, "spending"],
  [["Purchase", "Dividend"], 0, "spending"],
  [["Compra", "Venta"], 0, "spending"],
  [["Bitcoin Buy", "Dividend"], 0, "spending"],
])("among the types %j and %i fees, with no column for symbols, the first is a %s", ([first, second], others, kind) => {
  const fees = Array.from({ length: others }, (_, n) => `2025-05-1${n + 3},Fee,Monthly,-1.0${n}`);
  const rows = [`2025-05-02,${first},Larch Fund,-400.00`, `2025-05-09,${second},Alder Fund,21.00`, ...fees];
  expect(folder({ "a.csv": csv("Date,Type,Description,Amount", ...rows) }).row("Larch").kind).toBe(kind);
});

test("unsigned buys and sells that only their action names are neither spending nor income", () => {
  const books = folder({
    "a.csv": csv(
      "Date,Action,Description,Amount",
      "2025-03-03,Deposit,Contribution,1000.00",
      "2025-03-14,Buy,10 LRCH,400.00",
      "2025-03-17,Dividend,LRCH payout,3.20",
      "2025-03-18,Management fee,March,1.50",
      "2025-03-24,Sell,5 LRCH,210.00",
    ),
  });
  const kinds = ["Contribution", "10 LRCH", "payout", "March", "5 LRCH"].map((text) => books.row(text).kind);
  expect(kinds).toEqual(["transfer", "trade", "income", "spending", "trade"]);
});

test("a card member's initial and surname stand for any first name that fits", () => {
  const books = folder({
    "a.csv": csv(PLAIN, "2025-05-02,Transfer to Tom Pellow,-50.00", "2025-05-03,Transfer to Ivy Pellow,-60.00"),
    "b.csv": csv(
      `${PLAIN},Card Member`,
      "2025-05-01,Kiosk,-4.00,MRS T PELLOW",
      "2025-05-02,Payroll,40.00,MRS T PELLOW",
    ),
  });
  expect(books.rows({ kind: "transfer" })).toMatchObject([{ description: "Transfer to Tom Pellow" }]);
});

test("a mask is no word of an account's name", () => {
  const books = folder({
    "4315XXXXXXXX7004.csv": card("2025-05-03,PAYMENT THANK YOU,300.00").replaceAll("****3307", "4315XXXXXXXX7004"),
    "main.csv": file(PLAIN, 20, ["2025-05-03,Transfer Pia Lind XXXXXXXX5521 rent,-300.00"]),
  });
  expect(books.row("Pia").kind).toBe("spending");
});

test("an export that holds nothing but thanks for payments is money in, whatever its sign", () => {
  const books = folder({ "a.csv": csv(PLAIN, ...monthly("PAYMENT RECEIVED - THANK YOU", [-75, -75])) });
  expect(books.rows().map(({ amount }) => amount)).toEqual(["75.00", "75.00"]);
});
