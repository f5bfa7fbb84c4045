/** What one run measured: milliseconds, except for names that start with "memory", which are MiB. */
export type Sample = Readonly<Record<string, number>>;

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const shown = (value: number): string => value.toFixed(value < 100 ? 1 : 0);

/** Runs the contestants in turn, so that a busy moment slows them all, and prints and gives each one's medians. */
export async function inTurn(
  runs: number,
  contestants: Readonly<Record<string, () => Promise<Sample> | Sample>>,
): Promise<Sample[]> {
  const entries = Object.entries(contestants).map(([name, run]) => ({ name, run, samples: new Array<Sample>() }));
  for (let round = 0; round < runs; round++) for (const { run, samples } of entries) samples.push(await run());
  return entries.map(({ name, samples }) => {
    console.log(`  ${name}`);
    const medians: Record<string, number> = {};
    for (const measure of Object.keys(samples[0])) {
      const values = samples.map((sample) => sample[measure]);
      medians[measure] = median(values);
      const unit = measure.startsWith("memory") ? "MiB" : "ms ";
      const spread = runs > 1 ? `  (${shown(Math.min(...values))} to ${shown(Math.max(...values))})` : "";
      console.log(`    ${measure.padEnd(28)}${shown(medians[measure]).padStart(7)} ${unit}${spread}`);
    }
    return medians;
  });
}

export interface Ratio {
  readonly what: string;
  readonly value: number;
  readonly atMost?: number;
  readonly atLeast?: number;
}

export function ratioTable(ratios: readonly Ratio[]): string {
  const rows = ratios.map(({ what, value, atMost, atLeast }) => {
    if (Number.isNaN(value)) return `| ${what} | not measured | | |`;
    const target = atMost !== undefined ? `≤ ${atMost}` : atLeast !== undefined ? `≥ ${atLeast}` : "";
    const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? 0);
    return `| ${what} | ${value.toFixed(2)} | ${target} | ${target && (isMet ? "met" : "MISSED")} |`;
  });
  return ["| Ratio of medians | Measured | Target | |", "| --- | ---: | --- | --- |", ...rows].join("\n");
}
