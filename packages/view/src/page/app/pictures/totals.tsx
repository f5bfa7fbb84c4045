import type { ToolResult } from "@ledger-mcp/core";
import type { VNode } from "preact";
import { type Bar, Bars, largestFirst } from "../../parts/bars.js";
import { Card } from "../../parts/card.js";
import { PeriodChart, type Series } from "../../parts/chart.js";
import { type Figure, RowsButton } from "../../parts/choice.js";
import {
  formatAmount,
  formatCount,
  formatName,
  formatPercent,
  formatPeriod,
  formatPurpose,
  formatSize,
} from "../../parts/format.js";
import { Tile, Tiles } from "../../parts/tiles.js";
import { inCurrency, type Picture, type PictureProps } from "../picture.js";

type Group = ToolResult<"totals">["groups"][number];

const PERIODS = ["day", "week", "month", "quarter", "year"];

const totalOf = ({ total, ref }: Pick<Group, "total" | "ref">): Figure => ({ value: total, ref });

function nameOf({ key }: Group, dimensions: readonly string[]): string {
  const part = (name: string | null, index: number): string => {
    const dimension = dimensions.at(index) ?? "name";
    if (name === null) return `No ${dimension}`;
    return dimension === "purpose" ? formatPurpose(name) : PERIODS.includes(dimension) ? formatPeriod(name) : name;
  };
  return [key].flat().map(part).join(" · ");
}

function changeText({ change, percent }: NonNullable<Group["comparison"]>): string {
  if (!/[1-9]/.test(change)) return "no change";
  if (!percent) return "new";
  return `${percent.startsWith("-") ? "down" : "up"} ${formatSize(change)} (${formatPercent(percent)})`;
}

interface DetailProps {
  readonly group: Group;
  readonly name: string;
  /** What the figure that it is compared with is called. */
  readonly earlier: string;
}

function Detail({ group: { stats, comparison }, name, earlier }: DetailProps): VNode {
  return (
    <>
      {stats?.share && `${formatAmount(stats.share)}% of the total`}
      {stats?.average_per_month && `${stats.share ? ", " : ""}${formatAmount(stats.average_per_month)} a month. `}
      {comparison && (
        <>
          {earlier}{" "}
          <RowsButton
            title={earlier}
            name={name}
            subject={{ value: comparison.previous, ref: comparison.previous_ref }}
          />{" "}
          · {changeText(comparison)}
        </>
      )}
    </>
  );
}

function View({ result, args, currency }: PictureProps<ToolResult<"totals">>): VNode {
  const summary = inCurrency(result.summary, currency).at(0);
  const groups = inCurrency(result.groups, currency);
  const dimensions = [args.group_by].flat().filter((name) => typeof name === "string");
  const what = args.kind === "spending" || args.kind === "income" ? formatName(args.kind) : "Total";
  const title = dimensions.length > 0 ? `${what} by ${dimensions.join(" and ")}` : what;
  const earlier = "average_of" in Object(args.compare_to) ? "Usually" : "Before";
  const bars = groups.map((group): Bar => {
    const name = nameOf(group, dimensions);
    const detail = (group.stats ?? group.comparison) && <Detail group={group} name={name} earlier={earlier} />;
    return { name, figure: totalOf(group), isVague: group.key === null, detail };
  });
  // The first ten by the alphabet would hide where the money went.
  if (args.sort === undefined && !dimensions.some((name) => PERIODS.includes(name))) bars.sort(largestFirst);
  const { remainder, stats, comparison } = summary ?? {};
  if (remainder) bars.push({ name: formatCount(remainder.groups, "other"), figure: totalOf(remainder), isVague: true });
  const isGrouped = groups.some(({ key }) => key !== null) || dimensions.some((name) => name !== "none");
  const isOverTime =
    dimensions.length === 1 &&
    PERIODS.includes(dimensions[0]) &&
    (args.sort ?? "key") === "key" &&
    !remainder &&
    !comparison;
  const series: Series = {
    name: what,
    shape: "bar",
    colour: summary?.total.startsWith("-") ? "out" : "in",
    figures: groups.map(totalOf),
  };
  return (
    <>
      {summary && (
        <Tiles>
          <Tile name={what} figure={totalOf(summary)}>
            {formatCount(summary.count, "row")}
            {stats?.average && `, ${formatAmount(stats.average)} each on average`}
            {stats?.average_per_month && `, ${formatAmount(stats.average_per_month)} a month`}
          </Tile>
          {comparison && (
            <Tile name={earlier} figure={{ value: comparison.previous, ref: comparison.previous_ref }}>
              {comparison.periods !== undefined && `over ${formatCount(comparison.periods, "period")}; `}now{" "}
              {changeText(comparison)}
            </Tile>
          )}
        </Tiles>
      )}
      {isGrouped && (
        <Card title={title}>
          {isOverTime ? (
            <PeriodChart title={title} periods={groups.map(({ key }) => String(key))} series={[series]} />
          ) : (
            <Bars title={what} bars={bars} first={10} />
          )}
        </Card>
      )}
    </>
  );
}

export const totals: Picture<ToolResult<"totals">> = {
  tool: "totals",
  lines: ({ summary }) => summary,
  join: (result, next) => ({ ...result, summary: next.summary, groups: [...result.groups, ...next.groups] }),
  View,
};
