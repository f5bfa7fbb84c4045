// Builds the core as a typed library and bundles the server into one file.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");

rmSync(join(root, "packages/core/dist"), { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "packages/core/tsconfig.build.json"], {
  cwd: root,
  stdio: "inherit",
});

await build({
  absWorkingDir: root,
  entryPoints: ["packages/ledger-mcp/src/cli.ts"],
  outfile: "packages/ledger-mcp/dist/cli.js",
  bundle: true,
  platform: "node",
  format: "esm",
  target: "node20",
  conditions: ["ledger-source"],
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  logLevel: "warning",
});

// The report page lies beside the server, which reads it only to write a report.
await build({
  absWorkingDir: root,
  entryPoints: ["packages/view/src/page/main.tsx", "packages/view/src/page/style/main.css"],
  outdir: "packages/ledger-mcp/dist",
  entryNames: "report-page",
  bundle: true,
  minify: true,
  target: ["chrome110", "firefox115", "safari16"],
  logLevel: "warning",
});
