import type { ToolResult } from "@ledger-mcp/core";
import { Forecast } from "../../parts/forecast.js";
import { inCurrency, type Picture } from "../picture.js";

export const forecast: Picture<ToolResult<"forecast">> = {
  tool: "forecast",
  lines: ({ accounts }) => accounts,
  join: (result, next) => ({
    ...result,
    days: [...result.days, ...next.days],
    events: [...result.events, ...next.events],
  }),
  View: ({ result: { accounts, days, events }, currency }) => (
    <Forecast
      accounts={inCurrency(accounts, currency)}
      days={inCurrency(days, currency)}
      events={inCurrency(events, currency)}
    />
  ),
};
