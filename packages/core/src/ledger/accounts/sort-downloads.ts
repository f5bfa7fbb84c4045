import { getOrAdd, groupBy } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { hull } from "../../values/spans.js";
import { compareText, quote } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import { textHashes } from "../row-text.js";
import { accountKey } from "./account-key.js";
import { namedCurrency, SeenRows, type Agreement } from "./agreement.js";
import { type BalanceEnds, balanceEnds } from "./balance-ends.js";
import { Cluster, type Pin } from "./cluster.js";
import { underOtherName, underSameName, type Verdict } from "./verdict.js";

export interface Doubt {
  readonly download: Download;
  readonly other: Cluster;
  readonly verdict: Verdict;
  /** Whether the download was put into `other` all the same. */
  readonly joined: boolean;
}

const MAX_SEAM_DAYS = 35;

const agreeing = ({ identical, compared }: Verdict): string => `${identical} of ${compared} rows on shared days`;

/** Sorts the downloads into accounts: by what names them outright, else by layout and file name, which rows overrule. */
export function sortDownloads(
  entries: Entries,
  pinOf: (download: Download) => Pin | null,
): { clusters: Cluster[]; doubts: Doubt[] } {
  const sorter = new Sorter(entries);
  const named = entries.downloads.map((download) => {
    const pin = pinOf(download);
    const key = pin?.by === "settings" ? pin.name : `${accountKey(download)}\n${pin ? "" : download.file.layoutId}`;
    // Pinned downloads go first, so that the others can join them.
    return { download, pin, key: `${pin ? 0 : 1}${pin?.by}\n${key}` };
  });
  named.sort(
    (a, b) =>
      compareText(a.key, b.key) || a.download.firstDay - b.download.firstDay || a.download.index - b.download.index,
  );
  for (const { download, pin, key } of named) sorter.place(download, pin, key);
  sorter.joinByBalance();
  return sorter.result();
}

class Sorter {
  private readonly entries: Entries;
  private readonly seen: SeenRows;
  private readonly placed: Cluster[] = [];
  private readonly byKey = new Map<string, Cluster[]>();
  private readonly byContent = new Map<string, Download>();
  private readonly doubts: Doubt[] = [];
  private readonly ends: (download: Download) => BalanceEnds;

  constructor(entries: Entries) {
    this.entries = entries;
    this.seen = new SeenRows(entries, (download) => this.placed[download].current);
    this.ends = perObject((download: Download) => balanceEnds(entries, download));
  }

  place(download: Download, pin: Pin | null, key: string): void {
    const { tallies, add } = this.seen.compare(download);
    const known = getOrAdd(this.byKey, key, () => []);
    const namesakes = [...new Set(known.map((cluster) => cluster.current))];
    const others = [...tallies]
      .filter(([other]) => !namesakes.includes(other))
      .map(([other, tally]) => ({ other, verdict: underOtherName(this.seen, download, other, tally) }));
    const cluster = (pin ? namesakes.at(0) : this.amongNamesakes(download, namesakes, tallies)) ?? new Cluster(pin);
    if (cluster.downloads.length === 0) {
      known.push(cluster);
      if (namesakes.length > 0)
        cluster.evidence.push(
          `${quote(download.file.name)} shares its name with another account's export, but not its rows`,
        );
    }
    cluster.add(download);
    this.placed[download.index] = cluster;

    const copied = getOrAdd(this.byContent, `${download.file.sha256}\n${download.statedAccount}`, () => download);
    this.join(
      cluster,
      this.placed[copied.index],
      `${quote(download.file.name)} is a copy of ${quote(copied.file.name)}`,
    );
    for (const { other, verdict } of others) {
      const evidence = `${quote(download.file.name)} agrees with ${quote(other.downloads[0].file.name)} in ${agreeing(verdict)}`;
      if (verdict.says === "same" && this.join(cluster, other, evidence)) continue;
      const bothPinned = cluster.pin !== null && other.current.pin !== null;
      if (verdict.says === "unsure" ? !bothPinned : verdict.says !== "apart")
        this.doubts.push({ download, other, verdict, joined: false });
    }
    add(cluster);
  }

