import fc from "fast-check";
import { expect, test } from "vitest";
import { household } from "../../../test/ledger/history.js";
import { createFolderReader } from "../../sources/folder-reader.js";
import { Entries } from "../entries.js";
import { lookAlikes } from "./look-alikes.js";

test("the quick pass misses no row that a plain search finds a twin for", () => {
  fc.assert(
    fc.property(household, ({ files }) => {
      const sources = Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
      const entries = new Entries(createFolderReader().read(sources, []));
      const { date, amount, download } = entries;
      const all = [...date.keys()];
      const twinned = all.filter((a) =>
        all.some((b) => date[a] === date[b] && amount[a] === amount[b] && download[a] !== download[b]),
      );
      const marked = lookAlikes(entries);
      expect(twinned.filter((entry) => marked[entry] === 0)).toEqual([]);
    }),
    { seed: 11, numRuns: 40 },
  );
});
