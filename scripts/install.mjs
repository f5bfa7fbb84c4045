// Installs the workspace with the pinned pnpm, in a fresh clone or where npm installs from a git URL.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");

if (!existsSync(join(root, "node_modules/.modules.yaml"))) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  execSync(`npx -y ${packageManager} install --frozen-lockfile --ignore-scripts --prod=false`, {
    cwd: root,
    // Stdout is left to the caller, since `npm pack` prints the tarball's name there.
    stdio: ["ignore", process.stderr, process.stderr],
    // A global install hands its own settings down, and they must not reach this one.
    env: { ...process.env, npm_config_global: "false", npm_config_location: "project" },
  });
}
