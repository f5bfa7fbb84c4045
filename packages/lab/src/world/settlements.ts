import type { Country } from "./countries.js";
import type { Issued } from "./entries.js";
import { type Cents, type Day, type Entry, type Movement, type Settlement, share, type Side, sum } from "./history.js";
import { writeMessage } from "./messages.js";
import { bankName, type Party } from "./parties.js";
import type { Fate, Profile } from "./profiles.js";
import type { Random } from "./random.js";
import type { Rates } from "./rates.js";

interface Plan {
  readonly entries: readonly Entry[];
  readonly payments: readonly (readonly [Day, Cents])[];
}

const GO_BETWEENS: Readonly<Record<Side, readonly string[]>> = {
  receivables: ["PAYLANE PAYOUT", "TILLPOINT"],
  payables: ["BILLWISE", "CROSSKEY FACTORING"],
};
const DAYS_GATHERED = 45;
const MOST_ROUNDED_OFF: Cents = 4000;

/** Decides what becomes of each entry, and writes the payments as their payers would. */
export function settle(
  random: Random,
  country: Country,
  profile: Profile,
  side: Side,
  issued: readonly Issued[],
  rates: Rates,
): Settlement[] {
  const waiting = new Set(issued);
  const lastQuoted = new Map<Party, string>();
  const settlements: Settlement[] = [];
  for (const first of waiting) {
    const { entry, party, habit } = first;
    waiting.delete(first);
    const fate = habit === null ? random.weighted(profile.fates) : random.percent(8) ? "never pays" : "pays";
    const gathered = [...waiting]
      .filter((next) => next.party === party && next.habit === null && next.entry.day <= entry.day + DAYS_GATHERED)
      .slice(0, fate === "pays several at once" ? random.between(1, 3) : 0);
    for (const next of gathered) waiting.delete(next);
    const { entries, payments } = plan(
      random,
      country,
      fate,
      first,
      gathered.map((next) => next.entry),
    );

    const references = entries.filter(({ amount }) => amount > 0).map(({ reference }) => reference);
    const written = payments.map(([day, amount]) => {
      const isWhole = entries.length === 1 && payments.length === 1 && amount === entry.amount;
      const quoting = random.weighted(isWhole ? profile.quoting.whole : profile.quoting.other);
      const style = { quoting, previous: lastQuoted.get(party), width: profile.messageWidth };
      const { text, isQuoting } = writeMessage(random, country, references, style);
      const naming = party.alias !== null && random.percent(60) ? "alias" : random.weighted(profile.naming);
      const name = random.percent(profile.goBetweens)
        ? random.pick(GO_BETWEENS[side])
        : bankName(random, party, naming);
      const signed = side === "receivables" ? amount : -amount;
      const movement: Movement = {
        account: party.account,
        day,
        amount: party.isForeign ? rates.exchanged(signed, day) : signed,
        name,
        message: text,
        nature: "payment",
      };
      return { movement, isQuoting };
    });
    if (payments.length > 0) lastQuoted.set(party, entry.reference);
    settlements.push({
      side,
      entries,
      payments: written.map(({ movement }) => movement),
      quoting: written.filter(({ isQuoting }) => isQuoting).map(({ movement }) => movement),
      isDisputed: fate === "disputes",
    });
  }
  return settlements;
}

function plan(
  random: Random,
  country: Country,
  fate: Fate,
  { entry, party, habit }: Issued,
  others: readonly Entry[],
): Plan {
  const { amount } = entry;
  const entries = [entry, ...others];
  const issuedOn = entries[entries.length - 1].day;
  const day = issuedOn + (habit === null ? random.between(2, party.termDays + 10) : habit + random.between(-2, 2));
  const once = (paid: Cents): Plan => ({ entries, payments: [[day, paid]] });
  const part = (): Cents => {
    const exact = share(amount, random.between(250, 800));
    return random.pick([exact, share(amount, 500), exact - (exact % 1000)]);
  };
  switch (fate) {
    case "pays":
    case "pays several at once":
      return once(sum(entries));
    case "pays late":
      return { entries, payments: [[entry.due + random.between(15, 80), amount]] };
    case "never pays":
      return { entries, payments: [] };
    case "pays part":
      return once(part());
    case "pays too much":
      return once(amount + share(amount, random.between(20, 200)));
    case "rounds":
      return once(amount - Math.min(share(amount, random.between(1, 9)), MOST_ROUNDED_OFF));
    case "pays twice":
      return {
        entries,
        payments: [
          [day, amount],
          [day + random.between(0, 9), amount],
        ],
      };
    case "disputes":
      return { ...once(part()), entries: [{ ...entry, note: random.pick(country.notes.disputes) }] };
    case "pays less a credit note": {
      const credit = {
        ...entry,
        reference: `CN-${random.between(500, 999)}${entry.day}`,
        day: entry.day + 1,
        note: "",
        amount: -share(amount, random.between(50, 300)),
      };
      return { ...once(amount + credit.amount), entries: [entry, credit] };
    }
    case "pays in instalments": {
      const first = part();
      const second = random.percent(30) ? share(amount - first, random.between(300, 700)) : 0;
      const amounts = [first, second, amount - first - second].filter((paid) => paid > 0);
      const interval = random.between(7, 30);
      return { entries, payments: amounts.map((paid, at) => [day + at * interval, paid]) };
    }
  }
}
