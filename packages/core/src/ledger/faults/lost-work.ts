import { listOf } from "../../saved/settings.js";
import { formatDay } from "../../values/calendar.js";
import { ALWAYS } from "../../values/spans.js";
import { nextStep, type Step } from "../../values/step.js";
import { quote } from "../../values/text.js";
import type { Books } from "../books.js";
import { NO_ENTRY } from "../entries.js";
import { dayOfId } from "../ids.js";
import type { Finding } from "./finding.js";

const RESTORE = nextStep("Put the export back, or replace or remove the setting.", "overview", { list: "settings" });

export function staleSetting(message: string, accounts: number[] = [], step: Step = RESTORE): Finding {
  return { kind: "stale_setting", severity: "warning", message, step, accounts, ...ALWAYS };
}

/** Edits that find no row. A total by tag or category is short of them, so answers about their day say so. */
export function lostEdits({ inputs, labels, ids }: Pick<Books, "inputs" | "labels" | "ids">): Finding[] {
  const marks = new Map(inputs.settings.marks?.map((mark) => [mark.transaction, mark]));
  return labels.overrides.stale.map(({ id, transaction, pair_with, repays }) => {
    const lost =
      [transaction, ...listOf(pair_with), ...listOf(repays)].find((own) => ids.find(own) === NO_ENTRY) ?? transaction;
    const [mark, day] = [marks.get(lost), dayOfId(lost)];
    const row = mark
      ? `${mark.row} ${quote(mark.description)} in ${quote(mark.account)}`
      : `it was of ${formatDay(day)}`;
    const message = `The edit ${quote(id)} names a transaction that is no longer in the folder (${row}). It is kept, and applies again if that returns.`;
    return { ...staleSetting(message), firstDay: day, lastDay: day };
  });
}
