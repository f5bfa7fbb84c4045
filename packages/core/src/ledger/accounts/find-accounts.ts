import type { AccountEntry, Settings } from "../../saved/settings.js";
import { parseIsoDay } from "../../values/calendar.js";
import { groupBy } from "../../values/collections.js";
import { parseDecimal } from "../../values/decimal.js";
import { globMatcher } from "../../values/glob.js";
import { overlaps } from "../../values/spans.js";
import { compareText, plural, quote } from "../../values/text.js";
import type { Download, Entries } from "../entries.js";
import { retelling } from "../repeats/retold.js";
import type { Account, AccountDoubt, Accounts } from "./account.js";
import { anchorsOf, formerFileNames } from "./anchors.js";
import type { Cluster, Pin } from "./cluster.js";
import { applySettings, type AccountDraft, draftsOf } from "./drafts.js";
import { inferredType } from "./inferred-type.js";
import { joinDrafts } from "./join-drafts.js";
import { FEW_ROWS } from "./resemblance.js";
import { rowEvidence } from "./links.js";
import { nameOfDownload } from "./own-names.js";
import { sortDownloads } from "./sort-downloads.js";

export function findAccounts(entries: Entries, { accounts: settings, anchors }: Settings): Accounts {
  const globs = settings.flatMap((entry) => (entry.files ? { entry, matches: globMatcher(entry.files) } : []));
  const formerNames = formerFileNames(entries.downloads, anchors);
  const globOf = (name: string | undefined): AccountEntry | undefined =>
    name === undefined ? undefined : globs.findLast(({ matches }) => matches(name))?.entry;
  const { clusters, doubts } = sortDownloads(entries, (download): Pin | null => {
    const name = (globOf(download.file.name) ?? globOf(formerNames.get(download)))?.name;
    if (name) return { by: "settings", name };
    return download.statedAccount === "" ? null : { by: "file", name: download.statedAccount };
  });
  const drafts = draftsOf(entries, clusters, anchors, settings);
  const stale = applySettings(drafts, settings, anchors);
  joinDrafts(entries, drafts, doubts, anchors, formerNames);
  const accounts = [...groupBy(drafts, (draft) => draft.name)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, merged]) => accountOf(entries, name, merged, settings));
  const placeOf = new Uint32Array(entries.downloads.length);
  accounts.forEach(({ downloads }, place) => downloads.forEach(({ index }) => (placeOf[index] = place)));
  const index = new Uint32Array(entries.length);
  for (let entry = 0; entry < entries.length; entry++) index[entry] = placeOf[entries.download[entry]];
  const named = new Set(drafts.filter((draft) => draft.settings.length > 0).map((draft) => draft.name));
  // The user settles a doubt by naming both accounts, as two or as one.
  const isSettled = ({ accounts: pair, joined, download }: AccountDoubt): boolean =>
    joined
      ? isRetold(entries, download, accounts[pair[0]].downloads)
      : pair[0] === pair[1] || pair.every((place) => named.has(accounts[place].name));
  return {
    list: accounts,
    index,
    of: (entry) => accounts[index[entry]],
    doubts: doubts
      .map((doubt) => ({ ...doubt, accounts: [doubt.download, doubt.other].map((own) => placeOf[own.index]) }))
      .filter((doubt) => !isSettled(doubt)),
    staleSettings: stale,
    formerFileNames: formerNames,
    anchors: () =>
      anchorsOf(
        entries,
        drafts.map(({ ownName, cluster }) => [ownName, cluster.downloads]),
        anchors,
        formerNames,
      ),
  };
}

/** Whether an export that agrees with the others only in part has all their amounts after all, in other words. */
function isRetold(entries: Entries, download: Download, all: readonly Download[]): boolean {
  const others = all.filter((other) => other !== download);
  const isReworded = others.some((other) => overlaps(other, download) && retelling(entries, other, download) !== null);
  return isReworded && rowEvidence(entries, [download], others, FEW_ROWS) !== undefined;
}

function accountOf(
  entries: Entries,
  name: string,
  drafts: readonly AccountDraft[],
  all: readonly AccountEntry[],
): Account {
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
