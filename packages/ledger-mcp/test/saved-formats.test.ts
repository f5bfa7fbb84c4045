// fixtures/format-1 holds what release 0.1 saved and reported. Users have such files, so it is never regenerated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfFixture, ROOT, startServer } from "./support/server.js";

const figures = JSON.parse(readFileSync(join(ROOT, "fixtures/format-1/refs.json"), "utf8"));

async function expectEverythingInForce(server) {
  expect(await server.call("check")).toMatchObject({ ok: true, complete: true });
  expect((await server.call("check", { kind: "stale_setting" })).findings).toEqual([]);

  const { transactions } = await server.call("list_transactions");
  const row = (text) => transactions.find(({ description }) => description.includes(text));
  expect(row("Hotel")).toMatchObject({ date: "2026-02-10", account: "holiday" });
  expect(row("Workshop")).toMatchObject({ amount: "-120.00", currency: "USD", account: "Studio" });
  expect(row("RENT")).toMatchObject({ category: "Home:Rent", tags: ["fixed"], account: "Checking" });
  expect(row("Zebra")).toMatchObject({ category: "Printing", payee: "Zebra" });
  expect(transactions.filter(({ reconciled }) => reconciled).map(({ date }) => date.slice(0, 7))).toEqual(
    Array(5).fill("2026-01"),
  );

  const { matches } = await server.call("match");
  expect(matches.find(({ entries }) => entries[0]?.reference === "INV-103")).toMatchObject({
    transactions: [{ description: "Cheque 000417" }],
    decision: { reason: "The school paid by cheque." },
  });

  expect(figures.length).toBeGreaterThan(0);
  for (const { ref, value } of figures)
    expect(await server.call("explain", { ref })).toMatchObject({ figure: { value }, sum_matches_figure: true });
}

test("settings, mappings, reconciliations, decisions and refs of format 1 still hold, also after a save", async () => {
  const server = await startServer(copyOfFixture("format-1"));
  await expectEverythingInForce(server);
  await server.call("configure", { rules: [{ when: { text: "Museu" }, set: { tags: ["trip"] } }], save: true });
  await expectEverythingInForce(server);
});
