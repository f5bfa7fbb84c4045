import type { Part } from "../entries.js";
import { common, daysIn, hull } from "../spans.js";
import { noTally, type SeenRows, type Tally } from "./agreement.js";
import type { Cluster } from "./cluster.js";

const MIN_IDENTICAL_ROWS = 3;
const SAME_SHARE = 0.8;
const APART_SHARE = 0.5;
const SEAM_DAYS = 5;

/** What the rows say to a part and a cluster being one account. */
export interface Verdict {
  readonly says: "same" | "apart" | "unsure" | "nothing";
  readonly identical: number;
  readonly compared: number;
}

function balancesDiffer({ identical, otherBalance }: Tally): boolean {
  return identical > 0 && otherBalance >= identical * SAME_SHARE;
}

/** Under one name the smaller export sets the measure: a late or filtered download lacks rows and is no other account. */
export function underSameName(seen: SeenRows, part: Part, cluster: Cluster, tally: Tally = noTally()): Verdict {
  const sharedDays = cluster.spans.reduce((days, span) => days + daysIn(common(span, part)), 0);
  if (sharedDays === 0) return { says: "nothing", identical: 0, compared: 0 };
  const { identical } = tally;
  const [ours, theirs] = [seen.rowsCoveredBy(cluster, part), cluster.rowsIn(part)];
  const compared = Math.max(1, Math.min(ours, theirs));
  if (identical >= compared * SAME_SHARE)
    return { says: balancesDiffer(tally) && identical >= MIN_IDENTICAL_ROWS ? "unsure" : "same", identical, compared };
  // Exports that are cut in the middle of a day, or by a date that they do not print, share days and no rows.
  const isSeam = sharedDays <= SEAM_DAYS && sharedDays * 2 <= Math.min(daysIn(part), daysIn(hull(cluster.spans)));
  if (isSeam) return { says: "nothing", identical, compared };
  return { says: tally.alike.length < compared * APART_SHARE ? "apart" : "unsure", identical, compared };
}

export function underOtherName(seen: SeenRows, part: Part, cluster: Cluster, tally: Tally): Verdict {
  const { identical } = tally;
  if (identical === 0 || balancesDiffer(tally)) return { says: "apart", identical, compared: 0 };
  const compared = Math.max(identical, (seen.rowsCoveredBy(cluster, part) + cluster.rowsIn(part)) / 2);
  const enough = identical >= MIN_IDENTICAL_ROWS || tally.sameBalance > 0;
  const mostly = identical >= compared * SAME_SHARE;
  // An export whose every row is in another is suspect however much more the other holds.
  const partly =
    identical >= Math.min(compared * APART_SHARE, part.entries.length, cluster.rowsIn(hull(cluster.spans)));
  const says = enough && mostly ? "same" : mostly || (enough && partly) ? "unsure" : "apart";
  return { says, identical, compared: Math.ceil(compared) };
}
