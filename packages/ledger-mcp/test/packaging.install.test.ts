import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { historyOf } from "../../core/test/formats/history.js";
import { PRINTERS } from "../../core/test/formats/printers.js";
import { copyOfFixture, ROOT, scratch, startServer } from "./support/server.js";

const slow = { timeout: 600_000 };
// As in a user's shell, with nothing that the package manager running these tests has set or put on PATH.
const env = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|NODE_PATH$|NODE_ENV$|CI$)/.test(name))
    .map(([name, value]) => [name, name === "PATH" ? value.replace(/[^:]*node_modules[^:]*:/g, "") : value]),
);
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** A repository of the checkout's files as they are now, committed or not, with nothing installed or built. */
function freshClone() {
  const dir = scratch();
  const names = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const name of names) if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(dir, name));
  run(dir, "git", "init");
  run(dir, "git", "add", "--all");
  run(dir, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "--no-gpg-sign", "--message=test");
  return dir;
}

async function expectWorking(bin) {
  const dir = copyOfFixture("demo");
  const server = await startServer(dir, { cli: bin });
  const text = await server.text("totals", { group_by: "none", text: "rent" });
  expect(JSON.parse(text).groups).toMatchObject([{ total: "-2900.00" }]);
  expect(run(dir, bin, "totals", "--dir", dir, "--group-by", "none", "--text", "rent", "--json")).toBe(text);

  const history = historyOf(1, 5);
  const formats = scratch(Object.fromEntries(Object.entries(PRINTERS).map(([name, print]) => [name, print(history)])));
  const { files, transactions } = JSON.parse(run(formats, bin, "list-transactions", "--dir", formats, "--json"));
  expect(files.map(({ status }) => status)).toEqual(Object.keys(PRINTERS).map(() => "ok"));
  expect(transactions).toHaveLength(5);

  const report = join(scratch(), "report.html");
  run(dir, bin, "report", "--dir", dir, "--out", report);
  expect(readFileSync(report, "utf8")).toContain("MAPLE COURT RENT");
}

test("one command runs the demo in a fresh clone and leaves it clean, and its tarball installs", slow, async () => {
  const clone = freshClone();
  expect(run(clone, "npx", "-y", "pnpm@10.34.10", "demo")).toMatch(/Tindle Books +-42.50[^]*Total +-1492.50/);
  expect(run(clone, "git", "status", "--porcelain")).toBe("");

  const project = scratch({ "package.json": "{}" });
  const tarball = run(clone, "npm", "pack", "--pack-destination", project).trim().split("\n").at(-1);
  run(project, "npm", "install", "--offline", `./${tarball}`);
  await expectWorking(join(project, "node_modules/.bin/ledger-mcp"));
});

test("a git URL installs into a project", slow, async () => {
  const project = scratch({ "package.json": "{}" });
  run(project, "npm", "install", `git+${pathToFileURL(freshClone()).href}`);
  await expectWorking(join(project, "node_modules/.bin/ledger-mcp"));
});

test("a git URL installs globally", slow, async () => {
  const prefix = scratch();
  const url = `git+${pathToFileURL(freshClone()).href}`;
  run(prefix, "npm", "install", "--global", "--install-links", "--prefix", prefix, url);
  await expectWorking(join(prefix, "bin/ledger-mcp"));
});
