import { openLedger } from "@ledger-mcp/core";
import { drawHousehold, type Household, LOSES_ROWS } from "./household.js";

/** `false_alarm` is right and yet called incomplete. `WRONG` is wrong with nothing to say so. */
export const VERDICTS = ["right", "false_alarm", "marked", "WRONG"] as const;

export interface Judged {
  readonly seed: number;
  readonly damage: Household["damage"];
  readonly verdict: (typeof VERDICTS)[number];
  /** The first figure that is off, or the first warning of a false alarm. */
  readonly detail: string;
}

/** Warnings that leave an answer complete, and name the account and days, the file, or the row whose other leg is lost. They mark only a folder that has lost rows. */
const NAMES_A_HOLE = new Set(["partial_coverage", "may_be_cut", "unpaired_transfer"]);

/** Asks for the cashflow with no setup but the main currency, and compares each month with the answer key. */
export function judgeHousehold(seed: number): Judged {
  const { currency, damage, files, truth } = drawHousehold(seed);
  const sources = [...files].map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
  const ledger = openLedger({ files: sources, currency, maxResultBytes: 1_000_000 });
  const { periods, complete, warnings } = ledger.cashflow();
  const found = new Map(
    periods.flatMap((period) =>
      (["income", "spending"] as const).map((field) => [
        `${period.key} ${period.currency} ${field}`,
        Math.round(Number(period[field]) * 100),
      ]),
    ),
  );
  const allOff = [...new Set([...truth.keys(), ...found.keys()])].filter(
    (key) => (found.get(key) ?? 0) !== (truth.get(key) ?? 0),
  );
  const off = allOff.at(0);
  if (off === undefined)
    return { seed, damage, verdict: complete ? "right" : "false_alarm", detail: complete ? "" : warnings[0].message };
  // Where the folder has lost its first or last days, the answer gives those months as partial, or not at all.
  const whole = periods.filter(({ partial }) => !partial).map(({ key }) => key);
  const isBeyond = (key: string): boolean =>
    whole.every((month) => key < month) || whole.every((month) => key > `${month}~`);
  const isShorter = allOff.every(isBeyond);
  const namesTheLoss = warnings.some(({ code }) => NAMES_A_HOLE.has(code)) || isShorter;
  const isMarked = !complete || (LOSES_ROWS.has(damage) && namesTheLoss);
  const detail = `${off} is ${(found.get(off) ?? 0) / 100}, not ${(truth.get(off) ?? 0) / 100}`;
  return { seed, damage, verdict: isMarked ? "marked" : "WRONG", detail };
}
