import stringWidth from "string-width";
import { plainText } from "./terminal-text.js";

/** Where text is going. Only a terminal has a width, so nothing is ever cut short in a pipe or a file. */
export interface Screen {
  readonly width: number;
  readonly colour: boolean;
}

export type Cell = string | number | null | undefined;

export interface Column<Row> {
  readonly title: string;
  /** A `figure` is aligned on its point. To fit the screen, only `prose` is shortened and only `extra` left out. */
  readonly kind?: "figure" | "prose" | "extra";
  cell(row: Row): Cell;
}

interface Measured extends Pick<Column<never>, "kind"> {
  /** The title first. */
  readonly cells: readonly string[];
  readonly width: number;
}

const GAP = "  ";
const NARROWEST_PROSE = 12;
const READABLE_PROSE = 24;
const PROSE_WIDTH = 100;
const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

export function screenOf(stream: NodeJS.WriteStream): Screen {
  if (!stream.isTTY) return { width: Infinity, colour: false };
  return { width: stream.columns || 80, colour: stream.hasColors() };
}

export function styled(screen: Screen, style: keyof typeof STYLES, text: string): string {
  return screen.colour ? `\u001B[${STYLES[style]}m${text}\u001B[0m` : text;
}

/** Aligned lines under a heading, with `totals` under a rule. A column that is empty in every row is left out. */
export function table<Row>(
  screen: Screen,
  body: readonly Row[],
  columns: readonly Column<Row>[],
  totals: readonly Row[] = [],
): string[] {
  const rows = [...body, ...totals];
  const filled = columns.flatMap(({ title, kind }, index) => {
    const texts = rows.map((row) => plainText(String(columns[index].cell(row) ?? "")));
    if (texts.every((text) => text === "")) return [];
    const cells = [plainText(title), ...(kind === "figure" ? alignPoints(texts) : texts)];
    return [{ kind, cells, width: Math.max(...cells.map((cell) => stringWidth(cell))) }];
  });
  if (filled.length === 0) return [];
  const shown = fitted(filled, screen.width);

  const line = (index: number): string =>
    shown
      .map(({ kind, cells, width }) => fit(cells[index], width, kind === "figure"))
      .join(GAP)
      .trimEnd();
  const rule = styled(screen, "dim", shown.map(({ width }) => "─".repeat(width)).join(GAP));
  const lines = rows.map((_, index) => line(index + 1));
  if (body.length > 0 && totals.length > 0) lines.splice(body.length, 0, rule);
  return [styled(screen, "bold", line(0)), rule, ...lines];
}

/** Text broken between words, with `indent` spaces before every line. */
export function wrap(screen: Screen, text: string, indent = 0): string[] {
  const width = Math.min(screen.width, PROSE_WIDTH) - indent;
  const lines: string[] = [];
  for (const word of plainText(text).split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && stringWidth(`${lines[last]} ${word}`) <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => " ".repeat(indent) + line);
}

/** The columns that fit in `room`: extras go first, from the right, and then the widest prose is narrowed. */
function fitted(columns: readonly Measured[], room: number): readonly Measured[] {
  const narrowed = (most: number): Measured[] =>
    columns.map((column) => (column.kind === "prose" ? { ...column, width: Math.min(column.width, most) } : column));
  const fits = (most: number): boolean =>
    narrowed(most).reduce((sum, { width }) => sum + width + GAP.length, -GAP.length) <= room;

  const lastExtra = columns.findLastIndex(({ kind }) => kind === "extra");
  if (lastExtra >= 0 && !fits(READABLE_PROSE)) return fitted(columns.toSpliced(lastExtra, 1), room);
  let most = Math.max(...columns.map(({ width }) => width));
  while (most > NARROWEST_PROSE && !fits(most)) most--;
  return narrowed(most);
}

function alignPoints(texts: readonly string[]): string[] {
  const places = texts.map((text) => /\.\d+%?$/.exec(text)?.[0].length ?? 0);
  const most = Math.max(...places);
  return texts.map((text, index) => (/\d%?$/.test(text) ? text + " ".repeat(most - places[index]) : text));
}

function fit(text: string, width: number, alignRight: boolean): string {
  const kept = stringWidth(text) <= width ? text : shorten(text, width);
  const padding = " ".repeat(width - stringWidth(kept));
  return alignRight ? padding + kept : kept + padding;
}

function shorten(text: string, width: number): string {
  let kept = "";
  for (const { segment } of new Intl.Segmenter("en").segment(text)) {
    if (stringWidth(kept + segment) >= width) break;
    kept += segment;
  }
  return `${kept}…`;
}