  /** Exports under different names are one account when one starts on the balance that the other ends on. */
  joinByBalance(): void {
    const { downloads } = this.entries;
    const byClosing = groupBy(downloads, (download) => this.ends(download).closing);
    const currencyOf = (download: Download): string => namedCurrency(this.entries, download.entries[0]);
    for (const download of downloads.toSorted((a, b) => a.firstDay - b.firstDay || a.index - b.index)) {
      const { opening } = this.ends(download);
      // Every new account starts from zero.
      if (opening === null || !/[1-9]/.test(opening)) continue;
      const cluster = this.placed[download.index].current;
      if (download.firstDay > hull(cluster.spans).firstDay) continue;
      // Two savings accounts can both stand at 5000.00.
      const isRound = /0\.0+$/.test(opening);
      const before = (byClosing.get(opening) ?? []).filter(
        (earlier) =>
          hull(this.placed[earlier.index].current.spans).lastDay === earlier.lastDay &&
          earlier.lastDay <= download.firstDay &&
          (!isRound ||
            (earlier.file.layoutId === download.file.layoutId &&
              download.firstDay - earlier.lastDay <= MAX_SEAM_DAYS)) &&
          new Set([currencyOf(earlier), currencyOf(download), ""]).size <= 2,
      );
      if (new Set(before.map((earlier) => this.placed[earlier.index].current)).size !== 1) continue;
      const evidence = `The balance of ${quote(before[0].file.name)} continues in ${quote(download.file.name)}`;
      this.join(cluster, this.placed[before[0].index], evidence);
    }
  }

  result(): { clusters: Cluster[]; doubts: Doubt[] } {
    return { clusters: [...new Set(this.placed.map((cluster) => cluster.current))], doubts: this.doubts };
  }

  private join(cluster: Cluster, other: Cluster, evidence: string): boolean {
    if (cluster.current === other.current) return true;
    if (!cluster.current.canAbsorb(other.current)) return false;
    cluster.current.absorb(other.current);
    cluster.current.evidence.push(evidence);
    return true;
  }

  private amongNamesakes(
    download: Download,
    namesakes: Cluster[],
    tallies: Map<Cluster, Agreement>,
  ): Cluster | undefined {
    const judged = namesakes
      .map((cluster) => ({ cluster, verdict: underSameName(this.seen, download, cluster, tallies.get(cluster)) }))
      .filter(({ verdict }) => verdict.says !== "apart")
      .sort((a, b) => b.verdict.identical - a.verdict.identical);
    if (judged.length === 0) return undefined;
    const [{ cluster, verdict }] = judged;
    if (verdict.says === "unsure") this.doubts.push({ download, other: cluster, verdict, joined: true });
    if (judged.length === 1 || verdict.says !== "nothing") return cluster;
    return this.likeliest(
      download,
      judged.map((candidate) => candidate.cluster),
    );
  }

  /** Several accounts share the download's name, and none shares its days. */
  private likeliest(download: Download, clusters: readonly Cluster[]): Cluster {
    const { opening } = this.ends(download);
    const continued = clusters.find(
      ({ downloads }) => opening !== null && downloads.some((p) => this.ends(p).closing === opening),
    );
    if (continued) return continued;
    const texts = new Set(textHashes(download.rows));
    const familiar = clusters.map(
      ({ downloads }) => textHashes(downloads[downloads.length - 1].rows).filter((hash) => texts.has(hash)).length,
    );
    const cluster = clusters[familiar.indexOf(Math.max(...familiar))];
    cluster.evidence.push(`${quote(download.file.name)} is here by its payees alone: other accounts share its name`);
    return cluster;
  }
}
