import { join } from "node:path";
import { expect, test } from "vitest";
import { reference } from "./support/reference.js";
import { ROOT } from "./support/server.js";

test("docs/tools.md is what the definitions give (`pnpm golden:update` rewrites it)", async () => {
  await expect(reference()).toMatchFileSnapshot(join(ROOT, "docs/tools.md"));
});
