/** Where a name is at home. A row's currency is the only sign of its country that every export gives. */
export const MARKETS = {
  us: { currencies: "USD", countries: "us pr" },
  canada: { currencies: "CAD", countries: "ca" },
  britain: { currencies: "GBP", countries: "gb gg je im" },
  europe: {
    currencies: "EUR CHF SEK NOK DKK ISK PLN CZK HUF RON BGN",
    countries: "de at ch li fr fx be lu nl es pt it ie gr cy mt se no dk fi is ee lv lt pl cz sk hu si hr ro bg",
  },
  eurasia: { currencies: "TRY UAH RUB KZT RSD", countries: "tr ua ru kz rs" },
  oceania: { currencies: "AUD NZD", countries: "au nz" },
  latinAmerica: { currencies: "BRL MXN ARS CLP COP PEN", countries: "br mx ar cl co pe" },
  india: { currencies: "INR", countries: "in" },
  eastAsia: { currencies: "JPY CNY HKD TWD KRW SGD MYR PHP THB IDR", countries: "jp cn hk tw kr sg my ph th id" },
  africa: { currencies: "ZAR KES NGN AED", countries: "za ke ng ae" },
} as const;

export type Market = keyof typeof MARKETS;

/** A set of markets, one bit for each. */
export type Markets = number;

const ORDER = Object.keys(MARKETS);

export const EVERYWHERE: Markets = (1 << ORDER.length) - 1;

export function marketsNamed(...names: readonly Market[]): Markets {
  return names.reduce((bits, name) => bits | (1 << ORDER.indexOf(name)), 0);
}

/** Takes a currency's code in capitals, or a country's in small letters. It is 0 for any other. */
export function marketOf(code: string): Markets {
  const place = Object.values(MARKETS).findIndex(({ currencies, countries }) =>
    `${currencies} ${countries}`.split(" ").includes(code),
  );
  return place < 0 ? 0 : 1 << place;
}
