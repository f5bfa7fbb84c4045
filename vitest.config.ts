import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["ledger-source", "node", "import"] } },
  test: {
    include: ["packages/**/*.test.ts", "scripts/**/*.test.ts"],
    // Generous: it only ends a hang. Speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
