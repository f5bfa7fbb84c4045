import type { Row } from "./books.js";
import type { Home } from "./home.js";
import { FRIENDS, WEB_SHOPS } from "./places.js";

const foreignTo = (currency: string): string => (currency === "USD" ? "EUR" : "USD");

/** Purchases from the bank or the balance, some held first and some converted, and sales that are cashed out. */
export function usePayPal({ books, random, place, checking, word }: Home): void {
  const wallet = books.open("Download", "paypal", place.currency);
  const debit = random.pick(place.walletDebits);
  for (const day of books.days(9)) {
    const [shop, second] = [random.pick(WEB_SHOPS), random.between(0, 86_399)];
    const cents = random.percent(20) ? books.roundSum(25, 150) : random.between(500, 12_000);
    const post = (type: string, amount: number, more: Partial<Row> = {}): void =>
      books.post(wallet, { day, second, text: "", type, cents: amount, ...more });
    if (random.percent(20)) {
      post("General Authorization", -cents, { party: shop, isMemo: true });
      post("Account Hold for Open Authorization", -cents);
      post("Reversal of General Account Hold", cents, { party: "PayPal" });
    }
    if (random.percent(20)) {
      const [price, currency] = [Math.round(cents * 0.87), foreignTo(place.currency)];
      post("Express Checkout Payment", -price, { party: shop, currency });
      post("General Currency Conversion", -cents);
      post("General Currency Conversion", price, { currency });
    } else post("Express Checkout Payment", -cents, { party: shop });
    books.count(day, place.currency, "spending", -cents);
    if (random.percent(25)) continue;
    post("Bank Deposit to PP Account", cents);
    books.post(checking, { day: day + random.between(1, 4), cents: -cents, text: word(debit, shop) });
  }
  for (const day of books.days(60)) {
    const [gross, party] = [books.roundSum(50, 300), random.pick(FRIENDS)];
    const fee = Math.round(gross * 0.03);
    books.post(wallet, { day, text: "", type: "Mobile Payment", party, cents: gross - fee, fee }, "income");
    books.post(wallet, { day: day + 1, text: "", type: "General Withdrawal", cents: fee - gross });
    books.post(checking, { day: day + 3, cents: gross - fee, text: word(place.walletCredit) });
  }
}

/** Payments drawn straight on the bank, friends who pay in equal sums, and instant cash-outs with a fee. */
export function useVenmo({ books, random, holder, checking, word }: Home): void {
  const wallet = books.open("statement", "venmo", "USD");
  for (const day of books.days(12)) {
    const [cents, party] = [books.roundSum(25, 100), random.pick(FRIENDS)];
    const payment = { day, type: "Payment", text: "tickets", party };
    if (random.percent(40)) books.post(wallet, { ...payment, cents }, "income");
    const funding = random.percent(60) ? "ORCHID BANK Personal Checking *4417" : undefined;
    books.post(wallet, { ...payment, party: "Waggle Walks", cents: -cents, funding }, "spending");
    if (funding)
      books.post(checking, { day: day + random.between(1, 3), cents: -cents, text: word("VENMO PAYMENT # WEB") });
  }
  for (const day of books.days(45)) {
    const cents = random.between(8000, 30_000);
    const fee = random.percent(50) ? Math.round(cents * 0.0175) : 0;
    books.post(wallet, { day, type: fee ? "Instant Transfer" : "Standard Transfer", text: "", cents: -cents, fee });
    books.post(checking, {
      day: day + (fee ? 0 : 2),
      cents: cents - fee,
      text: fee ? `VENMO*${holder} Visa Direct` : "VENMO CASHOUT",
    });
    books.count(day, "USD", "spending", -fee);
  }
}

/** A client who pays in another currency, which is exchanged and paid out, or sent home in one step. */
export function useWise({ books, random, place, holder, checking, word }: Home): void {
  const currency = foreignTo(place.currency);
  const [abroad, atHome] = [
    books.open(`statement_5521_${currency}`, "wise", currency),
    books.open(`statement_6630_${place.currency}`, "wise", place.currency),
  ];
  const payout = random.pick(place.payouts);
  for (const day of books.days(30, 3)) {
    const [cents, party] = [books.roundSum(1000, 3000), "Brightwater Labs Inc"];
    books.post(
      abroad,
      { day, cents, party, text: `Received money from ${party}`, id: `TRANSFER-${books.reference()}` },
      "income",
    );
    const fee = Math.round(cents * 0.0043);
    const foreign = { cents: Math.round((cents - fee) * 0.883), currency: place.currency };
    const sent = { party: holder, text: `Sent money to ${holder}`, id: `TRANSFER-${books.reference()}` };
    books.count(day + 1, currency, "spending", -fee);
    if (random.percent(30)) {
      books.post(abroad, { ...sent, day: day + 1, cents: -cents, fee, foreign });
      books.post(checking, { day: day + 2, cents: foreign.cents, text: word(payout) });
      continue;
    }
    const exchange = {
      day: day + 1,
      second: 40_000,
      text: `Converted ${cents / 100} ${currency} to ${foreign.cents / 100} ${place.currency}`,
      id: `BALANCE-${books.reference()}`,
      foreign,
    };
    books.post(abroad, { ...exchange, cents: -cents, fee });
    books.post(atHome, { ...exchange, cents: foreign.cents });
    const home = books.roundSum(500, 850);
    books.post(atHome, { ...sent, day: day + 4, cents: -home - 47, fee: 47 });
    books.post(checking, { day: day + 4 + random.between(0, 1), cents: home, text: word(payout) });
    books.count(day + 4, place.currency, "spending", -47);
  }
}

/** Top-ups by card, one of them equal to the rent, a vault, and an exchange before a trip. */
export function useRevolut({ books, random, place, checking, rent }: Home): void {
  const [wallet, trip] = [
    books.open("account-statement", "revolut", place.currency),
    books.open("account-statement-chf", "revolut", "CHF"),
  ];
  const topUp = (day: number, cents: number): void => {
    books.post(wallet, { day, cents, type: "Topup", text: "Apple Pay top-up by *4417" });
    books.post(checking, { day: day + random.between(0, 2), cents: -cents, text: "Revolut**3079* Dublin" });
  };
  for (const day of books.days(20)) topUp(day, books.roundSum(100, 300));
  topUp(random.pick(checking.rows.filter(({ cents }) => cents === -rent)).day, rent);
  const spend = { type: "Card Payment", text: "Cafe Morgentau" };
  for (const day of books.days(5)) books.post(wallet, { ...spend, day, cents: -random.between(300, 4000) }, "spending");
  for (const day of books.days(30, 0))
    books.post(wallet, { day, cents: -5000, type: "Transfer", text: `To ${place.currency} Holidays` });
  for (const day of books.days(80, 20)) {
    const [cents, exchange] = [
      books.roundSum(300, 700),
      { day, second: random.between(0, 40_000), type: "Exchange", text: "Exchanged to CHF" },
    ];
    const fee = random.pick([0, cents / 100]);
    books.post(wallet, { ...exchange, cents: -cents - fee, fee });
    books.post(trip, { ...exchange, cents: Math.round(cents * 0.937) });
    books.count(day, place.currency, "spending", -fee);
    for (const later of [1, 2, 3])
      books.post(
        trip,
        { ...spend, day: day + later, text: "Berghaus Tal", cents: -random.between(1000, 9000) },
        "spending",
      );
  }
}
