import { type BookType, utils, write } from "@e965/xlsx";
import { type History, money } from "./history.js";
import { pdfFile, type Placed } from "./pdf-file.js";

const escaped = (text: string) => text.replaceAll("&", "&amp;");
const digits = (date: string) => date.replaceAll("-", "");
const dayFirst = (date: string, separator: string) => date.split("-").toReversed().join(separator);
const ends = ({ rows }: History) => ({ first: rows[0], last: rows[rows.length - 1] });
const lines = (...all: (string | string[])[]) => `${all.flat().join("\r\n")}\r\n`;

function csv({ account, rows }: History) {
  const printed = rows.map((row) => [account, row.date, row.text, money(row.cents), "EUR"].join());
  return Buffer.from(lines("Account,Date,Description,Amount,Currency", printed));
}

function ofx(history: History, isXml: boolean) {
  const { last } = ends(history);
  const tag = (name: string, value: string) => `<${name}>${isXml ? `${escaped(value)}</${name}>` : value}`;
  const text = lines(
    isXml ? '<?xml version="1.0"?><?OFX OFXHEADER="200" VERSION="211"?>' : ["OFXHEADER:100", "CHARSET:1252", ""],
    `<OFX><BANKMSGSRSV1><STMTTRNRS><STMTRS>${tag("CURDEF", "EUR")}`,
    `<BANKACCTFROM>${tag("ACCTID", history.account)}${tag("ACCTTYPE", "CHECKING")}</BANKACCTFROM><BANKTRANLIST>`,
    history.rows.flatMap(({ date, cents, text: name, id }) => [
      "<STMTTRN>",
      tag("TRNTYPE", cents < 0 ? "DEBIT" : "CREDIT"),
      tag("DTPOSTED", `${digits(date)}233000[-8:PST]`),
      tag("TRNAMT", money(cents, isXml ? "." : ",")),
      tag("FITID", id),
      tag("NAME", name),
      "</STMTTRN>",
    ]),
    `</BANKTRANLIST><LEDGERBAL>${tag("BALAMT", money(last.balance))}${tag("DTASOF", digits(last.date))}</LEDGERBAL>`,
    "</STMTRS></STMTTRNRS></BANKMSGSRSV1></OFX>",
  );
  return Buffer.from(text, isXml ? "utf8" : "latin1");
}

function camt(history: History) {
  const { first, last } = ends(history);
  const amount = (cents: number) =>
    `<Amt Ccy="EUR">${money(Math.abs(cents))}</Amt><CdtDbtInd>${cents < 0 ? "DBIT" : "CRDT"}</CdtDbtInd>`;
  const balance = (code: string, cents: number, date: string) =>
    `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp>${amount(cents)}<Dt><Dt>${date}</Dt></Dt></Bal>`;
  return Buffer.from(
    lines(
      '<?xml version="1.0" encoding="UTF-8"?>',
      '<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt><Stmt>',
      `<Acct><Id><IBAN>${history.account}</IBAN></Id></Acct>`,
      balance("OPBD", history.opening, first.date),
      balance("CLBD", last.balance, last.date),
      history.rows.flatMap(({ date, cents, text, id }) => [
        `<Ntry>${amount(cents)}<Sts><Cd>BOOK</Cd></Sts><BookgDt><DtTm>${date}T00:30:00+02:00</DtTm></BookgDt>`,
        `<AcctSvcrRef>${id}</AcctSvcrRef><AddtlNtryInf>${escaped(text)}</AddtlNtryInf></Ntry>`,
      ]),
      "</Stmt></BkToCstmrStmt></Document>",
    ),
  );
}

function mt940(history: History) {
  const { first, last } = ends(history);
  const [day, size] = [(date: string) => digits(date).slice(2), (cents: number) => money(Math.abs(cents), ",")];
  const mark = (cents: number) => (cents < 0 ? "D" : "C");
  const text = lines(
    [":20:STARTUMS", `:25:${history.account}`, ":28C:1/1"],
    `:60F:${mark(history.opening)}${day(first.date)}EUR${size(history.opening)}`,
    history.rows.flatMap(({ date, cents, text: name }) => [
      `:61:${day(date)}${day(date).slice(2)}${mark(cents)}R${size(cents)}NMSCNONREF`,
      `:86:106?00BUCHUNG?32${name}`,
    ]),
    [`:62F:${mark(last.balance)}${day(last.date)}EUR${size(last.balance)}`, "-"],
  );
  return Buffer.from(text, "latin1");
}

