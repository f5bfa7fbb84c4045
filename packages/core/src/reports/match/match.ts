import type { Books } from "../../ledger/books.js";
import { openBooks } from "../../ledger/open-books.js";
import { fitting, pagedResult, summaryOf } from "../../query/page.js";
import { frameOf } from "../../query/result.js";
import { OUTCOMES, writeDecisions } from "../../saved/decisions.js";
import type { Change } from "../../saved/document.js";
import { listOf } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { clip } from "../../values/text.js";
import { matchCaveats } from "./caveats.js";
import { decide } from "./decide.js";
import { type Matching, matchingOf } from "./matching.js";
import { chooseFiles, openRegister } from "./register.js";
import type { MatchArguments, MatchResult } from "./schema.js";
import { showMatch } from "./show-match.js";
import { headingOf } from "./standing.js";
import { summarise } from "./summary.js";

const STALE_SHARE = 0.08;

export function match(books: Books, args: MatchArguments): Change<MatchResult> {
  const { decisions, remove, save } = args;
  if (decisions.length + remove.length === 0) {
    if (save)
      throw invalidArgument(
        "There is nothing to save: save stores only the decisions that are given.",
        "The engine's own matches need no saving. Give decisions, or call again without save.",
      );
    return { result: report(books, args, {}), write: null };
  }
  const next = decide(books, openRegister(books, chooseFiles(books, args.file).side), decisions, remove);
  const file = writeDecisions(next.decisions);
  const after = openBooks({ ...books, saved: [...books.saved.filter(({ name }) => name !== file.name), file] });
  return { result: report(after, args, { decisions: next.counts }), write: save ? file : null };
}

function report(books: Books, args: MatchArguments, changes: Pick<MatchResult, "decisions">): MatchResult {
  const { file, account, from, to, party, as_of } = args;
  const query = { file, account, from, to, party, as_of };
  const matching = matchingOf(books, query);
  const outcomes = listOf(args.outcome);
  const listed = matching.matches.filter(
    (found) =>
      (outcomes.length === 0 || outcomes.includes(found.outcome)) &&
      (args.open === undefined || args.open === (headingOf(found) === "open")),
  );
  const byOutcome = groupBy(matching.matches, ({ outcome }) => outcome);
  const body = {
    books: matching.register.side,
    as_of: matching.asOf === null ? null : formatDay(matching.asOf),
    outcomes: OUTCOMES.map((outcome) => ({ outcome, count: byOutcome.get(outcome)?.length ?? 0 })).filter(
      ({ count }) => count > 0,
    ),
    ...summaryOf(books, summarise(books, matching, query)),
    saved: args.save,
    ...changes,
    ...staleOf(books, matching),
  };
  return pagedResult(
    books,
    frameOf(books, "match", matching.selection, { caveats: matchCaveats(books, matching) }),
    args,
    {
      count: listed.length,
      itemAt: (index) => showMatch(books, matching, query, listed[index]),
      body: (matches) => ({ ...body, matches }),
    },
  );
}

function staleOf(books: Books, { stale }: Matching): Pick<MatchResult, "stale_decisions" | "stale_decisions_omitted"> {
  if (stale.length === 0) return {};
  const shown = fitting(
    stale.map(({ decision, why }) => ({
      id: decision.id,
      references: decision.entries.slice(0, 5).map(({ reference }) => clip(reference, 80)),
      why,
    })),
    books.maxResultBytes * STALE_SHARE,
  );
  return {
    stale_decisions: shown,
    ...(shown.length < stale.length ? { stale_decisions_omitted: stale.length - shown.length } : {}),
  };
}
