import type { AccountType } from "../../saved/settings.js";
import { type Decimal, negate } from "../../values/decimal.js";
import { balanceLabelOf } from "../../words/tables/vocabulary.js";
import { UnreadableFile } from "../limits.js";
import type { Draft } from "../sections/draft.js";
import { isRepaidByNegatives, newSection, type Section } from "../sections/section.js";
import { settleInversion, settleMark, settleOrder } from "../sections/settle-formats.js";
import { lineCounter, MAX_RECORD_SHOWN, textReader } from "../sections/text-file.js";
import { parseDay } from "../table/dates/parse-date.js";
import { parseAmount } from "../table/money/parse-amount.js";
import { amountTextOf, dateTextOf, type QifRecord, qifRecordsOf, valueOf, valuesOf } from "./qif-records.js";
import { accountIn, bankRow, investmentRows } from "./qif-rows.js";

const ACCOUNT_TYPES = new Map<string, AccountType>([
  ["ccard", "card"],
  ["cash", "cash"],
  ["invst", "investment"],
  ["port", "investment"],
  ["oth l", "loan"],
]);
/** Lists that hold no transactions. Any other does, since some banks name the type in their own language. */
const OTHER_LISTS = /^(cat|class|tag|memorized|security|prices|budget|invitem|template|payee)\b/;

export const qifReader = textReader({
  name: "a QIF statement",
  endings: ["qif"],
  recognises: (start) =>
    /^!(Type|Account|Option|Clear)\b/i.test(start) || /^D ?\d.{4,12}[\r\n]+(?:[A-Z$].*[\r\n]+){1,9}\^/.test(start),
  parse,
  recordAt: (text, offset) => qifRecordsOf(text.slice(offset, offset + MAX_RECORD_SHOWN)).next().value?.lines ?? [],
});

function parse(text: string, draft: Draft): void {
  const contents = sectionsIn(text);
  if (contents.length === 0)
    throw new UnreadableFile("It is a QIF file that holds no transactions, or is cut short. Export it again.");
  for (const { section } of contents) draft.sections.push(section);
  const all = contents.flatMap(({ records }) => records);
  const order = settleOrder(draft, all.map(dateTextOf));
  const mark = settleMark(draft, all.map(amountTextOf));
  const numberOf = (value: string): Decimal | undefined => {
    const printed = parseAmount(value, mark);
    return printed && !printed.flow ? { units: printed.units, scale: printed.scale } : undefined;
  };

  for (const { section, records } of contents)
    for (const record of records) {
      const place = draft.place(record.line, record.offset);
      const [dateText, amountText] = [dateTextOf(record), amountTextOf(record)];
      const [date, amount] = [parseDay(dateText, order, true), numberOf(amountText)];
      const isInvestment = section.type === "investment";
      // Some banks leave out the last ^, so a record whose lines are whole still counts.
      if (!record.isEnded && !text.endsWith("\n")) continue;
      if (valuesOf(record, "D").length > 1 || valuesOf(record, "T").length > 1)
        draft.fail(place, null, "", "This record has two dates or amounts: a ^ between two is missing.");
      else if (date === undefined) draft.fail(place, "D", dateText, "This is no date in the format of the others.");
      else if (!amount && (amountText !== "" || !isInvestment))
        draft.fail(place, "T", amountText, "This is no amount in the format of the others.");
      else if (amount && record === records[0] && isOpening(record)) {
        section.opening = { day: date, amount, line: record.line };
        draft.otherRecords++;
      } else {
        const rows = isInvestment
          ? investmentRows(record, amount, numberOf(valueOf(record, "Q")))
          : amount && [bankRow(record, amount)];
        if (!rows) draft.fail(place, "N", valueOf(record, "N"), "This action is unknown, or lacks its amount.");
        for (const row of rows ?? []) draft.add(section, { ...place, ...row, date });
      }
    }
  if (!/\^\s*$/.test(text.slice(-1000))) draft.cutAt(lineCounter(text)(text.length));
  settleDirection(draft);
}

function isOpening(record: QifRecord): boolean {
  return balanceLabelOf(valueOf(record, "P")) === "opening";
}

function sectionsIn(text: string): { section: Section; records: QifRecord[] }[] {
  const contents = new Map<string, { section: Section; records: QifRecord[] }>();
  let [account, list] = ["", ""];
  for (const record of qifRecordsOf(text)) {
    if (record.list === "account") [account, list] = [valueOf(record, "N"), ""];
    if (record.list === "account" || OTHER_LISTS.test(record.list)) continue;
    // Quicken names the account as the category of its opening balance.
    if (isOpening(record) && (account === "" || list !== "")) account = accountIn(valueOf(record, "L")) ?? account;
    list = record.list;
    const own = contents.get(account) ?? { section: { ...newSection(ACCOUNT_TYPES.get(list)), account }, records: [] };
    contents.set(account, own).get(account)?.records.push(record);
  }
  return [...contents.values()];
}

/** Money out is negative in QIF, but some card issuers print purchases as positive. */
function settleDirection(draft: Draft): void {
  const doubtful = draft.sections.filter((section) => {
    const { type, rows } = section;
    const negative = rows.filter(({ amount }) => amount.units < 0n);
    return (
      (type !== "investment" && isRepaidByNegatives(section)) ||
      (type === "card" && rows.length > 2 && negative.length * 3 < rows.length)
    );
  });
  const doubt = doubtful.length > 0 ? "It looks like a card's export whose purchases are positive." : undefined;
  if (!settleInversion(draft, doubt)) return;
  for (const { rows } of doubtful.length > 0 ? doubtful : draft.sections)
    rows.forEach((row, index) => (rows[index] = { ...row, amount: negate(row.amount) }));
}
