import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { currencyName } from "./format.js";

const NOT_WORTH_HIDING = 2;

interface CardProps {
  readonly title: string;
  readonly note?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Card({ title, note, children }: CardProps): VNode {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {note && <p class="muted">{note}</p>}
      </header>
      {children}
    </section>
  );
}

/** The first items of a long list, and the button that shows `step` more. It stays to the end, and so keeps the focus. */
export function useFirst<T>(items: readonly T[], first: number, step: number = Infinity): [T[], VNode | null] {
  const [count, setCount] = useState(first);
  if (items.length <= first + NOT_WORTH_HIDING) return [[...items], null];
  const more = Math.min(step, items.length - count);
  const button = (
    <button type="button" class="plain more" onClick={() => setCount(more > 0 ? count + more : first)}>
      {more > 0 ? `Show ${more} more` : "Show fewer"}
    </button>
  );
  return [items.slice(0, count), button];
}

interface SwitchProps<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen: Option | undefined;
  readonly onChoose: (option: Option) => void;
}

export function Switch<Option extends string>(
  props: SwitchProps<Option> & { readonly name: (option: Option) => string },
): VNode | null {
  const { label, options, chosen, onChoose, name } = props;
  if (options.length < 2) return null;
  return (
    <div class="switch" role="group" aria-label={label}>
      {options.map((option) => (
        <button type="button" aria-pressed={option === chosen} onClick={() => onChoose(option)}>
          {name(option)}
        </button>
      ))}
    </div>
  );
}

export function CurrencySwitch(props: Omit<SwitchProps<string>, "label">): VNode {
  return <Switch {...props} label="Currency" name={currencyName} />;
}
