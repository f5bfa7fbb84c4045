import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartDatasetCustomTypesPerDataset as Dataset,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import { formatAmount } from "./format.js";

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

export interface Marks {
  readonly name: string;
  /** A `band` is shaded down to the `edge` before it. */
  readonly shape: "bar" | "line" | "edge" | "band";
  /** The name of a colour in the style sheet. */
  readonly colour: string;
  readonly values: readonly (string | null)[];
}

export interface Drawing {
  readonly labels: readonly string[];
  readonly marks: readonly Marks[];
  /** For each label, whether its bars stand back. */
  readonly faded: readonly boolean[];
  readonly picksColumns: boolean;
}

/** `series` is null for a click beside the marks. */
export type OnPick = (column: number, series: number | null) => void;

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 5 });
const CROWDED = 40;

/** A host's colours may be `light-dark()`, which a canvas cannot read, so an element works them out. */
function paint(canvas: HTMLCanvasElement, colour: string, percent: number = 100): string {
  canvas.style.color = `color-mix(in srgb, var(--${colour}) ${percent}%, transparent)`;
  return getComputedStyle(canvas).color;
}

function dataset(
  canvas: HTMLCanvasElement,
  { name, shape, colour, values }: Marks,
  { faded }: Drawing,
): Dataset<"bar" | "line", (number | null)[]> {
  const [solid, faint] = [paint(canvas, colour), paint(canvas, colour, shape === "bar" ? 30 : 16)];
  // A float only places the mark. Every number that is printed is the core's string.
  const common = {
    label: name,
    data: values.map((value) => (value === null ? null : Number(value))),
    borderColor: solid,
  };
  if (shape === "bar") {
    const backgroundColor = faded.map((isFaded) => (isFaded ? faint : solid));
    return { ...common, type: shape, backgroundColor, order: 1, grouped: false, borderRadius: 4, maxBarThickness: 34 };
  }
  if (shape === "line")
    return {
      ...common,
      type: shape,
      backgroundColor: solid,
      borderWidth: 2,
      pointRadius: values.length > CROWDED ? 0 : 2.5,
      pointHitRadius: 7,
    };
  return {
    ...common,
    type: "line",
    backgroundColor: faint,
    borderWidth: 0,
    pointRadius: 0,
    pointHoverRadius: 0,
    fill: shape === "band" && "-1",
  };
}

export function drawChart(canvas: HTMLCanvasElement, drawing: Drawing, onPick: OnPick): { destroy(): void } {
  const { labels, marks, picksColumns } = drawing;
  const hasBars = marks.some(({ shape }) => shape === "bar");
  const hasBand = marks.some(({ shape }) => shape === "band");
  const [muted, line] = [paint(canvas, "muted"), paint(canvas, "line")];
  Chart.defaults.font.family = getComputedStyle(canvas).fontFamily;
  Chart.defaults.color = muted;
  return new Chart<"bar" | "line", (number | null)[]>(canvas, {
    data: { labels: [...labels], datasets: marks.map((own) => dataset(canvas, own, drawing)) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: hasBand ? "index" : "nearest", intersect: hasBars },
      onHover: (_event, hit) => canvas.classList.toggle("pointing", picksColumns || hit.length > 0),
      onClick: ({ x }, [hit], chart) => {
        const column = hit?.index ?? chart.scales.x.getValueForPixel(x ?? 0) ?? -1;
        if (column >= 0 && column < labels.length) onPick(column, hit?.datasetIndex ?? null);
      },
      scales: {
        x: { grid: { display: false }, border: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 18 } },
        y: {
          border: { display: false },
          grid: { color: ({ tick }) => (tick?.value === 0 ? muted : line) },
          ticks: { maxTicksLimit: 9, callback: (value) => formatAmount(COMPACT.format(Number(value))) },
        },
      },
      plugins: {
        tooltip: {
          padding: 10,
          boxPadding: 4,
          callbacks: {
            label: ({ datasetIndex, dataIndex }) => {
              const { name, values } = marks[datasetIndex];
              return `${name}: ${formatAmount(values[dataIndex] ?? "")}`;
            },
          },
        },
      },
    },
  });
}
