import { expect, test } from "vitest";
import { openLedger, type SavedFile } from "../../src/index.js";
import type { ToolArguments } from "../../src/open-ledger.js";
import { createFolderReader } from "../../src/sources/folder-reader.js";
import { listMappings, withoutMappings } from "../../src/saved/mappings.js";
import { fileOf, movements } from "./read.js";

const table = (...rows: string[]) => `Date,Description,Amount\n${rows.join("\n")}\n`;
const AMBIGUOUS = table("03/04/2025,BLUEJAY MARKET,-8.40");
const PURCHASES = table("2025-03-04,BLUEJAY MARKET,8.40", "2025-03-05,JUNIPER DINER,12.00");

function folder(contents: Record<string, string>, currency?: string) {
  const files = Object.entries(contents).map(([name, content]) => fileOf(name, content));
  const state = {
    saved: Array.of<SavedFile>(),
    call: (args: ToolArguments<"import_csv">) => {
      const { result, write } = openLedger({ files, saved: state.saved, currency }).importCsv(args);
      if (write) state.saved = [...state.saved.filter(({ name }) => name !== write.name), write];
      return result;
    },
    reading: (name: string) =>
      createFolderReader()
        .read(files, state.saved)
        .filter((file) => file.name === name)[0],
  };
  return state;
}

test("everything open is asked at once, with what each candidate would make of it", () => {
  const { status, issues, sample, preview } = folder({ "a.csv": table("03/04/2025,BLUEJAY MARKET,1.234") }).call({
    file: "a.csv",
  });
  expect([status, preview, sample]).toEqual(["needs_mapping", [], [["03/04/2025", "BLUEJAY MARKET", "1.234"]]]);
  expect(issues.map(({ field, candidates, readings }) => [field, candidates, readings[1]])).toEqual([
    ["decimal_separator", [".", ","], "1.234 is 1234.00"],
    ["date_format", ["DD/MM/YYYY", "MM/DD/YYYY"], "03/04/2025 is 2025-03-04"],
    ["sign", ["as_is", "inverted"], "BLUEJAY MARKET -1.234 is money out"],
  ]);
});

test("an answer is only tried until it is saved, and then serves later exports", () => {
  const { call, reading } = folder({
    "giro-2025-03.csv": AMBIGUOUS,
    "giro-2025-04.csv": `date, DESCRIPTION ,amount\n05/06/2025,Rent,-9.00\n`,
  });
  const args = { file: "giro-2025-03.csv", mapping: { date_format: "MM/DD/YYYY" } };
  expect(call(args)).toMatchObject({ status: "ok", saved: false, preview: [{ date: "2025-03-04" }] });
  expect(reading("giro-2025-03.csv").status).toBe("needs_mapping");
  expect(call({ ...args, save: true }).mapping_path).toMatch(/^\.ledger-mcp\/mappings\/[\da-f]{64}\.json$/);
  expect([movements(reading("giro-2025-04.csv")), reading("giro-2025-04.csv").warnings]).toEqual([
    ["2025-05-06 -9.00"],
    [],
  ]);
});

test("a date format reaches another account with a warning, and a file that contradicts it is asked about", () => {
  const { call, reading } = folder({
    "giro.csv": AMBIGUOUS,
    "joint.csv": AMBIGUOUS,
    "abroad.csv": table("25/04/2025,Rent,-9.00"),
  });
  call({ file: "giro.csv", mapping: { date_format: "MM/DD/YYYY" }, save: true });
  expect(reading("joint.csv").warnings.map(({ code }) => code)).toEqual(["unconfirmed_mapping"]);
  expect(reading("abroad.csv")).toMatchObject({
    status: "needs_mapping",
    message: expect.stringContaining("contradicts"),
  });
  call({ file: "abroad.csv", mapping: { date_format: "DD/MM/YYYY" }, save: true });
  expect(["giro.csv", "abroad.csv"].flatMap((name) => movements(reading(name)))).toEqual([
    "2025-03-04 -8.40",
    "2025-04-25 -9.00",
  ]);
});

test("sign and ignore stay with their account", () => {
  const { call, reading } = folder({
    "amex-jan.csv": PURCHASES,
    "amex-feb.csv": PURCHASES,
    "visa.csv": PURCHASES,
    "old.csv": PURCHASES,
  });
  call({ file: "amex-jan.csv", mapping: { sign: "inverted" }, save: true });
  call({ file: "old.csv", mapping: { role: "ignore" }, save: true });
  expect(movements(reading("amex-feb.csv"))).toEqual(["2025-03-04 -8.40", "2025-03-05 -12.00"]);
  expect([reading("visa.csv").status, reading("old.csv").status]).toEqual(["needs_mapping", "not_counted"]);
});

