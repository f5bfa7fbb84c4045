import { describe, expect, test } from "vitest";
import { listed, open, readOne } from "./open.js";

const codes = ({ warnings }) => warnings.map(({ code }) => code);

describe("OFX", () => {
  const row = (amount, more = "", { type = "DEBIT", day = "20260314", id = "" } = {}) =>
    `<STMTTRN><TRNTYPE>${type}<DTPOSTED>${day}<TRNAMT>${amount}<FITID>${id}${more || "<NAME>Fernhill"}</STMTTRN>\n`;
  const statement = (rows, after = "", account = "40017") =>
    `<STMTRS><CURDEF>EUR<BANKACCTFROM><ACCTID>${account}</BANKACCTFROM><BANKTRANLIST>\n${rows}</BANKTRANLIST>${after}</STMTRS>`;
  const ofx = (body) => `OFXHEADER:100\n\n<OFX>${body}</OFX>`;
  const read = (rows, after?, mapping?) => readOne("a.ofx", ofx(statement(rows, after)), mapping);

  test.each([
    ["-1.250", "-1.25"],
    ["-1.234,50", "-1234.50"],
    ["-1,234.50", "-1234.50"],
    ["-.5", "-0.50"],
    ["-00000012.3400", "-12.34"],
  ])("the amount %s is %s", async (printed, amount) => {
    expect((await read(row(printed))).rows).toEqual([`2026-03-14 ${amount} Fernhill`]);
  });

  test("transactions with no end tags, and dates in a country's order, are read", async () => {
    const unended = (row("-1", "", { day: "13/03/2026" }) + row("-2", "", { day: "01/04/2026" })).replaceAll(
      "</STMTTRN>",
      "",
    );
    expect((await read(unended)).rows).toEqual(["2026-03-13 -1.00 Fernhill", "2026-04-01 -2.00 Fernhill"]);
  });

  test("positive purchases are asked about, by their type or by a card's negative repayment", async () => {
    const card = statement(row("4", "", { type: "CREDIT" }).repeat(2) + row("-9", "<NAME>PAYMENT - THANK YOU"));
    const results = [
      await read(row("4", "", { type: "POS" })),
      await readOne("a.ofx", ofx(card.replaceAll("STMTRS", "CCSTMTRS"))),
    ];
    expect(results).toMatchObject([{ issues: [{ field: "sign" }] }, { issues: [{ field: "sign" }] }]);
  });

  test("an account with a balance and no transactions is listed, and adds no row", async () => {
    const { rows, balances } = await read("", "<LEDGERBAL><BALAMT>52.10<DTASOF>20260331</LEDGERBAL>");
    expect([rows, balances]).toEqual([[], ["52.10"]]);
  });

  test("text keeps its entities, its CDATA and its bare signs", async () => {
    const { rows } = await read(row("-1", "<NAME>A&amp;B &#233; <3 & co<MEMO><![CDATA[<b>x</b>]]></MEMO>"));
    expect(rows).toEqual(["2026-03-14 -1.00 A&B é <3 & co <b>x</b>"]);
  });

  test("CURRENCY is the amount's, and ORIGCURRENCY is not", async () => {
    const foreign = (tag) => `<NAME>${tag}<${tag}><CURRATE>1.1<CURSYM>USD</${tag}>`;
    const { ledger } = await read(row("-1", foreign("CURRENCY")) + row("-2", foreign("ORIGCURRENCY")));
    expect([...ledger.transactions()].map(({ currency }) => currency)).toEqual(["USD", "EUR"]);
  });

  test("pending, replaced and deleted rows, and a day's balance, are not counted", async () => {
    const { rows, not_posted, not_transactions } = await read(
      row("-1", "<NAME>Wrong", { id: "A1" }) +
        row("-2", "<NAME>Right<CORRECTFITID>A1<CORRECTACTION>REPLACE", { id: "A2" }) +
        row("-3", "<NAME>Gone<CORRECTFITID>A0<CORRECTACTION>DELETE", { id: "A3" }) +
        row("90", "<MEMO>Saldo do dia", { type: "CREDIT" }),
      "<BANKTRANLISTP><STMTTRNP><TRNTYPE>POS<DTTRAN>20260315<TRNAMT>-4<NAME>Soon</STMTTRNP></BANKTRANLISTP>",
    );
    expect([rows, not_posted, not_transactions]).toEqual([["2026-03-14 -2.00 Right"], 3, 1]);
  });

  test("a FITID that the bank uses again drops nothing, in one download or in two", async () => {
    const download = (...days) => ofx(statement(days.map((day) => row("-9", "", { day, id: "20260001" })).join("")));
    expect(listed(await open({ "a.ofx": download("20260114", "20260114", "20260115") }))).toHaveLength(3);
    expect(listed(await open({ "a.ofx": download("20260114"), "b.ofx": download("20260214") }))).toHaveLength(2);
  });

  test("two downloads in one file count once, and two accounts stay two", async () => {
    const [one, two] = [row("-1"), row("-2")];
    const { ledger } = await readOne(
      "a.ofx",
      ofx(statement(one)) + ofx(statement(one + two) + statement(one, "", "50020")),
    );
    expect([...ledger.transactions()].map(({ account, amount }) => `${account} ${amount}`).toSorted()).toEqual([
      "40017 -1.00",
      "40017 -2.00",
      "50020 -1.00",
    ]);
  });

  test("a balance counts unless rows are dated after it", async () => {
    const balanceOn = async (day) => (await read(row("-1"), `<LEDGERBAL><BALAMT>7<DTASOF>${day}</LEDGERBAL>`)).balances;
    expect([await balanceOn("20260314"), await balanceOn("20260313")]).toEqual([["7.00"], [null]]);
  });

  test("positive debits are asked about", async () => {
    const rows = row("5") + row("8", "<NAME>Wages", { type: "CREDIT" });
    expect((await read(rows)).issues).toMatchObject([{ field: "sign" }]);
    expect((await read(rows, "", { sign: "inverted" })).rows).toEqual([
      "2026-03-14 -5.00 Fernhill",
      "2026-03-14 8.00 Wages",
    ]);
  });

  test("a broker's trades move cash and units, and a reinvestment only units", async () => {
    const record = (name, rest) =>
      `<${name}><INVTRAN><DTTRADE>20260314</INVTRAN><SECID><UNIQUEID>1</SECID>${rest}</${name}>`;
    const records = [
      record("BUYSTOCK", "<UNITS>10<TOTAL>100"),
      record("SELLSTOCK", "<UNITS>-4<TOTAL>50"),
      record("INCOME", "<INCOMETYPE>DIV<TOTAL>3"),
      record("REINVEST", "<UNITS>1<TOTAL>-9").replace("0314", "0320"),
    ];
    const securities = "<SECINFO><SECID><UNIQUEID>1</SECID><SECNAME>Acme<TICKER>ACM</SECINFO>";
    const { ledger } = await readOne(
      "a.ofx",
      ofx(`<INVSTMTRS><CURDEF>USD${records.join("")}</INVSTMTRS>${securities}`),
    );
    expect([...ledger.transactions()].map(({ amount, kind }) => `${amount} ${kind}`)).toEqual([
      "-100.00 trade",
      "50.00 trade",
      "3.00 income",
      "0.00 trade",
    ]);
    expect(ledger.balances({ as_of: "2026-03-15" }).holdings).toMatchObject([{ symbol: "ACM", units: "6" }]);
  });

  test.each([
    [row("-1").replace("</STMTTRN>", "") + row("-2"), "not whole"],
    [row("-1").replace("<STMTTRN>", "") + row("-2"), "not whole"],
    [row("twelve") + row("-2"), "TRNAMT"],
    [row("-1", "", { day: "20260230" }) + row("-2"), "DTPOSTED"],
  ])("broken record %# is a row error", async (rows, words) => {
    expect(await read(rows)).toMatchObject({
      transactions: 1,
      row_errors: [{ line: 4, message: expect.stringContaining(words) }],
    });
  });
});

