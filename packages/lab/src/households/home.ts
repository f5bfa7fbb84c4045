import { type Account, HouseholdBooks } from "./books.js";
import { FRIENDS, HOLDERS, PLACES, type Place } from "./places.js";
import type { Random } from "../world/random.js";

/** What every part of a household's life draws on. */
export interface Home {
  readonly books: HouseholdBooks;
  readonly random: Random;
  readonly place: Place;
  readonly holder: string;
  readonly checking: Account;
  readonly rent: number;
  /** Fills one of the place's wordings. The name is the holder's unless another is given. */
  readonly word: (wording: string, name?: string) => string;
}

const SAVINGS_DIGITS = "8820";

/** A current account with wages, rent, shopping and friends. */
export function settleIn(random: Random): Home {
  const books = new HouseholdBooks(random);
  const [place, holder] = [random.pick(PLACES), random.pick(HOLDERS)];
  const word: Home["word"] = (wording, name = holder) =>
    wording
      .replaceAll("@", name)
      .replace("%", SAVINGS_DIGITS)
      .replace(/#(?!\d)/, books.reference());
  const checking = books.open("current-4417", place.dialect, place.currency);
  const rent = books.roundSum(600, 1200);
  const wages = random.between(250_000, 420_000);
  for (const day of books.days(30, 0)) books.post(checking, { day, cents: wages, text: word(place.wages) }, "income");
  for (const day of books.days(30, 0)) books.post(checking, { day, cents: -rent, text: word(place.rent) }, "spending");
  for (const day of books.days(3))
    books.post(checking, { day, cents: -random.between(300, 14_000), text: random.pick(place.shops) }, "spending");
  for (const day of books.days(25)) {
    const [friend, cents] = [random.pick(FRIENDS), books.roundSum(25, 150)];
    if (friend < "O") books.post(checking, { day, cents: -cents, text: word(place.toFriend, friend) }, "spending");
    else books.post(checking, { day, cents, text: word(place.fromFriend, friend) }, "income");
  }
  return { books, random, place, holder, checking, rent, word };
}

/** Monthly savings at the same bank or another, and now and then a wire that arrives short. */
export function save({ books, random, place, checking, word }: Home): void {
  const savings = books.open(`reserve-${SAVINGS_DIGITS}`, place.dialect, place.currency);
  const [out, arriving] = random.pick(place.savings);
  const lag = out.includes("E-T") ? 0 : random.between(0, 2);
  for (const day of books.days(30, 2)) {
    const cents = books.roundSum(100, 600);
    books.post(checking, { day, cents: -cents, text: word(out) });
    books.post(savings, { day: day + lag, cents, text: word(arriving) });
  }
  for (const day of books.days(30, 0))
    books.post(savings, { day, cents: random.between(100, 900), text: "Interest" }, "income");
  if (!random.percent(40)) return;
  const [day, cents, fee] = [random.between(10, 170), books.roundSum(1500, 4000), random.pick([1200, 1500, 2500])];
  books.post(checking, { day, cents: -cents, text: word(place.wire[0]) });
  books.post(savings, { day: day + 1, cents: cents - fee, text: word(place.wire[1]) });
  books.count(day, place.currency, "spending", -fee);
}

/** A pot that has no export of its own. */
export function fillPot({ books, random, place, checking }: Home): void {
  const [into, from] = random.pick(place.pots);
  for (const day of books.days(30, 1)) books.post(checking, { day, cents: -books.roundSum(50, 200), text: into });
  books.post(checking, { day: random.between(60, 170), cents: books.roundSum(100, 300), text: from });
}

/** A credit card, with a payment that equals the rent and a refund that equals a move. */
export function useCard({ books, random, place, checking, rent, word }: Home): void {
  const card = books.open("osprey", "card", place.currency);
  const [out, arriving] = random.pick(place.cardPayments);
  const pay = (day: number, cents: number): void => {
    books.post(card, { day, cents, text: arriving });
    books.post(checking, { day: day + random.between(0, 3), cents: -cents, text: word(out) });
  };
  for (const day of books.days(3))
    books.post(card, { day, cents: -random.between(500, 16_000), text: random.pick(place.shops) }, "spending");
  for (const day of books.days(30, 0)) pay(day, random.between(50_000, 110_000));
  pay(random.pick(checking.rows.filter(({ cents }) => cents === -rent)).day, rent);
  const move = random.pick(checking.rows.filter(({ cents, day }) => cents < 0 && cents % 2500 === 0 && day > 9));
  books.post(card, { day: move.day - 9, cents: move.cents, text: "TINDLE OUTFITTERS" }, "spending");
  books.post(card, { day: move.day, cents: -move.cents, text: "TINDLE OUTFITTERS" }, "spending");
}

export function invest({ books, random, place, checking, word }: Home): void {
  const [name, wording] = random.pick(place.brokers);
  const broker = books.open(name, "broker", place.currency);
  const deposit = random.pick(["Deposit", "Funds Received", "Contribution"]);
  for (const day of books.days(30, 1)) {
    const [cents, units] = [books.roundSum(200, 500), random.between(1, 4)];
    books.post(checking, { day, cents: -cents, text: word(wording) });
    books.post(broker, { day: day + random.between(0, 2), cents, type: deposit, text: "Cash" });
    books.post(broker, {
      day: day + 3,
      cents: -units * random.between(4000, 5000),
      type: "Buy",
      text: "WORLD FUND",
      trade: { symbol: "WRLD", units },
    });
  }
  for (const day of books.days(90, 0)) {
    const cents = random.between(900, 4000);
    books.post(
      broker,
      { day, cents, type: "Dividend", text: "WORLD FUND", trade: { symbol: "WRLD", units: 0 } },
      "income",
    );
    books.post(broker, {
      day,
      cents: -cents,
      type: "Reinvest Shares",
      text: "WORLD FUND",
      trade: { symbol: "WRLD", units: 1 },
    });
  }
  const [day, cents] = [random.between(100, 175), books.roundSum(100, 300)];
  books.post(broker, { day, cents: -cents, type: "Withdrawal", text: "Cash" });
  books.post(checking, { day: day + 2, cents, text: word(wording) });
}
