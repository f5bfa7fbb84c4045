// Amounts stay strings from the core to the screen, and the page reads the same in every locale.

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const MONTH_OR_DAY = /^\d{4}-(0[1-9]|1[0-2])(-\d\d)?$/;
const UNKNOWN = "unknown:";

export function formatAmount(decimal: string): string {
  return decimal.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ",")).replace("-", "−");
}

export const formatSize = (decimal: string): string => formatAmount(decimal.replace("-", ""));

const QUOTE_DAY_OR_MONEY = /"(?:[^"\\]|\\.)*"|(\b\d{4}-\d\d-\d\d\b)|((?:(?<!\S)-)?\b\d+(?:\.\d+)?)(?= [A-Z]{3}\b)/g;

/** A sentence of the core's, with its days and money as the page writes them. What it quotes from a file stays. */
export function formatSentence(sentence: string): string {
  return sentence.replace(QUOTE_DAY_OR_MONEY, (quote, day?: string, amount?: string) =>
    day ? formatPeriod(day) : amount ? formatAmount(amount) : quote,
  );
}

export function formatCount(count: number, noun: string, nouns: string = `${noun}s`): string {
  return `${formatAmount(String(count))} ${count === 1 ? noun : nouns}`;
}

/** A day or a month in words. Weeks, quarters and years stay as they are. */
export function formatPeriod(key: string): string {
  const match = /^(\d{4})-(\d\d)(?:-0?(\d+))?$/.exec(key);
  if (!match) return key;
  const [, year, month, day = ""] = match;
  return `${day} ${MONTHS[Number(month) - 1]} ${year}`.trim();
}

export function formatRange(from: string | null, to: string | null): string {
  if (from === null || to === null) return "No transactions";
  return from === to ? formatPeriod(from) : `${formatPeriod(from)} – ${formatPeriod(to)}`;
}

/** What follows an amount: nothing, where no file or setting names the currency. */
export function currencyCode(currency: string): string {
  return currency.startsWith(UNKNOWN) ? "" : currency;
}

export function currencyName(currency: string): string {
  return currencyCode(currency) || `${currency.slice(UNKNOWN.length)} (currency unknown)`;
}

/** `balance_break` as "Balance break". */
export function formatName(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

export function formatFilter(value: unknown): string {
  if (value === null) return "none";
  if (Array.isArray(value)) return value.map(formatFilter).join(", ");
  if (typeof value === "string") return MONTH_OR_DAY.test(value) ? formatPeriod(value) : value;
  if (typeof value !== "object") return JSON.stringify(value);
  return Object.entries(value)
    .map(([name, inner]) => `${name} ${formatFilter(inner)}`)
    .join("; ");
}

/** A purpose of the vocabulary in words. One that came from the user's own category stays as it is. */
export function formatPurpose(purpose: string): string {
  return /^[a-z_]+$/.test(purpose) ? formatName(purpose) : purpose;
}

export function formatPercent(percent: string): string {
  return `${/^[1-9]|^0\.0*[1-9]/.test(percent) ? "+" : ""}${formatAmount(percent)}%`;
}

const DIRECTION_MARKS = /[\u202a-\u202e\u2066-\u2069]/gu;

/** Our own JSON, less the marks with which text from a file could reorder the text around it. */
export function parseShown<Data>(json: string): Data {
  return JSON.parse(json, (_key, value: unknown) =>
    typeof value === "string" ? value.replace(DIRECTION_MARKS, "") : value,
  );
}
