import type { XmlElement } from "@rgrove/parse-xml";
import type { AccountType } from "../../saved/settings.js";
import { UnreadableFile } from "../limits.js";
import type { Draft } from "../sections/draft.js";
import { newSection, type Section } from "../sections/section.js";
import { lineCounter, MAX_RECORD_SHOWN, textReader } from "../sections/text-file.js";
import { camtDay, camtMoney, entryRow } from "./camt-entry.js";
import { elementsAt, localName, rootOf, textUnder } from "./elements.js";

const ACCOUNT_TYPES = new Map<string, AccountType>([
  ["SVGS", "savings"],
  ["CARD", "card"],
  ["LOAN", "loan"],
]);
const MESSAGES = /<(?:\w+:)?BkToCstmr(?:Stmt|AcctRpt)\b|xsd:camt\.05[23]\./;

export const camtReader = textReader({
  name: "a CAMT statement",
  endings: ["xml", "camt", "052", "053", "c52", "c53"],
  recognises: (start) => start.startsWith("<") && MESSAGES.test(start),
  parse,
  recordAt(text, offset) {
    const [entry] = text.slice(offset, offset + MAX_RECORD_SHOWN).split(/<\/(?:\w+:)?Ntry>/);
    return entry.match(/<[^/<>][^<>]*>\s*[^<\s][^<]*/g)?.map((element) => element.trim()) ?? [];
  },
});

/** Wherever an envelope has put them. */
function statementsIn(element: XmlElement): XmlElement[] {
  if (["Stmt", "Rpt"].includes(localName(element))) return [element];
  return element.children.flatMap((child) => ("children" in child ? statementsIn(child) : []));
}

function parse(text: string, draft: Draft): void {
  const root = rootOf(text);
  const statements = root ? statementsIn(root) : [];
  if (statements.length === 0)
    throw new UnreadableFile("It is a CAMT file that holds no statement. Download it again.");
  const lineAt = lineCounter(text);
  for (const statement of statements) {
    const section = newSection(ACCOUNT_TYPES.get(textUnder(statement, "Acct/Tp/Cd")));
    section.account = textUnder(statement, "Acct/Id/IBAN", "Acct/Id/Othr/Id", "Acct/Id/BBAN", "Acct/Id/PrtryAcct/Id");
    section.currency = textUnder(statement, "Acct/Ccy").replace("XXX", "");
    draft.sections.push(section);
    takeBalances(section, elementsAt(statement, "Bal"), lineAt);
    const entries = elementsAt(statement, "Ntry");
    for (const entry of entries) {
      const place = draft.place(lineAt(entry.start), entry.start);
      const row = entryRow(entry, place);
      if (typeof row === "string")
        draft.fail(place, row, textUnder(entry, row), `Its ${row} is missing or cannot be read.`);
      else draft.add(section, row);
    }
    section.currency ||= section.rows.at(0)?.currency ?? "";
    if (section.rows.some(({ currency, isNotPosted }) => !isNotPosted && currency && currency !== section.currency))
      section.opening = section.closing = undefined;
  }
}

/** Booked balances only: an available one holds pending entries or a credit line. */
function takeBalances(section: Section, balances: readonly XmlElement[], lineAt: (offset: number) => number): void {
  const stated = balances.flatMap((balance) => {
    const [money, day] = [camtMoney(balance), camtDay(balance, "Dt")];
    const code = textUnder(balance, "Tp/CdOrPrtry/Cd", "Tp/Cd");
    return money && day !== undefined ? [{ ...money, day, code, line: lineAt(balance.start) }] : [];
  });
  section.currency ||= stated.at(0)?.currency ?? "";
  const own = stated.filter(({ currency }) => currency === section.currency || currency === "");
  const coded = (...codes: string[]): typeof own => own.filter(({ code }) => codes.includes(code));
  const interim = coded("ITBD");
  const closing = coded("CLBD").at(-1);
  const opening = coded("OPBD", "PRCD").at(0) ?? (interim.length > (closing ? 0 : 1) ? interim[0] : undefined);
  const last = closing ?? (opening === interim.at(-1) || !opening ? undefined : interim.at(-1));
  if (opening) section.opening = { day: opening.day, amount: opening.amount, line: opening.line };
  if (last) section.closing = { day: last.day, amount: last.amount, line: last.line };
}
