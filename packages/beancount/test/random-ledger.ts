import { Dice, load } from "./support.js";

const METHODS = ["STRICT", "STRICT_WITH_SIZE", "FIFO", "LIFO", "HIFO", "NONE"];
const CASH = ["Assets:Bank", "Assets:Bank:Savings", "Assets:Café:貯金", "Liabilities:Card"];
const FLOWS = ["Expenses:Food", "Expenses:Food:Out", "Expenses:Rent", "Income:Pay", "Income:Gains", "Equity:Start"];
const BROKERS = ["Assets:Broker:One", "Assets:Broker:Two"];
const MONEY = ["USD", "USD", "USD", "EUR", "JPY", "THB"];
const SHARES = ["KELP", "V", "ORE.B"];
const WORDS = ["Corner Shop", "rent", "", "Ünïcode 店", 'say \\"hi\\"', "it's a well-known long-winded  story; really"];
const OPTIONS = [
  'option "inferred_tolerance_default" "*:0.004"',
  'option "inferred_tolerance_default" "JPY:1"',
  'option "tolerance_multiplier" "1.2"',
  'option "infer_tolerance_from_cost" "TRUE"',
  'option "booking_method" "FIFO"',
  'option "account_previous_earnings" "Retained"',
  'option "conversion_currency" "NIL"',
  'plugin "beancount.plugins.implicit_prices"',
];

/** Writes entries that use all of the language. Many are wrong, as a sale of what is not held is. */
class Author extends Dice {
  private day = 0;

  date(): string {
    return new Date(Date.UTC(2020, 10, 1 + this.day)).toISOString().slice(0, 10);
  }

  number(): string {
    const plain = `${this.int(0, this.pick([9, 99, 999]))}${this.pick(["", ".5", `.${this.int(10, 99)}`, `.${this.int(10, 99)}`, ".125"])}`;
    return this.pick([
      plain,
      plain,
      plain,
      plain,
      plain,
      `1,${this.int(100, 999)}.00`,
      `(${plain} + 2) / 3`,
      `2 * ${plain}`,
    ]);
  }

  meta(indent: string): string {
    const value = this.pick([
      '"trip"',
      "12.50",
      "3",
      "2021-03-04",
      "TRUE",
      "4.00 USD",
      "Assets:Bank",
      "USD",
      "#tag",
      "",
    ]);
    return this.maybe(20, `\n${indent}${this.pick(["kind", "ref"])}: ${value}`);
  }

  cost(isSale: boolean): string {
    const each = `${this.pick(["10", "10.00", "12.5", "7.333"])} ${this.pick(["USD", "USD", "USD", "EUR"])}`;
    const label = this.pick(['"a"', '"b"']);
    if (isSale) return this.pick(["{}", "{}", "{}", "{USD}", `{${each}}`, `{${label}}`, "{2020-01-01}"]);
    return this.pick([
      `{${each}}`,
      `{${each}}`,
      `{${each}, ${label}}`,
      `{2020-01-01, ${each}}`,
      "{{100 USD}}",
      "{10 # 1.50 USD}",
    ]);
  }

