import type { ToolResult } from "@ledger-mcp/core";
import { table, wrap } from "../table.js";
import { counted, figure, omitted, percent, prose, text, type View } from "./view.js";

type Group = Omit<ToolResult<"totals">["groups"][number], "key" | "sources" | "sources_omitted"> & {
  readonly keys: readonly string[];
};

export const totalsView: View<"totals"> = ({ groups, summary, summary_omitted }, { screen, args }) => {
  const dimensions = [args.group_by ?? "none"].flat().map(String);
  const isGrouped = dimensions[0] !== "none";
  const rows: Group[] = isGrouped
    ? groups.map((group) => ({
        ...group,
        keys: [group.key]
          .flat()
          .map((key, place) => key ?? (dimensions[place] === "purpose" ? "(unplaced)" : "(none)")),
      }))
    : [];
  for (const { remainder, currency } of summary)
    if (remainder) rows.push({ ...remainder, currency, keys: [`(${remainder.groups} more)`] });
  const foot: Group[] = summary.map((sum) => ({ ...sum, keys: ["Total"] }));
  // Grouped by purpose alone, it is a group of its own.
  for (const { unplaced, currency } of dimensions.join() === "purpose" && args.purpose === undefined ? [] : summary)
    if (unplaced?.count) foot.push({ ...unplaced, currency, keys: ["Unplaced"] });
  const columns = [
    ...dimensions.map((name, index) => prose<Group>(isGrouped ? capitalised(name) : "", (row) => row.keys[index])),
    figure<Group>("Total", (row) => row.total),
    text<Group>("", (row) => row.currency),
    figure<Group>("Rows", (row) => row.count),
    figure<Group>("Share", (row) => percent(row.stats?.share)),
    figure<Group>("A month", (row) => row.stats?.average_per_month),
    figure<Group>("Average", (row) => row.stats?.average),
    figure<Group>("Median", (row) => row.stats?.median),
    figure<Group>("Smallest", (row) => row.stats?.smallest),
    figure<Group>("Largest", (row) => row.stats?.largest),
    figure<Group>("Previous", (row) => row.comparison?.previous),
    figure<Group>("Change", (row) => row.comparison?.change),
    figure<Group>("Growth", (row) => percent(row.comparison?.percent)),
  ];
  return {
    blocks: [[...table(screen, rows, columns, foot), ...omitted(summary_omitted)]],
    figures: [...rows, ...foot].flatMap(({ keys, currency, ref, comparison }) => {
      const label = `${keys.join(", ")} (${currency})`;
      return [{ label, ref }, ...(comparison ? [{ label: `${label}, previous`, ref: comparison.previous_ref }] : [])];
    }),
  };
};

export const cashflowView: View<"cashflow"> = ({ periods, summary, summary_omitted }, { screen }) => {
  const rows = periods.map((period) => ({ ...period, label: period.key + (period.partial ? " *" : "") }));
  // One period is its own total.
  const totals = summary.filter((sum) => sum.period_count > 1).map((sum) => ({ ...sum, label: "Total" }));
  const sentence = (sum: (typeof summary)[number]): string[] => {
    const averages = `income averages ${sum.average_income} and spending ${sum.average_spending}`;
    const parts = [
      sum.period_count > 1 && `over ${counted(sum.period_count, "period")}, ${averages}`,
      sum.savings_rate !== null && `the savings rate is ${sum.savings_rate}%`,
    ].filter(Boolean);
    return parts.length > 0 ? wrap(screen, `In ${sum.currency}, ${parts.join("; ")}.`) : [];
  };
  return {
    blocks: [
      table<(typeof rows | typeof totals)[number]>(
        screen,
        rows,
        [
          text("Period", (row) => row.label),
          text("", (row) => row.currency),
          figure("In", (row) => row.inflow),
          figure("Out", (row) => row.outflow),
          figure("Net", (row) => row.net),
          figure("Income", (row) => row.income),
          figure("Spending", (row) => row.spending),
        ],
        totals,
      ),
      [
        ...summary.flatMap(sentence),
        ...omitted(summary_omitted),
        ...(periods.some(({ partial }) => partial) ? ["* Only part of this period is covered."] : []),
      ],
    ],
    figures: [...periods, ...totals.map((sum) => ({ ...sum, key: "total" }))].flatMap(({ key, currency, refs }) => {
      const { net, ...others } = refs;
      return Object.entries({ net, ...others }).map(([field, ref]) => ({
        label: `${key} ${field} (${currency})`,
        ref,
      }));
    }),
  };
};

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
