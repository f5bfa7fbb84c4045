import { configDefaults, defineConfig } from "vitest/config";

// These need programs beside Node, or the npm registry, so they run only when `--mode` names them.
const SUITES = new Map([
  ["browser", "packages/**/*.browser.test.ts"],
  ["accounting", "packages/**/*.accounting.test.ts"],
  ["install", "packages/**/*.install.test.ts"],
]);

export default defineConfig(({ mode }) => ({
  ssr: { resolve: { conditions: ["ledger-source", "node", "import"] } },
  test: {
    include: [SUITES.get(mode) ?? "{packages,scripts,bench}/**/*.test.ts"],
    exclude: [...configDefaults.exclude, ...(SUITES.has(mode) ? [] : SUITES.values())],
    // Generous: it only ends a hang. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
