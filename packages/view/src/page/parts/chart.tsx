import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Choice, Choose, type Figure, RowsButton } from "./choice.js";
import { drawChart, type Drawing, type Marks, type OnPick } from "./draw-chart.js";
import { formatAmount, formatPeriod } from "./format.js";

export interface Series extends Pick<Marks, "name" | "colour"> {
  /** One with no shape is only in the table. */
  readonly shape: Marks["shape"] | "none";
  /** One for each period. A bare amount has no rows to open. */
  readonly figures: readonly (Figure | string | null)[];
}

export interface ChartProps {
  readonly title: string;
  readonly periods: readonly string[];
  readonly series: readonly Series[];
  /** For each period, whether the exports cover only part of it. */
  readonly partial?: readonly boolean[];
  /** For each period, whether it lies outside what the reader chose. */
  readonly faded?: readonly boolean[];
  readonly onPeriod?: (period: string) => void;
}

const SERIES_COLOURS = 8;

export const seriesColour = (index: number): string => `series-${index % SERIES_COLOURS}`;

export function Swatch({ colour }: { readonly colour: string }): VNode {
  return <span class="swatch" style={{ background: `var(--${colour})` }} />;
}

export function Legend({ series }: { readonly series: readonly Series[] }): VNode {
  const drawn = series.filter(({ shape }) => shape !== "none");
  return (
    <>
      {drawn.map(({ name, colour }) => (
        <span class="legend">
          <Swatch colour={colour} />
          <bdi>{name}</bdi>
        </span>
      ))}
    </>
  );
}

function Canvas({
  label,
  drawing,
  onPick,
}: {
  readonly label: string;
  readonly drawing: Drawing;
  readonly onPick: OnPick;
}): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useRef(onPick);
  latest.current = onPick;
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    // A click may redraw the chart, which must first be done with that click.
    const draw = (): { destroy(): void } =>
      drawChart(element, drawing, (...picked) => setTimeout(() => latest.current(...picked)));
    let chart = draw();
    const redraw = (): void => {
      chart.destroy();
      chart = draw();
    };
    const [scheme, hostTheme] = [matchMedia("(prefers-color-scheme: dark)"), new MutationObserver(redraw)];
    scheme.addEventListener("change", redraw);
    hostTheme.observe(document.documentElement, { attributes: true });
    return () => {
      scheme.removeEventListener("change", redraw);
      hostTheme.disconnect();
      chart.destroy();
    };
  }, [JSON.stringify(drawing)]);
  return (
    <div class="canvas">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}

const valueOf = (figure: Series["figures"][number]): string | null =>
  typeof figure === "string" ? figure : (figure?.value ?? null);

/** A chart whose marks open their rows, and the same figures as a table for keyboards and screen readers. */
export function PeriodChart({ title, periods, series, partial = [], faded = [], onPeriod }: ChartProps): VNode {
  const choose = useContext(Choose);
  const [isTableOpen, setTableOpen] = useState(false);
  const labels = periods.map((period, index) => formatPeriod(period) + (partial[index] ? "*" : ""));
  const choiceAt = ({ name, figures }: Series, index: number): Choice | null => {
    const subject = figures[index];
    return subject && typeof subject === "object" ? { title: formatPeriod(periods[index]), name, subject } : null;
  };
  const drawn = series.flatMap((one) => (one.shape === "none" ? [] : { ...one, shape: one.shape }));
  const drawing = {
    labels,
    marks: drawn.map(({ name, shape, colour, figures }) => ({ name, shape, colour, values: figures.map(valueOf) })),
    faded: periods.map((_, index) => faded[index] ?? false),
    picksColumns: onPeriod !== undefined,
  };
  const onPick: OnPick = (column, hit) => {
    const choice = hit === null ? null : choiceAt(drawn[hit], column);
    if (choice) choose(choice);
    else onPeriod?.(periods[column]);
  };
  const cell = (one: Series, index: number): VNode | string => {
    const choice = choiceAt(one, index);
    return choice ? <RowsButton {...choice} /> : formatAmount(valueOf(one.figures[index]) ?? "–");
  };
  return (
    <div class="period-chart">
      <Canvas label={`${title}. The table that follows has the same figures.`} drawing={drawing} onPick={onPick} />
      {partial.includes(true) && <p class="muted aside">* The exports cover only part of this period.</p>}
      <details onToggle={({ currentTarget }) => setTableOpen(currentTarget.open)}>
        <summary>Show as a table</summary>
        <div class="scroller">
          {isTableOpen && (
            <table aria-label={title}>
              <thead>
                <tr>
                  <th>Period</th>
                  {series.map(({ name }) => (
                    <th class="number">
                      <bdi>{name}</bdi>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {labels.map((label, index) => (
                  <tr>
                    <th scope="row">{label}</th>
                    {series.map((one) => (
                      <td class="number">{cell(one, index)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
      </details>
    </div>
  );
}
