import type { Dated } from "../../entries.js";
import { ROOTS } from "../../syntax/options.js";
import { excerpt } from "../../values/text.js";
import { QueryError } from "../query-error.js";
import { metaOf } from "../tables/fields.js";
import { ANY_OR_NULL, DICT, INT, STR } from "../values/value.js";
import { binary, type Context, type Overload, type Overloads, ternary, unary } from "./overload.js";

const root = (account: string, depth: number): string => account.split(":").slice(0, depth).join(":");

function sortKey(account: string, { ledger }: Context): string {
  const place = ROOTS.findIndex((each) => ledger.options.roots[each] === root(account, 1));
  if (place < 0) throw new QueryError(`"${excerpt(account)}" is under none of the five root accounts.`);
  return `${place}-${account}`;
}

/** All the metadata of the entry that a name leads to, or one value of it. */
function metadata(find: (name: string, context: Context) => Dated | null | undefined): Overload[] {
  const all = (name: string, context: Context): ReturnType<typeof metaOf> | null => {
    const entry = find(name, context);
    return entry ? metaOf(entry) : null;
  };
  return [
    unary(STR, "dict", all),
    binary([STR, STR], "object", (name, key, context) => all(name, context)?.get(key) ?? null),
  ];
}

const commodityMeta = metadata((currency, { ledger }) => ledger.commodities().get(currency));

export const ACCOUNT_FUNCTIONS: Overloads = {
  root: [unary(STR, "str", (account) => root(account, 1)), binary([STR, INT], "str", root)],
  parent: [unary(STR, "str", (account) => (account ? root(account, -1) : null))],
  leaf: [unary(STR, "str", (account) => (account ? account.slice(account.lastIndexOf(":") + 1) : null))],
  account_sortkey: [unary(STR, "str", sortKey)],
  open_date: [unary(STR, "date", (account, { ledger }) => ledger.accounts.get(account)?.open?.date ?? null)],
  close_date: [unary(STR, "date", (account, { ledger }) => ledger.accounts.get(account)?.close?.date ?? null)],
  open_meta: metadata((account, { ledger }) => ledger.accounts.get(account)?.open),
  currency_meta: commodityMeta,
  commodity_meta: commodityMeta,
  getitem: [
    binary([DICT, STR], "object", (all, key) => all.get(key) ?? null),
    ternary([DICT, STR, ANY_OR_NULL], "object", (all, key, otherwise) =>
      all.has(key) ? (all.get(key) ?? null) : otherwise,
    ),
  ],
};