test("a saved sign does not invert another bank's file that happens to have the same name", () => {
  const current = table("2025-03-01,QUARRY LABS PAYROLL,900.00", "2025-03-02,Rent,-500.00");
  const { call, reading } = folder({ "activity.csv": PURCHASES, "activity (1).csv": current });
  call({ file: "activity.csv", mapping: { sign: "inverted" }, save: true });
  expect(reading("activity (1).csv").status).toBe("needs_mapping");
  call({ file: "activity (1).csv", files: "activity (1).csv", mapping: { sign: "as_is" }, save: true });
  expect(["activity.csv", "activity (1).csv"].map((name) => movements(reading(name))[0])).toEqual([
    "2025-03-04 -8.40",
    "2025-03-01 900.00",
  ]);
});

test("the narrowest glob wins, and the call beats them all", () => {
  const { call, reading } = folder({ "bank-uk.csv": AMBIGUOUS, "bank-us.csv": AMBIGUOUS });
  call({ file: "bank-us.csv", files: "bank-us*", mapping: { date_format: "MM/DD/YYYY" }, save: true });
  call({ file: "bank-uk.csv", files: "bank-*", mapping: { date_format: "DD/MM/YYYY" }, save: true });
  expect(["bank-uk.csv", "bank-us.csv"].flatMap((name) => movements(reading(name)))).toEqual([
    "2025-04-03 -8.40",
    "2025-03-04 -8.40",
  ]);
  expect(call({ file: "bank-us.csv", mapping: { date_format: "DD/MM/YYYY" } }).preview[0].date).toBe("2025-04-03");
});

test("a saved mapping can be listed and removed", () => {
  const state = folder({ "a.csv": AMBIGUOUS });
  state.call({ file: "a.csv", mapping: { date_format: "MM/DD/YYYY" }, save: true });
  state.saved = withoutMappings(
    state.saved,
    listMappings(state.saved).map(({ id }) => id),
  );
  expect([state.saved.length, state.reading("a.csv").status]).toEqual([1, "needs_mapping"]);
});

test("an account's other export settles a short month, in any order, without a second reading of the first", () => {
  const [long, short, other] = [
    fileOf("giro-2025-02.csv", table("02/25/2025,Rent,-9.00")),
    fileOf("giro-2025-03.csv", AMBIGUOUS),
    fileOf("joint.csv", AMBIGUOUS),
  ];
  const reader = createFolderReader();
  const [before] = reader.read([long], []);
  const after = reader.read([other, short, long], []);
  expect(after.map(movements)).toEqual([["2025-02-25 -9.00"], ["2025-03-04 -8.40"], []]);
  expect(after[0]).toBe(before);
  expect(reader.read([long, short], [])[1]).toBe(after[1]);
  expect(reader.read([short], [])[0].status).toBe("needs_mapping");
});

test("a mapping can name every part of a file that nothing explains", () => {
  const { call } = folder({ "a.csv": "x\nk:a:b:c:d\n1:Shop:3/4/25:1250:99\n" });
  const mapping = {
    delimiter: ":",
    header_line: 2,
    columns: { date: "b", amount: 4, description: ["a"] },
    date_format: "M/D/YY",
    amounts_in_cents: true,
    default_currency: "eur",
  };
  expect(call({ file: "a.csv", mapping: { ...mapping, sign: "inverted" } }).preview).toMatchObject([
    { date: "2025-03-04", amount: "-12.50", currency: "EUR", description: "Shop" },
  ]);
});

test("mistakes in the call are errors, and a contradicted answer is not saved", () => {
  const { call } = folder({ "a.csv": table("25/04/2025,Rent,-9.00") });
  expect(() => call({ file: "b.csv" })).toThrow(/No file is named "b.csv".*"a.csv"/);
  expect(() => call({ file: "a.csv", mapping: { columns: { amount: "Sum" } } })).toThrow(/columns.amount.*"Amount"/);
  expect(() => call({ file: "a.csv", files: "b*" })).toThrow(/does not match/);
  expect(call({ file: "a.csv", mapping: { date_format: "MM/DD/YYYY" }, save: true })).toMatchObject({
    status: "needs_mapping",
    saved: false,
  });
});

