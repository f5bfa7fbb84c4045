import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openBooks } from "../../src/ledger/books.js";
import { doubleEntry } from "../../src/ledger/postings/double-entry.js";
import { select } from "../../src/query/select.js";
import { createFolderReader } from "../../src/sources/folder-reader.js";
import { csv, expectRefsToHold, folder, PLAIN } from "./folder.js";
import { cents, household } from "./history.js";

function paired(sent, arrived, day = "2025-04-02") {
  const own = folder({
    "checking.csv": csv(PLAIN, "2025-03-05,Market,-40.00", "2025-03-20,Payroll,2000.00", `2025-03-31,Wire out,${sent}`),
    "abroad.csv": csv(PLAIN, `${day},Wire in,${arrived}`, "2025-04-09,Kiosk,-7.00", "2025-04-19,Diner,-9.00"),
  });
  own.configure({ edits: [{ transaction: own.row("Wire out").id, pair_with: own.row("Wire in").id }] });
  return own;
}
const months = ({ ledger }) => ledger.cashflow().periods.map(({ key, income, spending }) => [key, income, spending]);
const journal = ({ ledger }) => [...ledger.export({ format: "journal" }).chunks].join("");

describe("a move that arrives short", () => {
  const own = paired("-1025.00", "1000.00");

  test("costs the difference, in the month that the money left", () => {
    expect(months(own)).toEqual([
      ["2025-03", "2000.00", "-65.00"],
      ["2025-04", "0.00", "-16.00"],
    ]);
    expectRefsToHold(own.ledger, [own.ledger.cashflow(), own.ledger.totals({ group_by: "payee", stats: true })]);
  });

  test("is listed as the bank's row, with its parts, by either size", () => {
    const parts = [
      { amount: "-1000.00", kind: "transfer", purpose: null },
      { amount: "-25.00", kind: "spending", purpose: "fees" },
    ];
    for (const size of ["1025", "25"])
      expect(own.rows({ min_amount: size, max_amount: size })).toMatchObject([
        { amount: "-1025.00", kind: "transfer", parts },
      ]);
    expect(own.row("Wire in")).not.toHaveProperty("parts");
  });

  test("is summed by its parts, and counted as one transaction", () => {
    expect(own.ledger.totals({ kind: "spending", min_amount: "1000" }).summary).toEqual([]);
    expect(own.ledger.totals({ text: "Wire out", transfers: "include" }).summary).toMatchObject([
      { total: "-1025.00", count: 1 },
    ]);
  });

  test("is explained by the part that counts", () => {
    const { summary, left_out } = own.ledger.totals({ text: "Wire out" });
    const rowsOf = ({ ref }) => own.ledger.explain({ ref }).rows;
    expect(rowsOf(summary[0])).toMatchObject([{ amount: "-25.00", full_amount: "-1025.00" }]);
    expect(rowsOf(left_out.transfers)).toMatchObject([{ amount: "-1000.00", full_amount: "-1025.00" }]);
    expect(own.ledger.explain({ ids: [own.row("Wire out").id] }).rows[0]).not.toHaveProperty("full_amount");
  });

  test("is booked to an expense account, whether or not the legs share a day", () => {
    expect(journal(own)).toMatch(
      /checking +-1025.00 USD.*\n +Assets:In-Transit +1000.00 USD\n +Expenses:Fees +25.00 USD/,
    );
    expect(journal(paired("-1025.00", "1000.00", "2025-03-31"))).toMatch(
      /abroad +1000.00 USD.*\n +Assets:checking +-1025.00 USD.*\n +Expenses:Fees +25.00 USD/,
    );
  });

  test("has parts that add up to the converted whole", () => {
    const odd = paired("-10.02", "10.01");
    odd.configure({ prices: [{ date: "2025-03-30", symbol: "USD", price: "0.5", currency: "EUR" }] });
    const { summary } = odd.ledger.totals({ text: "Wire out", transfers: "include", convert_to: "EUR" });
    expect(summary).toMatchObject([{ total: "-5.01" }]);
  });
});

test("what arrives beyond what left is income, where it arrived", () => {
  expect(months(paired("-1000.00", "1010.00"))).toEqual([
    ["2025-03", "2000.00", "-40.00"],
    ["2025-04", "10.00", "-16.00"],
  ]);
});

test("for any history and any pairs, postings sum to zero in each currency and parts add up to their row", () => {
  let divided = 0;
  fc.assert(
    fc.property(
      household,
      fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 6 }),
      fc.nat(),
      ({ files }, picks, cut) => {
        const own = folder(files);
        const [outs, ins] = ["out", "in"].map((direction) => own.rows({ direction }));
        fc.pre(outs.length > 0 && ins.length > 0);
        own.configure({
          edits: picks.map(([a, b]) => ({ transaction: outs[a % outs.length].id, pair_with: ins[b % ins.length].id })),
        });
        for (const { amount, parts = [{ amount }] } of own.ledger.transactions()) {
          expect(parts.reduce((sum, part) => sum + cents(part.amount), 0)).toBe(cents(amount));
          divided += parts.length - 1;
        }

        const saved = [...own.saved].map(([name, text]) => ({ name, text }));
        const sources = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
        const books = openBooks({
          files: createFolderReader().read(sources, saved),
          saved,
          givenCurrency: null,
          passedOver: {},
          maxResultBytes: 1,
        });
        const all = select(books, {}, "list").entries;
        for (const chosen of [all, all.subarray(cut % all.length)]) {
          const sums = new Map();
          const add = (key, amount) => sums.set(key, (sums.get(key) ?? 0n) + amount);
          for (const { rows, debits } of doubleEntry(books, chosen))
            for (const { account, amount } of debits) {
              add(books.currencies.of(rows[0]), amount);
              if (account.type === "in_transit") add(`${books.currencies.of(rows[0])} in transit`, amount);
              if (account.type === "own") add("own", amount);
            }
          add("own", -books.entries.sum(chosen));
          expect([...sums].filter(([, sum]) => sum !== 0n)).toEqual([]);
        }
      },
    ),
    { seed: 7, numRuns: 60 },
  );
  expect(divided).toBeGreaterThan(30);
});
