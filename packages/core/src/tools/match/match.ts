import { chooseFiles, openRegister } from "../../analysis/match/register.js";
import { headingOf } from "../../analysis/match/standing.js";
import { type Books, openBooks } from "../../ledger/books.js";
import { withSaved } from "../../ledger/inputs.js";
import { fitting, pagedResult, summaryOf } from "../../query/page.js";
import { frameOf } from "../../query/result.js";
import { OUTCOMES, writeDecisions } from "../../saved/decisions.js";
import type { Change } from "../../saved/document.js";
import { listOf } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { formatDay } from "../../values/calendar.js";

import { clip } from "../../values/text.js";
import { defineChange } from "../tool.js";
import { matchCaveats } from "./caveats.js";
import { decide } from "./decide.js";
import { explainMatch } from "./explain-match.js";
import { type Matching, matchingOf } from "./matching.js";
import { type MatchArguments, matchInput, matchOutput, type MatchResult } from "./schema.js";
import { showMatch } from "./show-match.js";
import { summarise } from "./summary.js";
import { showTax } from "./tax-report.js";

const STALE_SHARE = 0.08;

export const matchTool = defineChange({
  name: "match",
  title: "Match invoices or bills to the bank",
  description: `Pairs a file of invoices or bills with the bank transactions that paid them, and says who still owes what and how late. Use it for "which invoices are unpaid?", "who paid this?" and "did I pay that bill twice?". For one account against its statement, use reconcile.
Each match has an outcome and its evidence. unpaid is an entry with no payment, and unknown a bank line that no entry explains, which is usual for rent, wages and card purchases. ambiguous means that the files do not settle it: put its candidates to the user and do not pick one. open: true lists only what is still owed. For VAT, give tax_by: once for the invoices and once for the bills.
To record what the user confirms, rejects or flags, give decisions with save: true. They overrule the engine from then on.`,
  effect: "replaces",
  input: matchInput,
  output: matchOutput,
  run: (args, { books }) => match(books, args),
  explain: explainMatch,
});

function match(books: Books, args: MatchArguments): Change<MatchResult> {
  const { decisions, remove, save } = args;
  if (decisions.length + remove.length === 0) {
    if (save)
      throw invalidArgument(
        "There is nothing to save: save stores only the decisions that are given.",
        "The engine's own matches need no saving. Give decisions, or leave save out.",
      );
    return { result: report(books, args, {}), write: null };
  }
  const next = decide(books, openRegister(books, chooseFiles(books, args.file).side), decisions, remove);
  const file = writeDecisions(next.decisions);
  const after = openBooks(withSaved(books.inputs, file));
  return { result: report(after, args, { decisions: next.counts }), write: save ? file : null };
}

function report(books: Books, args: MatchArguments, changes: Pick<MatchResult, "decisions">): MatchResult {
  const { file, account, from, to, party, as_of } = args;
  const query = { file, account, from, to, party, as_of };
  const matching = matchingOf(books, query);
  const { tax_by, period = "quarter" } = args;
  if (args.period && !tax_by)
    throw invalidArgument(
      "period is of the tax sums, and tax_by is missing.",
      "Give tax_by too. To choose entries by date, use from and to.",
    );
  const tax = tax_by && showTax(books, { ...query, tax_by, period });
  const outcomes = listOf(args.outcome);
  const listed = matching.matches.filter(
    (found) =>
      (outcomes.length === 0 || outcomes.includes(found.outcome)) &&
      (args.open === undefined || args.open === (headingOf(found) === "open")),
  );
  const counts = new Map<string, number>();
  for (const { outcome } of matching.matches) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const body = {
    books: matching.register.side,
    as_of: matching.asOf === null ? null : formatDay(matching.asOf),
    outcomes: OUTCOMES.map((outcome) => ({ outcome, count: counts.get(outcome) ?? 0 })).filter(
      ({ count }) => count > 0,
    ),
    ...summaryOf(books, summarise(books, matching, query)),
    ...tax?.body,
    saved: args.save,
    ...changes,
    ...staleOf(books, matching),
  };
  return pagedResult(
    books,
    frameOf(books, "match", matching.selection, {
      caveats: [...(tax?.caveats ?? []), ...matchCaveats(books, matching)],
    }),
    args,
    {
      count: listed.length,
      itemAt: (index) => showMatch(books, matching, query, listed[index]),
      body: (matches) => ({ ...body, matches }),
    },
  );
}

function staleOf(
  books: Pick<Books, "inputs">,
  { stale }: Matching,
): Pick<MatchResult, "stale_decisions" | "stale_decisions_omitted"> {
  if (stale.length === 0) return {};
  const shown = fitting(
    stale.map(({ decision, why }) => ({
      id: decision.id,
      references: decision.entries.slice(0, 5).map(({ reference }) => clip(reference, 80)),
      why,
    })),
    books.inputs.maxResultBytes * STALE_SHARE,
  );
  return {
    stale_decisions: shown,
    ...(shown.length < stale.length ? { stale_decisions_omitted: stale.length - shown.length } : {}),
  };
}