test("a damaged mapping file is an error by name", () => {
  const read = () => createFolderReader().read([], [{ name: "mappings/abc.json", text: "{" }]);
  expect(read).toThrow(/mappings\/abc.json is damaged/);
});

test("it tells how many rows the balance confirms, and which currency is assumed", () => {
  const rows = ["2025-03-01,Rent,-9.00,91.00", "2025-03-02,Shop,-1.00,90.00", "2025-03-03,Shop,-2.00,80.00"];
  const result = folder({ "a.csv": `Date,Description,Amount,Balance\n${rows.join("\n")}\n` }, "NZD").call({
    file: "a.csv",
  });
  expect(result).toMatchObject({
    status: "ok",
    balance_proof: { checked: 2, confirmed: 1 },
    currency_assumed: true,
    warnings: [{ code: "balance_break" }],
  });
  expect(
    folder({ "a.csv": "日付,摘要,出金,入金\n2025/03/01,家賃,900,\n" }, "NZD").call({ file: "a.csv" }).preview[0]
      .currency,
  ).toBe("unknown:a");
});

test("a result keeps within its budget, however wide the file", () => {
  const wide = Array.from({ length: 900 }, (_, index) => `${"long name ".repeat(9)}${index}`).join(",");
  const files = [fileOf("a.csv", `Date,Amount,${wide}\n${`03/04/2025,-1.00,${wide}\n`.repeat(6)}`)];
  const { result } = openLedger({ files, maxResultBytes: 4000 }).importCsv({ file: "a.csv" });
  expect([result.issues[0].field, JSON.stringify(result).length <= 4000]).toEqual(["date_format", true]);
});

test("a glob that matches everything does not carry a sign to another account", () => {
  const { call, reading } = folder({ "visa.csv": PURCHASES, "giro.csv": table("2025-03-04,Rent,-9.00") });
  call({ file: "visa.csv", files: "*.csv", mapping: { sign: "inverted" }, save: true });
  expect(["visa.csv", "giro.csv"].map((name) => movements(reading(name))[0])).toEqual([
    "2025-03-04 -8.40",
    "2025-03-04 -9.00",
  ]);
});

test("a saved header line takes no transaction for a header, and a saved currency overrules no sign", () => {
  const { call, reading } = folder({
    "a.csv": `Title\n${table("2025-03-04,Rent,-9.00")}`,
    "b.csv": table("2025-03-05,Rent,-¥900"),
  });
  call({ file: "a.csv", mapping: { header_line: 2, default_currency: "GBP" }, save: true });
  expect([movements(reading("b.csv")), reading("b.csv").statements[0].defaultCurrency]).toEqual([
    ["2025-03-05 -900.00"],
    null,
  ]);
});

test("a saved separator and encoding give way to a later export that plainly has others", () => {
  const { call, reading } = folder({
    "giro-jan.csv": table("2025-01-04,Rent,-9.00"),
    "giro-feb.csv": "Date;Description;Amount\n2025-02-04;Café;-3.00\n",
  });
  call({ file: "giro-jan.csv", mapping: { delimiter: ",", encoding: "windows-1252" }, save: true });
  expect(reading("giro-feb.csv").statements[0].rows.description.chunks[0].slice(0, 4)).toBe("Café");
});

test.each(["date", "amount"])("a column of text given as the %s is asked about", (key) => {
  const { issues } = folder({ "a.csv": table("2025-01-04,Rent,-9.00") }).call({
    file: "a.csv",
    mapping: { columns: { [key]: "Description" } },
  });
  expect(issues.map(({ field }) => field)).toEqual([`columns.${key}`]);
});

test("the preview is in the currency that the settings give the file's account", () => {
  const text = "Date,Description,Amount\n2024-05-13,Bookshop,-20.00\n";
  const files = [fileOf("wallet.csv", text), fileOf("other.csv", text.replace("Bookshop", "Bakery"))];
  const { write } = openLedger({ files }).configure({
    save: true,
    accounts: [{ name: "Wallet", files: "wallet*", currency: "CHF" }],
  });
  const ledger = openLedger({ files, saved: write ? [write] : [], currency: "EUR" });
  const shown = files.map(({ name }) => ledger.importCsv({ file: name }).result);
  expect(shown.map(({ preview, currency_assumed }) => [preview[0].currency, currency_assumed])).toEqual([
    ["CHF", false],
    ["EUR", true],
  ]);
});
