// Bundles the server and the report page, and builds the core as a typed library.
import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { thirdPartyNotices } from "./notices.mjs";

const root = join(import.meta.dirname, "..");
const dist = join(root, "packages/ledger-mcp/dist");

// Before esbuild, which it may have to install.
await import("./install.mjs");
const { build, transform } = await import("esbuild");
const common = { absWorkingDir: root, bundle: true, metafile: true, logLevel: "warning" };

/** Every start parses the bundle, so what few runs need is left out of it. */
const leanStart = {
  name: "lean-start",
  setup({ onLoad, onResolve }) {
    // The SDK's JSON Schema validator checks only what a user types into an elicitation, and the server elicits nothing.
    onResolve({ filter: /^@modelcontextprotocol\/server\/_shims$/ }, ({ path }) => ({ path, namespace: "lean" }));
    onLoad({ filter: /_shims$/, namespace: "lean" }, () => ({
      contents: `export { default as process } from "node:process";
        export class DefaultJsonSchemaValidator {
          getValidator() { throw new Error("scripts/build.mjs leaves the JSON Schema validator out."); }
        }`,
    }));
    // zod imports its English messages by themselves, and nothing asks for another language.
    onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents: "export {};" }));
    // The index of brands is a file that loads when a purpose is first asked for. `BrandTable` only iterates over it.
    onLoad({ filter: /brands[\\/]open-index\.ts$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "ts" });
      const { BRAND_INDEX } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
      mkdirSync(dist, { recursive: true });
      writeFileSync(join(dist, "brands.json"), JSON.stringify(BRAND_INDEX));
      return { contents: 'export const BRAND_INDEX = { [Symbol.iterator]: () => require("./brands.json").values() };' };
    });
    // Only through a namespace can esbuild tell which parts of zod are used.
    onLoad({ filter: /packages[\\/][^\\/]+[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace('import { z } from "zod"', 'import * as z from "zod"'),
      loader: "ts",
    }));
    // iconv-lite requires the table of a Chinese, Japanese or Korean encoding when it first decodes one.
    onLoad({ filter: /iconv-lite[\\/]encodings[\\/]tables[\\/].*\.json$/ }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "copy",
    }));
  },
};

rmSync(dist, { recursive: true, force: true });
const server = await build({
  ...common,
  entryPoints: ["packages/ledger-mcp/src/cli.ts", "packages/ledger-mcp/src/reading/read-worker.ts"],
  entryNames: "[name]",
  outdir: dist,
  // What only a spreadsheet or a PDF needs lies in files of its own, which load when one does.
  splitting: true,
  chunkNames: "part-[name]-[hash]",
  assetNames: "encoding-[name]",
  external: ["./brands.json"],
  plugins: [leanStart],
  // Short names start a twentieth sooner. `--keep-names` is for reading a stack trace or a profile.
  minifyIdentifiers: !process.argv.includes("--keep-names"),
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  platform: "node",
  format: "esm",
  target: "node20",
  conditions: ["ledger-source", "module"],
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
chmodSync(join(dist, "cli.js"), 0o755);

// The report page and the pictures in the chat lie beside the server, which reads them only when asked.
const page = await build({
  ...common,
  entryPoints: ["report", "app"].flatMap((page) =>
    [`${page}/main.tsx`, `style/${page}.css`].map((file) => ({
      in: `packages/view/src/page/${file}`,
      out: `${page}-page`,
    })),
  ),
  outdir: dist,

  minify: true,
  target: ["chrome123", "firefox120", "safari17.5"],
});

writeFileSync(join(dist, "THIRD-PARTY-NOTICES.txt"), `${thirdPartyNotices(root, [server, page])}\n`);

rmSync(join(root, "packages/core/dist"), { recursive: true, force: true });
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "packages/core/tsconfig.build.json"], {
  cwd: root,
  stdio: "inherit",
});
