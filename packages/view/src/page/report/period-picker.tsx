import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatPeriod } from "../parts/format.js";
import type { Range } from "./address.js";

interface Props {
  readonly months: readonly string[];
  readonly range: Range | null;
  readonly onChoose: (range: Range | null) => void;
}

const [WHOLE, CUSTOM] = ["whole", "custom"];

export function PeriodPicker({ months, range, onChoose }: Props): VNode | null {
  const [wantsEnds, setWantsEnds] = useState(false);
  if (months.length < 2) return null;
  const spanOf = (start: string): Range => {
    const own = months.filter((month) => month.startsWith(start));
    return { from: own[0], to: own[own.length - 1] };
  };
  const { from, to } = range ?? spanOf("");
  const allYears = [...new Set(months.map((month) => month.slice(0, 4)))];
  const years = allYears.length > 1 ? allYears : [];
  const named = from === to ? from : years.find((year) => spanOf(year).from === from && spanOf(year).to === to);
  const chosen = wantsEnds ? CUSTOM : range ? (named ?? CUSTOM) : WHOLE;
  const choose = (value: string): void => {
    setWantsEnds(value === CUSTOM);
    if (value !== CUSTOM) onChoose(value === WHOLE ? null : spanOf(value));
  };
  const arrow = (by: 1 | -1, label: string, sign: string): VNode => {
    const list = years.includes(chosen) ? years : months;
    const beside = range
      ? list[list.indexOf(list === years ? chosen : by > 0 ? to : from) + by]
      : by < 0
        ? to
        : undefined;
    // Not `disabled`, which would drop the focus at either end.
    return (
      <button
        type="button"
        class="plain arrow"
        aria-label={label}
        aria-disabled={!beside}
        onClick={() => beside && choose(beside)}
      >
        {sign}
      </button>
    );
  };
  const options = (keys: readonly string[]): VNode[] =>
    [...keys].reverse().map((key) => <option value={key}>{formatPeriod(key)}</option>);
  const end = (label: string, value: string, rangeWith: (month: string) => Range): VNode => (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => {
        setWantsEnds(true);
        onChoose(rangeWith(currentTarget.value));
      }}
    >
      {options(months)}
    </select>
  );
  return (
    <>
      <div class="picker">
        {arrow(-1, "Earlier", "‹")}
        <select aria-label="Period" value={chosen} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <option value={WHOLE}>All months</option>
          <option value={CUSTOM}>A range…</option>
          {years.length > 0 && <optgroup label="Years">{options(years)}</optgroup>}
          <optgroup label="Months">{options(months)}</optgroup>
        </select>
        {arrow(1, "Later", "›")}
      </div>
      {chosen === CUSTOM && (
        <div class="picker">
          {end("From", from, (month) => ({ from: month, to: month > to ? month : to }))}
          <span class="muted">to</span>
          {end("To", to, (month) => ({ from: month < from ? month : from, to: month }))}
        </div>
      )}
    </>
  );
}