function qif({ account, rows }: History) {
  const records = rows.flatMap((row) => [
    `D${dayFirst(row.date, "/")}`,
    `T${money(row.cents, ".", ",")}`,
    `P${row.text}`,
    "^",
  ]);
  return Buffer.from(lines(["!Account", `N${account}`, "TBank", "^", "!Type:Bank"], records));
}

const SHEET_HEADER = ["Date", "Description", "Amount (EUR)", "Balance"];

export function dateCell(date: string) {
  return { t: "n", v: Date.parse(date) / 86_400_000 + 25_569, z: "m/d/yy" };
}

export function workbookFile(sheets: Record<string, unknown[][]>, bookType: BookType = "xlsx"): Buffer {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows, { dense: true }), name);
  return write(book, { type: "buffer", bookType, compression: true });
}

function workbook({ account, opening, rows }: History, bookType: BookType) {
  // Summed as a formula would be, with its drift.
  let balance = opening / 100;
  const printed = rows.map((row) => [dateCell(row.date), row.text, row.cents / 100, (balance += row.cents / 100)]);
  const sheets = {
    About: [["Thank you for banking with us"]],
    Rows: [["Account", account], [], SHEET_HEADER, ...printed],
  };
  return workbookFile(sheets, bookType);
}

function webPage({ account, rows }: History) {
  const row = (cells: string[]) => `<tr>${cells.map((cell) => `<td>${escaped(cell)}</td>`).join("")}</tr>`;
  return Buffer.from(
    lines(
      `<html><body><p>Account: ${account}</p><table>`,
      row(SHEET_HEADER),
      rows.map(({ date, text, cents, balance }) =>
        row([dayFirst(date, "."), text, money(cents, ",", "."), money(balance, ",", ".")]),
      ),
      "</table></body></html>",
    ),
  );
}

/** With no year in its rows, and each description on two lines. */
function pdf(history: History) {
  const { first, last } = ends(history);
  const figure = (cents: number, x: number): Placed => [money(cents, ".", ","), x, "right"];
  const header: Placed[] = [
    ["Date", 40],
    ["Details", 100],
    ["Paid out", 400, "right"],
    ["Paid in", 470, "right"],
    ["Balance", 550, "right"],
  ];
  const printed = history.rows.map(({ date, text, cents, balance }): Placed[][] => {
    const [word, ...rest] = text.split(" ");
    return [
      [
        [dayFirst(date, "/").slice(0, 5), 40],
        [word, 100],
        figure(Math.abs(cents), cents < 0 ? 400 : 470),
        figure(balance, 550),
      ],
      [[rest.join(" "), 100]],
    ];
  });
  const pages = Array.from({ length: Math.ceil(printed.length / 30) }, (_, page) => [
    header,
    ...printed.slice(page * 30, page * 30 + 30).flat(),
  ]);
  pages[0].unshift(
    [[`Statement from ${dayFirst(first.date, "/")} to ${dayFirst(last.date, "/")}`, 40]],
    [
      ["Account", 40],
      [history.account, 100],
      ["Currency: EUR", 400],
    ],
    [["Opening balance", 40], figure(history.opening, 250)],
    [],
  );
  pages[pages.length - 1].push([], [["Closing balance", 100], figure(last.balance, 550)]);
  return pdfFile(pages);
}

/** By the name of the file that each prints. */
export const PRINTERS: Record<string, (history: History) => Buffer> = {
  "bank.csv": csv,
  "bank.qfx": (history) => ofx(history, false),
  "bank.ofx": (history) => ofx(history, true),
  "camt.xml": camt,
  "bank.sta": mt940,
  "bank.qif": qif,
  "bank.xlsx": (history) => workbook(history, "xlsx"),
  "bank.xls": (history) => workbook(history, "biff8"),
  "xml.xls": (history) => workbook(history, "xlml"),
  "html.xls": webPage,
  "bank.pdf": pdf,
};