describe("MT940", () => {
  const page = (opening, entries, closing) =>
    `:20:X\n:25:10020030/4711\n:28C:1\n:60F:${opening}\n${entries}\n:62F:${closing}\n-\n`;
  const read = (entries, closing = "C260102EUR90,") => readOne("a.sta", page("C251230EUR100,", entries, closing));

  test.each([
    [":61:251231D10,NTRFX", "2025-12-31 -10.00"],
    [":61:2512310102DR10,00NTRFX", "2026-01-02 -10.00"],
    [":61:2601021231RCR10,NTRFX", "2025-12-31 -10.00"],
    [":61:251231    D0000010NTRFX", "2025-12-31 -10.00"],
  ])("%s is %s", async (entry, figures) => {
    expect(await read(`${entry}\n:86:Rent`)).toMatchObject({
      rows: [`${figures} Rent`],
      balances: ["90.00"],
      warnings: [],
    });
  });

  test.each([
    ["166?00GUTSCHRIFT?20EREF+R-17?21SVWZ+Mie\nte Mai?31DE11?32Ida Berg", "Ida Berg Miete Mai"],
    ["/CNTP/NL11/BANKNL2A/Ida Berg//REMI/USTD//Huur/", "Ida Berg Huur"],
    ["Paid at\n:12:30 in town", "Paid at :12:30 in town"],
  ])("field 86 %j reads %j", async (field, description) => {
    expect((await read(`:61:251231D10,NTRFX\n:86:${field}`)).rows).toEqual([`2025-12-31 -10.00 ${description}`]);
  });

  test("rows that miss the closing balance make answers incomplete", async () => {
    const result = await read(":61:251231RD10,NTRFX");
    expect([codes(result), result.ledger.totals({}).complete]).toEqual([["statement_mismatch"], false]);
  });

  test("equal rows in statements that follow each other are two, and in a copy one", async () => {
    const [first, second] = [
      [100, 90],
      [90, 80],
    ].map(([from, to]) => page(`C251231EUR${from},`, ":61:251231D10,NTRFX", `C251231EUR${to},`));
    const both = await readOne("a.sta", `{1:F01BANK}{4:\n${first}}{1:F01BANK}{4:\n${second}}`);
    expect([both.rows.length, both.balances, both.ledger.totals({}).complete]).toEqual([2, ["80.00"], true]);
    expect((await readOne("a.sta", first + first)).rows).toHaveLength(1);
  });

  test("an interim report is refused", async () => {
    const { message } = await readOne("a.sta", ":20:X\n:25:4711\n:28C:1\n:34F:EUR0,\n:61:251231D10,NTRFX\n");
    expect(message).toContain("MT942");
  });
});

