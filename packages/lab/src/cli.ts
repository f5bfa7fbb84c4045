import { resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Command, InvalidArgumentError, Option } from "commander";
import { type Call, connectOverHttp } from "./client/connection.js";
import { STRATEGIES, type StrategyName } from "./client/strategies.js";
import { workWorld } from "./client/work-world.js";
import { gateFailures } from "./grade/gate.js";
import { describeFaults, describeGrade } from "./grade/report.js";
import { sweepHouseholds } from "./households/sweep.js";
import { gradeFolder, writeWorld } from "./on-disk.js";
import { DEFAULT_IDLE_MINUTES, DEFAULT_MAX_CLIENTS, type Lab, startLab } from "./serve/lab.js";
import { runGate } from "./trial.js";
import { PROFILE_NAMES, type ProfileName } from "./world/profiles.js";
import type { Recipe } from "./world/world.js";

const DEFAULT_PORT = 7411;
const DEMO_PAUSE_MS = 250;
const DEMO_DECISIONS_PER_CALL = 40;

function whole(flags: string, description: string, least: number, most: number): Option {
  return new Option(flags, description).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  });
}

/** pnpm runs a script in the project's root, and says in INIT_CWD where it was called. */
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

const program = new Command("pnpm lab").description("Invented messy worlds for ledger-mcp.");

function worldCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .addOption(new Option("--profile <name>", "how messy the world is").choices(PROFILE_NAMES).default("realistic"))
    .addOption(whole("--seed <n>", "which world", 0, 2 ** 32).default(1));
}

interface ServeOptions extends Recipe {
  readonly port: number;
  readonly maxClients: number;
  readonly idleMinutes: number;
}

function serveCommand(name: string, description: string): Command {
  return worldCommand(name, description)
    .addOption(whole("--port <n>", "on 127.0.0.1; 0 takes a free one", 0, 65_535).default(DEFAULT_PORT))
    .addOption(whole("--max-clients <n>", "worlds at one time", 1, 200).default(DEFAULT_MAX_CLIENTS))
    .addOption(
      whole("--idle-minutes <n>", "before an unused world is dropped", 1, 10_000).default(DEFAULT_IDLE_MINUTES),
    );
}

async function serve(options: ServeOptions): Promise<Lab> {
  const lab = await startLab({ ...options, idleMs: options.idleMinutes * 60_000 }).catch((error: unknown) => {
    const isTaken = error instanceof Error && "code" in error && error.code === "EADDRINUSE";
    throw isTaken ? new Error(`Port ${options.port} is in use. Give --port another, or 0 for any free one.`) : error;
  });
  console.log(`Watch the calls and the grade:  ${lab.viewerUrl}`);
  console.log(`Connect an MCP client to:       ${lab.mcpUrl}`);
  return lab;
}

worldCommand("generate", "Write a world's bank exports, invoices and bills to a folder.")
  .requiredOption("--out <dir>", "a new or empty folder", fromCaller)
  .action(({ out, ...recipe }: Recipe & { out: string }) =>
    console.log(`Wrote ${writeWorld(recipe, out)} files to ${out}`),
  );

worldCommand("grade", "Score the decisions saved in a generated folder. Exits with 1 where they fail the gate.")
  .requiredOption("--dir <dir>", "the folder", fromCaller)
  .option("--faults", "list every mistake, which gives answers away")
  .action(({ dir, faults, ...recipe }: Recipe & { dir: string; faults?: true }) => {
    const grade = gradeFolder(recipe, dir);
    const failures = gateFailures(recipe.profile, grade);
    const verdict = failures.length === 0 ? "Passes the gate." : `Fails the gate: ${failures.join("; ")}.`;
    console.log([describeGrade(grade), ...(faults ? describeFaults(grade) : []), verdict].join("\n"));
    process.exitCode = failures.length === 0 ? 0 : 1;
  });

serveCommand("serve", "Serve a world to each MCP client over HTTP, with a live viewer.").action(
  async (options: ServeOptions) => {
    await serve(options);
  },
);

serveCommand("demo", "Serve, and let the reference client work a world while you watch.").action(
  async (options: ServeOptions) => {
    const lab = await serve(options);
    const connection = await connectOverHttp(lab.mcpUrl, "reference client");
    const slowly: Call = (tool, args) => setTimeout(DEMO_PAUSE_MS).then(() => connection.call(tool, args));
    await workWorld(slowly, "reference", DEMO_DECISIONS_PER_CALL).finally(() => connection.close());
    const { grade } = lab.standings()[0];
    console.log(
      `\n${grade ? describeGrade(grade) : ""}\n\nStill serving: each client gets a world of its own. Ctrl-C stops.`,
    );
  },
);

program
  .command("gate")
  .description("Grade scripted clients on several worlds. Exits with 1 where the first of them fails.")
  .addOption(new Option("--profile <names...>").choices(PROFILE_NAMES).default(PROFILE_NAMES))
  .addOption(new Option("--client <names...>").choices(Object.keys(STRATEGIES)).default(["reference", "naive"]))
  .addOption(whole("--seed <n>", "the first world", 0, 2 ** 32).default(1))
  .addOption(whole("--worlds <n>", "of each profile", 1, 1000).default(6))
  .action(async (options: { profile: ProfileName[]; client: StrategyName[]; seed: number; worlds: number }) => {
    const seeds = Array.from({ length: options.worlds }, (_, at) => options.seed + at);
    const failures = await runGate({ profiles: options.profile, clients: options.client, seeds }, console.log);
    for (const failure of failures) console.error(failure);
    process.exitCode = failures.length === 0 ? 0 : 1;
  });

program
  .command("households")
  .description("Judge whole households, some with a damaged folder. Exits with 1 where a figure is wrong and unmarked.")
  .addOption(whole("--seed <n>", "the first household", 0, 2 ** 32).default(1))
  .addOption(whole("--worlds <n>", "how many", 1, 100_000).default(100))
  .action(({ seed, worlds }: { seed: number; worlds: number }) => {
    process.exitCode = sweepHouseholds(seed, worlds, console.log) ? 0 : 1;
  });

try {
  await program.parseAsync();
} catch (error) {
  console.error(`lab: ${error instanceof Error ? error.message : String(error)}`);
  // A server that is already listening would keep the process alive.
  process.exit(2);
}
