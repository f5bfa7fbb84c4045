import type { ReportFigure, ReportRowSet } from "@ledger-mcp/core";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { formatAmount } from "./format.js";

/** One that carries its rows, or a tool's, whose ref leads to them. */
export type Figure = ReportFigure | { readonly value: string; readonly ref: string };

/** What the reader chose to see the rows of. */
export interface Choice {
  readonly title: string;
  /** Text from a file, which follows the title. */
  readonly name?: string;
  readonly subject: Figure | ReportRowSet;
}

export const Choose = createContext<(choice: Choice) => void>(() => {});

/** The currency of all figures in view. */
export const Currency = createContext("");

interface Props extends Choice {
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** Opens the rows behind a figure. With no children, it shows the figure's value. */
export function RowsButton({ class: className = "figure", children, ...choice }: Props): VNode {
  const choose = useContext(Choose);
  const { title, name, subject } = choice;
  const value = "value" in subject ? formatAmount(subject.value) : "";
  return (
    <button
      type="button"
      class={className}
      aria-label={children ? undefined : [title, name, value].filter(Boolean).join(": ")}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button that is clicked, and the list gives the focus back when it closes.
        currentTarget.focus();
        choose(choice);
      }}
    >
      {children ?? value}
    </button>
  );
}

export function figureOf(value: string | null, ref: string): Figure | null {
  return value === null ? null : { value, ref };
}

interface FactProps {
  readonly label: string;
  readonly name: string;
  readonly figure: Figure | null;
}

/** A figure under its label, in a line of several. */
export function Fact({ label, name, figure }: FactProps): VNode {
  return (
    <div class="fact">
      <span class="muted">{label}</span>
      {figure ? <RowsButton title={label} name={name} subject={figure} /> : <span class="muted">–</span>}
    </div>
  );
}
