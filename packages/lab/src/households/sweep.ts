import { DAMAGES } from "./household.js";
import { judgeHousehold, VERDICTS } from "./verdict.js";

/** Judges a run of households, prints each that is wrong or a false alarm and then a table, and tells whether none is wrong unmarked. */
export function sweepHouseholds(firstSeed: number, count: number, print: (line: string) => void): boolean {
  const judged = Array.from({ length: count }, (_, step) => judgeHousehold(firstSeed + step));
  for (const { seed, damage, verdict, detail } of judged)
    if (
      verdict === "WRONG" ||
      verdict === "false_alarm" ||
      (verdict === "marked" && damage !== "drop" && damage !== "cut")
    )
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
