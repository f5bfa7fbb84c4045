import { ideasOf } from "../words/tables/vocabulary.js";
import type { Outcome } from "./reader.js";

/** Whether a file is a note, a letter or a list that lies beside the exports, by a name that statements have too. */
export function isOtherDocument(outcome: Outcome): boolean {
  const { name, status, role, sha256 } = outcome.reading;
  if (!/\.(txt|xml|pdf|xls[xm]?)$/i.test(name)) return false;
  if (status !== "error") return role !== "ignore" && holdsNoMoneyTable(outcome);
  const isNoTable = outcome.mapping !== null || (outcome.identity === undefined && /\.(txt|xml)$/i.test(name));
  return sha256 !== null && isNoTable;
}

/** Adds them to the counts of what was passed over, by their endings. */
export function withOtherDocuments(
  counts: Readonly<Record<string, number>>,
  outcomes: readonly Outcome[],
): Record<string, number> {
  const sum = { ...counts };
  for (const { reading } of outcomes.filter(isOtherDocument)) {
    const ending = reading.name.slice(reading.name.lastIndexOf(".")).toLowerCase();
    sum[ending] = (sum[ending] ?? 0) + 1;
  }
  return sum;
}

/** A table that lacks dates or amounts is asked about only where its header promises both. */
export function holdsNoMoneyTable({ reading, issues, header, mapping }: Outcome): boolean {
  if (reading.status === "not_counted") return reading.role === null;
  if (reading.status === "error") return mapping !== null;
  const lacks = issues.some(({ field, isMistake }) => !isMistake && /^columns\.(date|amount)$/.test(field));
  const ideas = new Set(header.flatMap((name) => (name.length > 60 ? [] : [...ideasOf(name)])));
  return lacks && !(ideas.has("date") && (["amount", "debit", "credit"] as const).some((idea) => ideas.has(idea)));
}
