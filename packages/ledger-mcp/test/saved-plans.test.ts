// fixtures/format-1-plans holds the fields that splits, repayments, budgets and expected events added to format 1.
// Users have such files, so it is never regenerated.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { copyOfFixture, ROOT, startServer } from "./support/server.js";

const figures = JSON.parse(readFileSync(join(ROOT, "fixtures/format-1-plans/refs.json"), "utf8"));

async function expectPlansInForce(server) {
  expect((await server.call("check")).findings).toEqual([]);
  expect((await server.call("totals", { tag: "sam" })).summary).toMatchObject([{ total: "-15.00" }]);
  expect((await server.call("totals", { purpose: "utilities" })).summary).toMatchObject([{ total: "-255.00" }]);
  expect((await server.call("budget", { period: "2026-03" })).budgets).toMatchObject([
    { name: "Food", carried: "40.00", spent: "-165.00", left: "-25.00" },
    { name: "Home", planned: "12000.00", spent: "-2700.00" },
  ]);
  expect((await server.call("forecast")).events).toContainEqual(
    expect.objectContaining({ date: "2026-04-10", amount: "-420.00", description: "Car loan", basis: "saved" }),
  );
  expect(figures.length).toBeGreaterThan(0);
  for (const { ref, value } of figures)
    expect(await server.call("explain", { ref })).toMatchObject({ figure: { value }, sum_matches_figure: true });
}

test("saved plans and their refs still hold, also after a save", async () => {
  const server = await startServer(copyOfFixture("format-1-plans"));
  await expectPlansInForce(server);
  await server.call("configure", { rules: [{ when: { text: "Payroll" }, set: { tags: ["work"] } }], save: true });
  await expectPlansInForce(server);
});
