import picomatch from "picomatch";
import type { AccountEntry } from "../../saved/settings.js";
import { parseIsoDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { parseDecimal } from "../../values/decimal.js";
import { clip, compareText, fold, plural, quote } from "../../values/text.js";
import type { Account, AccountDoubt } from "../books.js";
import type { Entries, Part } from "../entries.js";
import type { Cluster, Pin } from "./cluster.js";
import { inferredType } from "./inferred-type.js";
import { type Doubt, sortParts } from "./sort-parts.js";

const MAX_NAME_CHARACTERS = 100;

export interface FoundAccounts {
  readonly accounts: readonly Account[];
  readonly account: Uint32Array;
  readonly accountDoubts: readonly AccountDoubt[];
  readonly staleAccountSettings: readonly string[];
}

/** An account while the settings rename and merge it. */
interface Draft {
  name: string;
  /** Other names that its files carry, or that it had. */
  readonly aliases: Set<string>;
  readonly cluster: Cluster;
  readonly settings: AccountEntry[];
}

export function findAccounts(entries: Entries, settings: readonly AccountEntry[]): FoundAccounts {
  const globs = settings.flatMap((entry) =>
    entry.files ? [{ entry, matches: picomatch(entry.files, { nocase: true }) }] : [],
  );
  const globbed = (part: Part): AccountEntry | undefined =>
    globs.findLast(({ entry, matches }) => entry.files === part.file.name || matches(part.file.name))?.entry;
  const { clusters, doubts } = sortParts(entries, (part): Pin | null => {
    const name = globbed(part)?.name;
    return name ? { by: "settings", name } : part.stated === "" ? null : { by: "file", name: part.stated };
  });
  const drafts = draftsOf(clusters);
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

function ownName({ stated, file }: Part): string {
  // A leading dash would read as a flag on the command line.
  return clip((stated || file.accountStem).replace(/^-+/, "") || "account", MAX_NAME_CHARACTERS);
}

/** The name that most of the files carry. Where two accounts come to one name, the later gets a number. */
function draftsOf(clusters: readonly Cluster[]): Draft[] {
  const drafts = clusters.map((cluster): Draft => {
    const stated = cluster.parts.filter((part) => part.stated !== "");
    const names = [...groupBy(stated.length > 0 ? stated : cluster.parts, ownName)].sort(
      ([a, aParts], [b, bParts]) => bParts.length - aParts.length || a.length - b.length || compareText(a, b),
    );
    const name = cluster.pin?.by === "settings" ? cluster.pin.name : names[0][0];
    return { name, aliases: new Set(cluster.parts.map(ownName)), cluster, settings: [] };
  });
  const isSet = ({ cluster }: Draft): number => (cluster.pin?.by === "settings" ? 1 : 0);
  const start = ({ cluster }: Draft): number => cluster.spans[0].firstDay;
  const taken = new Set(drafts.map((draft) => draft.name));
  for (const [name, namesakes] of groupBy(drafts, (draft) => draft.name)) {
    let number = 2;
    for (const draft of namesakes.sort((a, b) => isSet(b) - isSet(a) || start(a) - start(b)).slice(1)) {
      while (taken.has(`${name} (${number})`)) number++;
      taken.add((draft.name = `${name} (${number})`));
      draft.aliases.delete(name);
    }
  }
  return drafts;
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
  return [...groupBy(parts, ownName)].map(([name, some]) => `${plural(some.length, "file")} named like ${quote(name)}`);
}
