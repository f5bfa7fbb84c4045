import { DAMAGES, LOSES_ROWS } from "./household.js";
import { judgeHousehold, VERDICTS } from "./verdict.js";

/** Judges a run of households, prints each that should have fared better and then a table, and tells whether none is wrong unmarked. */
export function sweepHouseholds(firstSeed: number, count: number, print: (line: string) => void): boolean {
  const judged = Array.from({ length: count }, (_, step) => judgeHousehold(firstSeed + step));
  for (const { seed, damage, verdict, detail } of judged)
    if (verdict === "WRONG" || (verdict !== "right" && !LOSES_ROWS.has(damage)))
      print(`${verdict}: seed ${seed} (${damage}): ${detail}`);
  const line = (cells: readonly (string | number)[]): void =>
    print(cells.map((cell) => String(cell).padStart(15)).join(""));
  line(["damage", ...VERDICTS]);
  for (const damage of [...DAMAGES, "all"]) {
    const own = judged.filter((world) => damage === "all" || world.damage === damage);
    line([damage, ...VERDICTS.map((verdict) => own.filter((world) => world.verdict === verdict).length)]);
  }
  return judged.every(({ verdict }) => verdict !== "WRONG");
}
