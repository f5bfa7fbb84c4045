import type { AccountEntry, Settings } from "../../saved/settings.js";
import { parseIsoDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { parseDecimal } from "../../values/decimal.js";
import { globMatcher } from "../../values/glob.js";
import { compareText, fold, plural, quote } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import type { Account, AccountDoubt, Accounts } from "./account.js";
import type { Cluster, Pin } from "./cluster.js";
import { inferredType } from "./inferred-type.js";
import { landmarksOf } from "./landmarks.js";
import { nameOfDownload, ownNames } from "./own-names.js";
import { type Doubt, sortDownloads } from "./sort-downloads.js";

/** An account while the settings rename and merge it. */
interface Draft {
  name: string;
  readonly ownName: string;
  /** Other names that its files carry, or that it had. */
  readonly aliases: Set<string>;
  readonly cluster: Cluster;
  readonly settings: AccountEntry[];
}

export function findAccounts(entries: Entries, { accounts: settings, anchors }: Settings): Accounts {
  const globs = settings.flatMap((entry) => (entry.files ? { entry, matches: globMatcher(entry.files) } : []));
  const globbed = ({ file }: Download): AccountEntry | undefined =>
    globs.findLast(({ matches }) => matches(file.name))?.entry;
  const { clusters, doubts } = sortDownloads(entries, (download): Pin | null => {
    const name = globbed(download)?.name;
    return name
      ? { by: "settings", name }
      : download.statedAccount === ""
        ? null
        : { by: "file", name: download.statedAccount };
  });
  const drafts = draftsOf(entries, clusters, anchors);
  const stale = applySettings(drafts, settings);
  const accounts = [...groupBy(drafts, (draft) => draft.name)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, merged]) => accountOf(entries, name, merged, settings));
  const account = new Uint32Array(entries.length);
  const accountOfDownload = new Uint32Array(entries.downloads.length);
  accounts.forEach(({ downloads }, index) =>
    downloads.forEach((download) => (accountOfDownload[download.index] = index)),
  );
  for (let entry = 0; entry < entries.length; entry++) account[entry] = accountOfDownload[entries.download[entry]];
  const named = new Set(drafts.filter((draft) => draft.settings.length > 0).map((draft) => draft.name));
  return {
    list: accounts,
    index: account,
    of: (entry) => accounts[account[entry]],
    doubts: openDoubts(doubts, accountOfDownload, (index) => named.has(accounts[index].name)),
    staleSettings: stale,
    anchors: () =>
      drafts
        .filter(({ cluster }) => cluster.pin === null)
        .map(({ ownName, cluster }) => ({ account: ownName, rows: landmarksOf(entries, cluster.downloads) }))
        .sort((a, b) => compareText(a.account, b.account)),
  };
}

/** The user settles a doubt by naming both accounts, as two or as one. */
function openDoubts(
  doubts: readonly Doubt[],
  accountOfDownload: Uint32Array,
  isNamed: (account: number) => boolean,
): AccountDoubt[] {
  return doubts.flatMap(({ download, other, verdict: { identical, compared }, joined }): AccountDoubt[] => {
    const [one, another] = [accountOfDownload[download.index], accountOfDownload[other.downloads[0].index]];
    const settled = joined ? false : one === another || (isNamed(one) && isNamed(another));
    return settled ? [] : [{ accounts: [one, another], download, identical, compared }];
  });
}

function draftsOf(entries: Entries, clusters: readonly Cluster[], anchors: Settings["anchors"]): Draft[] {
  const names = ownNames(entries, clusters, anchors);
  return clusters.map((cluster) => {
    const name = names.get(cluster) ?? "";
    // Without its number, a namesake's name is another account's.
    const aliases = cluster.downloads.map(nameOfDownload).filter((alias) => !name.startsWith(`${alias} (`));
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
  const downloads = drafts.flatMap(({ cluster }) => cluster.downloads).sort((a, b) => a.index - b.index);
  const own = new Set(drafts.flatMap((draft) => draft.settings));
  const settings = all.filter((entry) => own.has(entry));
  const opening = settings.findLast((entry) => entry.opening_balance);
  const openingDay = parseIsoDay(opening?.opening_balance?.date ?? "");
  return {
    name,
    formerNames: [...new Set(drafts.flatMap((draft) => [...draft.aliases]))].filter((alias) => alias !== name).sort(),
    type: settings.findLast((entry) => entry.type)?.type ?? inferredType(entries, name, downloads),
    downloads,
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

function firstEvidence({ pin, downloads }: Cluster): string[] {
  if (pin?.by === "settings") return [];
  if (pin)
    return [
      `${quote(pin.name)} is stated in ${plural(downloads.filter((download) => download.statedAccount).length, "file")}`,
    ];
  return [...groupBy(downloads, nameOfDownload)].map(
    ([name, some]) => `${plural(some.length, "file")} named like ${quote(name)}`,
  );
}
