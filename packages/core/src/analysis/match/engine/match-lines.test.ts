import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { label, problem, run } from "../../../../test/match-problems.js";
import { matchLines } from "./match-lines.js";

const A = "A-101|Heron Works|01-10|700.10";
const B = "A-102|Heron Works|01-15|320.55";

test.each([
  ["one line for two entries", [A, B], ["02-01|HERON WORKS|1020.65"], ["combined_payment A-101+A-102=0"]],
  [
    "a list of references cut short",
    [A, B],
    ["02-01|HERON WORKS A-101 A-|1020.65"],
    ["combined_payment A-101+A-102=0"],
  ],
  [
    "a credit note taken off",
    [A, "C-7|Heron Works|01-12|-50"],
    ["02-01|HERON WORKS A-101|650.10"],
    ["combined_payment A-101+C-7=0"],
  ],
  [
    "instalments with no reference",
    [A],
    ["01-20|HERON WORKS|300", "02-20|HERON WORKS|400.10"],
    ["instalments A-101=0+1"],
  ],
  [
    "a remainder with no reference",
    [A],
    ["01-20|HERON WORKS A-101|300", "02-20|HERON|400.10"],
    ["instalments A-101=0+1"],
  ],
  [
    "a repeat with no reference",
    [A],
    ["01-20|HERON WORKS A-101|700.10", "01-23|HERON WORKS|700.10"],
    ["duplicate A-101=0+1"],
  ],
  ["a bank's fee", [A], ["01-20|HERON WORKS|696.10"], ["fx_rounding A-101=0"]],
  ["exactly 1% short", ["A-1|Heron|01-10|100"], ["01-20|HERON INV 1|99"], ["partial_payment A-1=0"]],
  ["too much", [A], ["01-20|A-101|750"], ["overpayment A-101=0"]],
  ["14 days late", [A], ["02-23|A-101|700.10"], ["exact A-101=0"]],
  ["15 days late", [A], ["02-24|A-101|700.10"], ["timing A-101=0"]],
  ["a note that says why", [`${A}|Mängelrüge, Betrag gekürzt`], ["01-20|A-101|500"], ["dispute A-101=0"]],
  ["a note that does not", [`${A}|Chased, no dispute`], ["01-20|A-101|500"], ["partial_payment A-101=0"]],
  ["a payment long before its entry", [B], ["01-02|HERON WORKS|320.55"], ["unknown =0", "unpaid A-102="]],
  ["a short line with no reference", [A], ["01-20|HERON WORKS|123"], ["ambiguous A-101="]],
  [
    "a name learned from a reference",
    [A, B],
    ["01-20|OSPREY CAPITAL A-101|700.10", "01-25|OSPREY CAPITAL|320.55"],
    ["exact A-101=0", "missing_reference A-102=1"],
  ],
  [
    "a name in the note",
    [`${A}|Paid by Osprey Capital`],
    ["01-20|OSPREY CAPITAL|700.10"],
    ["missing_reference A-101=0"],
  ],
  [
    "an old reference copied",
    [A, B],
    ["01-20|HERON WORKS A-101|700.10", "01-25|HERON WORKS A-101|320.55"],
    ["exact A-101=0", "missing_reference A-102=1"],
  ],
  ["a reference and an amount that disagree", [A, B], ["01-25|HERON WORKS A-101|320.55"], ["ambiguous A-101+A-102="]],
  [
    "a word from the middle of a name",
    ["A-1|Acme Dental Research|01-10|12"],
    ["01-20|DENTAL|12"],
    ["unknown =0", "unpaid A-1="],
  ],
  [
    "a stranger with the same surname",
    ["A-1|James Smith|01-10|150"],
    ["01-20|KAREN SMITH|150"],
    ["unknown =0", "unpaid A-1="],
  ],
  [
    "a common word abbreviated",
    ["A-1|The O'Neill Group|01-10|75"],
    ["01-20|ONEILL GRP|75"],
    ["missing_reference A-1=0"],
  ],
  [
    "a compass point",
    ["A-1|Pacific Northwest Timber|01-10|75"],
    ["01-20|PACIFIC NW TIMBER|75"],
    ["missing_reference A-1=0"],
  ],
  ["goods that never came", [`${A}|Two pallets never arrived`], ["01-20|A-101|500"], ["dispute A-101=0"]],
  ["a price in error", [`${A}|Pricing error on line 2`], ["01-20|A-101|500"], ["dispute A-101=0"]],
  [
    "a name of one word, from a payer who has quoted a reference",
    ["A-101|Quillon|01-10|700.10", "A-102|Quillon|01-15|320.55", "A-103|Quillon|01-15|88"],
    ["01-20|QUILLON A-101|700.10", "01-25|QUILLON|320.55", "01-26|QUILLON FOODS|88"],
    ["ambiguous A-103=", "exact A-101=0", "missing_reference A-102=1"],
  ],
  [
    "a name of one word, on the rest of what it began to pay",
    ["A-101|Quillon|01-10|700.10"],
    ["01-20|QUILLON A-101|300", "01-25|QUILLON|400.10"],
    ["instalments A-101=0+1"],
  ],
  [
    "a name of one word, on a sum of entries",
    ["A-101|Quillon|01-10|700.10", "A-102|Quillon|01-15|320.55"],
    ["01-25|QUILLON|1020.65"],
    ["unknown =0", "unpaid A-101=", "unpaid A-102="],
  ],
  [
    "a stranger who quotes the bare numbers of two of a party's entries",
    ["40284|Heron Works|01-10|700", "40289|Heron Works|01-15|320"],
    ["01-20|RITA OKAFOR 40284|500", "01-25|RITA OKAFOR 40289|100"],
    ["partial_payment 40284=0", "partial_payment 40289=1"],
  ],
  [
    "a stranger who quotes only one",
    ["40284|Heron Works|01-10|700"],
    ["01-20|RITA OKAFOR 40284|500"],
    ["unknown =0", "unpaid 40284="],
  ],
])("%s", (_, entries, lines, expected) => expect(run(entries, lines)).toEqual(expected));

