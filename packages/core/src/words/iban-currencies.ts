const COUNTRIES: Readonly<Record<string, string>> = {
  EUR: "AT BE CY DE EE ES FI FR GR HR IE IT LT LU LV MT NL PT SI SK",
  GBP: "GB",
  CHF: "CH LI",
  DKK: "DK",
  NOK: "NO",
  SEK: "SE",
  PLN: "PL",
  CZK: "CZ",
  HUF: "HU",
  RON: "RO",
};
const IBAN = /^([A-Z]{2})\d\d(?: ?[A-Z\d]){11,30}$/;

/** The currency of the country that an IBAN is from. An account there may still be in another. */
export function currencyOfIban(account: string): string | undefined {
  const country = IBAN.exec(account)?.[1];
  return country && Object.keys(COUNTRIES).find((code) => COUNTRIES[code].includes(country));
}
