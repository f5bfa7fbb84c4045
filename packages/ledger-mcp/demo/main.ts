// A scripted conversation with the built server. The words are fixed; every figure is the server's.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { schemas } from "@ledger-mcp/core";
import { wrap } from "../src/command-line/table.js";
import { overviewView } from "../src/command-line/views/overview.js";
import { cashflowView, totalsView } from "../src/command-line/views/sums.js";
import { explainView } from "../src/command-line/views/transactions.js";
import { connect, say, type Server, show, viewContext } from "./conversation.js";

const FIXTURES = join(import.meta.dirname, "../../../fixtures");
const FEBRUARY = { from: "2026-02", to: "2026-02" };

async function settleTheFolder(server: Server): Promise<void> {
  say("You", "I have put my banks' exports in a folder. What is there?");
  const overview = schemas.overview.output.parse(await server.call("overview"));
  show(...overviewView({ ...overview, needs_attention: [] }, viewContext()).blocks);

  const file = overview.files.find(({ status }) => status === "needs_mapping")?.file;
  const [issue] = schemas.import_csv.output.parse(await server.call("import_csv", { file })).issues;
  say("Agent", `${file} is in no figure yet, because it can be read in two ways. ${issue.question}`);
  show(issue.candidates.flatMap((answer, index) => wrap(viewContext().screen, `${answer}: ${issue.readings[index]}`)));

  say("You", "The day comes first. That was Lisbon, in February.");
  const answer = { file, mapping: { date_format: "DD/MM/YYYY" }, save: true };
  const { transactions } = schemas.import_csv.output.parse(await server.call("import_csv", answer));
  say("Agent", `Its ${transactions} rows now count, and that bank's next export will need no question.`);
}

async function explain(server: Server, ref: string): Promise<void> {
  show(...explainView(schemas.explain.output.parse(await server.call("explain", { ref })), viewContext()).blocks);
}

async function reviewFebruary(server: Server): Promise<void> {
  say("You", "How was February?");
  const cashflow = schemas.cashflow.output.parse(await server.call("cashflow", FEBRUARY));
  show(...cashflowView(cashflow, viewContext()).blocks);

  say("You", "Two of my downloads overlap, and I paid off my card. Is any of that counted twice?");
  const { repeats, transfers } = cashflow.left_out;
  say("Agent", `No. ${repeats.count} rows are in both downloads, and each counts once. These copies are left out:`);
  await explain(server, repeats.ref);
  say("Agent", "And the card payment is a transfer between your own accounts, so it is neither spending nor income:");
  await explain(server, transfers.ref);

  say("You", "Where did the money go? Show me the groceries.");
  const query = { ...FEBRUARY, kind: "spending", group_by: "purpose", sort: "largest" };
  const totals = schemas.totals.output.parse(await server.call("totals", query));
  show(...totalsView(totals, viewContext(query)).blocks);
  const groceries = totals.groups.find(({ key }) => key === "groceries");
  await explain(server, groceries?.ref ?? "");
}

async function addWallet(server: Server, dir: string): Promise<void> {
  cpSync(join(FIXTURES, "demo-march"), dir, { recursive: true });
  say("You", "I have added March, and PayPal. I bought a book there, and my bank shows it too. Does it count twice?");
  const march = { from: "2026-03", to: "2026-03" };
  const { left_out } = schemas.cashflow.output.parse(await server.call("cashflow", march));
  say("Agent", "No. These two rows only carry your own money from the bank to PayPal:");
  await explain(server, left_out.transfers.ref);
  say("Agent", "The purchase counts once, on its own day and under the shop's name:");
  const query = { ...march, kind: "spending", group_by: "payee" };
  show(...totalsView(schemas.totals.output.parse(await server.call("totals", query)), viewContext(query)).blocks);
}

// A copy, because the answer to the question is saved in the folder.
const dir = mkdtempSync(join(tmpdir(), "ledger-mcp-demo-"));
try {
  cpSync(join(FIXTURES, "demo"), dir, { recursive: true });
  const server = await connect(dir);
  try {
    console.log("A scripted conversation with ledger-mcp, on the invented exports in fixtures/demo. No model is used.");
    await settleTheFolder(server);
    await reviewFebruary(server);
    await addWallet(server, dir);
    console.log("\nNow try your own:  node packages/ledger-mcp/dist/cli.js overview --dir ~/bank");
  } finally {
    await server.close();
  }
} finally {
  rmSync(dir, { recursive: true, force: true });
}
