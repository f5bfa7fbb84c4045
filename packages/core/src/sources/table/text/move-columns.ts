import { abs, type Decimal } from "../../../values/decimal.js";
import { detached, fold } from "../../../values/text.js";
import { PhraseMatcher } from "../../../words/phrase-matcher.js";
import { type Provider, providerByHeader } from "../../../words/providers.js";
import { NEUTRAL } from "../../../words/tables/cells.js";
import { ideasOf } from "../../../words/tables/vocabulary.js";
import { patternsOf } from "../../../words/word-list.js";
import type { Row } from "../../rows-builder.js";
import { FROM_BALANCE } from "../../statement.js";
import { isNeutral, numberAt } from "../money/money.js";
import type { Table } from "../structure/find-table.js";
import type { Layout } from "../structure/layout.js";

// Columns that no mapping names, and that show a row to be the holder's own money moving.
const HEADERS = {
  time: /^(?:(?:transaction |date ?)?time|uhrzeit|heure|tijd|hora|ora|tid|godzina|時間)$/,
  foreignAmount:
    /^(?:(?:original|foreign|local|target|transfer|exchange to)[ _]amount|amount \(foreign|originalbetrag|fremdwahrungsbetrag|exchange (?:out|in)$)(?!.*currency$)/,
  rate: /^(?:exchange rate|fx rate|wechselkurs|umrechnungskurs|taux de change|wisselkoers|tipo de cambio)$/,
  funding: /^(?:funding source|payment source|支付方式|收\/付款方式)$/,
  // Yes or no.
  statedKind: /^(?:spaces|internal transfer|is transfer|(?:analyse-)?umbuchung)$/,
  holder:
    /^(?:card ?member|(?:card|account) ?holder(?:(?: full)? name)?|account owner|(?:konto|karten)inhaber\S*|titulaire|titular|rekeninghouder|intestatario)$/,
};
const NO_FEE_OF_THE_ROW = /currency|target|rate|bps|%|period|year/;
const OWN_BALANCE = /balance|your cash|guthaben|零钱|余额|^\/?$/i;
const YES = /^(?:yes|true|ja|oui)$/i;
const TIME = /\d\d?:\d\d:\d\d/;
const MAX_HOLDERS = 6;

type Values = Pick<Row, "fee" | "foreignAmount" | "rate" | "funding" | "statedKind">;

export class MoveColumns {
  readonly provider: Provider | undefined;
  /** The index of each that the table has. */
  readonly indexes: Partial<Record<keyof Values | "time", number>>;
  readonly holderIndex: number | undefined;
  private readonly layout: Layout;
  private readonly holderNames = new Set<string>();
  private readonly isMemo: (type: string) => boolean;

  constructor({ header, rows, titles }: Table, layout: Layout) {
    const names = layout.role === "bank" ? header.map(fold) : [];
    const find = (test: (name: string) => boolean): number | undefined =>
      [...names.keys()].find((index) => test(names[index]));
    const named = (pattern: RegExp): number | undefined => find((name) => pattern.test(name));
    this.layout = layout;
    this.provider = providerByHeader(names);
    this.indexes = {
      time: rows.some((cells) => TIME.test(cells[layout.date.index] ?? "")) ? layout.date.index : named(HEADERS.time),
      fee: layout.money.fee?.index ?? find((name) => ideasOf(name).has("fee") && !NO_FEE_OF_THE_ROW.test(name)),
      foreignAmount: named(HEADERS.foreignAmount),
      rate: named(HEADERS.rate),
      statedKind:
        named(HEADERS.statedKind) ?? (this.provider?.sort === "checkout" ? layout.money.direction?.index : undefined),
      funding: this.provider?.sort === "checkout" ? named(HEADERS.funding) : undefined,
    };
    this.holderIndex = named(HEADERS.holder);
    for (const { cells } of titles) {
      const [label, name = ""] = cells.join(":").split(/:+\s*/);
      if (HEADERS.holder.test(fold(label))) this.noteHolder(name);
    }
    const memos = new PhraseMatcher(this.provider?.memos ? patternsOf(this.provider.memos, true) : []);
    this.isMemo = (type) => memos.inWords(type).length > 0;
  }

  /** Whether the row only announces a payment that has a row of its own. */
  announces(cells: readonly string[]): boolean {
    const { type, description } = this.layout;
    return (
      this.provider?.memos !== undefined &&
      (type === undefined ? description : [type]).some(({ index }) => this.isMemo(cells[index] ?? ""))
    );
  }

  noteHolderIn(cells: readonly string[], isMoneyIn: boolean): void {
    const { layout } = this;
    // Where each side has a column, the one that is not the other party's is the holder's.
    const ownSide = layout.payer === undefined ? undefined : isMoneyIn ? layout.payee : layout.payer;
    const index = this.holderIndex ?? ownSide?.index;
    if (index !== undefined) this.noteHolder(cells[index]);
  }

  timeIn(cells: readonly string[]): string {
    const { time } = this.indexes;
    return time === undefined ? "" : (TIME.exec(cells[time] ?? "")?.[0] ?? "");
  }

  read(cells: readonly string[], isMoneyIn: boolean): Values {
    const { indexes } = this;
    const funding = indexes.funding === undefined ? undefined : cells.at(indexes.funding);
    return {
      fee: this.sizeAt(cells, indexes.fee),
      foreignAmount: this.sizeAt(cells, indexes.foreignAmount),
      rate: this.sizeAt(cells, indexes.rate),
      statedKind: indexes.statedKind !== undefined && this.saysTransfer(cells, indexes.statedKind) ? "transfer" : "",
      funding: funding !== undefined && (isMoneyIn || OWN_BALANCE.test(funding)) ? FROM_BALANCE : funding,
    };
  }

  private saysTransfer(cells: readonly string[], index: number): boolean {
    const isEarned = (): boolean => cells.some((cell) => NEUTRAL.earned.test(cell));
    return YES.test(cells[index] ?? "") || (isNeutral(cells, this.layout.money) && !isEarned());
  }

  /** A column of many names is not the holder's after all. */
  get holders(): string[] {
    return this.holderNames.size > MAX_HOLDERS ? [] : [...this.holderNames];
  }

  private noteHolder(name: string | undefined): void {
    if (name && this.holderNames.size <= MAX_HOLDERS && !this.holderNames.has(name))
      this.holderNames.add(detached(name));
  }

  private sizeAt(cells: readonly string[], index: number | undefined): Decimal | undefined {
    if (index === undefined || !cells[index]) return undefined;
    const { amount, debit, credit } = this.layout.money;
    const source = amount ?? debit ?? credit;
    const printed = source && numberAt(cells, { ...source, index });
    return printed ? { units: abs(printed.units), scale: printed.scale } : undefined;
  }
}
