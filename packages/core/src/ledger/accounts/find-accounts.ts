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
import { sortDownloads } from "./sort-downloads.js";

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
    if (name) return { by: "settings", name };
    return download.statedAccount === "" ? null : { by: "file", name: download.statedAccount };
  });
  const drafts = draftsOf(entries, clusters, anchors);
  const stale = applySettings(drafts, settings);
  const accounts = [...groupBy(drafts, (draft) => draft.name)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, merged]) => accountOf(entries, name, merged, settings));
  const placeOf = new Uint32Array(entries.downloads.length);
  accounts.forEach(({ downloads }, place) => downloads.forEach(({ index }) => (placeOf[index] = place)));
  const index = new Uint32Array(entries.length);
  for (let entry = 0; entry < entries.length; entry++) index[entry] = placeOf[entries.download[entry]];
  const named = new Set(drafts.filter((draft) => draft.settings.length > 0).map((draft) => draft.name));
  // The user settles a doubt by naming both accounts, as two or as one.
  const isSettled = ({ accounts: pair, joined }: AccountDoubt): boolean =>
    !joined && (pair[0] === pair[1] || pair.every((place) => named.has(accounts[place].name)));
  return {
    list: accounts,
    index,
    of: (entry) => accounts[index[entry]],
    doubts: doubts
      .map((doubt) => ({ ...doubt, accounts: [doubt.download, doubt.other].map((own) => placeOf[own.index]) }))
      .filter((doubt) => !isSettled(doubt)),
    staleSettings: stale,
    anchors: () =>
      drafts
        .filter(({ cluster }) => cluster.pin === null)
        .map(({ ownName, cluster }) => ({ account: ownName, rows: landmarksOf(entries, cluster.downloads) }))
        .sort((a, b) => compareText(a.account, b.account)),
  };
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
  const stating = downloads.filter(({ statedAccount }) => statedAccount !== "");
  if (pin) return [`${quote(pin.name)} is stated in ${plural(stating.length, "file")}`];
  return [...groupBy(downloads, nameOfDownload)].map(
    ([name, some]) => `${plural(some.length, "file")} named like ${quote(name)}`,
  );
}
