import { BOOKING_METHODS, type BookingMethod } from "../entries.js";
import type { ProblemType } from "../problems.js";
import { Decimal, HALF } from "../values/decimal.js";
import { excerpt, suggestion } from "../values/text.js";

export const ROOTS = ["assets", "liabilities", "equity", "income", "expenses"] as const;

const EQUITY_ACCOUNTS = {
  previous_balances: "Opening-Balances",
  previous_earnings: "Earnings:Previous",
  previous_conversions: "Conversions:Previous",
  current_earnings: "Earnings:Current",
  current_conversions: "Conversions:Current",
};
export type EquityAccount = keyof typeof EQUITY_ACCOUNTS;

export interface Options {
  title: string;
  readonly roots: Record<(typeof ROOTS)[number], string>;
  /** Where summaries are booked, under the equity root. */
  readonly equityAccounts: Record<string, string>;
  readonly operatingCurrencies: string[];
  conversionCurrency: string;
  booking: BookingMethod;
  /** By currency; `*` stands for any that has no other tolerance. */
  readonly defaultTolerances: Map<string, Decimal>;
  toleranceMultiplier: Decimal;
  infersToleranceFromCost: boolean;
  readonly documentFolders: string[];
  /** In raw mode there is no padding, balance check or search for documents. */
  isRaw: boolean;
}

export function defaultOptions(): Options {
  return {
    title: "Beancount",
    roots: { assets: "Assets", liabilities: "Liabilities", equity: "Equity", income: "Income", expenses: "Expenses" },
    equityAccounts: { ...EQUITY_ACCOUNTS },
    operatingCurrencies: [],
    conversionCurrency: "NOTHING",
    booking: "STRICT",
    defaultTolerances: new Map(),
    toleranceMultiplier: HALF,
    infersToleranceFromCost: false,
    documentFolders: [],
    isRaw: false,
  };
}

export const bookingMethod = (name: string): BookingMethod | undefined => BOOKING_METHODS.find((each) => each === name);

interface Setter {
  /** What the value has to be. */
  readonly wanted: string;
  /** False if the value will not do. */
  readonly set: (options: Options, value: string) => boolean;
}

function setter<Value>(
  wanted: string,
  read: (text: string) => Value | null | undefined,
  assign: (options: Options, value: Value) => unknown,
): Setter {
  const set = (options: Options, text: string): boolean => {
    const value = read(text) ?? null;
    if (value !== null) assign(options, value);
    return value !== null;
  };
  return { wanted, set };
}

const anyText = (assign: (options: Options, value: string) => unknown): Setter =>
  setter("text", (text) => text, assign);
const matching = (form: RegExp) => (text: string) => form.exec(text)?.[0];

function currencyAndNumber(text: string): [string, Decimal] | null {
  const colon = text.lastIndexOf(":");
  const number = colon >= 0 && Decimal.parse(text.slice(colon + 1).trim());
  return number ? [text.slice(0, colon), number] : null;
}

const WITHOUT_EFFECT = [
  "account_rounding",
  "account_unrealized_gains",
  "display_precision",
  "insert_pythonpath",
  "long_string_maxlines",
  "render_commas",
];

const DEPRECATED = new Map([
  ["inferred_tolerance_multiplier", "Renamed to 'tolerance_multiplier'."],
  ["allow_pipe_separator", "The option 'allow_pipe_separator' is deprecated."],
  ["allow_deprecated_none_for_tags_and_links", "The option 'allow_deprecated_none_for_tags_and_links' is deprecated."],
]);

const SETTERS = new Map(
  Object.entries({
    title: anyText((options, title) => (options.title = title)),
    operating_currency: anyText((options, currency) => options.operatingCurrencies.push(currency)),
    conversion_currency: anyText((options, currency) => (options.conversionCurrency = currency)),
    documents: anyText((options, folder) => options.documentFolders.push(folder)),
    infer_tolerance_from_cost: anyText(
      (options, text) => (options.infersToleranceFromCost = /^(true|on|1)$/i.test(text)),
    ),
    booking_method: setter(
      `one of ${BOOKING_METHODS.join(", ")}`,
      bookingMethod,
      (options, method) => (options.booking = method),
    ),
    plugin_processing_mode: setter(
      "raw or default",
      matching(/^(raw|default)$/),
      (options, mode) => (options.isRaw = mode === "raw"),
    ),
    tolerance_multiplier: setter(
      "a number",
      (text) => Decimal.parse(text.trim()),
      (options, number) => (options.toleranceMultiplier = number),
    ),
    inferred_tolerance_default: setter("a currency and a number, as in USD:0.005", currencyAndNumber, (options, pair) =>
      options.defaultTolerances.set(...pair),
    ),
  }),
);
for (const name of WITHOUT_EFFECT)
  SETTERS.set(
    name,
    anyText(() => {}),
  );

const rootName = matching(/^\p{Lu}[\p{L}\p{Nd}-]*$/u);
for (const root of ROOTS)
  SETTERS.set(
    `name_${root}`,
    setter("one word that starts with a capital", rootName, (options, name) => (options.roots[root] = name)),
  );

const leafName = matching(/^[\p{Lu}\p{Nd}][\p{L}\p{Nd}-]*(:[\p{Lu}\p{Nd}][\p{L}\p{Nd}-]*)*$/u);
for (const role of Object.keys(EQUITY_ACCOUNTS))
  SETTERS.set(
    `account_${role}`,
    setter("an account name", leafName, (options, name) => (options.equityAccounts[role] = name)),
  );

/** Sets an option, and says what is wrong with it, if anything. */
export function setOption(options: Options, name: string, value: string): [string, ProblemType] | undefined {
  const deprecated = DEPRECATED.get(name);
  if (deprecated) return [deprecated, "DeprecatedError"];
  const known = SETTERS.get(name);
  if (!known) return [`Invalid option: '${excerpt(name)}'.${suggestion(name, SETTERS.keys())}`, "ParserError"];
  if (known.set(options, value)) return undefined;
  return [`Error for option '${name}': '${excerpt(value)}' is not ${known.wanted}`, "ParserError"];
}
