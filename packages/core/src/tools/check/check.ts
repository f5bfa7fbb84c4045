import { z } from "zod";

import { byStake } from "../../analysis/audit/causes.js";
import { findingsOf } from "../../analysis/audit/findings.js";
import type { Books } from "../../ledger/books.js";
import { type Finding, FINDING_KINDS } from "../../ledger/faults/finding.js";
import { type Explanation, inRef } from "../../query/explanation.js";
import { accountFilter, rangeShape } from "../../query/filters.js";
import { pagedResult, pageShape, pagingShape } from "../../query/page.js";
import { type Figure, makeRef } from "../../query/ref.js";
import { footShape, frameOf, headShape } from "../../query/result.js";
import { concerns } from "../../query/scope.js";
import { select } from "../../query/select.js";
import { listedTransactionSchema, transactionOf } from "../../query/transaction.js";
import { type Day, formatDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { formatMoney } from "../../values/currencies.js";
import { shownStep, stepShape } from "../../values/step.js";
import { clip } from "../../values/text.js";
import { defineQuery } from "../tool.js";

const MAX_ROWS = 4;

const kindSchema = z.enum(FINDING_KINDS);
const severitySchema = z.enum(["error", "warning"]);

const checkInput = z.strictObject({
  ...rangeShape,
  account: accountFilter,
  kind: kindSchema.optional().describe("Lists only this kind, each finding by itself"),
  ...pagingShape,
});

// A later release may find more kinds, so a result's are not a closed list.
export const findingCountSchema = z.object({ kind: z.string(), severity: severitySchema, count: z.int() });

const checkOutput = z.object({
  ...headShape,
  ok: z.boolean().describe("No finding is an error"),
  summary: z.array(findingCountSchema),
  findings: z.array(
    z.object({
      kind: z.string(),
      severity: severitySchema,
      message: z.string(),
      ...stepShape,
      account: z.string().nullable(),
      file: z.string().nullable(),
      from: z.string().nullable(),
      to: z.string().nullable(),
      amount: z.string().nullable().describe("Of the largest, where it stands for several"),
      count: z.int().describe("How many findings of one cause it stands for"),
      at_stake: z.string().nullable().describe("Their sizes together"),
      currency: z.string().nullable(),
      ref: z.string().nullable(),
      rows: z.array(listedTransactionSchema),
      rows_omitted: z.int(),
    }),
  ),
  ...pageShape,
  ...footShape,
});

export function countFindings(findings: readonly Finding[]): z.infer<typeof findingCountSchema>[] {
  return [...groupBy(findings, ({ kind }) => kind)].map(([kind, some]) => ({
    kind,
    severity: some[0].severity,
    count: some.length,
  }));
}

const dayOrNull = (day: Day): string | null => (Math.abs(day) === Infinity ? null : formatDay(day));

/** With its kind, this tells a finding from every other. */
function landmark(books: Pick<Books, "ids">, { rows = [], lastDay }: Finding): string | null {
  return rows.length > 0 ? books.ids.of(rows[0]) : dayOrNull(lastDay);
}

export const checkTool = defineQuery({
  name: "check",
  title: "Audit the exports for gaps, breaks and double charges",
  description: `Audits the books. Use it for "is anything missing or wrong?" and "was I charged twice?", and whenever a result has complete: false.
It finds unread files and rows, breaks in a running balance, gaps between exports, one transaction that may be in two exports (possible_repeat), transfers with one leg, a payee that may have billed twice (double_charge) and settings that no longer apply. Each finding has its rows and a next step. Severity error means that some figure is wrong or incomplete.`,
  input: checkInput,
  output: checkOutput,
  run: (args, { books }) => check(books, args),
  explain: explainCheck,
});

function check(books: Books, args: z.output<typeof checkInput>): z.infer<typeof checkOutput> {
  const { from, to, account, kind } = args;
  const selection = select(books, { from, to, account }, "list");
  const all = findingsOf(books).filter(concerns(selection.scope));
  const listed = byStake(
    books,
    all.filter((finding) => kind === undefined || finding.kind === kind),
    kind === undefined,
  );
  const verdict = { ok: all.every(({ severity }) => severity !== "error"), summary: countFindings(all) };
  return pagedResult(books, frameOf(books, "check", selection), args, {
    count: listed.length,
    itemAt(index) {
      const finding = listed[index];
      const { money, rows = [], accounts } = finding;
      const name = accounts.length > 0 ? books.accounts.list[accounts[0]].name : null;
      const value = money ? formatMoney(money.amount, money.currency) : null;
      const currency = money?.currency ?? null;
      const group = [finding.kind, landmark(books, finding.first)];
      return {
        kind: finding.kind,
        severity: finding.severity,
        message: clip(finding.message, 700),
        ...shownStep(finding.step),
        account: name,
        file: finding.file ?? null,
        from: dayOrNull(finding.firstDay),
        to: dayOrNull(finding.lastDay),
        amount: value,
        count: finding.count,
        at_stake: finding.atStake ? formatMoney(finding.atStake.amount, finding.atStake.currency) : null,
        currency,
        ref: money
          ? makeRef(books, { tool: "check", query: { account: name }, group, field: "amount", currency, value })
          : null,
        rows: rows.slice(0, MAX_ROWS).map((entry) => transactionOf(books, entry)),
        rows_omitted: Math.max(0, rows.length - MAX_ROWS),
      };
    },
    body: (findings) => ({ ...verdict, findings }),
  });
}

function explainCheck(books: Books, { query, group, currency }: Figure): Explanation {
  const selection = select(books, { account: inRef(checkInput, query).account }, "list");
  const [kind, mark] = inRef(z.tuple([kindSchema, z.string().nullable()]), group);
  const finding = findingsOf(books)
    .filter(concerns(selection.scope))
    .find((own) => own.kind === kind && own.money?.currency === currency && landmark(books, own) === mark);
  if (!finding?.money) return { value: null, postings: [], selection };
  const value = formatMoney(finding.money.amount, finding.money.currency);
  return {
    value,
    postings: books.postings.ofAll(finding.rows ?? []),
    selection,
    terms: [{ what: clip(finding.message, 700), amount: value, currency }],
  };
}
