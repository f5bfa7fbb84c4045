import { lazy } from "../values/lazy.js";
import { COMMON_CURRENCIES, JOINERS, LEGAL_FORMS, MOVING_WORDS, PROCESSORS, TAILS } from "./payees/bank-words.js";
import { PhraseMatcher, spacedWords } from "./phrase-matcher.js";
import { MONTHS } from "./tables/months.js";
import { combinations, entriesOf, setOf } from "./word-list.js";

/** Words that announce the number of an invoice or a bill. */
export const INVOICE_LABELS =
  setOf(`inv, invs, invoice, invoices, invno, bill, bills, re, rg, rn, rnr, renr, rgnr, rech,
  rechn, rechnung, rechnungen, rechnungsnr, rechnungsnummer, beleg, belegnr, fa, fac, fact, facture, factures, factura,
  facturas, fra, fras, fatt, fattura, fatture, ft, fatura, nf, factuur, facturen, factuurnr, factuurnummer, faktura,
  fakturanr, faktury, fakt, fv, lasku, arve, számla, vs, ocr, kid, viite, счет, счету`);

/** Words that may stand between such a label and the number. */
export const NUMBER_WORDS = setOf(`no, nos, nr, n, num, number, nummer, numero, nro`);

/** Words that announce some other number, which may equal an invoice's by chance. */
export const OTHER_LABELS = setOf(`po, order, card, crd, account, acct, acc, customer, cust, client, policy, contract,
  mandate, store, branch, unit, flat, cheque, chq, check, kd, kdnr, kunde, kundennr, kundennummer, auftrag, bestellung,
  vertrag, karte, konto, commande, carte, pedido, cliente, ordine, klant, klantnr`);

/** Words that many names hold, so that they tell nobody apart and are the first that a bank leaves out. */
export const GENERIC_WORDS =
  setOf(`holding, holdings, group, gruppe, groupe, grupo, groep, services, service, solutions,
  partners, partnership, associates, international, intl, enterprises, trading, practice, uk, us, usa, europe,
  deutschland, sons, söhne, fils, hijos, cie, spa, snc, vof, gbr, eurl, sasu, cic, sp, zoo, mr, mrs, ms, miss, dr, prof,
  herr, frau, mme, sr, sra, firma, ste, societe, ets, grp, hldg, hldgs, svc, svcs, srvcs, solns, ptnrs, assoc, assocs,
  brothers, bros`);

/** Words that belong to a name, but on their own point to nobody. */
export const EVERYDAY_WORDS = setOf(`first, north, south, east, west, city, county, state, central, national, global,
  united, general, royal, home, grant, loan, rent, salary, savings, capital, business, office, market`);

/** Words that banks and people drop from a name at will. */
export const SILENT_WORDS = setOf(
  `and, und, u, et, y, e, en, och, og, the, of, de, du, des, la, le, del, di, van, von`,
);

const MORE_BANK_WORDS = `fps, fp, cr, dr, in, out, incoming, outgoing, inward, received, paid, pay, pmts, payments, wire,
  swift, remittance, remit, thanks, thank, you, cash, cheque, part, partial, balance, final, rest, instalment, inst, emis,
  auftraggeber, empfänger, eingang, name, naam, trtp, remi, notprovided, ordenante, inbetalning, bankgiro, bg, orig, org,
  interest, zinsen`;

/** Words of a bank line that are no part of anyone's name. */
export const FILLER_WORDS: ReadonlySet<string> = new Set([
  ...[...entriesOf(MOVING_WORDS), ...TAILS.patterns.map(({ text }) => text)].flatMap(
    (text) => text.match(/\S{2,}/g) ?? [],
  ),
  ...entriesOf(MORE_BANK_WORDS),
  ...[JOINERS, MONTHS, COMMON_CURRENCIES, LEGAL_FORMS, GENERIC_WORDS].flatMap((words) => [...words]),
  ...[INVOICE_LABELS, NUMBER_WORDS, OTHER_LABELS].flatMap((words) => [...words]),
]);

const PAYOUT_WORDS = setOf(`payout, payouts, settlement, merchant, auszahlung, uitbetaling, versement`);

/** Whether a payer is one that passes on many people's money. */
export function isGoBetween(payer: string): boolean {
  return payer.split(" ").some((word) => PROCESSORS.has(word) || PAYOUT_WORDS.has(word));
}

