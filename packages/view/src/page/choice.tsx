import type { ReportFigure, ReportRowSet } from "@ledger-mcp/core";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { formatAmount } from "./format.js";

/** What the reader chose to see the rows of. */
export interface Choice {
  readonly title: string;
  readonly subject: ReportFigure | ReportRowSet;
}

export const Choose = createContext<(choice: Choice) => void>(() => {});

interface Props extends Choice {
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** Opens the rows behind a figure. With no children, it shows the figure's value. */
export function RowsButton({ title, subject, class: className = "figure", children }: Props): VNode {
  const choose = useContext(Choose);
  const value = "value" in subject ? formatAmount(subject.value) : "";
  return (
    <button
      type="button"
      class={className}
      aria-haspopup="dialog"
      aria-label={children ? undefined : `${title}: ${value}`}
      onClick={() => choose({ title, subject })}
    >
      {children ?? value}
    </button>
  );
}
