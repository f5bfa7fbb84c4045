import fc from "fast-check";
import { expect, test } from "vitest";
import { createFolderReader } from "../../sources/folder-reader.js";
import { Entries } from "../entries.js";
import { payeePrint, payeePrints } from "./payee-prints.js";

test("cleaning each shape of description once equals cleaning every row", () => {
  const word = fc.oneof(
    fc.constantFrom("SQ *", "7-ELEVEN", "Market", "#", "REFUND", "Müller"),
    fc.nat(99_999).map(String),
  );
  const text = fc.array(word, { maxLength: 3 }).map((words) => words.join(" "));
  fc.assert(
    fc.property(
      fc.array(fc.tuple(text, fc.constantFrom("", "Baker", "Inn")), { minLength: 1, maxLength: 60 }),
      (rows) => {
        const lines = rows.map(([description, payee]) => `2025-01-20,Shop ${description},${payee},-1.50\n`);
        const bytes = Buffer.from(`Date,Description,Payee,Amount\n${lines.join("")}`);
        const entries = new Entries(createFolderReader().read([{ name: "bank.csv", bytes }], []));
        const all = [...rows.keys()];
        expect(all.map(payeePrints(entries))).toEqual(
          all.map((entry) => payeePrint(entries.description(entry), entries.text(entry, "payee"))),
        );
      },
    ),
    { seed: 3, numRuns: 60 },
  );
});
