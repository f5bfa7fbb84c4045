import type { ToolName } from "@ledger-mcp/core";
import type { VNode } from "preact";
import type { Answer, Args } from "./host.js";

export interface PictureProps<Result extends Answer> {
  readonly result: Result;
  /** Of the call, where the host has passed them on. */
  readonly args: Args;
  readonly currency: string;
}

/** How one tool's result is drawn, a currency at a time. */
export interface Picture<Result extends Answer> {
  readonly tool: ToolName;
  /** Its lines. The currency with the most comes first. */
  readonly lines: (result: Result) => readonly { readonly currency: string; readonly count?: number }[];
  /** Where the picture needs the pages after the first too. */
  readonly join?: (result: Result, next: Result) => Result;
  readonly View: (props: PictureProps<Result>) => VNode;
}

export function inCurrency<Line extends { readonly currency: string }>(
  lines: readonly Line[],
  currency: string,
): Line[] {
  return lines.filter((line) => line.currency === currency);
}
