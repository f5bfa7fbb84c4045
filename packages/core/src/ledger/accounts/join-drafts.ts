import type { Anchor } from "../../saved/settings.js";
import { groupBy } from "../../values/collections.js";
import { quote } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import type { Doubt } from "./account.js";
import { filesOf } from "./anchors.js";
import type { AccountDraft } from "./drafts.js";
import { acrossCards } from "./holders.js";
import { acrossLayouts, type Linkable, type Link } from "./links.js";

interface Group extends Linkable {
  readonly drafts: readonly AccountDraft[];
}

/**
 * Gives one name to the drafts that turn out to be one account. It comes after the settings, so that every name that
 * they hold still finds its rows, and two accounts that the user has named stay two.
 */
export function joinDrafts(
  entries: Entries,
  drafts: readonly AccountDraft[],
  doubts: readonly Doubt[],
  anchors: readonly Anchor[],
  formerNames: ReadonlyMap<Download, string>,
): void {
  const step = (find: (groups: Group[], groupOf: (download: Download) => Group) => Link<Group>[]): void => {
    const groups = [...groupBy(drafts, ({ name }) => name)].map(([name, own]): Group => ({
      name,
      drafts: own,
      ownNames: own.map(({ ownName }) => ownName),
      downloads: own.flatMap(({ cluster }) => cluster.downloads),
      isGlobbed: own.some(({ cluster }) => cluster.pin?.by === "settings"),
    }));
    const byDownload: Group[] = [];
    for (const group of groups) for (const { index } of group.downloads) byDownload[index] = group;
    for (const link of find(groups, ({ index }) => byDownload[index])) join(drafts, link);
  };
  step((_, groupOf) => anchors.flatMap((anchor) => acrossRenames(entries, anchor, formerNames, groupOf)));
  step((_, groupOf) => acrossCards(entries, groupOf));
  step((groups, groupOf) => {
    const pairs = doubts.map(({ download, other }) => [groupOf(download), groupOf(other)] as const);
    const distinct = new Map(pairs.map((pair) => [`${pair[0].name}\n${pair[1].name}`, pair]));
    return acrossLayouts(
      entries,
      groups,
      [...distinct.values()].filter(([a, b]) => a !== b),
    );
  });
}

function join(drafts: readonly AccountDraft[], { host, other, evidence }: Link<Group>): void {
  const [ours, theirs] = [host, other].map((group) => drafts.filter(({ name }) => name === group.drafts[0].name));
  const isNamed = (some: readonly AccountDraft[]): boolean => some.some(({ settings }) => settings.length > 0);
  if (ours[0] === theirs[0] || (isNamed(ours) && isNamed(theirs))) return;
  const { name } = (isNamed(theirs) ? theirs : ours)[0];
  for (const draft of [...ours, ...theirs]) draft.name = name;
  theirs[0].cluster.evidence.push(evidence);
}

/** Files that were one account's stay so when some of them get another name. */
function acrossRenames(
  entries: Entries,
  anchor: Anchor,
  formerNames: ReadonlyMap<Download, string>,
  groupOf: (download: Download) => Group,
): Link<Group>[] {
  const files = formerNames.size > 0 ? filesOf(anchor, entries.downloads) : [];
  if (!files.some((download) => formerNames.has(download))) return [];
  const groups = [...new Set(files.map(groupOf))].filter(({ isGlobbed }) => !isGlobbed);
  const host = groups.find(({ ownNames }) => ownNames.includes(anchor.account)) ?? groups[0];
  return groups.map((other) => ({
    host,
    other,
    evidence: `${quote(other.name)} holds files of this account under new names`,
  }));
}
