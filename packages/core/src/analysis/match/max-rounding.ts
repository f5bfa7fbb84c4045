/** About 50 dollars in each currency where that is far from 50 units. It is a bound, and never converts anything. */
const FIFTY_DOLLARS: readonly (readonly [units: bigint, currencies: string])[] = [
  [20n, "BHD JOD KWD OMR"],
  [75n, "AUD AZN BAM BGN CAD NZD SGD"],
  [200n, "AED BYN GEL ILS MYR PEN PLN QAR RON SAR TND"],
  [300n, "BOB BRL CNY DKK GTQ HKD HRK LYD MOP TTD"],
  [500n, "BWP GHS MAD NOK SEK"],
  [1000n, "CZK HNL MDL MXN NAD ZAR ZMW"],
  [2000n, "EGP MUR NIO THB TRY TWD UAH UYU"],
  [4000n, "ALL BDT DOP INR KGS MKD MZN PHP RSD RUB"],
  [7500n, "DZD ETB ISK JMD JPY KES NPR"],
  [20_000n, "AMD CRC HUF KZT LKR PKR XAF XOF"],
  [60_000n, "AOA ARS CLP IQD KRW NGN RWF"],
  [200_000n, "COP KHR MMK MNT PYG TZS UGX"],
  [1_000_000n, "IDR IRR LAK LBP UZS VND"],
];

const BY_CURRENCY = new Map(FIFTY_DOLLARS.flatMap(([units, codes]) => codes.split(" ").map((code) => [code, units])));

/** The most that a payment in the entry's own currency may be off by and still settle it. */
export function maxRounding(currency: string, scale: number): bigint {
  return (BY_CURRENCY.get(currency) ?? 50n) * 10n ** BigInt(scale);
}
