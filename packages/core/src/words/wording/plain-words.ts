import { fold } from "../../values/text.js";
import { setOf } from "../word-list.js";
import { meaningsOf } from "./meanings.js";

/** Words of a row that name nobody. */
const FILLERS =
  setOf(`from, the, for, and, via, with, online, mobile, internet, web, app, bank, banking, account, acct, ref, reference, conf, confirmation,
  transaction, number, ending, deposit, withdrawal, credit, debit, ach, ppd, sepa, electronic, external, incoming, outgoing, received,
  sent, funds, scheduled, recurring, automatic, auto, thank, you, faster, direct, standing, order, instant, mrs, miss,
  von, vom, nach, auf, konto, gutschrift, lastschrift, dauerauftrag, eingang, ausgang, einzahlung, auszahlung,
  vers, depuis, compte, recu, emis, desde, hacia, para, cuenta, conta, recibida, recibido, enviada, conto, van, naar, rekening, till, fran, fra, til`);

/** Words of a file name that tell no account from another. */
const FILE_WORDS =
  setOf(`account, accounts, acct, activity, all, bank, banking, card, cards, copy, credit, csv, data, debit, detail, details, download, export,
  exported, file, final, full, history, list, main, monthly, movements, new, old, personal, report, statement, statements, stmt, test,
  transaction, transactions, txn, umsatz, umsaetze, umsatze, umsatzanzeige, umsatzliste, kontoauszug, konto, buchungen, releve,
  operations, compte, movimientos, extracto, extrato, movimenti, transacties, mutaties, transaktioner, historia, wyciag`);

export function wordsIn(text: string): string[] {
  return fold(text.replace(/(\p{Ll})(\p{Lu}\p{Ll})/gu, "$1 $2")).match(/\p{L}{3,}/gu) ?? [];
}

/** What a row says beyond banks' own vocabulary: most likely who the other party is. */
export function partyWords(text: string): string[] {
  return wordsIn(text).filter((word) => !FILLERS.has(word) && meaningsOf(word) === 0);
}

export function accountWords(name: string): string[] {
  return wordsIn(name).filter((word) => !FILE_WORDS.has(word) && !FILLERS.has(word) && !/^x+$/.test(word));
}