describe("CAMT", () => {
  const entry = (indicator, status, more = "") =>
    `<c:Ntry><c:Amt Ccy="CHF">10</c:Amt><c:CdtDbtInd>${indicator}</c:CdtDbtInd><c:Sts>${status}</c:Sts><c:BookgDt><c:Dt>2026-03-14+01:00</c:Dt></c:BookgDt>${more}</c:Ntry>`;
  const party = (name) =>
    `<c:TxDtls><c:Amt>5</c:Amt><c:RltdPties><c:Cdtr><c:Nm>${name}</c:Nm></c:Cdtr></c:RltdPties></c:TxDtls>`;
  const camt = (entries, before = "") =>
    `\n<?xml version="1.0"?>${before}<c:Document xmlns:c="x"><c:BkToCstmrAcctRpt><c:Rpt>${entries}</c:Rpt></c:BkToCstmrAcctRpt></c:Document>`;

  test("a reversal goes as its indicator says, a batch is one row, and a pending entry none", async () => {
    const { rows, not_posted } = await readOne(
      "a.xml",
      camt(
        entry("CRDT", "BOOK", `<c:RvslInd>true</c:RvslInd><c:NtryDtls>${party("Ida")}</c:NtryDtls>`) +
          entry("DBIT", "BOOK", `<c:NtryDtls>${party("Ola")}${party("Eva")}</c:NtryDtls>`) +
          entry("DBIT", "PDNG"),
      ),
    );
    expect([rows, not_posted]).toEqual([["2026-03-14 10.00 Ida", "2026-03-14 -10.00 Ola Eva"], 1]);
  });

  test("one account in two currencies has a balance in each", async () => {
    const report = (code) =>
      `<c:Acct><c:Id><c:IBAN>CH11</c:IBAN></c:Id></c:Acct><c:Bal><c:Tp><c:CdOrPrtry><c:Cd>CLBD</c:Cd></c:CdOrPrtry></c:Tp><c:Amt Ccy="CHF">7</c:Amt><c:CdtDbtInd>CRDT</c:CdtDbtInd><c:Dt><c:Dt>2026-03-14</c:Dt></c:Dt></c:Bal>${entry("DBIT", "BOOK")}`.replaceAll(
        "CHF",
        code,
      );
    const { ledger, rows, balances } = await readOne("a.xml", camt(`${report("CHF")}</c:Rpt><c:Rpt>${report("USD")}`));
    expect([rows.length, balances, ledger.totals({}).warnings]).toEqual([2, ["7.00", "7.00"], []]);
  });

  test("an entity is neither expanded nor fetched", async () => {
    const types = '<!DOCTYPE d [<!ENTITY a "aaaa"><!ENTITY b SYSTEM "note.txt">]>';
    const { rows } = await readOne(
      "a.xml",
      camt(entry("DBIT", "BOOK", "<c:AddtlNtryInf>&a; &b;</c:AddtlNtryInf>"), types),
    );
    expect(rows).toEqual(["2026-03-14 -10.00 &a; &b;"]);
  });

  test("nesting has a limit", async () => {
    expect((await readOne("a.xml", camt("<a>".repeat(50_000)))).message).toContain("limit of 100 levels");
  });
});

