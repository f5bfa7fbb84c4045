import { type Decimal, formatDecimal } from "./decimal.js";

/** ISO 4217 codes in use, and those withdrawn recently enough to stand in a saved export. */
export const CURRENCY_CODES: ReadonlySet<string> = new Set(
  `AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BYR BZD CAD CDF CHF
  CLF CLP CNY COP CRC CUP CVE CYP CZK DJF DKK DOP DZD EEK EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GNF GTQ GYD HKD HNL
  HRK HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LTL LVL LYD MAD
  MDL MGA MKD MMK MNT MOP MRU MTL MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR ROL
  RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SIT SKK SLE SLL SOS SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRL TRY TTD
  TWD TZS UAH UGX USD UYU UZS VES VND VUV WST XAF XAG XAU XCD XCG XOF XPF YER ZAR ZMW ZWG ZWL`.split(/\s+/),
);

const THREE_PLACES: ReadonlySet<string> = new Set(["BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND"]);

export const MOST_PLACES = 4;

/** The places that a currency's amounts are shown and rounded to: its minor unit, and at least two. */
export function placesOf(currency: string): number {
  return THREE_PLACES.has(currency) ? 3 : currency === "CLF" ? MOST_PLACES : 2;
}

export function formatMoney(amount: Decimal, currency: string): string {
  return formatDecimal(amount, placesOf(currency));
}

const UNKNOWN_PREFIX = "unknown:";

/** Stands in for the currency of an account that names none, so that its rows are added to nothing else. */
export function unknownCurrency(account: string): string {
  return UNKNOWN_PREFIX + account;
}

export function isUnknownCurrency(currency: string): boolean {
  return currency.startsWith(UNKNOWN_PREFIX);
}

export function moneyOrNull(amount: Decimal | null, currency: string): string | null {
  return amount && formatMoney(amount, currency);
}
