import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createSession, diskFolder, memoryFolder } from "../src/index.js";
import { findTool, tools } from "../src/tools/index.js";
import { copyOfFixture, ROOT, runCli, startServer } from "./support/server.js";

const FOLDER = join(ROOT, "fixtures/format-1");
const EXPECTED = join(ROOT, "fixtures/expected");
const { ref } = JSON.parse(readFileSync(join(FOLDER, "refs.json"), "utf8"))[0];

const CALLS = {
  overview: {},
  totals: { group_by: "payee", stats: true, from: "2026-02", to: "2026-02" },
  cashflow: { convert_to: "USD" },
  list_transactions: { account: "Studio" },
  balances: {},
  recurring: {},
  budget: {},
  forecast: { account: "Checking", days: 7 },
  explain: { ref },
  check: {},
  import_csv: { file: "holiday.csv" },
  configure: { rules: [{ when: { text: "ışık" }, set: { category: "Fees" } }] },
  reconcile: { account: "Checking", statement_date: "2026-02-28", statement_balance: "4838.53" },
  match: { file: "invoices.csv" },
};

const flagsOf = (args) =>
  Object.entries(args).flatMap(([name, value]) => [
    `--${name.replaceAll("_", "-")}`,
    ...(value === true ? [] : [typeof value === "string" ? value : JSON.stringify(value)]),
  ]);

async function answersOf(ask, calls = Object.entries(CALLS)) {
  const answers = {};
  for (const [tool, args] of calls) answers[tool] = await ask(tool, args);
  return answers;
}

test("each tool's result is its golden file (`pnpm golden:update` rewrites them)", async () => {
  expect(Object.keys(CALLS)).toEqual(tools.map(({ name }) => name));
  const server = await startServer(FOLDER, { flags: ["--read-only"] });
  // Once it has the list, the client checks each result against its output schema.
  await server.client.listTools();
  for (const [tool, text] of Object.entries(await answersOf(server.text))) {
    const result = JSON.parse(text);
    // Indented for the sake of diffs. Nothing is lost by that, since the text is exactly the compact form.
    expect([result.error, JSON.stringify(result)]).toEqual([undefined, text]);
    await expect(`${JSON.stringify(result, null, 2)}\n`).toMatchFileSnapshot(join(EXPECTED, `${tool}.json`));
  }
});

test("each command's table is its golden file", async () => {
  const pages = Object.entries(CALLS).map(([tool, args]) => {
    const { stdout, stderr } = runCli([tool, "--dir", ".", "--read-only", ...flagsOf(args)], { cwd: FOLDER });
    expect(stderr).toBe("");
    return `$ ledger-mcp ${tool}\n\n${stdout}`;
  });
  await expect(pages.join("\n")).toMatchFileSnapshot(join(EXPECTED, "terminal.txt"));
});

test.each([
  ["Pacific/Kiritimati", "tr_TR.UTF-8"],
  ["Pacific/Pago_Pago", "sv_SE.UTF-8"],
  ["Asia/Kathmandu", "ar_EG.UTF-8"],
])("a copy of the folder gives the same bytes in %s and %s, asked twice and in another order", async (TZ, LC_ALL) => {
  const [plain, abroad] = await Promise.all([
    startServer(FOLDER, { env: { TZ: "UTC", LC_ALL: "C" }, flags: ["--read-only"] }),
    startServer(copyOfFixture("format-1"), { env: { TZ, LC_ALL, LANG: LC_ALL } }),
  ]);
  const expected = await answersOf(plain.text);
  expect(await answersOf(abroad.text, Object.entries(CALLS).toReversed())).toEqual(expected);
  expect(await answersOf(abroad.text)).toEqual(expected);
});

test("the order in which files are read changes no byte", async () => {
  const folder = diskFolder(FOLDER);
  const answersFrom = (files) => {
    const session = createSession(memoryFolder(files, folder.saved()));
    return answersOf(async (tool, args) => JSON.stringify(await session.call(findTool(tool), args)));
  };
  const files = [...folder.exports().files];
  const expected = await answersFrom(files);
  for (const order of [files, files.toReversed()])
    for (const start of files.keys())
      expect(await answersFrom([...order.slice(start), ...order.slice(0, start)])).toEqual(expected);
});
