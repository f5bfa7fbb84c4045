import { statementThrough } from "../sources/rows-through.js";
import type { Day } from "../values/calendar.js";
import { perObject } from "../values/lazy.js";
import type { Pocket } from "./balances/pocket.js";
import { type Books, openBooks } from "./books.js";
import { type Download, type Entry, NO_ENTRY } from "./entries.js";

/** The books as they stood when a day ended, and the way back from them to today's. */
export interface EarlierBooks {
  readonly books: Books;
  /** What one of today's pockets was then, if it had a row. */
  readonly pocketThen: (pocket: Pocket) => Pocket | undefined;
  readonly entriesNow: (entries: readonly Entry[]) => Entry[];
}

const lastOpened = perObject<Books, { day?: Day; earlier?: EarlierBooks }>(() => ({}));

/** A later row can pair a transfer, rename a payee or merge two accounts, so the books are opened again without them. */
export function booksAsOf(now: Books, day: Day): EarlierBooks {
  if (now.entries.booked.every((booked) => booked <= day))
    return { books: now, pocketThen: (pocket) => pocket, entriesNow: (entries) => [...entries] };
  const last = lastOpened(now);
  if (last.day !== day || !last.earlier) [last.day, last.earlier] = [day, reopen(now, day)];
  return last.earlier;
}

function reopen(now: Books, day: Day): EarlierBooks {
  const files = now.inputs.files.map((file) =>
    file.role === "bank"
      ? {
          ...file,
          statements: file.statements.map((own) => statementThrough(own, day)).filter(({ rows }) => rows.length > 0),
        }
      : file,
  );
  const books = openBooks({ ...now.inputs, files });
  const keyOf = ({ file, statedAccount }: Download): string => JSON.stringify([file.name, statedAccount]);
  return {
    books,
    pocketThen(pocket) {
      const keys = new Set(pocket.downloads.map(keyOf));
      const found = books.pockets.filter(({ downloads }) => downloads.some((own) => keys.has(keyOf(own))));
      const isAlone = now.pockets.filter(({ account }) => account === pocket.account).length === 1;
      const alike = found.filter(({ currency }) => currency === pocket.currency || isAlone);
      return alike.toSorted((a, b) => b.lastDay - a.lastDay).at(0);
    },
    entriesNow: (entries) =>
      entries
        .map((entry) => now.ids.find(books.ids.of(entry)))
        .flatMap((entry) => (entry === NO_ENTRY ? [] : now.repeats.original[entry])),
  };
}
