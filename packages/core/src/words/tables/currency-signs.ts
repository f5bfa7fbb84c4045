/** Signs and words that name one currency. */
export const CURRENCY_NAMES: Readonly<Record<string, string>> = {
  EUR: "€ euro euros euroa eura eurot евро 欧元 ユーロ",
  GBP: "£ 英镑",
  USD: "us$ u$s u$d $us 美元 美金 米ドル",
  CAD: "c$ ca$ can$",
  AUD: "a$ au$",
  NZD: "nz$",
  SGD: "s$ sg$",
  HKD: "hk$ 港币 港幣 港元",
  TWD: "nt$ ntd 新台幣 新臺幣 台幣 臺幣",
  MXN: "mx$",
  BRL: "r$",
  CNY: "rmb cn¥ 人民币 人民币元 人民幣",
  JPY: "円 日元 日本円 jp¥",
  KRW: "₩ 원",
  INR: "₹",
  RUB: "₽ rur руб рубль рубли",
  UAH: "₴ грн",
  KZT: "₸ тг",
  BGN: "лв",
  TRY: "₺ tl",
  PLN: "zł",
  CZK: "kč",
  HUF: "ft",
  RON: "lei",
  CHF: "sfr",
  ILS: '₪ nis ש"ח',
  THB: "฿ บาท",
  VND: "₫ vnđ",
  PHP: "₱",
  NGN: "₦",
  IDR: "rp",
  MYR: "rm",
  KES: "ksh",
  PEN: "s/",
};

const DOLLARS =
  "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP BRL JMD TTD BBD BSD BZD BMD KYD XCD FJD NAD BND GYD SRD LRD CUP";

/** Signs that several currencies share. They name none, but rule the others out. */
export const SHARED_SIGNS: Readonly<Record<string, string>> = {
  $: DOLLARS,
  "¥": "JPY CNY",
  元: "CNY TWD HKD",
  kr: "SEK NOK DKK ISK",
  rs: "INR PKR LKR NPR MUR",
  r: "ZAR",
  fr: "CHF XOF XAF",
  р: "RUB BYN",
};

/** Codes that are also everyday words, and so name a currency only in a column of currencies. */
export const WORDLIKE_CODES = "ALL TOP CUP TRY SOS MAD BOB GEL PEN SIT MOP BAM AMD RON PHP CVE BSD SVC STN TMT MTL ERN";

export const WHOLE_UNIT_CURRENCIES = "JPY KRW VND IDR CLP COP PYG ISK HUF TWD UGX XOF XAF IRR";

/** Currencies in which a household's amounts are seldom all whole and all in the hundreds. */
export const LARGE_UNIT_CURRENCIES = "USD EUR GBP CHF CAD AUD NZD SGD";
