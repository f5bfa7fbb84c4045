import type { Books } from "../../ledger/books.js";
import type { Entry } from "../../ledger/entries.js";
import { about, type Finding, rowText } from "../../ledger/faults/finding.js";
import { ABSENT, HashTable, mix } from "../../ledger/hashing.js";
import { KIND } from "../../ledger/kinds/kinds.js";
import { COUNTED } from "../../ledger/repeats/repeats.js";
import type { Day } from "../../values/calendar.js";
import { firstIndex, groupBy } from "../../values/collections.js";
import { userStep } from "../../values/step.js";
import { quote } from "../../values/text.js";

const HABIT_DOUBLES = 3;
const NEARBY_DAYS = 45;

/** The same payee and amount twice on one day in one account, where that is no habit. */
export function doubleCharges(books: Books): Finding[] {
  const { entries, labels, accounts, currencies } = books;
  const chargeOf = (entry: Entry): string =>
    `${accounts.index[entry]} ${currencies.index[entry]} ${entries.amount[entry]} ${labels.payee(entry) ?? entries.description(entry)}`;
  const suspects = new Set(books.repeats.suspects.flat());
  // A possible repeat has a finding of its own.
  const isSettled = (entry: Entry): boolean =>
    suspects.has(entry) || (labels.overrides.edits.get(entry)?.some(({ counted }) => counted) ?? false);
  return [...groupBy(withTwins(books), chargeOf).values()]
    .flatMap((same) => {
      const byDay = groupBy(same, (entry) => entries.date[entry]);
      const days = [...byDay.keys()];
      const doubles = [...byDay].filter(([, rows]) => rows.length > 1);
      if (doubles.length >= HABIT_DOUBLES) return [];
      return doubles.filter(([day, rows]) => !isHabit(days, day) && !rows.some(isSettled)).map(([, rows]) => rows);
    })
    .map((rows) => ({
      kind: "double_charge",
      severity: "warning",
      message: `${rowText(books, rows[0])} was charged ${rows.length === 2 ? "twice" : `${rows.length} times`}, and ${quote(labels.payee(rows[0]) ?? "it")} does not usually do that. All are counted.`,
      step: userStep(
        "If paying again was not meant, ask for a refund. If it was, an edit with counted true ends this notice.",
        "configure",
      ),
      ...about(books, rows),
    }));
}

/** The charges of any amount that some account has twice on one day. */
function withTwins(books: Pick<Books, "entries" | "accounts" | "repeats" | "kinds">): Entry[] {
  const { entries, kinds, repeats, accounts } = books;
  const isCharge = (entry: Entry): boolean =>
    entries.sign[entry] < 0 && kinds.kind[entry] === KIND.spending && repeats.standing[entry] === COUNTED;
  const hashOf = (entry: Entry): number => mix(entries.sizeHash(entry), accounts.index[entry]);
  const [latest, twinned] = [new HashTable(), new HashTable()];
  for (let entry = 0; entry < entries.length; entry++) {
    const before = isCharge(entry) ? latest.swap(hashOf(entry), entry) : ABSENT;
    if (before !== ABSENT && entries.date[before] === entries.date[entry]) twinned.swap(hashOf(entry), 0);
  }
  const found: Entry[] = [];
  for (let entry = 0; entry < entries.length; entry++)
    if (isCharge(entry) && twinned.get(hashOf(entry)) !== ABSENT) found.push(entry);
  return found;
}

/** A coffee comes often and at no fixed interval. A subscription has a rhythm, and twice in a day is not part of it. */
function isHabit(days: readonly Day[], day: Day): boolean {
  const from = (first: Day): number => firstIndex(days.length, (place) => days[place] >= first);
  const nearby = days.slice(from(day - NEARBY_DAYS), from(day + NEARBY_DAYS + 1));
  if (nearby.length < 3) return false;
  const intervals = nearby.slice(1).map((next, place) => next - nearby[place]);
  return Math.min(...intervals) < 6 || Math.max(...intervals) - Math.min(...intervals) > 5;
}
