import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { connectTo, ROOT, scratch } from "../../packages/ledger-mcp/test/support/server.js";

const ROWS = "Date,Description,Amount\n2026-01-15,CORNER SHOP,-7.10\n";

test("the bundle, unpacked outside the checkout, answers with its options unset and set", async () => {
  const out = scratch();
  execFileSync(process.execPath, ["--import", "tsx", "scripts/bundle/main.ts", "--out", out], { cwd: ROOT });
  const files = unzipSync(readFileSync(join(out, "ledger-mcp.mcpb")));
  const home = scratch(files);
  const dist = (root) => new Set(readdirSync(join(root, "dist"), { recursive: true }));
  expect(dist(home)).toEqual(dist(join(ROOT, "packages/ledger-mcp")));
  expect(dist(join(out, "ledger-mcp-plugin"))).toEqual(dist(home));

  const { args } = JSON.parse(readFileSync(join(home, "manifest.json"), "utf8")).server.mcp_config;
  const start = (config) =>
    connectTo(
      args.map((argument) =>
        argument
          .replace("${__dirname}", home)
          .replace(/\$\{user_config\.(\w+)\}/, (unset, key) => config[key] ?? unset),
      ),
    );
  const dir = join(
    scratch({ "my = bank/card.csv": ROWS, "my = bank/older/purse.csv": ROWS.replace("7.10", "2.00") }),
    "my = bank",
  );
  const save = { currency: "EUR", save: true };

  const plain = await start({ dir, ledger: "", recursive: false, read_only: false });
  expect((await plain.call("totals")).summary).toMatchObject([{ currency: "unknown:card", total: "-7.10" }]);
  expect((await plain.client.readResource({ uri: "ui://ledger/totals" })).contents[0].text).toMatch(/^<!doctype html>/);

  const ledger = join(ROOT, "fixtures/beancount/main.beancount");
  const full = await start({ dir, ledger, currency: "USD", recursive: true, read_only: true });
  expect((await full.call("totals")).summary).toMatchObject([{ currency: "USD", total: "-9.10" }]);
  expect(await full.call("bean_check")).toMatchObject({ ok: true });
  expect(await full.failure("configure", save)).toMatchObject({ code: "READ_ONLY" });
  expect(await plain.call("configure", save)).toMatchObject({ saved: true });
});
