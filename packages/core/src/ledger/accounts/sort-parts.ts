import { getOrAdd, groupBy } from "../../values/collections.js";
import { perObject } from "../../values/lazy.js";
import { compareText, quote } from "../../values/text.js";
import type { Entries, Part } from "../entries.js";
import { textHashes } from "../row-text.js";
import { hull } from "../spans.js";
import { accountKey } from "./account-key.js";
import { namedCurrency, SeenRows, type Tally } from "./agreement.js";
import { type BalanceEnds, balanceEnds } from "./balance-ends.js";
import { Cluster, type Pin } from "./cluster.js";
import { underOtherName, underSameName, type Verdict } from "./verdict.js";

export interface Doubt {
  readonly part: Part;
  readonly other: Cluster;
  readonly verdict: Verdict;
  /** Whether the part was put into `other` all the same. */
  readonly joined: boolean;
}

const MAX_SEAM_DAYS = 35;

const agreeing = ({ identical, compared }: Verdict): string => `${identical} of ${compared} rows on shared days`;

/** Sorts the parts into accounts: by what names them outright, else by layout and file name, which rows overrule. */
export function sortParts(
  entries: Entries,
  pinOf: (part: Part) => Pin | null,
): { clusters: Cluster[]; doubts: Doubt[] } {
  const sorter = new Sorter(entries);
  const named = entries.parts.map((part) => {
    const pin = pinOf(part);
    const key = pin?.by === "settings" ? pin.name : `${accountKey(part)}\n${pin ? "" : part.file.layoutId}`;
    // Pinned parts go first, so that the others can join them.
    return { part, pin, key: `${pin ? 0 : 1}${pin?.by}\n${key}` };
  });
  named.sort((a, b) => compareText(a.key, b.key) || a.part.firstDay - b.part.firstDay || a.part.index - b.part.index);
  for (const { part, pin, key } of named) sorter.place(part, pin, key);
  sorter.joinByBalance();
  return sorter.result();
}

class Sorter {
  private readonly entries: Entries;
  private readonly seen: SeenRows;
  private readonly placed: Cluster[] = [];
  private readonly byKey = new Map<string, Cluster[]>();
  private readonly byContent = new Map<string, Part>();
  private readonly doubts: Doubt[] = [];
  private readonly ends: (part: Part) => BalanceEnds;

  constructor(entries: Entries) {
    this.entries = entries;
    this.seen = new SeenRows(entries, (part) => this.placed[part].current);
    this.ends = perObject((part: Part) => balanceEnds(entries, part));
  }

  place(part: Part, pin: Pin | null, key: string): void {
    const { tallies, add } = this.seen.compare(part);
    const known = getOrAdd(this.byKey, key, () => []);
    const namesakes = [...new Set(known.map((cluster) => cluster.current))];
    const others = [...tallies]
      .filter(([other]) => !namesakes.includes(other))
      .map(([other, tally]) => ({ other, verdict: underOtherName(this.seen, part, other, tally) }));
    const cluster = (pin ? namesakes.at(0) : this.amongNamesakes(part, namesakes, tallies)) ?? new Cluster(pin);
    if (cluster.parts.length === 0) {
      known.push(cluster);
      if (namesakes.length > 0)
        cluster.evidence.push(
          `${quote(part.file.name)} shares its name with another account's export, but not its rows`,
        );
    }
    cluster.add(part);
    this.placed[part.index] = cluster;

    const copied = getOrAdd(this.byContent, `${part.file.sha256}\n${part.stated}`, () => part);
    this.join(cluster, this.placed[copied.index], `${quote(part.file.name)} is a copy of ${quote(copied.file.name)}`);
    for (const { other, verdict } of others) {
      const evidence = `${quote(part.file.name)} agrees with ${quote(other.parts[0].file.name)} in ${agreeing(verdict)}`;
      if (verdict.says === "same" && this.join(cluster, other, evidence)) continue;
      const bothPinned = cluster.pin !== null && other.current.pin !== null;
      if (verdict.says === "unsure" ? !bothPinned : verdict.says !== "apart")
        this.doubts.push({ part, other, verdict, joined: false });
    }
    add(cluster);
  }

  /** Exports under different names are one account when one starts on the balance that the other ends on. */
  joinByBalance(): void {
    const { parts } = this.entries;
    const byClosing = groupBy(parts, (part) => this.ends(part).closing);
    const currencyOf = (part: Part): string => namedCurrency(this.entries, part.entries[0]);
    for (const part of parts.toSorted((a, b) => a.firstDay - b.firstDay || a.index - b.index)) {
      const { opening } = this.ends(part);
      // Every new account starts from zero.
      if (opening === null || !/[1-9]/.test(opening)) continue;
      const cluster = this.placed[part.index].current;
      if (part.firstDay > hull(cluster.spans).firstDay) continue;
      // Two savings accounts can both stand at 5000.00.
      const isRound = /0\.0+$/.test(opening);
      const before = (byClosing.get(opening) ?? []).filter(
        (earlier) =>
          hull(this.placed[earlier.index].current.spans).lastDay === earlier.lastDay &&
          earlier.lastDay <= part.firstDay &&
          (!isRound ||
            (earlier.file.layoutId === part.file.layoutId && part.firstDay - earlier.lastDay <= MAX_SEAM_DAYS)) &&
          new Set([currencyOf(earlier), currencyOf(part), ""]).size <= 2,
      );
      if (new Set(before.map((earlier) => this.placed[earlier.index].current)).size !== 1) continue;
      const evidence = `The balance of ${quote(before[0].file.name)} continues in ${quote(part.file.name)}`;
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

  private amongNamesakes(part: Part, namesakes: Cluster[], tallies: Map<Cluster, Tally>): Cluster | undefined {
    const judged = namesakes
      .map((cluster) => ({ cluster, verdict: underSameName(this.seen, part, cluster, tallies.get(cluster)) }))
      .filter(({ verdict }) => verdict.says !== "apart")
      .sort((a, b) => b.verdict.identical - a.verdict.identical);
    if (judged.length === 0) return undefined;
    const [{ cluster, verdict }] = judged;
    if (verdict.says === "unsure") this.doubts.push({ part, other: cluster, verdict, joined: true });
    if (judged.length === 1 || verdict.says !== "nothing") return cluster;
    return this.likeliest(
      part,
      judged.map((candidate) => candidate.cluster),
    );
  }

  /** Several accounts share the part's name, and none shares its days. */
  private likeliest(part: Part, clusters: readonly Cluster[]): Cluster {
    const { opening } = this.ends(part);
    const continued = clusters.find(
      ({ parts }) => opening !== null && parts.some((p) => this.ends(p).closing === opening),
    );
    if (continued) return continued;
    const texts = new Set(textHashes(part.file.rows));
    const familiar = clusters.map(
      ({ parts }) => textHashes(parts[parts.length - 1].file.rows).filter((hash) => texts.has(hash)).length,
    );
    const cluster = clusters[familiar.indexOf(Math.max(...familiar))];
    cluster.evidence.push(`${quote(part.file.name)} is here by its payees alone: other accounts share its name`);
    return cluster;
  }
}
