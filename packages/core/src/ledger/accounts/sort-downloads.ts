import { getOrAdd, groupBy } from "../../values/collections.js";
import { hull } from "../../values/spans.js";
import { compareText, quote } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import { textHashes } from "../row-text.js";
import { accountKey } from "./account-key.js";
import type { Doubt } from "./account.js";
import { type Agreement, namedCurrency, SeenRows } from "./agreement.js";
import { balanceEnds, continues } from "./balance-ends.js";
import { Cluster, type Pin } from "./cluster.js";
import { underOtherName, underSameName } from "./verdict.js";

const MAX_SEAM_DAYS = 35;

const fileOf = ({ file }: Download): string => quote(file.name);
const oldestFirst = (a: Download, b: Download): number => a.firstDay - b.firstDay || a.index - b.index;

/** Sorts the downloads into accounts: by what names them outright, else by layout and file name, which rows overrule. */
export function sortDownloads(
  entries: Entries,
  pinOf: (download: Download) => Pin | null,
): { clusters: Cluster[]; doubts: Doubt[] } {
  const placed: Cluster[] = [];
  const clusterOf = ({ index }: Download): Cluster => placed[index].current;
  const seen = new SeenRows(entries, clusterOf);
  const byKey = new Map<string, Cluster[]>();
  const byContent = new Map<string, Download>();
  const doubts: Doubt[] = [];
  const named = entries.downloads.map((download) => {
    const pin = pinOf(download);
    const key = pin?.by === "settings" ? pin.name : `${accountKey(download)}\n${pin ? "" : download.file.layoutId}`;
    // Pinned downloads go first, so that the others can join them.
    return { download, pin, key: `${pin ? 0 : 1}${pin?.by}\n${key}` };
  });
  named.sort((a, b) => compareText(a.key, b.key) || oldestFirst(a.download, b.download));

  const byOpening = groupBy(named, ({ download, key }) => `${key}\n${balanceEnds(entries, download).opening}`);
  /** Whether the download lies between two exports of which one carries on the other's balance. */
  const passesBy = ({ downloads }: Cluster, download: Download, key: string): boolean => {
    const last = downloads[downloads.length - 1];
    const { closing } = balanceEnds(entries, last);
    const { opening } = balanceEnds(entries, download);
    if (
      closing === null ||
      opening === null ||
      opening === closing ||
      !/[1-9]/.test(closing) ||
      download.firstDay <= hull(downloads).lastDay
    )
      return false;
    return byOpening.get(`${key}\n${closing}`)?.some((next) => next.download.firstDay >= download.firstDay) ?? false;
  };

  for (const { download, pin, key } of named) {
    const { tallies, add } = seen.compare(download);
    const known = getOrAdd(byKey, key, () => []);
    const namesakes = [...new Set(known.map((cluster) => cluster.current))];
    const others = [...tallies]
      .filter(([other]) => !namesakes.includes(other))
      .map(([other, tally]) => ({ other: other.downloads[0], ...underOtherName(seen, download, other, tally) }));
    const open = namesakes.filter((own) => !passesBy(own, download, key));
    const namesake = pin ? namesakes.at(0) : amongNamesakes(seen, download, open, tallies, doubts);
    const cluster = (placed[download.index] = namesake ?? new Cluster(pin));
    cluster.add(download);
    if (!namesake && known.push(cluster) > 1)
      cluster.evidence.push(`${fileOf(download)} shares its name with another account's export, but not its rows`);

    const copied = getOrAdd(byContent, `${download.file.sha256}\n${download.statedAccount}`, () => download);
    cluster.join(clusterOf(copied), `${fileOf(download)} is a copy of ${fileOf(copied)}`);
    for (const { other, says, identical, compared } of others) {
      const evidence = `${fileOf(download)} agrees with ${fileOf(other)} in ${identical} of ${compared} rows on shared days`;
      if (says === "same" && cluster.join(clusterOf(other), evidence)) continue;
      const bothPinned = cluster.pin !== null && clusterOf(other).pin !== null;
      if (says === "unsure" ? !bothPinned : says !== "apart")
        doubts.push({ download, other, identical, compared, joined: false });
    }
    add(cluster);
  }
  joinByBalance(entries, clusterOf);
  return { clusters: [...new Set(entries.downloads.map(clusterOf))], doubts };
}

/** Exports under different names are one account when one starts on the balance that the other ends on. */
function joinByBalance(entries: Entries, clusterOf: (download: Download) => Cluster): void {
  const byClosing = groupBy(entries.downloads, (download) => balanceEnds(entries, download).closing);
  const currencyOf = (download: Download): string => namedCurrency(entries, download.entries[0]);
  for (const download of entries.downloads.toSorted(oldestFirst)) {
    const { opening } = balanceEnds(entries, download);
    // Every new account starts from zero.
    if (opening === null || !/[1-9]/.test(opening)) continue;
    if (download.firstDay > hull(clusterOf(download).spans).firstDay) continue;
    // Two savings accounts can both stand at 5000.00.
    const isRound = /0\.0+$/.test(opening);
    const isNext = ({ file, lastDay }: Download): boolean =>
      file.layoutId === download.file.layoutId && download.firstDay - lastDay <= MAX_SEAM_DAYS;
    const before = (byClosing.get(opening) ?? []).filter(
      (earlier) =>
        hull(clusterOf(earlier).spans).lastDay === earlier.lastDay &&
        earlier.lastDay <= download.firstDay &&
        (!isRound || isNext(earlier)) &&
        new Set([currencyOf(earlier), currencyOf(download), ""]).size <= 2,
    );
    if (new Set(before.map(clusterOf)).size !== 1) continue;
    const evidence = `The balance of ${fileOf(before[0])} continues in ${fileOf(download)}`;
    clusterOf(download).join(clusterOf(before[0]), evidence);
  }
}

function amongNamesakes(
  seen: SeenRows,
  download: Download,
  namesakes: readonly Cluster[],
  tallies: ReadonlyMap<Cluster, Agreement>,
  doubts: Doubt[],
): Cluster | undefined {
  const judged = namesakes
    .map((cluster) => ({ cluster, ...underSameName(seen, download, cluster, tallies.get(cluster)) }))
    .filter(({ says }) => says !== "apart")
    .sort((a, b) => b.identical - a.identical);
  if (judged.length === 0) return undefined;
  const [{ cluster, says, identical, compared }] = judged;
  if (says === "unsure") doubts.push({ download, other: cluster.downloads[0], identical, compared, joined: true });
  if (judged.length === 1 || says !== "nothing") return cluster;

  // Several accounts share the download's name, and none shares its days.
  const clusters = judged.map((candidate) => candidate.cluster);
  const continued = clusters.find(({ downloads }) => downloads.some((own) => continues(seen.entries, own, download)));
  if (continued) return continued;
  const texts = new Set(textHashes(download.rows));
  const familiar = clusters.map(
    ({ downloads }) => textHashes(downloads[downloads.length - 1].rows).filter((hash) => texts.has(hash)).length,
  );
  const likeliest = clusters[familiar.indexOf(Math.max(...familiar))];
  likeliest.evidence.push(`${fileOf(download)} is here by its payees alone: other accounts share its name`);
  return likeliest;
}
