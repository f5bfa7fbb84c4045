import type { ComponentChildren, VNode } from "preact";
import { useFirst } from "./card.js";
import { type Figure, RowsButton } from "./choice.js";
import { formatAmount } from "./format.js";

export interface Bar {
  readonly name: string;
  readonly figure: Figure;
  /** For rows with no name, and for the rest of a long list. */
  readonly isVague?: boolean;
  readonly detail?: ComponentChildren;
}

interface Props {
  /** What the list of a bar's rows is called, before the bar's name. */
  readonly title: string;
  readonly bars: readonly Bar[];
  readonly first: number;
}

const sizeOf = ({ figure }: Bar): number => Math.abs(Number(figure.value));

export const largestFirst = (a: Bar, b: Bar): number => sizeOf(b) - sizeOf(a);

export function Bars({ title, bars, first }: Props): VNode {
  const [shown, more] = useFirst(bars, first, 100);
  const longest = shown.reduce((size, bar) => Math.max(size, sizeOf(bar)), 0) || 1;
  const colourOf = ({ figure, isVague }: Bar): string =>
    isVague ? "vague" : figure.value.startsWith("-") ? "out" : "in";
  return (
    <>
      <ol class="bars">
        {shown.map((bar) => (
          <li>
            <RowsButton class="line" title={title} name={bar.name} subject={bar.figure}>
              <bdi title={bar.name}>{bar.name}</bdi>
              <span class="number">{formatAmount(bar.figure.value)}</span>
              <span class="track">
                <span style={{ width: `${(100 * sizeOf(bar)) / longest}%`, background: `var(--${colourOf(bar)})` }} />
              </span>
            </RowsButton>
            {bar.detail && <p class="muted detail">{bar.detail}</p>}
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}
