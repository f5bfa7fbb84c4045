import type { Anchor } from "../../saved/settings.js";
import { groupBy } from "../../values/collections.js";
import { clip, compareText } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import { heldByNamesake, heldByStranger, soleBest } from "./anchors.js";
import type { Cluster } from "./cluster.js";

const MAX_NAME_CHARACTERS = 100;

export function nameOfDownload({ statedAccount: stated, file }: Download): string {
  // A leading dash would read as a flag on the command line.
  return clip((stated || file.accountStem).replace(/^-+/, "") || "account", MAX_NAME_CHARACTERS);
}

export const withoutNumber = (name: string): string => name.replace(/ \(\d+\)$/, "");

/** The name that most of its files carry. */
function plainName({ pin, downloads }: Cluster): string {
  if (pin?.by === "settings") return pin.name;
  const stated = downloads.filter((download) => download.statedAccount !== "");
  const names = [...groupBy(stated.length > 0 ? stated : downloads, nameOfDownload)];
  return names.sort(([a, some], [b, more]) => more.length - some.length || shorterFirst(a, b))[0][0];
}

/** The order in which a browser numbers downloads: "export.csv", "export (9).csv", "export (10).csv". */
const shorterFirst = (a: string, b: string): number => a.length - b.length || compareText(a, b);

/** Each account's name before any renaming. Where several come to one name, all but the first get a number. */
export function ownNames(
  entries: Entries,
  clusters: readonly Cluster[],
  anchors: readonly Anchor[],
): Map<Cluster, string> {
  const names = new Map<Cluster, string>();
  const taken = new Set<string>();
  const give = (cluster: Cluster, name: string): void => {
    names.set(cluster, name);
    taken.add(name);
  };
  const byName = groupBy(clusters, plainName);
  for (const cluster of clusters) if (cluster.pin?.by === "settings") give(cluster, cluster.pin.name);
  // Settings refer to these names, so each stays with its rows whichever files come and go, under whatever name.
  const namesakesOf = ({ account }: Anchor): Cluster[] =>
    [...new Set([account, withoutNumber(account)])].flatMap((name) => byName.get(name) ?? []);
  const claim = (anchor: Anchor, among: readonly Cluster[], held: typeof heldByNamesake): void => {
    const open = taken.has(anchor.account) ? [] : among.filter((cluster) => !names.has(cluster));
    const holder = soleBest(open, ({ downloads }) => held(entries, anchor, downloads));
    if (holder) give(holder, anchor.account);
  };
  for (const anchor of anchors) claim(anchor, namesakesOf(anchor), heldByNamesake);
  for (const anchor of anchors.toReversed()) claim(anchor, clusters, heldByStranger);

  const firstFile = ({ downloads }: Cluster): string => downloads.map(({ file }) => file.name).sort(shorterFirst)[0];
  for (const [name, namesakes] of byName) {
    const saved = anchors.filter(({ account }) => [account, withoutNumber(account)].includes(name));
    // A saved name whose rows are gone goes to no namesake by guesswork: its settings turn stale instead.
    if (namesakes.length > 1 || saved.length > 1) for (const { account } of saved) taken.add(account);
    let number = 0;
    for (const cluster of namesakes.toSorted((a, b) => shorterFirst(firstFile(a), firstFile(b)))) {
      while (!names.has(cluster)) {
        const candidate = ++number === 1 ? name : `${name} (${number})`;
        if (!taken.has(candidate) && (number === 1 || !byName.has(candidate))) give(cluster, candidate);
      }
    }
  }
  return names;
}
