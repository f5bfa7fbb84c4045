import type { AccountEntry, Anchor } from "../../saved/settings.js";
import { globMatcher } from "../../values/glob.js";
import { fold } from "../../values/text.js";
import type { Entries } from "../entries.js";
import { heldByStranger, soleBest } from "./anchors.js";
import type { Cluster } from "./cluster.js";
import { nameOfDownload, ownNames } from "./own-names.js";

/** An account while the settings rename and merge it. */
export interface AccountDraft {
  name: string;
  readonly ownName: string;
  /** Other names that its files carry, or that it had. */
  readonly aliases: Set<string>;
  readonly cluster: Cluster;
  readonly settings: AccountEntry[];
}

export function draftsOf(
  entries: Entries,
  clusters: readonly Cluster[],
  anchors: readonly Anchor[],
  settings: readonly AccountEntry[],
): AccountDraft[] {
  const names = ownNames(entries, clusters, anchors);
  const taken = new Set(names.values());
  const drafts = clusters.map((cluster): AccountDraft => {
    const name = names.get(cluster) ?? "";
    // Without its number, a namesake's name is another account's.
    const aliases = cluster.downloads
      .map(nameOfDownload)
      .filter((alias) => !name.startsWith(`${alias} (`) && !taken.has(alias));
    return { name, ownName: name, aliases: new Set([name, ...aliases]), cluster, settings: [] };
  });
  // An account was saved in two formats, and one is gone. Its name goes to no account that the user has set apart.
  const named = new Set(settings.flatMap(({ name, accounts = [] }) => [name, ...accounts]));
  const heirs = drafts.filter(({ name }) => !named.has(name));
  for (const anchor of anchors.filter(({ account }) => !taken.has(account)))
    soleBest(heirs, ({ cluster }) => heldByStranger(entries, anchor, cluster.downloads))?.aliases.add(anchor.account);
  return drafts;
}

/** Renames in the settings' order, and gives the ids of the entries that find no account. */
export function applySettings(
  drafts: readonly AccountDraft[],
  settings: readonly AccountEntry[],
  anchors: readonly Anchor[],
): string[] {
  const called = (name: string): AccountDraft[] => {
    const tests: ((draft: AccountDraft) => boolean)[] = [
      (draft) => draft.name === name,
      (draft) => draft.aliases.has(name),
      (draft) => fold(draft.name) === fold(name),
    ];
    return tests.map((test) => drafts.filter(test)).find((found) => found.length > 0) ?? [];
  };
  /** The accounts all of whose files a glob matched, before they were replaced. */
  const onceMatched = (glob: string): AccountDraft[] => {
    const matches = globMatcher(glob);
    return anchors
      .filter(({ account, files }) => files?.every(({ name }) => matches(name)) ?? matches(`${account}.csv`))
      .flatMap(({ account }) => drafts.filter(({ ownName }) => ownName === account));
  };
  const stale = new Set<string>();
  for (const { id, name, accounts = [], files } of settings) {
    const found = accounts.map(called);
    if (found.some((some) => some.length === 0)) stale.add(id);
    if (files && !drafts.some((draft) => draft.name === name)) found.push(onceMatched(files));
    for (const draft of found.flat()) draft.aliases.add((draft.name = name));
  }
  for (const entry of settings) {
    const found = called(entry.name);
    if (found.length === 0) stale.add(entry.id);
    for (const draft of found) draft.settings.push(entry);
  }
  return [...stale];
}
