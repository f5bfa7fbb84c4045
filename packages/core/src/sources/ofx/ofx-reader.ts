import type { AccountType } from "../../saved/settings.js";
import type { Day } from "../../values/calendar.js";
import { type Decimal, negate } from "../../values/decimal.js";
import { balanceLabelOf, mayNamePayment } from "../../words/tables/vocabulary.js";
import { UnreadableFile } from "../limits.js";
import type { Row } from "../rows-builder.js";
import type { Draft } from "../sections/draft.js";
import { isRepaidByNegatives, newSection, type Section } from "../sections/section.js";
import { settleInversion, settleMark, settleOrder } from "../sections/settle-formats.js";
import { lineCounter, MAX_RECORD_SHOWN, textReader } from "../sections/text-file.js";
import { parseDay } from "../table/dates/parse-date.js";
import { currencyNamed } from "../table/money/currency-names.js";
import { parseAmount } from "../table/money/parse-amount.js";
import { ACCOUNTS, type OfxRecord, ofxRecordsOf, STATEMENTS, tagsOf } from "./ofx-records.js";
import { type OfxContext, ofxDay, ofxRow } from "./ofx-rows.js";

const ACCOUNT_TYPES: Readonly<Record<string, AccountType>> = {
  CCSTMTRS: "card",
  INVSTMTRS: "investment",
  LOANSTMTRS: "loan",
  CHECKING: "checking",
  SAVINGS: "savings",
  MONEYMRKT: "savings",
  CD: "savings",
  CREDITLINE: "card",
  CREDITCARD: "card",
};

/** Types of transaction that only ever take money out, and that only ever bring it in. */
const OUTGOING = ["Debit", "Check", "Fee", "Direct debit", "Pos", "Payment", "Atm", "Cash", "Standing order"];
const INCOMING = ["Credit", "Deposit", "Direct deposit"];

export const ofxReader = textReader({
  name: "an OFX statement",
  endings: ["ofx", "qfx", "qbo"],
  recognises: (start) => /^OFXHEADER\s*:|<\?OFX\s|(?:^|>|\n)\s*<(?:\w+:)?OFX[\s>]/i.test(start),
  parse,
  recordAt(text, offset) {
    const tags = [...tagsOf(text.slice(offset, offset + MAX_RECORD_SHOWN))];
    const end = tags.findIndex(({ name }, place) => place > 0 && name === tags[0].name);
    return tags
      .slice(0, end < 0 ? undefined : end)
      .flatMap(({ name, text: value }) => (value ? `<${name}>${value}` : []));
  },
});

function parse(text: string, draft: Draft): void {
  const securities = new Map<string, OfxRecord>();
  const contents: { section: Section; records: OfxRecord[] }[] = [];
  for (const record of ofxRecordsOf(text)) {
    const { name, fields } = record;
    if (name === "STATUS") {
      if (fields.get("SEVERITY") === "ERROR")
        draft.fail(
          draft.place(record.line, 0),
          name,
          fields.get("CODE") ?? "",
          "The bank sent an error in place of a statement.",
        );
    } else if (name === "SECINFO") securities.set(fields.get("UNIQUEID") ?? "", record);
    else {
      const isAnotherAccount = ACCOUNTS.includes(name) && contents.at(-1)?.section.account;
      if (STATEMENTS.includes(name) || isAnotherAccount || contents.length === 0)
        contents.push({ section: newSection(ACCOUNT_TYPES[name]), records: [] });
      const { section, records } = contents[contents.length - 1];
      if (name === "CURDEF") section.currency = currencyNamed(fields.get(name) ?? "") ?? "";
      else if (ACCOUNTS.includes(name)) {
        section.account = fields.get("ACCTID") ?? "";
        section.type ??= ACCOUNT_TYPES[fields.get("ACCTTYPE")?.toUpperCase() ?? ""] ?? null;
      } else if (!STATEMENTS.includes(name)) records.push(record);
    }
  }
  if (contents.length === 0)
    throw new UnreadableFile("It is an OFX file that holds no statement, or is cut short. Download it again.");
  for (const { section } of contents) draft.sections.push(section);
  if (!/<\/(?:\w+:)?OFX>(?![^]*<\w)/i.test(text.slice(-2048))) draft.cutAt(lineCounter(text)(text.length));

  const amounts = contents.flatMap(({ records }) =>
    records.flatMap(({ fields }) => fields.get("TRNAMT") ?? fields.get("TOTAL") ?? []),
  );
  // OFX groups no thousands, though some banks do: without a comma anywhere, the point of `1.250` starts a fraction.
  const mark = amounts.some((amount) => amount.includes(",")) ? settleMark(draft, amounts) : ".";
  // One file may have a point in its amounts and a comma in its balance.
  const numberOf = (value: string = ""): Decimal | undefined => {
    const printed = parseAmount(value, mark) ?? parseAmount(value, mark === "." ? "," : ".");
    return printed && !printed.flow ? { units: printed.units, scale: printed.scale } : undefined;
  };
  // The standard has the year first, and a few banks write their country's dates all the same.
  const local = contents.flatMap(({ records }) =>
    records.flatMap(({ fields }) => fields.get("DTPOSTED")?.match(/^\d\d\/\d\d\/\d{4}/) ?? []),
  );
  const order = local.length > 0 ? settleOrder(draft, local) : undefined;
  const dayOf = (value: string = ""): Day | undefined =>
    ofxDay(value) ?? (order && parseDay(value.slice(0, 10), order, false));
  for (const { section, records } of contents) fill(section, records, { numberOf, dayOf, securities }, draft);
  settleDirection(draft);
}