  legs(): string[] {
    const [cash, flow, broker, money] = [this.pick(CASH), this.pick(FLOWS), this.pick(BROKERS), this.pick(MONEY)];
    const [amount, shares] = [
      this.number(),
      `${this.pick(["1", "2", "2", "3", "2.50", "0.125"])} ${this.pick(SHARES)}`,
    ];
    const price = `${this.pick(["@", "@", "@@"])} ${this.number()}`;
    return this.pick([
      () => [`${flow} ${amount} ${money}`, cash],
      () => [
        cash,
        ...this.several(2, 4, () => `${this.pick(FLOWS)} ${this.maybe(30, "-")}${this.number()} ${this.pick(MONEY)}`),
      ],
      () => [
        `${flow} ${amount} ${money}`,
        `${cash} -(${amount})${this.maybe(30, " + 0.004")}${this.maybe(70, ` ${money}`)}`,
      ],
      () => [
        `${cash} ${this.maybe(50, "-")}${amount} EUR ${price} USD`,
        `${flow}${this.maybe(30, " USD")}`,
        this.maybe(50, "Expenses:Rent 1.00 USD"),
      ],
      () => [
        `${cash} ${this.pick([`${amount} EUR @ USD`, `${amount} EUR @@`, "EUR @ 1.1 USD"])}`,
        `${flow} -${this.int(1, 99)}.00 USD`,
      ],
      () => [`${broker} ${shares} ${this.cost(false)}${this.maybe(20, ` ${price} USD`)}`, cash],
      () => [...this.several(2, 3, () => `${broker} ${shares} ${this.cost(false)}`), "Expenses:Rent 0.99 USD", cash],
      () => [
        `${broker} ${this.pick([`${shares} {}`, `${shares} {# 2 USD}`, `${shares} {3 # USD}`])}`,
        `${cash} -${this.int(20, 99)}.00 USD`,
      ],
      () => [
        `${broker} -${shares} ${this.cost(true)}${this.maybe(50, ` ${price} USD`)}`,
        `${cash} ${amount} USD`,
        "Income:Gains",
      ],
      () => [...this.several(1, 3, () => `${broker} -${shares} ${this.cost(true)}`), cash],
    ])().filter(Boolean);
  }

  transaction(): string {
    const words = this.several(0, 2, () => ` "${this.pick(WORDS)}"`).join("");
    const marks = this.maybe(25, " #trip") + this.maybe(15, " #work") + this.maybe(15, " ^inv-1");
    const legs = this.legs().map(
      (leg) => `\n  ${this.maybe(8, "! ")}${leg}${this.maybe(5, " ; why")}${this.meta("    ")}`,
    );
    const text = `${this.date()} ${this.pick(["*", "*", "!", "txn"])}${words}${marks}${this.meta("  ")}${legs.join("")}`;
    return this.chance(8) ? `pushtag #away\npushmeta kind: "pushed"\n${text}\npopmeta kind:\npoptag #away` : text;
  }

  entry(): string {
    this.day += this.pick([0, 0, 1, 9, 45]);
    if (this.chance(70)) return this.transaction();
    const [date, cash] = [this.date(), this.pick(CASH)];
    const price = `${date} price ${this.pick([...SHARES, ...MONEY])} ${this.number()} ${this.pick(["USD", "EUR"])}`;
    const assertion = (): string =>
      `${this.date()} balance ${cash} ${this.number()}${this.maybe(30, " ~ 500")} ${this.pick(MONEY)}`;
    const padded = (): string => {
      this.day++;
      return `${date} pad ${cash} Equity:Start\n${assertion()}`;
    };
    const others = [
      `note ${cash} "called" #work`,
      'event "place" "Oslo"',
      `custom "limit" ${cash} 3 USD`,
      "close Expenses:Food:Out",
    ];
    const written = this.pick([
      () => price,
      () => price,
      () => price,
      assertion,
      padded,
      () => `${date} ${this.pick(others)}`,
    ]);
    return written() + this.meta("  ");
  }

  head(): string[] {
    const opens = [...CASH, ...FLOWS].map((account) => `2020-01-01 open ${account}${this.meta("  ")}`);
    const brokers = BROKERS.map((account) => `2020-01-02 open ${account}${this.maybe(85, ` "${this.pick(METHODS)}"`)}`);
    const accounts = this.chance(15) ? ['plugin "beancount.plugins.auto_accounts"'] : opens;
    return [
      ...OPTIONS.filter(() => this.chance(18)),
      ...accounts,
      ...brokers,
      `2020-01-01 commodity KELP${this.meta("  ")}`,
    ];
  }
}

/** A ledger that this engine finds sound, and a part of it that ends in an entry that it would not take. */
export function randomLedger(seed: number, size = 40): { sound: string; unsound: string | null } {
  const author = new Author(seed);
  let sound = `${author.head().join("\n")}\n`;
  const refused: string[] = [];
  for (let count = 0; count < size; count++) {
    const longer = `${sound}${author.maybe(70, "\n")}${author.entry()}\n`;
    if (load(longer).problemCount === 0) sound = longer;
    else refused.push(longer);
  }
  return { sound, unsound: refused.length > 0 ? author.pick(refused) : null };
}
