import { formatDay } from "../../values/calendar.js";
import { getOrAdd, groupBy } from "../../values/collections.js";
import { contains, hull, type Span } from "../../values/spans.js";
import { userStep } from "../../values/step.js";
import { wordsIn } from "../../words/wording/plain-words.js";
import { coverageOf } from "../balances/coverage.js";
import type { Books } from "../books.js";
import { type Entry, NO_ENTRY } from "../entries.js";
import { COUNTED } from "../repeats/repeats.js";
import { about, accountText, type Finding, rowsText } from "./finding.js";

/** The other leg may be booked this much earlier or later, just beyond the export. */
const LEG_DAYS = 5;
const USUAL_TIMES = 2;
const SEVERAL = -1;
const MASKED_NUMBER = /[.*x•]{2} ?\d{4}/i;

type Needed = Pick<Books, "entries" | "accounts" | "currencies" | "repeats" | "kinds" | "pockets">;

/** Days that an account has no export for, though another account's rows show money going to it or coming from it. */
export function missingExports(books: Needed): Finding[] {
  const coverage = coverageOf(books);
  if (coverage.every(({ unexported }) => unexported.length === 0)) return [];
  const legs = loneLegs(books);
  return coverage.flatMap(({ unexported }, account) =>
    unexported.flatMap((span): Finding[] => {
      const inner: Span = { firstDay: span.firstDay + LEG_DAYS, lastDay: span.lastDay - LEG_DAYS };
      const rows = (legs.get(account) ?? []).filter((entry) => contains(inner, books.entries.booked[entry]));
      if (rows.length === 0) return [];
      const { firstDay, lastDay } = span;
      const message = `No export of ${accountText(books, account)} has a row from ${formatDay(firstDay)} to ${formatDay(lastDay)}, but ${rowsText(books, rows)} is money to or from it.`;
      const step = userStep(
        "Export that account for those days and add the file. If those rows are not its, give them their kind with an edit or a rule.",
      );
      return [{ kind: "gap", severity: "error", message, step, accounts: [account], rows, firstDay, lastDay }];
    }),
  );
}

/** Moves to another currency, or to an account that a row names by its number, holder or broker, with no export at the far end. */
export function missingAccounts(books: Needed): Finding[] {
  const { entries, accounts, kinds } = books;
  const { firstDay, lastDay } = hull(entries.downloads);
  const inner: Span = { firstDay: firstDay + LEG_DAYS, lastDay: lastDay - LEG_DAYS };
  const rows = [...kinds.transfers].flatMap(([entry, { reason, partner }]) => {
    const leadsOut =
      reason === "exchange" ||
      reason === "names_holder" ||
      reason === "names_broker" ||
      (reason === "pot" && MASKED_NUMBER.test(entries.description(entry)));
    return leadsOut && partner === NO_ENTRY && contains(inner, entries.booked[entry]) ? entry : [];
  });
  return [
    ...groupBy(
      rows.sort((a, b) => a - b),
      accounts.of,
    ).values(),
  ].map((own) => {
    const where = about(books, own);
    const message = `${rowsText(books, own)} moves money to or from an own account that has no export here, between ${formatDay(where.firstDay)} and ${formatDay(where.lastDay)}. What that account earns and spends is in no figure.`;
    const step = userStep(
      "Add that account's exports. To do without them, save a rule that gives such rows the kind transfer.",
    );
    return { kind: "unpaired_transfer", severity: "warning", message, step, ...where };
  });
}

/** By the account that lacks the other leg: rows that name it, and rows worded like those that always go there. */
function loneLegs({ entries, accounts, repeats, kinds }: Needed): Map<number, Entry[]> {
  const routeOf = (entry: Entry): string =>
    `${accounts.index[entry]} ${entries.sign[entry]} ${wordsIn(entries.fullText(entry)).join(" ")}`;
  const routes = new Map<string, { account: number; times: number }>();
  for (const [entry, { partner }] of kinds.transfers) {
    if (partner === NO_ENTRY) continue;
    const route = getOrAdd(routes, routeOf(entry), () => ({ account: accounts.index[partner], times: 0 }));
    route.times++;
    if (route.account !== accounts.index[partner]) route.account = SEVERAL;
  }
  const legs = new Map<number, Entry[]>();
  const alone = [...kinds.transfers.keys()].filter((entry) => kinds.partner(entry) === NO_ENTRY);
  for (const entry of [...alone, ...kinds.loose].sort((a, b) => a - b)) {
    if (repeats.standing[entry] !== COUNTED || kinds.transfers.get(entry)?.reason === "marked") continue;
    const route = routes.get(routeOf(entry));
    const account =
      route && route.times >= USUAL_TIMES && route.account !== SEVERAL ? route.account : kinds.otherAccount(entry);
    if (account !== accounts.index[entry]) getOrAdd(legs, account, () => []).push(entry);
  }
  return legs;
}
