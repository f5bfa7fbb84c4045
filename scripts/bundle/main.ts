// Packs the built server as a desktop bundle and as a Claude Code plugin.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { manifest, marketplace, packageJson, plugin } from "./manifests.js";

const ROOT = join(import.meta.dirname, "../..");
const DIST = join(ROOT, "packages/ledger-mcp/dist");
// A zip file holds local time, and equal builds should give equal bytes.
const FIXED_TIME = new Date(2000, 0, 1);

const json = (value: object): Buffer => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

const { values } = parseArgs({ options: { out: { type: "string", default: "dist" } } });
const out = resolve(process.env.INIT_CWD ?? ".", values.out);

const built = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((name) =>
  statSync(join(DIST, name)).isFile(),
);
const server: Record<string, Buffer> = {
  ...Object.fromEntries(
    built.sort().map((name) => [`dist/${name.replaceAll(sep, "/")}`, readFileSync(join(DIST, name))]),
  ),
  "launch.js": readFileSync(join(import.meta.dirname, "launch.js")),
  "package.json": json(packageJson),
  LICENSE: readFileSync(join(ROOT, "LICENSE")),
};

const pluginDir = join(out, "ledger-mcp-plugin");
rmSync(join(pluginDir, "dist"), { recursive: true, force: true });
const pluginFiles = {
  ...server,
  ".claude-plugin/plugin.json": json(plugin),
  ".claude-plugin/marketplace.json": json(marketplace),
};
for (const [name, bytes] of Object.entries(pluginFiles)) {
  mkdirSync(dirname(join(pluginDir, name)), { recursive: true });
  writeFileSync(join(pluginDir, name), bytes);
}

const bundle = join(out, "ledger-mcp.mcpb");
writeFileSync(bundle, zipSync({ "manifest.json": json(manifest), ...server }, { mtime: FIXED_TIME }));
console.log(`For Claude Desktop, open ${bundle}\nFor Claude Code, the plugin is ${pluginDir}`);
