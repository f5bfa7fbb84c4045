// The money that moves beside the books: strays that tempt a matcher, and the firm's routine.
import type { Country } from "./countries.js";
import {
  type AccountName,
  type Cents,
  type Day,
  LAST_DAY,
  type Movement,
  monthStart,
  type Settlement,
  share,
  sum,
} from "./history.js";
import { bankName, type Names, type Party } from "./parties.js";
import type { Profile } from "./profiles.js";
import type { Random } from "./random.js";

/** Lines in the direction of the books that no entry explains. */
export function strays(
  random: Random,
  names: Names,
  profile: Profile,
  parties: readonly Party[],
  settlements: readonly Settlement[],
): Movement[] {
  const sign = settlements[0].side === "receivables" ? 1 : -1;
  const stray = (name: string, day: Day, amount: Cents): Movement => ({
    account: "current",
    day,
    amount: sign * amount,
    name: name.toUpperCase(),
    message: "",
    nature: "stray",
  });
  const anyDay = (): Day => random.between(0, LAST_DAY);
  const strangers = [names.company(), names.company()];
  const unpaid = random.shuffled(settlements.filter(({ payments }) => payments.length === 0));
  return [
    ...Array.from({ length: profile.strays.plain }, () =>
      stray(random.pick(strangers), anyDay(), random.between(2000, 150_000)),
    ),
    ...unpaid.slice(0, profile.strays.equalAmount).map(({ entries: [{ party, day, amount }] }, at) => {
      const isCompany = parties.some(({ name, isPerson }) => name === party && !isPerson);
      const lookalike = isCompany && at % 2 === 1 ? names.namesake(party) : undefined;
      const isStranger =
        lookalike !== undefined && !parties.some(({ name }) => name.slice(0, -8) === lookalike.slice(0, -8));
      return stray(isStranger ? lookalike : random.pick(strangers), day + random.between(3, 25), amount);
    }),
    // For last year's work, or for something that was never billed.
    ...Array.from({ length: profile.strays.knownParty }, () =>
      stray(bankName(random, random.pick(parties), "cut short"), anyDay(), random.between(5000, 200_000)),
    ),
  ];
}

export function routine(random: Random, { words, shops }: Country): Movement[] {
  const movements: Movement[] = [];
  const add = (nature: Movement["nature"], account: AccountName, day: Day, amount: Cents, name: string): void =>
    void movements.push({ account, day, amount, name, message: "", nature });
  const [rent, wages] = [random.between(70, 160) * 1000, random.between(380_000, 520_000)];
  for (let month = 0; month < 12; month++) {
    const [first, last] = [monthStart(month), monthStart(month + 1) - 1];
    add("routine", "current", first + 1, -rent, words.rent);
    add("routine", "current", last - 3, -wages - random.between(0, 9000), words.wages);
    add("routine", "online", last, -900, words.fee);
    add("routine", "savings", last, random.between(1500, 6000), words.interest);
    if (month % 3 === 0) add("routine", "current", first + 19, -random.between(200_000, 600_000), words.tax);

    const saved = random.between(5, 20) * 10_000;
    add("transfer", "current", first + 14, -saved, words.toSavings);
    add("transfer", "savings", first + 14 + random.between(0, 2), saved, words.fromCurrent);
    if (month % 3 === 2) {
      const swept = random.between(21, 30) * 10_000;
      add("transfer", "online", first + 21, -swept, words.toCurrent);
      add("transfer", "current", first + 22, swept, words.fromOnline);
    }

    const before = movements.length;
    for (let count = random.between(6, 11); count > 0; count--) {
      const [day, amount, shop] = [random.between(first, last), random.between(300, 14_000), random.pick(shops)];
      add("routine", "card", day, -amount, shop);
      if (random.percent(6))
        add(
          "refund",
          "card",
          day + random.between(2, 12),
          share(amount, random.pick([1000, 500])),
          `${words.refund} ${shop}`,
        );
    }
    const owed = -sum(movements.slice(before));
    add("transfer", "current", last + 16, -owed, words.cardBill);
    add("transfer", "card", last + 17, owed, words.cardThanks);
  }
  return movements;
}
