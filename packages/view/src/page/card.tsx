import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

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

/** The first items of a long list, and the button that shows `step` more, which is null once all are shown. */
export function useFirst<T>(items: readonly T[], first: number, step: number = Infinity): [T[], VNode | null] {
  const [count, setCount] = useState(items.length <= first + NOT_WORTH_HIDING ? items.length : first);
  const more = Math.min(step, items.length - count);
  const button = (
    <button type="button" class="plain more" onClick={() => setCount(count + more)}>
      Show {more} more
    </button>
  );
  return [items.slice(0, count), more > 0 ? button : null];
}
