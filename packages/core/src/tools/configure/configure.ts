import { type Books, openBooks } from "../../ledger/books.js";
import { rowText } from "../../ledger/faults/finding.js";
import { withSaved } from "../../ledger/inputs.js";
import { fitting, wholeResult } from "../../query/page.js";
import { frameOf } from "../../query/result.js";
import { accountsCalled } from "../../query/scope.js";
import { select } from "../../query/select.js";
import { writeDecisions } from "../../saved/decisions.js";
import type { Change, SavedFile } from "../../saved/document.js";
import { withoutMappings } from "../../saved/mappings.js";
import { writeReconciliations } from "../../saved/reconciliations.js";
import { DEFAULT_TRANSFER_DAYS, writeSettings } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { LedgerError } from "../../values/errors.js";
import { knownNames } from "../../values/nearest.js";
import { nextStep, shownStep, userStep } from "../../values/step.js";
import { quote } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import { defineChange } from "../tool.js";
import { accountsNamedIn } from "./checked-entries.js";
import { type Action, nextSettings } from "./next-settings.js";
import { budgetEffect, changesBetween, lacking, ruleEffects } from "./preview.js";
import { savedItems } from "./saved-items.js";
import { type ConfigureArgs, configureInput, configureOutput, type ConfigureResult } from "./schema.js";

const ENTRIES_SHARE = 0.45;
const SIDE_LIST_SHARE = 0.15;

export const configureTool = defineChange({
  name: "configure",
  title: "Categorise, correct and name things",
  description: `Changes how the books are kept: rules that categorise, tag or rename payees; edits to single transactions, such as marking a transfer or a repeat; accounts' names, types, currencies and opening balances; prices and exchange rates; splits, repayments, budgets and expected payments; the folder's currency.
It previews what would change, and stores it only with save: true. Entries add to what is saved. To take one away, give remove its id from overview with list: settings. A purpose set for one row or payee is learned for that payee everywhere. Exports are never changed.`,
  effect: "replaces",
  input: configureInput,
  output: configureOutput,
  run: (args, { books }) => configure(books, args),
});

function configure(books: Books, args: ConfigureArgs): Change<ConfigureResult> {
  const { file, actions } = plan(books, args);
  const after = file ? openBooks(withSaved(books.inputs, file)) : books;
  for (const name of accountsNamedIn(args)) accountsCalled(after, name);
  requireTargets(after, actions);
  requireFit(after, actions);

  const newRules = new Set(
    actions.flatMap(({ list, id, action }) => (list === "rules" && action !== "remove" ? id : [])),
  );
  const effectOf = ruleEffects(books, after, newRules);
  function* described(): Generator<ConfigureResult["entries"][number]> {
    for (const action of actions)
      yield { ...action, ...(newRules.has(action.id) ? effectOf(action.id) : budgetEffect(after, action.id)) };
  }
  const entries = fitting(described(), books.inputs.maxResultBytes * ENTRIES_SHARE);
  const sideBytes = books.inputs.maxResultBytes * SIDE_LIST_SHARE;
  const changes = changesBetween(books, after);
  const left = (label: "category" | "purpose"): ConfigureResult["uncategorized"] => {
    const all = lacking(after, label);
    return { ...all, payees: fitting(all.payees, sideBytes) };
  };
  const frame = frameOf(after, "configure", select(after, {}, "list"), {
    caveats: [...overriddenCurrency(after, args), ...removedMapping(actions)],
  });
  const result = wholeResult(after, frame, {
    saved: args.save,
    currency: after.inputs.settings.currency ?? null,
    transfer_days: after.inputs.settings.transfer_days ?? DEFAULT_TRANSFER_DAYS,
    entries,
    entries_omitted: actions.length - entries.length,
    changes: { ...changes, examples: fitting(changes.examples, sideBytes) },
    uncategorized: left("category"),
    unplaced: left("purpose"),
    ...shownStep(
      args.save
        ? nextStep("This is saved, and every tool now uses it.")
        : userStep("Nothing is saved yet. If this is right, give the same arguments again, with save."),
    ),
  });
  return { result, write: args.save ? file : null };
}

