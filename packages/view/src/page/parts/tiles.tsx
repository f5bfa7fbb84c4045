import type { ComponentChildren, VNode } from "preact";
import { useContext } from "preact/hooks";
import { Swatch } from "./chart.js";
import { Currency, type Figure, RowsButton } from "./choice.js";
import { currencyCode, formatAmount } from "./format.js";

export function Amount({ value }: { readonly value: string }): VNode {
  return (
    <strong class="amount">
      {formatAmount(value)} <small>{currencyCode(useContext(Currency))}</small>
    </strong>
  );
}

interface Props {
  readonly name: string;
  readonly figure: Figure;
  readonly colour?: string;
  /** What the list of its rows is called, where the name does not say enough. */
  readonly title?: string;
  readonly children?: ComponentChildren;
}

export function Tile({ name, figure, colour, title = name, children }: Props): VNode {
  return (
    <RowsButton class="tile" title={title} subject={figure}>
      <span class="label">
        {colour && <Swatch colour={colour} />}
        {name}
      </span>
      <Amount value={figure.value} />
      <span class="muted">{children}</span>
    </RowsButton>
  );
}

export function Tiles({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <section class="tiles" aria-label="Summary">
      {children}
    </section>
  );
}