function fill(section: Section, records: readonly OfxRecord[], context: OfxContext, draft: Draft): void {
  const corrected = new Set(records.flatMap(({ fields }) => fields.get("CORRECTFITID") ?? []));
  for (const record of records.filter(({ name }) => name !== "LEDGERBAL")) {
    const { fields, line, offset, isBroken, name } = record;
    const place = draft.place(line, offset);
    if (isBroken || name === "TRNAMT" || name === "DTTRADE") {
      draft.fail(place, null, "", "This transaction is not whole: a tag that starts or ends it is missing.");
      continue;
    }
    const row = ofxRow(record, place, context);
    const isCorrected = corrected.has(fields.get("FITID") ?? "") && !fields.has("CORRECTFITID");
    if (typeof row === "string")
      draft.fail(place, row, fields.get(row) ?? "", `Its ${row} is missing or cannot be read.`);
    // Some banks list each day's balance as if it were a transaction.
    else if (balanceLabelOf(row.description) && !mayNamePayment(row.description)) draft.otherRecords++;
    else draft.add(section, isCorrected ? { ...row, isNotPosted: true } : row);
  }
  const ledger = records.find(({ name, isBroken }) => name === "LEDGERBAL" && !isBroken);
  const [amount, day] = [context.numberOf(ledger?.fields.get("BALAMT")), context.dayOf(ledger?.fields.get("DTASOF"))];
  // Nothing says whether a balance holds the rows that are dated after it.
  if (ledger && amount && day !== undefined && section.rows.every((row) => row.isNotPosted || row.date <= day))
    section.closing = { day, amount, line: ledger.line };
}

/** The sign of an amount is its direction, but a few banks print debits as positive. */
function settleDirection(draft: Draft): void {
  const isDoubtful = (section: Section): boolean => {
    const { rows } = section;
    const debits = rows.filter(({ type }) => OUTGOING.includes(type ?? ""));
    // A card's "Payment" comes in, and so may the refund of a fee.
    const isPlainDebit = ({ type, amount }: Row): boolean =>
      /^(Debit|Pos|Check|Atm)$/.test(type ?? "") && amount.units > 0n;
    if (section.type === "card" && isRepaidByNegatives(section)) return true;
    return debits.some(isPlainDebit) && debits.every(({ amount }) => amount.units >= 0n) && !rows.some(isPaidOut);
  };
  const isPaidOut = ({ type, amount }: Row): boolean => amount.units < 0n && !INCOMING.includes(type ?? "");
  const doubtful = draft.sections.filter(isDoubtful);
  if (
    !settleInversion(
      draft,
      doubtful.length > 0 ? "Its purchases are positive, which in OFX means money in." : undefined,
    )
  )
    return;
  const isOwnAnswer = doubtful.length === 0 && draft.decide().instructions.direct.includes("sign");
  for (const { rows } of isOwnAnswer ? draft.sections : doubtful) {
    const isUnsigned = rows.every(({ amount }) => amount.units >= 0n);
    rows.forEach((row, index) => {
      if (!isUnsigned || !INCOMING.includes(row.type ?? "")) rows[index] = { ...row, amount: negate(row.amount) };
    });
  }
}
