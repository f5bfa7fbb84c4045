import type { Anchor } from "../../saved/settings.js";
import { groupBy } from "../../values/collections.js";
import { contains, hull } from "../../values/spans.js";
import { compareText } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import { dayOfLandmark, landmarksIn, landmarksOf } from "./landmarks.js";
import { SHIFT_DAYS } from "./resemblance.js";

const HASH_DIGITS = 16;

const hashOf = ({ file }: Download): string => (file.sha256 ?? "").slice(0, HASH_DIGITS);

/** For each export that has been renamed or moved since the anchors were saved, the name that it had. */
export function formerFileNames(downloads: readonly Download[], anchors: readonly Anchor[]): Map<Download, string> {
  const saved = groupBy(
    anchors.flatMap(({ files = [] }) => files),
    ({ hash }) => hash,
  );
  const present = new Set(downloads.map((download) => `${hashOf(download)} ${download.file.name}`));
  return new Map(
    downloads.flatMap((download) => {
      const known = saved.get(hashOf(download)) ?? [];
      const gone = known.find(({ hash, name }) => !present.has(`${hash} ${name}`));
      return gone && known.every(({ name }) => name !== download.file.name) ? [[download, gone.name]] : [];
    }),
  );
}

/** A renamed file stays in its anchor, under its first name, which its rows' ids are made from. */
export function anchorsOf(
  entries: Entries,
  accounts: readonly (readonly [name: string, downloads: readonly Download[]])[],
  saved: readonly Anchor[],
  formerNames: ReadonlyMap<Download, string>,
): Anchor[] {
  return accounts
    .map(([account, downloads]): Anchor => {
      const renamed = saved.flatMap((anchor) =>
        anchor.account === account ? filesOf(anchor, [...formerNames.keys()]) : [],
      );
      const files = [...new Set([...downloads, ...renamed])].map((download) => ({
        name: formerNames.get(download) ?? download.file.name,
        hash: hashOf(download),
      }));
      return {
        account,
        rows: landmarksOf(entries, downloads),
        files: files.sort((a, b) => compareText(a.name, b.name)),
      };
    })
    .sort((a, b) => compareText(a.account, b.account));
}

/** The downloads that are, byte for byte, files of the anchor's account alone. */
export function filesOf({ files = [] }: Anchor, downloads: readonly Download[]): Download[] {
  const hashes = new Set(files.map(({ hash }) => hash));
  return downloads.filter((download) => download.places === null && hashes.has(hashOf(download)));
}

/** How much of an anchor some exports of the same name hold. */
export function heldByNamesake(entries: Entries, anchor: Anchor, downloads: readonly Download[]): number {
  return filesOf(anchor, downloads).length + landmarksIn(entries, downloads, anchor.rows);
}

/** Under another name, a row or two in common may be chance, and count for nothing. */
export function heldByStranger(entries: Entries, anchor: Anchor, downloads: readonly Download[]): number {
  const span = hull(downloads);
  const found = landmarksIn(entries, downloads, anchor.rows, SHIFT_DAYS);
  const reached = anchor.rows.filter((row) => contains(span, dayOfLandmark(row))).length;
  const isEnough = found >= Math.min(2, anchor.rows.length) && found >= reached * 0.75;
  return filesOf(anchor, downloads).length + (isEnough ? found : 0);
}

/** The one that holds the most, if any holds something. */
export function soleBest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item | undefined {
  const scores = items.map(scoreOf);
  const most = Math.max(0, ...scores);
  return most > 0 && scores.indexOf(most) === scores.lastIndexOf(most) ? items[scores.indexOf(most)] : undefined;
}
