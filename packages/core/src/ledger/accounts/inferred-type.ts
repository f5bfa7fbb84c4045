import type { AccountType } from "../../saved/settings.js";
import { providerCalled } from "../../words/providers.js";
import { partyWords } from "../../words/wording/plain-words.js";
import { wordingOf } from "../../words/wording/wording.js";
import type { Download, Entries, Entry } from "../entries.js";

const SAMPLE_FILES = 12;
const SAMPLE_ROWS = 200;
/** So many units, at a price. */
const ORDER =
  /\b(?:buy|bought|sell|sold|(?:ver)?kauf|(?:ver)?koop|achat|vente|compra|venta) \d[\d.,]{0,20} (?:\S{1,20} ){0,4}(?:@|(?:shares|units|stk|stück)\b)/i;
/** English only: "Compra", "Achat" and "Kauf" are also what banks call a card purchase. */
const ORDER_TYPE = /^(?:buy|bought|sell|sold)$/i;
const PROCEEDS_TYPE = /^(?:sell|sold)$|dividend/i;

export function inferredType(entries: Entries, name: string, downloads: readonly Download[]): AccountType | null {
  const stated = downloads.find(({ type }) => type !== null)?.type;
  if (stated) return stated;
  const isBrokers = ({ rows, provider }: Download): boolean =>
    Boolean(rows.symbol && rows.quantity) || providerCalled(provider)?.sort === "broker";
  if (downloads.some(isBrokers) || placesOrders(entries, downloads)) return "investment";
  const named = [name, ...downloads.map(({ file }) => file.accountStem)].flatMap((text) => wordingOf(text).accounts);
  if (named.includes("savings")) return "savings";
  if (named.includes("checking")) return "checking";
  // A debit or prepaid card holds money, and a credit card owes it.
  if (downloads.some((download) => holdsMoney(entries, download))) return null;
  if (named.includes("card")) return "card";
  const thanksForPayment = (download: Download): boolean =>
    download.entries.some((entry) => entries.sign[entry] > 0 && entries.wording(entry).payment === "thanks");
  return downloads.some(thanksForPayment) || livesOnPayments(entries, downloads) ? "card" : null;
}

function holdsMoney(entries: Entries, { entries: own }: Download): boolean {
  return [0, own.length >>> 1, own.length - 1].every((place) => (entries.balance(own[place]) ?? 0n) > 0n);
}

function sampleOf(downloads: readonly Download[]): Entry[] {
  return downloads.slice(0, SAMPLE_FILES).flatMap((download) => [...download.entries.subarray(0, SAMPLE_ROWS)]);
}

/** A broker's cash account, with no column for units. A bank account may buy a fund too, but only now and then. */
function placesOrders(entries: Entries, downloads: readonly Download[]): boolean {
  const rows = sampleOf(downloads);
  const typeOf = (entry: Entry): string => entries.coded(entry, "type");
  // Where nothing is ever sold or paid out, "Buy" may be a bank's word for shopping.
  const hasProceeds = rows.some((entry) => PROCEEDS_TYPE.test(typeOf(entry)));
  const isOrder = (entry: Entry): boolean =>
    ORDER.test(entries.description(entry)) || (hasProceeds && ORDER_TYPE.test(typeOf(entry)));
  return rows.filter(isOrder).length * 6 >= rows.length;
}

/** Nearly every row is a purchase, and most of the money comes in as a "payment" from nobody. */
function livesOnPayments(entries: Entries, downloads: readonly Download[]): boolean {
  const rows = sampleOf(downloads);
  const credits = rows.filter((entry) => entries.sign[entry] > 0);
  if (credits.length * 4 > rows.length) return false;
  const payments = credits.filter((entry) => {
    const { payment, nature } = entries.wording(entry);
    return payment !== null && nature === null && partyWords(entries.description(entry)).length === 0;
  });
  return (
    new Set(payments.map((entry) => entries.date[entry])).size >= 2 && entries.sum(payments) * 2n > entries.sum(credits)
  );
}
