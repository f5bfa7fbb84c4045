import type { Settings } from "../../saved/settings.js";
import { groupBy } from "../../values/collections.js";
import { clip, compareText } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import type { Cluster } from "./cluster.js";
import { landmarksIn } from "./landmarks.js";

const MAX_NAME_CHARACTERS = 100;

export function nameOfDownload({ statedAccount: stated, file }: Download): string {
  // A leading dash would read as a flag on the command line.
  return clip((stated || file.accountStem).replace(/^-+/, "") || "account", MAX_NAME_CHARACTERS);
}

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
  anchors: Settings["anchors"],
): Map<Cluster, string> {
  const names = new Map<Cluster, string>();
  const byName = groupBy(clusters, plainName);
  const firstFile = ({ downloads }: Cluster): string => downloads.map(({ file }) => file.name).sort(shorterFirst)[0];
  for (const [name, namesakes] of byName) {
    const saved = anchors.filter(({ account }) => account === name || account.replace(/ \(\d+\)$/, "") === name);
    const set = namesakes.find(({ pin }) => pin?.by === "settings");
    if (set) names.set(set, name);
    // Settings refer to these names, so each stays with its rows whichever files come and go.
    for (const { account, rows } of saved) {
      const open = set && account === name ? [] : namesakes.filter((cluster) => !names.has(cluster));
      const found = open.map(({ downloads }) => landmarksIn(entries, downloads, rows));
      const most = Math.max(0, ...found);
      if (most > 0 && found.indexOf(most) === found.lastIndexOf(most)) names.set(open[found.indexOf(most)], account);
    }
    // A saved name whose rows are gone goes to no namesake by guesswork: its settings turn stale instead.
    const isContested = namesakes.length > 1 || saved.length > 1;
    const taken = new Set([
      ...namesakes.map((cluster) => names.get(cluster)),
      ...(isContested ? saved : []).map(({ account }) => account),
    ]);
    let number = 0;
    for (const cluster of namesakes.toSorted((a, b) => shorterFirst(firstFile(a), firstFile(b)))) {
      while (!names.has(cluster)) {
        const candidate = ++number === 1 ? name : `${name} (${number})`;
        if (!taken.has(candidate) && (number === 1 || !byName.has(candidate))) names.set(cluster, candidate);
      }
    }
  }
  return names;
}
