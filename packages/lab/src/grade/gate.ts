import type { ProfileName } from "../world/profiles.js";
import { type Grade, percent, scoresOf } from "./report.js";

/** The least coverage and cause accuracy. A nightmare asks only that nothing be wrong. */
const FLOORS: Readonly<Record<ProfileName, number>> = { clean: 1, realistic: 0.95, nightmare: 0 };

/** Why a grade fails the gate; nothing where it passes. */
export function gateFailures(profile: ProfileName, grade: Grade): string[] {
  const { coverage, causeAccuracy } = scoresOf(grade);
  const floor = FLOORS[profile];
  const { checked, right } = grade.figures;
  return [
    grade.found === 0 && "no match was found",
    grade.wrong > 0 && `wrong matches: ${grade.wrong}`,
    coverage < floor && `coverage is ${percent(coverage)}, under ${percent(floor)}`,
    (causeAccuracy ?? 1) < floor && `cause accuracy is ${percent(causeAccuracy)}, under ${percent(floor)}`,
    right < checked && `wrong ledger figures: ${checked - right}`,
  ].filter((failure) => failure !== false);
}
