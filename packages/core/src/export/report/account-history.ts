import { balanceOn } from "../../ledger/balances/balance-on.js";
import { positionsOf } from "../../ledger/balances/holdings.js";
import { bookedThrough, type Pocket } from "../../ledger/balances/pocket.js";
import type { Entries } from "../../ledger/entries.js";
import { formatDay } from "../../values/calendar.js";
import { type Decimal, subtract } from "../../values/decimal.js";
import { periodDays } from "../../values/periods.js";
import { common, type Span } from "../../values/spans.js";
import type { ReportAccount, ReportFigure } from "./report-data.js";
import type { PartName } from "./row-table.js";
import type { Page } from "./sums.js";

export function bookedIn(entries: Entries, pocket: Pocket, { firstDay, lastDay }: Span): Uint32Array {
  const before = bookedThrough(entries, pocket.entries, firstDay - 1);
  return bookedThrough(entries, pocket.entries, lastDay).subarray(before.length);
}

export function accountHistory(page: Page, pocket: Pocket): ReportAccount {
  const { books, timeline } = page;
  const latest = balanceOn(books.entries, pocket, timeline.lastDay);
  return {
    account: books.accounts.list[pocket.account].name,
    balance: statement(page, pocket, timeline),
    known_to: latest && formatDay(latest.knownTo),
    cash_only: positionsOf(books).some((position) => position.pocket === pocket),
    history: timeline.periods.map((period) => {
      const days = common(periodDays(timeline.unit, period), timeline);
      // A line that ran on past the last export would claim that nothing happened.
      return latest && days.firstDay <= latest.knownTo ? statement(page, pocket, days) : null;
    }),
  };
}

/** The balance as `days` end, laid out as a bank does: what was brought forward, then the rows booked since. */
function statement(
  { books: { entries, accounts, postings }, table }: Page,
  pocket: Pocket,
  days: Span,
): ReportFigure | null {
  const closing = balanceOn(entries, pocket, days.lastDay);
  if (!closing) return null;
  const rows = bookedIn(entries, pocket, days);
  const opening = balanceOn(entries, pocket, days.firstDay - 1)?.amount ?? pocket.checkpoints[0].offset;
  const unexplained = subtract(subtract(closing.amount, opening), entries.decimal(entries.sum(rows)));
  const parts: [PartName, Decimal][] = [["brought_forward", opening]];
  if (unexplained.units !== 0n) parts.push(["unexplained", unexplained]);
  const query = { account: accounts.list[pocket.account].name, as_of: formatDay(days.lastDay) };
  return table.figure(
    postings.ofAll(rows),
    pocket.currency,
    { tool: "balances", query, group: pocket.currency, field: "balance" },
    parts,
  );
}
