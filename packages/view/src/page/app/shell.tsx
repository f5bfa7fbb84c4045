import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CurrencySwitch } from "../parts/card.js";
import { type Choice, Choose, Currency } from "../parts/choice.js";
import { Filters, Warnings } from "../parts/notices.js";
import { Explained } from "./explained.js";
import type { Answer, Args } from "./host.js";
import type { Picture } from "./picture.js";

/** Arguments that arrange an answer, where the others say what it is about. */
const ARRANGING = new Set([
  "group_by",
  "period",
  "sort",
  "stats",
  "depth",
  "limit",
  "offset",
  "holdings_offset",
  "expected",
  "days",
]);

function currenciesOf(lines: ReturnType<Picture<Answer>["lines"]>): string[] {
  const weights = new Map<string, number>();
  for (const { currency, count = 1 } of lines) weights.set(currency, (weights.get(currency) ?? 0) + count);
  return [...weights].sort(([, a], [, b]) => b - a).map(([currency]) => currency);
}

interface Props<Result extends Answer> {
  readonly picture: Picture<Result>;
  readonly result: Result;
  readonly args: Args;
}

/** What every picture has: its filters, warnings and currencies, and the rows of a figure in its place. */
export function Shell<Result extends Answer>({ picture: { View, lines }, result, args }: Props<Result>): VNode {
  const currencies = currenciesOf(lines(result));
  const [asked, setAsked] = useState("");
  const currency = currencies.includes(asked) ? asked : currencies.at(0);
  const [choice, setChoice] = useState<Choice | null>(null);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (!choice && opener.current instanceof HTMLElement) opener.current.focus();
  }, [choice]);
  const choose = (chosen: Choice): void => {
    opener.current = document.activeElement;
    setChoice(chosen);
  };
  const { complete, warnings, next_offset } = result;
  const ref = choice && "ref" in choice.subject && choice.subject.ref;
  return (
    <Choose.Provider value={choose}>
      <Currency.Provider value={currency ?? ""}>
        <main hidden={Boolean(ref)}>
          <div class="toolbar">
            <div class="labels">
              <Filters filters={Object.fromEntries(Object.entries(args).filter(([name]) => !ARRANGING.has(name)))} />
            </div>
            <CurrencySwitch options={currencies} chosen={currency} onChoose={setAsked} />
          </div>
          <Warnings complete={complete} warnings={warnings} startsOpen />
          {currency === undefined ? (
            <p class="card muted">There is nothing to show for this.</p>
          ) : (
            <View result={result} args={args} currency={currency} />
          )}
          {(next_offset !== null || Boolean(args.offset)) && (
            <p class="muted">This shows part of a longer list. Ask in the chat for the rest.</p>
          )}
        </main>
        {choice && ref && <Explained choice={choice} figureRef={ref} onClose={() => setChoice(null)} />}
      </Currency.Provider>
    </Choose.Provider>
  );
}
