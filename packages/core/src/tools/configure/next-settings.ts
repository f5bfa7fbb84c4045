import type { Books } from "../../ledger/books.js";
import type { Budget, Edit, Expected, Settings } from "../../saved/settings.js";
import { invalidArgument } from "../../values/arguments.js";
import { sha256 } from "../../values/sha256.js";
import { quote } from "../../values/text.js";
import { checkedRule, withWholeIds } from "./checked-entries.js";
import { savedItems } from "./saved-items.js";
import type { ConfigureArgs, ConfigureResult, SINGLES } from "./schema.js";
import { settledBudget } from "./settled-budget.js";
import { waysBack } from "./ways-back.js";

export type Action = Pick<ConfigureResult["entries"][number], "list" | "id" | "action">;

/** The saved settings with a call's entries in them, less the ids in `removed`. */
export function nextSettings(
  books: Books,
  args: ConfigureArgs,
  removed: ReadonlySet<string>,
): { settings: Settings; actions: Action[] } {
  const { settings } = books.inputs;
  const actions: Action[] = [];
  const listOfId = new Map(savedItems(books).flatMap(({ id, list }) => (removed.has(id) ? [] : [[id, list]])));
  const merged = <Entry extends object>(
    list: string,
    saved: readonly (Entry & { id: string })[],
    given: readonly (Entry & { id?: string })[] = [],
  ): (Entry & { id: string })[] => {
    const entries = new Map(saved.filter(({ id }) => !removed.has(id)).map((entry) => [entry.id, entry]));
    for (const own of given) {
      const id = own.id ?? `${list.replace(/s$/, "")}-${sha256(JSON.stringify(own)).slice(0, 8)}`;
      if ((listOfId.get(id) ?? list) !== list || id === "currency" || id === "transfer_days" || id === "holders")
        throw invalidArgument(`The id ${quote(id)} is taken by another kind of setting.`, "Give another id, or none.");
      listOfId.set(id, list);
      const entry = Object.assign({ id }, own, { id });
      const earlier = entries.get(id);
      actions.push({
        list,
        id,
        action: !earlier ? "add" : JSON.stringify(earlier) === JSON.stringify(entry) ? "keep" : "replace",
      });
      // Said again without an id, it is the latest word. With one, it keeps its place in the order.
      if (own.id === undefined) entries.delete(id);
      entries.set(id, entry);
    }
    return [...entries.values()];
  };
  const kept = <Name extends (typeof SINGLES)[number]>(name: Name): Settings[Name] | undefined =>
    removed.has(name) ? undefined : settings[name];
  const next = {
    currency: args.currency === null ? undefined : (args.currency ?? kept("currency")),
    transfer_days: args.transfer_days ?? kept("transfer_days"),
    holders: args.holders ?? kept("holders"),
    accounts: merged<Omit<Settings["accounts"][number], "id">>("accounts", settings.accounts, args.accounts),
    rules: merged<Omit<Settings["rules"][number], "id">>("rules", settings.rules, args.rules?.map(checkedRule)),
    edits: merged<Omit<Edit, "id">>(
      "edits",
      settings.edits,
      args.edits?.map((edit) => withWholeIds(books, edit)),
    ),
    prices: merged<Omit<Settings["prices"][number], "id">>("prices", settings.prices, args.prices),
    budgets: unlessEmpty(
      merged<Omit<Budget, "id">>(
        "budgets",
        settings.budgets ?? [],
        args.budgets?.map((budget) => settledBudget(books, budget, args)),
      ),
    ),
    expected: unlessEmpty(merged<Omit<Expected, "id">>("expected", settings.expected ?? [], args.expected)),
  };
  return { actions, settings: { ...next, ...waysBack(books, next.edits, args) } };
}

const unlessEmpty = <Item>(list: Item[]): Item[] | undefined => (list.length > 0 ? list : undefined);