/** The one saved file that the call changes, if it changes any. */
function plan(books: Books, args: ConfigureArgs): { file: SavedFile | null; actions: Action[] } {
  const items = new Map(savedItems(books).map((item) => [item.id, item]));
  const removed = new Set(args.remove);
  const removals = [...removed].map((id): Action => {
    const item = items.get(id);
    if (item) return { list: item.list, id, action: "remove" };
    throw new LedgerError(
      "NOT_FOUND",
      `Nothing is saved under the id ${quote(id)}. ${knownNames(id, items.keys())}`,
      nextStep("See the ids of what is saved.", "overview", { list: "settings" }),
    );
  });
  const { settings, actions } = nextSettings(books, args, removed);
  const next = writeSettings(settings);
  const less = <Item extends { id: string }>(saved: readonly Item[], write: (kept: Item[]) => SavedFile): SavedFile[] =>
    saved.some(({ id }) => removed.has(id)) ? [write(saved.filter(({ id }) => !removed.has(id)))] : [];
  const files = [
    ...(next.text === writeSettings(books.inputs.settings).text ? [] : [next]),
    ...less(books.inputs.reconciliations, writeReconciliations),
    ...less(books.inputs.decisions, writeDecisions),
    ...withoutMappings(books.inputs.saved, [...removed]),
  ];
  if (files.length > 1)
    throw invalidArgument(
      "That would change several saved files, and a save replaces one, so that it cannot be half done.",
      "Remove reconciliations, decisions and each mapping in calls of their own.",
    );
  return { file: files.at(0) ?? null, actions: [...removals, ...actions] };
}

/** A new entry that finds nothing is most likely a misspelling. */
function requireTargets(after: Books, actions: readonly Action[]): void {
  const given = new Set(actions.filter(({ action }) => action !== "remove").map(({ id }) => id));
  const stale = after.inputs.settings.accounts.find(
    ({ id }) => given.has(id) && after.accounts.staleSettings.includes(id),
  );
  if (!stale) return;
  if (stale.files !== undefined && !after.accounts.list.some(({ name }) => name === stale.name)) {
    const names = after.inputs.files.map(({ name }) => name);
    const message = `No readable bank export matches ${quote(stale.files)}. ${knownNames(stale.files, names)}`;
    throw new LedgerError("NOT_FOUND", message, nextStep("See the files' names.", "overview", { list: "files" }));
  }
  const known = after.accounts.list.flatMap(({ name, formerNames }) => [name, ...formerNames]);
  const missing = stale.accounts?.find((name) => !known.includes(name)) ?? stale.name;
  throw new LedgerError(
    "NOT_FOUND",
    `No account is called ${quote(missing)}. ${knownNames(missing, known)}`,
    "To give an account a new name, put its present one in accounts, or a glob of its files in files.",
  );
}

/** A rule may meet rows that it does not fit, but an edit is written for its one row. */
function requireFit(after: Books, actions: readonly Action[]): void {
  const edits = new Set(actions.flatMap(({ list, id }) => (list === "edits" ? id : [])));
  const misfit = after.misfits.find(({ setBy }) => edits.has(setBy.id));
  if (misfit)
    throw invalidArgument(`That edit does not fit ${rowText(after, misfit.entry)}. ${misfit.why} Nothing is saved.`);
}

function overriddenCurrency(
  { inputs: { givenCurrency } }: Pick<Books, "inputs">,
  { currency }: ConfigureArgs,
): Caveat[] {
  if (!currency || !givenCurrency || currency === givenCurrency) return [];
  return [
    {
      code: "currency_overridden",
      message: `The server was started with --currency ${givenCurrency}, which comes before the folder's setting.`,
      step: userStep("Remove that flag, or set the currency in an accounts entry."),
    },
  ];
}

function removedMapping(actions: readonly Action[]): Caveat[] {
  if (!actions.some(({ list }) => list === "mappings")) return [];
  return [
    {
      code: "mapping_removed",
      message: "Without that mapping its files are read afresh, which these counts do not show.",
      step: nextStep("After saving, see whether a file needs its questions answered again.", "overview", {}),
    },
  ];
}
