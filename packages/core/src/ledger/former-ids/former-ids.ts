import type { Day } from "../../values/calendar.js";
import { getOrAdd, groupBy } from "../../values/collections.js";
import { lazy } from "../../values/lazy.js";
import { landmark, rowsAt } from "../accounts/landmarks.js";
import { SHIFT_DAYS } from "../accounts/resemblance.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { dayOfId, type FormerIds, idFrom, idText, nextNumber } from "../ids.js";
import type { Inputs } from "../inputs.js";
import { COUNTED } from "../repeats/overlap.js";
import { formerKeys, runsOf } from "./former-keys.js";
import { findMarked, type Sighted } from "./marks.js";

const MAX_GUESSES_PER_DAY = 20_000;

/**
 * Finds the rows of ids that were made from another file name or other wording. An id that was saved with a mark goes
 * by that. Any other is a hash, so names and words that it may have come from are tried until one gives it.
 */
export function formerIds(sighted: Sighted, inputs: Inputs): FormerIds {
  const { entries, accounts, repeats } = sighted;
  const { marks = [], edits } = inputs.settings;
  const markOfId = new Map(
    [...inputs.decisions.flatMap((decision) => decision.marks ?? []), ...marks].map((mark) => [mark.transaction, mark]),
  );
  const uncounted = lazy(
    () => new Set(edits.flatMap(({ transaction, counted }) => (counted === false ? transaction : []))),
  );
  const keysOf = formerKeys(inputs, accounts);

  const guesser = (wordingsOf: (entry: Entry) => string[]): ((id: string) => Entry | undefined) => {
    const byDay = new Map<Day, Map<string, Entry>>();
    return (id) => getOrAdd(byDay, dayOfId(id), () => guessesOn(dayOfId(id), wordingsOf)).get(id);
  };
  const guessesOn = (day: Day, wordingsOf: (entry: Entry) => string[]): Map<string, Entry> => {
    const first = entries.firstFrom(day);
    const rows = Array.from({ length: entries.firstFrom(day + 1) - first }, (_, offset) => first + offset);
    const found = new Map<string, Entry>();
    for (const [account, own] of groupBy(rows, accounts.of)) {
      own.sort(
        (a, b) =>
          repeats.standing[a] - repeats.standing[b] ||
          entries.download[a] - entries.download[b] ||
          entries.sequence(a) - entries.sequence(b),
      );
      const [occurrences, copies] = [new Map<string, number>(), new Map<string, number>()];
      for (const key of keysOf(account))
        for (const entry of own) {
          if (found.size >= MAX_GUESSES_PER_DAY) return found;
          const texts = wordingsOf(entry).map((words) => idText(entries, entry, key, words));
          // A row may since have been posted, or been found to have moved no money.
          texts.push(idText(entries, entry, key, entries.description(entry), !entries.isPosted(entry)));
          for (const text of new Set(texts)) {
            const occurrence = nextNumber(occurrences, `${entries.download[entry]} ${text}`);
            const id = idFrom(day, text, occurrence, nextNumber(copies, `${occurrence} ${text}`));
            // Rows of two accounts that could both be meant leave the id to neither.
            found.set(id, found.has(id) ? NO_ENTRY : entry);
          }
        }
    }
    return found;
  };
  const renamed = guesser((entry) => [entries.description(entry)]);
  const reworded = guesser((entry) => [
    entries.text(entry, "payee"),
    entries.fullText(entry),
    ...runsOf(entries.description(entry).split(/\s+/)),
  ]);
  /** Where the repeat that an edit left out is gone, the row that it repeated must not be left out instead. */
  const hasTwin = (entry: Entry): boolean =>
    rowsAt(entries, accounts.of(entry).downloads, landmark(entries, entry), SHIFT_DAYS).some(
      (other) => other !== entry && repeats.standing[other] === COUNTED,
    );

  return {
    saved: [...markOfId.keys()],
    find(id, effort) {
      const mark = markOfId.get(id);
      if (mark) return findMarked(sighted, mark);
      const entry = renamed(id) ?? (effort === "wording" ? reworded(id) : undefined) ?? NO_ENTRY;
      return entry === NO_ENTRY || (uncounted().has(id) && !hasTwin(entry)) ? NO_ENTRY : entry;
    },
  };
}
