import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { type Connection, connectOverHttp } from "../src/client/connection.js";
import { type Lab, type LabOptions, startLab } from "../src/serve/lab.js";

export const ROOT = join(import.meta.dirname, "../../..");

export function scratchFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), "ledger-lab-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

export async function labForTest(options: Partial<LabOptions> = {}): Promise<Lab> {
  const lab = await startLab({ profile: "clean", seed: 1, ...options });
  onTestFinished(() => lab.close());
  return lab;
}

export async function clientOf(lab: Lab, name: string = "test"): Promise<Connection> {
  const connection = await connectOverHttp(lab.mcpUrl, name);
  onTestFinished(() => connection.client.close());
  return connection;
}