test("a line that equals one entry and the rest of another is a candidate for both", () => {
  const entries = ["A-101|Heron Works|01-10|250", "A-102|Heron Works|01-15|500"];
  const lines = ["01-20|HERON WORKS A-102|250.01", "01-25|HERON WORKS|249.99"];
  expect(run(entries, lines)).toEqual(["instalments A-102=0+1", "unpaid A-101="]);
  expect(
    run(["A-101|Heron Works|01-10|200", entries[1]], ["01-20|HERON WORKS A-102|300", "01-25|HERON WORKS|200"]),
  ).toEqual(["ambiguous A-101=", "partial_payment A-102=0"]);
});

test("a reference with no name is not trusted against another entry's exact amount", () => {
  expect(run([A, "A-110|Tern Software|01-11|320.55"], ["01-20|OSPREY CAPITAL A-101|320.55"])).toEqual([
    "ambiguous A-101+A-110=",
  ]);
});

test("two equal entries and one line are candidates, not a match", () => {
  const [match, ...others] = matchLines(problem([A, "A-102|Heron Works|01-15|700.10"], ["02-01|HERON WORKS|700.10"]));
  expect(others).toEqual([]);
  expect(match).toMatchObject({ outcome: "ambiguous", lines: [] });
  expect(match.candidates.map(label).toSorted()).toEqual(["A-101=0", "A-102=0"]);
});

test.each([
  ["more than is owed", ["01-20|HERON WORKS|800"], "A-101=0"],
  ["the same again, weeks later", ["01-20|HERON WORKS A-101|700.10", "03-10|HERON WORKS|700.10"], "A-101=1"],
])("a party's line for %s is unknown, and points to the entry", (_, lines, hint) => {
  const unknown = matchLines(problem([A], lines)).find(({ outcome }) => outcome === "unknown");
  expect(unknown.candidates.map(label)).toEqual([hint]);
});

test("a round amount months late may be a part of a newer entry", () => {
  const books = (amount) => [`A-101|Heron Works|01-10|${amount}`, "A-150|Heron Works|08-01|900"];
  expect(run(books("250"), ["08-20|HERON WORKS|250"])).toEqual(["ambiguous A-101=", "unpaid A-150="]);
  expect(run(books("251.37"), ["08-20|HERON WORKS|251.37"])).toContain("timing A-101=0");
});

test("a bill's number and amount outweigh a stranger's name that shares a word with the supplier's", () => {
  const bank = ["01-20|OSPREY WORKS invoice 0339|700"];
  expect(run(["SI0339|Heron Works|01-10|700"], bank, { ownReferences: false })).toEqual(["exact SI0339=0"]);
});

