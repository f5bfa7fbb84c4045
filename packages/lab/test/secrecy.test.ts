// The answer key is out of every tool's reach.
import { schemas } from "@ledger-mcp/core";
import { createSession, memoryFolder, tools } from "@ledger-mcp/server";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { allPages } from "../src/client/connection.js";
import { workWorld } from "../src/client/work-world.js";
import { gradeWorld } from "../src/grade/grade.js";
import { worldFiles } from "../src/world/world.js";
import { clientOf, labForTest, ROOT } from "./support.js";

// The fields of the history, the key and the grade that have no other meaning.
const SECRET =
  /"(?:answer_?key|settlements|quoting|nature|isDisputed|seed|profile|grade|rightCause|byOutcome|mistakes|precision)"/i;

describe("by imports", () => {
  async function reachedFrom(entry) {
    const { metafile } = await build({
      absWorkingDir: ROOT,
      entryPoints: [entry],
      bundle: true,
      write: false,
      metafile: true,
      platform: "node",
      format: "esm",
      conditions: ["ledger-source"],
      external: ["esbuild", "zod", "@modelcontextprotocol/sdk"],
    });
    return Object.keys(metafile.inputs);
  }
  const truth = (files) => files.filter((file) => /^packages\/lab\/src\/(?:world|grade)\//.test(file));

  test.each([
    "packages/ledger-mcp/src/cli.ts",
    "packages/lab/src/serve/sessions.ts",
    "packages/lab/src/client/work-world.ts",
    "packages/lab/src/client/connection.ts",
  ])("%s reaches neither the generator nor the grader", async (entry) =>
    expect(truth(await reachedFrom(entry))).toEqual([]),
  );

  test("the watcher does, so the search works", async () => {
    expect(truth(await reachedFrom("packages/lab/src/serve/watcher.ts"))).toContain(
      "packages/lab/src/grade/answer-key.ts",
    );
  });

  test.each(["world/world.ts", "grade/answer-key.ts"])("%s shares no code with the product", async (entry) => {
    const files = await reachedFrom(`packages/lab/src/${entry}`);
    expect(files.filter((file) => !file.startsWith("packages/lab/src/"))).toEqual([]);
  });
});

test("by the published schemas: the product's tools, and no field for a secret", async () => {
  const { client } = await clientOf(await labForTest());
  const { tools: listed } = await client.listTools();
  expect(listed.map(({ name }) => name).toSorted()).toEqual(Object.keys(schemas).toSorted());

  expect(JSON.stringify([listed, await client.listResources(), await client.listPrompts()])).not.toMatch(SECRET);
  expect(JSON.stringify(gradeWorld({ profile: "clean", seed: 1 }, []))).toMatch(SECRET);
});

test("by live responses: each is what the product gives for the files alone, before and after grading", async () => {
  const recipe = { profile: "nightmare", seed: 987_654_321 };
  const lab = await labForTest(recipe);
  const { client, call } = await clientOf(lab);
  const alone = createSession(memoryFolder(worldFiles(recipe)));
  const used = new Set();
  const compared = async (name, args) => {
    const answer = await client.callTool({ name, arguments: args });
    const result = await alone.call(
      tools.find((tool) => tool.name === name),
      args,
    );
    expect(answer).toEqual({
      content: [{ type: "text", text: JSON.stringify(result) }],
      structuredContent: JSON.parse(JSON.stringify(result)),
    });
    expect(answer.content[0].text).not.toMatch(SECRET);
    expect(answer.content[0].text).not.toContain(String(recipe.seed));
    used.add(name);
    return result;
  };
  await workWorld(compared, "reference");
  expect(lab.standings()[0].grade.found).toBeGreaterThan(0);
  const [{ account }] = (await call("balances", {})).accounts;
  await allPages((offset) => compared("match", { file: "invoices.csv", outcome: "ambiguous", offset }));
  for (const name of ["totals", "list_transactions", "recurring"]) await compared(name, {});
  await compared("configure", { transfer_days: 4 });
  await compared("reconcile", { account, statement_date: "2025-01-31", statement_balance: "0" });
  expect(used.size).toBe(12);
});
