import type { Country } from "./countries.js";
import { type Cents, type Day, type Entry, monthStart } from "./history.js";
import type { Party } from "./parties.js";
import type { Profile } from "./profiles.js";
import type { Random } from "./random.js";

export interface Issued {
  readonly entry: Entry;
  readonly party: Party;
  /** For a fixed monthly fee, the days after which the party tends to pay. */
  readonly habit: number | null;
}

const LAST_ISSUE_DAY: Day = 350;

/** A year's invoices or bills, in the order of their days. */
export function issueEntries(
  random: Random,
  country: Country,
  profile: Profile,
  parties: readonly Party[],
  count: number,
  largest: Cents,
): Issued[] {
  const fees = parties.slice(0, profile.retainers).flatMap((party) => {
    const [amount, habit] = [random.between(6, 30) * 5000, random.between(4, 18)];
    return Array.from({ length: 12 }, (_, month) => ({ party, day: monthStart(month), amount, habit }));
  });
  const jobs = Array.from({ length: count - fees.length }, () => ({
    party: random.pick(parties),
    day: random.between(0, LAST_ISSUE_DAY),
    amount: random.percent(profile.roundAmounts)
      ? random.between(4, largest / 10_000) * 5000
      : random.between(9000, largest),
    habit: null,
  }));
  return [...fees, ...jobs]
    .toSorted((a, b) => a.day - b.day)
    .map(({ party, day, amount, habit }) => {
      const note = random.percent(15) ? random.pick(country.notes.idle) : "";
      const entry = {
        reference: party.numbering.next(),
        party: party.name,
        day,
        due: day + party.termDays,
        amount,
        isForeign: party.isForeign,
        note,
      };
      return { entry, party, habit };
    });
}
