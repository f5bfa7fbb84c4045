import picomatch from "picomatch";
import type { AccountEntry, Settings } from "../../saved/settings.js";
import { parseIsoDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { parseDecimal } from "../../values/decimal.js";
import { compareText, fold, plural, quote } from "../../values/text.js";
import type { Account, AccountDoubt } from "../books.js";
import type { Entries, Part } from "../entries.js";
import type { Cluster, Pin } from "./cluster.js";
import { inferredType } from "./inferred-type.js";
import { landmarksOf } from "./landmarks.js";
import { nameOfPart, ownNames } from "./own-names.js";
import { type Doubt, sortParts } from "./sort-parts.js";

export interface FoundAccounts {
  readonly accounts: readonly Account[];
  readonly account: Uint32Array;
  readonly accountDoubts: readonly AccountDoubt[];
  readonly staleAccountSettings: readonly string[];
  readonly anchors: () => Settings["anchors"];
}

/** An account while the settings rename and merge it. */
interface Draft {
  name: string;
  readonly ownName: string;
  /** Other names that its files carry, or that it had. */
  readonly aliases: Set<string>;
  readonly cluster: Cluster;
  readonly settings: AccountEntry[];
}

export function findAccounts(entries: Entries, { accounts: settings, anchors }: Settings): FoundAccounts {
  const globs = settings.flatMap((entry) =>
    entry.files ? [{ entry, matches: picomatch(entry.files, { nocase: true }) }] : [],
  );
  const globbed = (part: Part): AccountEntry | undefined =>
    globs.findLast(({ entry, matches }) => entry.files === part.file.name || matches(part.file.name))?.entry;
  const { clusters, doubts } = sortParts(entries, (part): Pin | null => {
    const name = globbed(part)?.name;
    return name ? { by: "settings", name } : part.stated === "" ? null : { by: "file", name: part.stated };
  });
  const drafts = draftsOf(entries, clusters, anchors);
  const stale = applySettings(drafts, settings);
  const accounts = [...groupBy(drafts, (draft) => draft.name)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, merged]) => accountOf(entries, name, merged, settings));
  const account = new Uint32Array(entries.length);
  const accountOfPart = new Uint32Array(entries.parts.length);
  accounts.forEach(({ parts }, index) => parts.forEach((part) => (accountOfPart[part.index] = index)));
  for (let entry = 0; entry < entries.length; entry++) account[entry] = accountOfPart[entries.part[entry]];
  const named = new Set(drafts.filter((draft) => draft.settings.length > 0).map((draft) => draft.name));
  return {
    accounts,
    account,
    accountDoubts: openDoubts(doubts, accountOfPart, (index) => named.has(accounts[index].name)),
    staleAccountSettings: stale,
    anchors: () =>
      drafts
        .filter(({ cluster }) => cluster.pin === null)
        .map(({ ownName, cluster }) => ({ account: ownName, rows: landmarksOf(entries, cluster.parts) }))
        .sort((a, b) => compareText(a.account, b.account)),
  };
}

/** The user settles a doubt by naming both accounts, as two or as one. */
function openDoubts(
  doubts: readonly Doubt[],
  accountOfPart: Uint32Array,
  isNamed: (account: number) => boolean,
): AccountDoubt[] {
  return doubts.flatMap(({ part, other, verdict: { identical, compared }, joined }): AccountDoubt[] => {
    const [one, another] = [accountOfPart[part.index], accountOfPart[other.parts[0].index]];
    const settled = joined ? false : one === another || (isNamed(one) && isNamed(another));
    return settled ? [] : [{ accounts: [one, another], part, identical, compared }];
  });
}

function draftsOf(entries: Entries, clusters: readonly Cluster[], anchors: Settings["anchors"]): Draft[] {
  const names = ownNames(entries, clusters, anchors);
  return clusters.map((cluster) => {
    const name = names.get(cluster) ?? "";
    // Without its number, a namesake's name is another account's.
    const aliases = cluster.parts.map(nameOfPart).filter((alias) => !name.startsWith(`${alias} (`));
    return { name, ownName: name, aliases: new Set(aliases), cluster, settings: [] };
  });
}

/** Renames in the settings' order, and gives the ids of the entries that find no account. */
function applySettings(drafts: readonly Draft[], settings: readonly AccountEntry[]): string[] {
  const called = (name: string): Draft[] => {
    const tests: ((draft: Draft) => boolean)[] = [
      (draft) => draft.name === name,
      (draft) => draft.aliases.has(name),
      (draft) => fold(draft.name) === fold(name),
    ];
    return tests.map((test) => drafts.filter(test)).find((found) => found.length > 0) ?? [];
  };
  const stale = new Set<string>();
  for (const { id, name, accounts = [] } of settings) {
    const found = accounts.map(called);
    if (found.some((some) => some.length === 0)) stale.add(id);
    for (const draft of found.flat()) {
      draft.aliases.add(draft.name);
      draft.name = name;
    }
  }
  for (const entry of settings) {
    const found = called(entry.name);
    if (found.length === 0) stale.add(entry.id);
    for (const draft of found) draft.settings.push(entry);
  }
  return [...stale];
}

function accountOf(entries: Entries, name: string, drafts: readonly Draft[], all: readonly AccountEntry[]): Account {
  const parts = drafts.flatMap(({ cluster }) => cluster.parts).sort((a, b) => a.index - b.index);
  const own = new Set(drafts.flatMap((draft) => draft.settings));
  const settings = all.filter((entry) => own.has(entry));
  const opening = settings.findLast((entry) => entry.opening_balance);
  const openingDay = parseIsoDay(opening?.opening_balance?.date ?? "");
  return {
    name,
    formerNames: [...new Set(drafts.flatMap((draft) => [...draft.aliases]))].filter((alias) => alias !== name).sort(),
    type: settings.findLast((entry) => entry.type)?.type ?? inferredType(entries, name, parts),
    parts,
    evidence: [
      ...settings.filter((entry) => entry.accounts ?? entry.files).map(({ id }) => `Named by the setting ${quote(id)}`),
      ...drafts.flatMap(({ cluster }) => [...firstEvidence(cluster), ...cluster.evidence]),
    ],
    currency: settings.findLast((entry) => entry.currency)?.currency ?? null,
    opening:
      opening?.opening_balance && openingDay !== undefined
        ? { day: openingDay, amount: parseDecimal(opening.opening_balance.amount), setting: opening.id }
        : null,
  };
}

function firstEvidence({ pin, parts }: Cluster): string[] {
  if (pin?.by === "settings") return [];
  if (pin) return [`${quote(pin.name)} is stated in ${plural(parts.filter((part) => part.stated).length, "file")}`];
  return [...groupBy(parts, nameOfPart)].map(
    ([name, some]) => `${plural(some.length, "file")} named like ${quote(name)}`,
  );
}