/** Finds the first of the stems that starts a word of a text. `a|b` is either word. */
function stems(table: string): (text: string) => string | undefined {
  const spellings = (entry: string): string[] =>
    combinations(entry.split(" ").map((word) => word.split("|").map((choice) => ` ${choice}`)));
  const matcher = lazy(
    () =>
      new PhraseMatcher(
        entriesOf(table)
          .flatMap(spellings)
          .map((text) => ({ text, value: true })),
      ),
  );
  return (text) => matcher().inWords(text).at(0)?.text;
}

const disputeIn =
  stems(`disput, contest, not agreed, disagree, query, queried, queries, querying, complain, withh, held back,
    holding back, deduct, short pa|deliver, shortpa, shortdeliver, damaged, defect, faulty, broken, missing items, not delivered,
    not received, overcharg, overbill, refus, reject, challeng, objects, objected, unhappy, will not pay, won t pay,
    wrong rate|price|quantit|item|size, retention, questions, questioned, dissatisf, not happy|accepted|approved,
    never arrived|came|delivered|received|ordered|agreed, did|does|do|has|have|was|were not arriv|agree|accept|order|match|work,
    didn|doesn|don|hasn|haven|wasn|weren t arriv|agree|accept|order|match|work,
    not ordered|authorised|authorized|completed|finished, not as ordered|agreed|described|quoted, differs, was|were|is|are wrong|missing,
    poor|bad quality|work, quality issue|problem|concern, substandard, unsatisf, shortage, undelivered, out of scope,
    charged|billed twice, double charg|bill, doublecharg, doublebill, too high|expensive, price|prices|pricing|billing error, snag,
    incorrect, incomplete, late delivery, delivered late, penalt, returned, claims, argu, unstimmig, fehlerhaft,
    nicht anerkannt|vereinbart|geliefert, minderung, differend, non conforme, malfacon, no conforme|acepta, defeit,
    divergenc, oneens, oenig, uenig, niezgod, strittig, umstritten, bestritten, bestreitet, streit, reklam,
    mangel, maengel, beanstand, gekürzt, kürzung, einbehalt, abzug, beschädigt, widerspruch, litig, réclam, désaccord,
    retenue, endommag, desacuerdo, discrepan, impugna, dañad, danneggiat, difett, geschil, betwist, klacht, beschadigd,
    ingehouden, tvist, bestrid, omtvist, indsigelse, riita, sporn, оспор, претенз`);
const DENIAL = / (?:no|not|never|without|keine?|ohne|nicht|sans|pas de|aucune?|sin|geen|niet|ingen)(?: in| longer)?$/;

/** Whether a note gives a reason for paying less. "Sent by email" gives none, and neither does "no dispute". */
export function explainsShortfall(note: string): boolean {
  const found = disputeIn(note);
  const [before] = note
    .split(/[.,;!]/)
    .map(spacedWords)
    .flatMap((clause) => (found && clause.includes(found) ? clause.split(found) : []));
  return found !== undefined && !DENIAL.test(before ?? "");
}

const partPaymentIn =
  stems(`part|partial pay|pmt|pymt, partpay, partialpay, instal, on account, teilzahlung, teilbetrag, anzahlung, abschlag, acompte,
    partiel, pago parcial, a cuenta, acconto, deelbetaling, aanbetaling, delbetal`);

export function saysPartPayment(text: string): boolean {
  return partPaymentIn(text) !== undefined;
}

const voidIn =
  stems(`void, draft, cancel, deleted, entwurf, storniert, brouillon, annul, anulad, borrador, bozza, rascunho, geannuleerd,
    utkast, makuler, mitätöi`);
const creditNoteIn =
  stems(`credit note, creditnote, credit memo, vendor|supplier credit, gutschrift, avoir, nota de|di crédito, creditnota,
    creditfactuur, kreditfaktura, kreditnota, hyvityslasku`);

const itemIn = stems(`line, item, position, ligne, linea, riga, regel`);

export function namesItemAmount(header: string): boolean {
  return itemIn(header) !== undefined;
}

export function isVoid(status: string): boolean {
  return voidIn(status) !== undefined;
}

export function isCreditNote(type: string): boolean {
  return creditNoteIn(type) !== undefined;
}