describe("QIF", () => {
  const qif = (...lines) => `${lines.join("\n").replaceAll("|", "\n")}\n`;

  test("a transfer is in both accounts and in no sum, and an opening balance is no income", async () => {
    const { ledger, balances } = await readOne(
      "a.qif",
      qif(
        "!Type:Cat|NFood|E|^",
        "!Account|NEveryday|^|!Type:Bank",
        "D1/13' 6|T500.00|POpening Balance|L[Everyday]|^",
        "D1/14' 6|T-123.45|PFor later|L[Rainy day]|^",
        "D1/15' 6|T-1,000.00|PLender|L[Loan]|S[Loan]|$-400|SInterest|$-600|^",
        "D1/16' 6|T-7.00|PAunt May|L[Wallet]|^",
        "!Account|NRainy day|^|!Type:Bank",
        "D1/14' 6|T123.45|PFor later|L[Everyday]|^",
      ),
    );
    expect([...ledger.transactions()].map(({ date, account, kind }) => `${date} ${account} ${kind}`)).toEqual([
      "2006-01-14 Everyday transfer",
      "2006-01-14 Rainy day transfer",
      "2006-01-15 Everyday spending",
      "2006-01-16 Everyday transfer",
    ]);
    expect(balances).toEqual(["-630.45", null]);
  });

  test("dates that could be either way are asked about, and one account's answer is not another's", async () => {
    const content = qif("!Type:Bank", "D03/04/2026|T-1,50|PShop|^");
    const { write } = (await open({ "a.qif": content })).importCsv({
      file: "a.qif",
      mapping: { date_format: "DD/MM/YYYY" },
      save: true,
    });
    const ledger = await open({ "a.qif": content, "b.qif": content }, [write]);
    expect(listed(ledger)).toEqual(["2026-04-03 -1.50 Shop"]);
    expect(ledger.importCsv({ file: "b.qif" }).result.issues).toMatchObject([{ field: "date_format" }]);
  });

  test("a purchase paid from another account leaves the broker's cash as it was", async () => {
    const { rows } = await readOne(
      "a.qif",
      qif("!Type:Invst", "D1/14/2026|NBuyX|YAcme|Q2|T50|L[Everyday]|^", "D1/15/2026|NDiv|YAcme|T3|^"),
    );
    expect(rows.map((row) => row.split(" ")[1])).toEqual(["-50.00", "50.00", "3.00"]);
  });

  test("a card with positive purchases is asked about", async () => {
    const content = qif(
      "!Type:CCard",
      "D1/14/2026|T9|PShop|^",
      "D1/15/2026|T8|PShop|^",
      "D1/16/2026|T-17|PPayment received|^",
    );
    expect((await readOne("a.qif", content)).issues).toMatchObject([{ field: "sign" }]);
    expect((await readOne("a.qif", content, { sign: "inverted" })).rows[0]).toBe("2026-01-14 -9.00 Shop");
  });
});
