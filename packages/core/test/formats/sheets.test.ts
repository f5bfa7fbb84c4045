import { utils, write } from "@e965/xlsx";
import { deflateRawSync } from "node:zlib";
import { expect, test } from "vitest";
import { historyOf } from "./history.js";
import { listed, open, readOne } from "./open.js";
import { pdfFile } from "./pdf-file.js";
import { dateCell, PRINTERS, workbookFile } from "./printers.js";

const HEADER = ["Date", "Description", "Amount"];
const table = (month, ...amounts) => [
  HEADER,
  ...amounts.map((amount, day) => [dateCell(`2026-${month}-0${day + 1}`), "Shop", amount]),
];
const amountsIn = ({ rows }) => rows.map((row) => row.split(" ")[1]);

test.each([
  [
    [-1.234, -2],
    ["-1.234", "-2.00"],
  ],
  [
    [-(0.1 + 0.2), Math.fround(-12.34)],
    ["-0.30", "-12.34"],
  ],
  [
    [-1.5, "-1.234,50"],
    ["-1.50", "-1234.50"],
  ],
])("the cells %j are %j", async (cells, amounts) => {
  expect(amountsIn(await readOne("a.xlsx", workbookFile({ One: table("03", ...cells) })))).toEqual(amounts);
});

test("a date is the day that the sheet shows, also counted from 1904", async () => {
  const book = utils.book_new(utils.aoa_to_sheet([HEADER, [{ t: "n", v: 44_620.99, z: "d/m/yy h:mm" }, "Shop", -1.5]]));
  book.Workbook = { WBProps: { date1904: true } };
  expect((await readOne("a.xlsx", write(book, { type: "buffer" }))).rows).toEqual(["2026-03-01 -1.50 Shop"]);
});

test("sheets named for months are one account, and others one each", async () => {
  const placed = async (one, other) => {
    const { ledger } = await readOne(
      "bank.xlsx",
      workbookFile({ [one]: table("03", -1.5), [other]: table("04", -2.5) }),
    );
    const { rows } = ledger.explain({ ids: [...ledger.transactions()].map(({ id }) => id) });
    return rows.map(({ account, source, cells }) => [account, source.sheet, source.line, cells[2]].join());
  };
  expect(await placed("March", "April")).toEqual(["bank,March,2,-1.50", "bank,April,2,-2.50"]);
  expect(await placed("Giro", "Holiday")).toEqual(["Giro,Giro,2,-1.50", "Holiday,Holiday,2,-2.50"]);
});

test("a sheet that is left open makes answers incomplete", async () => {
  const unsure = [
    ["Day", "Text", "Amount"],
    ["03/04/2026", "Shop", -1.5],
  ];
  const { ledger } = await readOne("a.xlsx", workbookFile({ One: table("03", -1.5, -2.5, -3.5), Two: unsure }));
  expect(ledger.totals({})).toMatchObject({
    complete: false,
    warnings: expect.arrayContaining([expect.objectContaining({ code: "unread_sheet" })]),
  });
});

test("a web page's merged cells keep their columns, and its scripts are no text", async () => {
  const page = `<script>"<tr>"</script><table><tr><td colspan=3>Statement<tr><th>Date<th>Description<th>Amount
    <tr><td>2026-03-14<td rowspan=2>A<br>&amp; B<td>-1.50<tr><td>2026-03-15<td>-2.50</table>`;
  expect((await readOne("a.xls", page)).rows).toEqual(["2026-03-14 -1.50 A & B", "2026-03-15 -2.50 "]);
});

test("a workbook that unpacks past the limit is refused", { timeout: 120_000 }, async () => {
  const packed = deflateRawSync(Buffer.alloc(201 * 1024 * 1024), { level: 1 });
  const [local, entry, end] = [30, 46, 22].map((length) => Buffer.alloc(length));
  local.write("PK\x03\x04");
  local.writeUInt16LE(8, 8);
  entry.writeUInt32LE(packed.length, 20);
  end.write("PK\x05\x06");
  end.writeUInt16LE(1, 10);
  end.writeUInt32LE(local.length + packed.length, 16);
  expect((await readOne("a.xlsx", Buffer.concat([local, packed, entry, end]))).message).toContain("limit of 200 MiB");
});

test.each([
  ["<table>".repeat(101) + "</table>", "100 levels"],
  [`<table>${"<tr><td colspan=1000>x".repeat(3001)}</table>`, "3,000,000 cells"],
])("web page %# is past a limit", async (page, limit) => {
  expect((await readOne("a.xls", page)).message).toContain(limit);
});

test("notes and other documents are passed over, and spoil nothing", async () => {
  const ledger = await open({
    "bank.ofx": PRINTERS["bank.ofx"](historyOf(1, 4)),
    "notes.txt": "Ask about the balance, the amount and the fee\nCall Ida, then Ola\n",
    "empty.txt": "",
    "settings.xml": "<?xml version='1.0'?><settings/>",
    "guests.xlsx": workbookFile({
      One: [
        ["Name", "Amount"],
        ["Ida", 2],
      ],
    }),
    "invoice.pdf": pdfFile([
      [
        [["Invoice 2026-17 from Birch & Pine", 40]],
        [
          ["14/03/2026", 40],
          ["Chair", 120],
          ["80.00", 400],
        ],
      ],
    ]),
    "letter.pdf": pdfFile([[[["From 14/03/2026 the fee for a card is 2.50 a month.", 40]]]]),
  });
  expect(listed(ledger)).toHaveLength(4);
  expect(ledger.overview({})).toMatchObject({
    complete: true,
    files: [{ file: "bank.ofx" }],
    passed_over: { ".txt": 2, ".xml": 1, ".xlsx": 1, ".pdf": 2 },
  });
});
