import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { CASES } from "./cases.js";
import { overlappingFolder, plainFolder } from "./folders.js";
import { type Shape, SHAPES } from "./growth.js";
import { MILLION, type Options } from "./measure.js";
import { type Ratio, ratioTable } from "./results.js";

const FOLDERS = new Map<string, Pick<Shape, "fullSize" | "generate">>(
  Object.entries({
    plain: { fullSize: MILLION, generate: plainFolder },
    overlap: { fullSize: MILLION, generate: overlappingFolder },
    ...SHAPES,
  }),
);

const USAGE = `pnpm bench [--case NAME]... [--scale 1] [--runs 5] [--shape NAME] [--against CLI]
pnpm bench --generate DIR [--shape plain] [--scale 1]

  --case      ${[...CASES.keys()].join(", ")}; all of them by default
  --scale     multiplies every size: 1 is a million rows, 0.1 is 100,000. The targets are for 1
  --runs      how many runs each median is taken from
  --against   the cli.js of another build, for the case start to compare with
  --generate  only writes a folder, into a new or empty DIR
  --shape     the folder to write, or the only one for the case growth:
              ${[...FOLDERS.keys()].join(", ")}`;

function refuse(problem: string): never {
  console.error(`${problem}\n\n${USAGE}`);
  process.exit(2);
}

async function generate(dir: string, shape: string, scale: number): Promise<void> {
  const { generate: write, fullSize } = FOLDERS.get(shape) ?? refuse(`There is no shape "${shape}".`);
  if (existsSync(dir) && readdirSync(dir).length > 0) refuse(`${dir} is not empty.`);
  const { files, bytes } = await write(dir, Math.ceil(scale * fullSize));
  console.log(`Wrote ${files} files, ${(bytes / MILLION).toFixed(1)} MB, into ${dir}`);
}

async function measure(names: readonly string[], options: Omit<Options, "scratch">): Promise<void> {
  const { scale, runs, shape } = options;
  if (shape !== undefined && !(shape in SHAPES)) refuse(`The case growth has no shape "${shape}".`);
  const cases = names.map((name) => ({ name, run: CASES.get(name) ?? refuse(`There is no case "${name}".`) }));
  console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
  console.log(`Scale ${scale}, medians of ${runs}`);
  const ratios: Ratio[] = [];
  for (const { name, run } of cases) {
    console.log(`\n${name}`);
    const scratch = mkdtempSync(join(tmpdir(), "ledger-bench-"));
    try {
      ratios.push(...(await run({ scratch, ...options })));
    } catch (error) {
      console.error(error);
      process.exitCode = 1;
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }
  console.log(`\n${ratioTable(ratios)}`);
}

const { values } = parseArgs({
  options: {
    case: { type: "string", multiple: true, default: [...CASES.keys()] },
    scale: { type: "string", default: "1" },
    runs: { type: "string", default: "5" },
    generate: { type: "string" },
    shape: { type: "string" },
    against: { type: "string" },
    help: { type: "boolean" },
  },
});
const [scale, runs] = [Number(values.scale), Number(values.runs)];
if (!(scale > 0) || !Number.isInteger(runs) || runs < 1)
  refuse("--scale is above 0, and --runs a whole number from 1.");

if (values.help) console.log(USAGE);
else if (values.generate !== undefined) await generate(values.generate, values.shape ?? "plain", scale);
else await measure(values.case, { scale, runs, shape: values.shape, against: values.against });
