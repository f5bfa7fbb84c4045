import { deepStrictEqual } from "node:assert";

export type Period = "month" | "quarter";

export interface Flow {
  readonly key: string;
  readonly inflow: string;
  readonly outflow: string;
}

export function money(cents: number): string {
  const size = Math.abs(cents);
  return `${cents < 0 ? "-" : ""}${Math.floor(size / 100)}.${String(size % 100).padStart(2, "0")}`;
}

/** The true answer, added up in whole cents while the rows are invented. */
export class Truth {
  private readonly months = new Map<string, [inflow: number, outflow: number]>();

  add(month: string, cents: number): void {
    const sums = this.months.get(month) ?? [0, 0];
    sums[cents > 0 ? 0 : 1] += cents;
    this.months.set(month, sums);
  }

  flows(period: Period): Flow[] {
    const grouped = new Truth();
    for (const [month, sums] of this.months) {
      const key = period === "month" ? month : `${month.slice(0, 4)}-Q${Math.ceil(Number(month.slice(5)) / 3)}`;
      for (const cents of sums) grouped.add(key, cents);
    }
    return [...grouped.months]
      .map(([key, [inflow, outflow]]) => ({ key, inflow: money(inflow), outflow: money(outflow) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  }
}

/** A time is worth printing only for a right answer. */
export function assertAgrees(who: string, answer: readonly Flow[], expected: readonly Flow[]): void {
  try {
    deepStrictEqual(
      answer.map(({ key, inflow, outflow }) => ({ key, inflow, outflow })),
      expected,
    );
  } catch (cause) {
    throw new Error(`${who} disagrees with the rows that were generated.`, { cause });
  }
}