test("an entry and two others with its sum are candidates", () => {
  const entries = ["100", "200", "300"].map((amount, at) => `A-10${at}|Heron Works|01-1${at}|${amount}`);
  expect(run(entries, ["02-01|HERON WORKS|300"])).toEqual(["ambiguous A-100+A-101+A-102="]);
  expect(run(entries, ["02-01|HERON WORKS A-102|300"])).toContain("exact A-102=0");
});

test("two sets of entries with one sum are candidates", () => {
  const entries = ["100", "450", "200", "350"].map((amount, at) => `A-10${at}|Heron Works|01-1${at}|${amount}`);
  expect(run(entries, ["02-01|HERON WORKS|550"])).toEqual(["ambiguous A-100+A-101+A-102+A-103="]);
});

test("a go-between that pays for two parties stands for neither", () => {
  const entries = [A, "A-102|Tern Software|01-10|50", "A-103|Heron Works|01-12|61.20"];
  const lines = ["01-20|PAYHUB A-101|700.10", "01-21|PAYHUB A-102|50", "01-22|PAYHUB|61.20"];
  expect(run(entries, lines)).toContain("unpaid A-103=");
});

test("suppliers may share a reference", () => {
  const bills = ["INV-1001|Heron Works|01-10|700", "INV-1001|Tern Software|01-10|700"];
  const lines = ["01-20|TERN SOFTWARE INV-1001|700", "01-21|OSPREY CAPITAL INV-1001|200"];
  const matches = matchLines(problem(bills, lines, { ownReferences: false }));
  expect(matches.map(({ outcome, items }) => [outcome, items[0]?.party])).toEqual([
    ["unpaid", "Heron Works"],
    ["exact", "Tern Software"],
    ["unknown", undefined],
  ]);
});

describe("a fixed monthly fee", () => {
  const fees = [1, 2, 3, 4, 5, 6].map((month) => `R-10${month}|Heron Works|0${month}-01|500`);

  test("shows which month was skipped", () => {
    const matches = run(
      fees,
      [1, 2, 3, 5, 6].map((month) => `0${month}-08|HERON WORKS|500`),
    );
    expect(matches).toContain("unpaid R-104=");
    expect(matches).toContain("missing_reference R-105=3");
  });

  test("is not paid by a line that quotes an invoice from before the books", () => {
    expect(run(fees.slice(0, 2), ["01-08|HERON WORKS R-100|500"])).toEqual(["ambiguous R-101=", "unpaid R-102="]);
  });

  test("is not settled by last month's reference while last month's line is left over", () => {
    const lines = ["01-08|HERON WORKS|500", "02-08|HERON WORKS R-101|500"];
    expect(run(fees.slice(0, 2), lines)).toEqual(["ambiguous R-101+R-102="]);
  });

  test("is not paid twice by a standing order that keeps its first reference", () => {
    const lines = ["01-08|HERON WORKS R-101|500", "02-08|HERON WORKS R-101|500"];
    expect(run(fees.slice(0, 2), lines)).toEqual(["ambiguous R-102=", "exact R-101=0"]);
  });
});

test("every row ends up in one place, whatever the order of the books", () => {
  const party = fc.constantFrom("Heron Works", "Heron Foods", "Tern Software");
  const date = fc.integer({ min: 10, max: 28 }).map((dayOfMonth) => `01-${dayOfMonth}`);
  const amount = fc.constantFrom("100", "200", "300", "299", "500");
  const entries = fc.array(fc.tuple(party, date, fc.oneof(amount, fc.constant("-100"))), { maxLength: 8 });
  const lines = fc.array(fc.tuple(date, party, fc.constantFrom("", "A-100", "A-101 A-102", "103"), amount), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(entries, lines, (entryCells, lineCells) => {
      const books = entryCells.map((cells, at) => [`A-10${at}`, ...cells].join("|"));
      const bank = lineCells.map(([on, name, quoted, paid]) => `${on}|${name} ${quoted}|${paid}`).toSorted();
      const matches = matchLines(problem(books, bank));
      const linesOf = (match) =>
        match.outcome === "ambiguous" ? [...new Set(match.candidates.flatMap(({ lines }) => lines))] : match.lines;
      expect(matches.flatMap(({ items }) => items.map(({ index }) => index)).toSorted((a, b) => a - b)).toEqual([
        ...books.keys(),
      ]);
      expect(
        matches
          .flatMap(linesOf)
          .map(({ index }) => index)
          .toSorted((a, b) => a - b),
      ).toEqual([...bank.keys()]);
      expect(run(books.toReversed(), bank)).toEqual(run(books, bank));
    }),
    { numRuns: 200 },
  );
});
