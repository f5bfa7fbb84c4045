import type { ReportFigure } from "@ledger-mcp/core";
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartDatasetCustomTypesPerDataset as Dataset,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import type { VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { type Choice, Choose, RowsButton } from "./choice.js";
import { formatAmount, formatPeriod } from "./format.js";

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

export interface Series {
  readonly name: string;
  readonly shape: "bar" | "line";
  /** The name of a colour in the style sheet. */
  readonly colour: string;
  /** One for each period. */
  readonly figures: readonly (ReportFigure | null)[];
}

interface Props {
  readonly title: string;
  readonly periods: readonly string[];
  readonly series: readonly Series[];
}

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 5 });

function themeColour(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

function choiceAt({ periods }: Props, { name, figures }: Series, index: number): Choice | null {
  const subject = figures[index];
  return subject && { title: `${name}, ${formatPeriod(periods[index])}`, subject };
}

function dataset({ name, shape, colour, figures }: Series): Dataset<"bar" | "line", (number | null)[]> {
  const common = {
    label: name,
    // A float only places the mark. Every number that is printed is the core's string.
    data: figures.map((figure) => figure && Number(figure.value)),
    backgroundColor: themeColour(colour),
    borderColor: themeColour(colour),
  };
  if (shape === "bar")
    return { ...common, type: shape, order: 1, grouped: false, borderRadius: 3, maxBarThickness: 34 };
  return { ...common, type: shape, borderWidth: 2, pointRadius: figures.length > 40 ? 1 : 2.5, pointHitRadius: 7 };
}

function draw(canvas: HTMLCanvasElement, props: Props, choose: (choice: Choice) => void): { destroy(): void } {
  const { periods, series } = props;
  const hasBars = series.some(({ shape }) => shape === "bar");
  Chart.defaults.font.family = getComputedStyle(canvas).fontFamily;
  Chart.defaults.color = themeColour("muted");
  return new Chart<"bar" | "line", (number | null)[]>(canvas, {
    data: { labels: periods.map(formatPeriod), datasets: series.map(dataset) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "nearest", intersect: hasBars },
      onHover: (_event, marks) => canvas.classList.toggle("pointing", marks.length > 0),
      onClick: (_event, [mark]) => {
        const choice = mark && choiceAt(props, series[mark.datasetIndex], mark.index);
        if (choice) choose(choice);
      },
      scales: {
        x: { grid: { display: false }, border: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 18 } },
        y: {
          border: { display: false },
          grid: { color: ({ tick }) => themeColour(tick?.value === 0 ? "muted" : "line") },
          ticks: { maxTicksLimit: 9, callback: (value) => formatAmount(COMPACT.format(Number(value))) },
        },
      },
      plugins: {
        tooltip: {
          padding: 10,
          boxPadding: 4,
          callbacks: {
            label: ({ datasetIndex, dataIndex }) => {
              const { name, figures } = series[datasetIndex];
              return `${name}: ${formatAmount(figures[dataIndex]?.value ?? "")}`;
            },
          },
        },
      },
    },
  });
}

export function Swatch({ colour }: { readonly colour: string }): VNode {
  return <span class="swatch" style={{ background: `var(--${colour})` }} />;
}

/** A chart whose marks open their rows, and the same figures as a table for keyboards and screen readers. */
export function PeriodChart(props: Props): VNode {
  const { title, periods, series } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const choose = useContext(Choose);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    let chart = draw(element, props, choose);
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    const redraw = (): void => {
      chart.destroy();
      chart = draw(element, props, choose);
    };
    scheme.addEventListener("change", redraw);
    return () => {
      scheme.removeEventListener("change", redraw);
      chart.destroy();
    };
    // A change of currency makes a new chart, so the figures of this one never change.
  }, []);

  return (
    <div class="period-chart">
      <div class="canvas">
        <canvas ref={canvas} role="img" aria-label={`${title}. The table that follows has the same figures.`} />
      </div>
      <details>
        <summary>Show as a table</summary>
        <div class="scroller">
          <table aria-label={title}>
            <thead>
              <tr>
                <th>Period</th>
                {series.map(({ name }) => (
                  <th class="number">{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {periods.map((period, index) => (
                <tr>
                  <th scope="row">{formatPeriod(period)}</th>
                  {series.map((one) => {
                    const choice = choiceAt(props, one, index);
                    return <td class="number">{choice ? <RowsButton {...choice} /> : "–"}</td>;
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </details>
    </div>
  );
}
