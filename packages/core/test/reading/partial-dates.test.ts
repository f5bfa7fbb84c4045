import { describe, expect, test } from "vitest";
import { openLedger } from "../../src/index.js";
import { fileOf, movements, read } from "./read.js";

const lines = (...all) => `${all.join("\n")}\n`;
const rowsOn = (dates) => dates.map((date) => `${date},Fernhill,-1.00`);
const days = (text) => movements(read(text)).map((row) => row.slice(0, 10));
const HEADER = "Date,Description,Amount";

test.each([
  ["1767743999", "2026-01-06"],
  ["1767744000", "2026-01-07"],
  ["1767744000123", "2026-01-07"],
  ["1767744000.5", "2026-01-07"],
])("the Unix time %s is on %s", (time, day) => {
  expect(days(lines("timestamp,description,amount", ...rowsOn([time])))).toEqual([day]);
});

test("a long number that no header calls a date is none", () => {
  expect(read(lines("Reference,Description,Amount", ...rowsOn(["1767744000"]))).message).toContain("columns.date");
});

describe("dates with no year", () => {
  test.each([
    ["Period,16/12/2025 - 15/01/2026", ["18/12", "02/01"]],
    ['"December 16, 2025 through January 15, 2026"', ["12/18", "01/02"]],
    ["Statement date: 15 January 2026", ["18 Dec", "Jan 2"]],
    ["Statement for January 2026", ["18-Dec", "02-Jan"]],
    ["Auszug vom 16.12.2025 bis 15.01.2026", ["18.12.", "02.01."]],
    ["2025年12月16日 - 2026年1月15日", ["12月18日", "1月2日"]],
    ["Period,16/12/2025 - 15/01/2026", ["18/12 14:30:15", "02/01 09:00:00"]],
    ["Statement date 15/01/2026,Due 09/02/2026", ["18/12", "02/01"]],
  ])("take it from %s", (title, dates) => {
    expect(days(lines(title, HEADER, ...rowsOn(dates)))).toEqual(["2025-12-18", "2026-01-02"]);
  });

  test.each(["Notes", "Period,01/01/2024 - 31/12/2025", "Printed 15/06/2026"])("are asked about below %s", (title) => {
    expect(read(lines(title, HEADER, ...rowsOn(["18 Dec", "2 Jan"]))).message).toMatch(/^year: /);
  });

  function answered(dates, later = dates) {
    const files = [dates, later].map((own, at) => fileOf(`card (${at}).csv`, lines(HEADER, ...rowsOn(own))));
    const { write, result } = openLedger({ files }).importCsv({
      file: files[0].name,
      mapping: { year: 2026 },
      save: true,
    });
    const statuses = openLedger({ files, saved: write ? [write] : [] })
      .overview({})
      .files.map(({ status }) => status);
    return { days: result.preview.map(({ date }) => date), statuses };
  }

  test("an answer gives the newest row's, in either order, and for that download only", () => {
    expect(answered(["18 Dec", "2 Jan"], ["3 Feb"])).toEqual({
      days: ["2025-12-18", "2026-01-02"],
      statuses: ["ok", "needs_mapping"],
    });
    expect(answered(["2 Jan", "18 Dec"]).days.toSorted()).toEqual(["2025-12-18", "2026-01-02"]);
    expect(answered(["1 Jan", "1 May", "1 Oct", "31 Dec"]).days).toEqual([
      "2026-01-01",
      "2026-05-01",
      "2026-10-01",
      "2026-12-31",
    ]);
  });

  test("no answer fits rows of several years", () => {
    expect(answered(["1 Jan", "1 May", "1 Sep", "2 Jan", "2 May", "2 Sep"]).statuses[0]).toBe("needs_mapping");
  });
});

test.each([
  ["Year,Month,Day", "2025,3,4"],
  ["Tag,Monat,Jahr", "4,März,25"],
  ["Year,Date", "2025,4 Mar"],
  ["年,月,日,取扱日付 年,取扱日付 月,取扱日付 日", "2025,04,01,2025,03,04"],
])("a date under %s is one date", (header, date) => {
  expect(movements(read(lines(`${header},Description,Amount`, ...rowsOn([date]))))).toEqual(["2025-03-04 -1.00"]);
});

describe("a date printed once a day", () => {
  const reading = (...rows) => read(lines(HEADER, ...rows));
  const errorLines = (...rows) => reading(...rows).rowErrors.map(({ line }) => line);

  test.each([
    [["2025-03-14,Shop,-12.00", ",Inn,-50.00", ",Cafe,-3.00", ",Total,-65.00", "2025-03-15,Bus,-4.00"]],
    [["2025-03-14,,", ",Shop,-12.00", ",Inn,-50.00", ",Cafe,-3.00", "2025-03-15,,", ",Bus,-4.00"]],
  ])("serves the rows below it", (rows) => {
    expect([movements(reading(...rows)), errorLines(...rows)]).toEqual([
      ["2025-03-14 -12.00", "2025-03-14 -50.00", "2025-03-14 -3.00", "2025-03-15 -4.00"],
      [],
    ]);
  });

  test.each([
    ["one empty cell", ["2025-03-14,Shop,-12.00", ",Inn,-50.00", "2025-03-15,Bus,-4.00"], [3]],
    ["the parts of a batch", ["2025-03-14,Batch,-12.00", ",Inn,-5.00", ",Cafe,-7.00", "2025-03-15,Bus,-4.00"], [3, 4]],
    ["a day printed twice", ["2025-03-14,Shop,-1.00", ",Inn,-5.00", ",Cafe,-7.00", "2025-03-14,Bus,-4.00"], [3, 4]],
    [
      "rows after the last date",
      ["2025-03-13,Bus,-4.00", "2025-03-14,Shop,-1.00", ",Inn,-5.00", ",Cafe,-7.00"],
      [4, 5],
    ],
    [
      "a shop named like a total",
      ["2025-03-14,Shop,-1.00", ",Inn,-5.00", ",Cafe,-7.00", ",Total Fuels,-9.00", "2025-03-15,Bus,-4.00"],
      [5],
    ],
  ])("is not assumed for %s", (_, rows, expected) => {
    expect(errorLines(...rows)).toEqual(expected);
  });
});
