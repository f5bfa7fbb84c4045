import { lazy } from "../values/lazy.js";
import { fold } from "../values/text.js";
import { PhraseMatcher } from "./phrase-matcher.js";
import { entriesOf, patternsOf } from "./word-list.js";

/** The habits of a wallet or a broker. Rows and files that match none are still judged by the general rules. */
export interface Provider {
  readonly name: string;
  /** A `checkout` wallet pays shops and people from the bank as it goes, so the bank names it for each purchase. */
  readonly sort: "checkout" | "wallet" | "broker";
  /** What other accounts' rows, and files' names, call it. */
  readonly called: string;
  /** Sets of headers, any of which marks its export. */
  readonly headers?: readonly string[];
  /** Every payment names its other party, so a row that names none is the holder's money moving. */
  readonly namesEveryParty?: true;
  /** Types of row that only announce a payment, and leave the balance as it is. */
  readonly memos?: string;
  /** Descriptions of money that goes to or from a pot, with `$CURRENCY` for the row's. */
  readonly pots?: string;
}

const broker = (name: string, called: string, ...headers: string[]): Provider => ({
  name,
  sort: "broker",
  called,
  headers,
});

/** Model-labelled, from the providers' exports and from memory of them. */
export const PROVIDERS: readonly Provider[] = [
  {
    name: "PayPal",
    sort: "checkout",
    called: "paypal*, pay pal, pypl, ^pp, ペイパル",
    headers: [
      "timezone",
      "time zone, gross",
      "receipt id, name",
      "zeitzone",
      "fuseau horaire",
      "tijdzone",
      "zona horaria",
      "fuso orario",
      "fuso horário",
      "tidszon",
      "strefa czasowa",
      "タイムゾーン",
    ],
    namesEveryParty: true,
    memos: `^general authorization, ^general authorisation, ^authorization$, ^reauthorization, void of authorization, void of authorisation,
      ^order$, invoice sent, invoice received, request sent, request received, shopping cart item, allgemeine autorisierung,
      stornierung der autorisierung, autorisierung storniert, autorisation standard, annulation d autorisation, algemene autorisatie,
      autorización general, autorizzazione generica, 一般的な承認`,
  },
  {
    name: "Venmo",
    sort: "checkout",
    called: "venmo*",
    headers: ["funding source, destination"],
    namesEveryParty: true,
  },
  {
    name: "Cash App",
    sort: "checkout",
    called: "cash app, cashapp, square cash, sq cash",
    headers: ["name of sender/receiver"],
  },
  { name: "Alipay", sort: "checkout", called: "alipay, 支付宝", headers: ["收/付款方式"] },
  { name: "WeChat Pay", sort: "checkout", called: "wechat, tenpay, 财付通, 微信", headers: ["支付方式, 收/支"] },
  {
    name: "Wise",
    sort: "wallet",
    called: "wise, transferwise",
    headers: ["transferwise id", "wise id", "source amount (after fees)"],
  },
  {
    name: "Revolut",
    sort: "wallet",
    called: "revolut",
    headers: [
      "product, started date",
      "exchange out, exchange in",
      "produkt, datum des beginns",
      "produit, date de début",
      "producto, fecha de inicio",
      "prodotto, data di inizio",
      "product, startdatum",
    ],
    pots: "^(?:to|from|an|von|vers|depuis|a|de|da|naar|van) (?:pocket )?$CURRENCY \\S",
  },
  {
    name: "Stripe",
    sort: "wallet",
    called: "stripe*",
    headers: ["balance_transaction_id", "reporting_category", "statement_descriptor", "available on (utc)"],
  },
  { name: "Payoneer", sort: "wallet", called: "payoneer", headers: ["transfer amount currency, store name"] },
  {
    name: "Up",
    sort: "wallet",
    called: "up bank, up money",
    headers: ["bsb / account number, round up (aud)"],
    pots: "^(?:(?:auto |quick save )?transfer|cover|forward) (?:to|from) ",
  },
  { name: "Satispay", sort: "wallet", called: "satispay", headers: ["kind, state, extra info"] },
  { name: "Mercado Pago", sort: "wallet", called: "mercado pago, mercadopago" },
  { name: "Skrill", sort: "wallet", called: "skrill" },
  broker("Schwab", "schwab", "action, fees & comm"),
  broker("Fidelity", "fidelity, fid bkg svc", "run date, action"),
  broker("Vanguard", "vanguard, vgi"),
  broker("Robinhood", "robinhood", "trans code, instrument"),
  broker("E*TRADE", "e trade, etrade"),
  broker("Interactive Brokers", "interactive brok*, ibkr"),
  broker("Betterment", "betterment"),
  broker("Wealthfront", "wealthfront"),
  broker("Wealthsimple", "wealthsimple, ws investments"),
  broker("Questrade", "questrade"),
  broker("Trading 212", "trading 0, t 0 uk", "no. of shares, price / share"),
  { ...broker("Freetrade", "freetrade", "stamp duty, buy / sell"), memos: "^freeshare order" },
  broker("Hargreaves Lansdown", "hargreaves, hlam"),
  broker("AJ Bell", "aj bell"),
  broker("DEGIRO", "degiro, flatex*", "isin, order id", "isin, order-id", "code isin, id ordre", "isin, id orden"),
  broker("XTB", "xtb", "symbol, comment, time, amount"),
  broker("Revolut Securities", "revolut securities, revolut trading"),
  broker("Stake", "hellostake, stakeshop"),
  broker("Groww", "groww"),
  broker("XP", "xp investimentos"),
  broker("MyInvestor", "myinvestor"),
  broker("Directa", "directa sim"),
  broker("InvestEngine", "investengine"),
  broker("Interactive Investor", "interactive investor"),
  broker("Acorns", "acorns invest*"),
  broker("Webull", "webull"),
  broker("Merrill", "merrill lynch, merrill edge"),
  broker("Kraken", "payward"),
  broker("Trade Republic", "trade republic, traderepublic"),
  broker("Scalable Capital", "scalable"),
  broker("Swissquote", "swissquote"),
  broker("Saxo", "saxo bank, saxo capital, saxo markets"),
  broker("Avanza", "avanza"),
  broker("Nordnet", "nordnet"),
  broker("eToro", "etoro"),
  broker("CommSec", "commsec"),
  broker("SelfWealth", "selfwealth"),
  broker("Pearler", "pearler"),
  broker("Sharesies", "sharesies"),
  broker("Zerodha", "zerodha", "cost_center, voucher_type, net_balance"),
  broker("Coinbase", "coinbase"),
];

/** Stands for whichever broker the folder holds. */
export const ANY_BROKER = broker(
  "a broker",
  "brokerage, broker, securities, invest*, *depot, verrechnungskonto, courtage, beleggen, belegging*",
  "isin",
  "ticker",
);

const ALL = [...PROVIDERS, ANY_BROKER];

export const providerNames = lazy(
  () => new PhraseMatcher(ALL.flatMap((provider) => patternsOf(provider.called, provider))),
);

export function providerCalled(name: string | undefined): Provider | undefined {
  return ALL.find((provider) => provider.name === name);
}

export function providerByHeader(header: readonly string[]): Provider | undefined {
  const names = new Set(header.map(fold));
  return ALL.find(({ headers = [] }) => headers.some((set) => entriesOf(set).every((name) => names.has(name))));
}
