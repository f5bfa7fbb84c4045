import { checkedDay, civilDate, type Day, daysInMonth } from "../../values/calendar.js";
import { type Decimal, negate, parseDecimal } from "../../values/decimal.js";
import { smallInteger } from "../../values/small-integer.js";
import { UnreadableFile } from "../limits.js";
import type { Draft } from "../sections/draft.js";
import { joinedText, newSection, type Section } from "../sections/section.js";
import { lineCounter, MAX_RECORD_SHOWN, textReader } from "../sections/text-file.js";
import { detailsIn } from "./mt940-details.js";

interface Field {
  readonly tag: string;
  readonly value: string;
  readonly line: number;
  readonly offset: number;
}

/** Only the standard's tags, since a wrapped line of text may start with a time such as `:12:`. `@@` is an old line end. */
const TAG = /(?:^[^\w\n:]?|@@|\{4:):(13D?|2[01]|25P?|28C?|34F|6[02][FM]?|6[145]|86|90[CD]|NS):/gm;
const MESSAGE_END = /\n(?:-[}\p{Cc}]|-(?:XXX)?[ \t]*(?:\n|$)|\{1:|(?![\t\n])\p{Cc}|:940:)[^]*$/u;
const AMOUNT = String.raw`(\d{1,20})(?:[,.](\d{0,6}))?`;
const BALANCE = new RegExp(String.raw`^([CD]) ?(\d{6})([A-Z]{3})? ?(-?)${AMOUNT}(?![\d,.])`);
/** Value date, booking day, mark, the currency's third letter, amount, and the letter that starts the type. */
const ENTRY = new RegExp(
  String.raw`^(\d{6})(\d{4})? {0,4}(R?[CD])(?:[A-Z]{3}|[A-Z])? ?(-?)${AMOUNT}(?=[A-Z ]|$)(?:.{4})?(.*)`,
);

export const mt940Reader = textReader({
  name: "an MT940 statement",
  endings: ["sta", "mt940", "940", "940s", "mta", "swi"],
  recognises: (start) =>
    /(?:^\W?|@@|\{4:):2[05]:[^]*:(?:28C?|60[FM]?|61):/m.test(start) || /^(:20:|\{1:F01|:940:)/.test(start),
  parse,
  recordAt(text, offset) {
    const fields = fieldsOf(text.slice(offset, offset + MAX_RECORD_SHOWN));
    return [fields[0], ...notesAfter(fields, 0)].map(({ tag, value }) => `:${tag}:${value}`);
  },
});

function fieldsOf(text: string): Field[] {
  const lineAt = lineCounter(text);
  const starts = Array.from(text.matchAll(TAG), (match) => [match[1], match.index, match[0].length] as const);
  return starts.map(([tag, offset, length], place) => {
    const value = text.slice(offset + length, starts.at(place + 1)?.[1]).replaceAll("@@", "\n");
    return { tag, offset, line: lineAt(offset), value: value.replace(MESSAGE_END, "").trim() };
  });
}

function notesAfter(fields: readonly Field[], place: number): Field[] {
  let end = place + 1;
  while (fields.at(end)?.tag === "86" || fields.at(end)?.tag === "NS") end++;
  return fields.slice(place + 1, end);
}

function parse(text: string, draft: Draft): void {
  const fields = fieldsOf(text);
  if (fields.some(({ tag }) => tag === "34F") && !fields.some(({ tag }) => tag.startsWith("60")))
    throw new UnreadableFile(
      "It is an MT942 interim report, whose entries are not final. Download the MT940 statement.",
    );
  let section: Section | undefined;
  let [account, isAwaited] = ["", true];
  for (const [place, field] of fields.entries()) {
    const { tag, value, line, offset } = field;
    const broken = (message: string): void => draft.fail(draft.place(line, offset), `:${tag}:`, value, message);
    if (tag === "20") isAwaited = true;
    else if (tag.startsWith("25"))
      account = value
        .split("\n")[0]
        .replace(/^\/|(?<=\d) ?[A-Z]{3}$/g, "")
        .trim();
    else if (tag.startsWith("60")) {
      if (section) broken("The statement before this one has no closing balance, so rows may be missing.");
      draft.sections.push((section = { ...newSection(), account }));
      if (!takeBalance(section, "opening", field)) broken("This is no balance.");
    } else if (tag.startsWith("62")) {
      if (!section) draft.sections.push((section = { ...newSection(), account }));
      if (!takeBalance(section, "closing", field)) broken("This is no balance.");
      // 62M ends a page, and the statement goes on.
      [section, isAwaited] = [undefined, tag === "62M"];
    } else if (tag === "61") {
      if (!section) {
        broken("No opening balance comes before this entry, so rows may be missing.");
        draft.sections.push((section = { ...newSection(), account }));
      }
      // The last field of a cut file may have lost digits.
      if (place < fields.length - 1 && !takeEntry(section, field, notesAfter(fields, place), draft))
        broken("This is no entry: it needs a date, C or D, and an amount.");
    }
  }
  if (draft.sections.length === 0)
    throw new UnreadableFile("It is an MT940 file that holds no statement, or is cut short. Download it again.");
  if (section || isAwaited) draft.cutAt(lineCounter(text)(text.length));
}

function takeBalance(section: Section, end: "opening" | "closing", { value, line }: Field): boolean {
  const parts = BALANCE.exec(value);
  if (!parts) return false;
  section.currency ||= parts.at(3) ?? "";
  // The first statement of an account may open on the day 000000.
  const day = swiftDay(parts[2]);
  if (day !== undefined) section[end] = { day, line, amount: amountOf(parts[1] === "D", parts[5], parts.at(6)) };
  return true;
}

function takeEntry(section: Section, { value, line, offset }: Field, notes: readonly Field[], draft: Draft): boolean {
  const [first, ...more] = value.split("\n");
  const parts = ENTRY.exec(first);
  const valueDay = parts ? swiftDay(parts[1]) : undefined;
  if (!parts || valueDay === undefined) return false;
  const [, , booked = "", mark, minus, whole, fraction, references] = parts;
  const date = /[1-9]/.test(booked) ? nearestDay(booked, valueDay) : valueDay;
  if (date === undefined) return false;
  // The reversal of a credit takes money out. Some banks write a reversal as a minus instead.
  const isOut = (mark === "D" || mark === "RC") !== (minus === "-");
  const texts = notes.map((note) => (note.tag === "86" ? note.value : note.value.replace(/^\d\d/gm, "")));
  const details = detailsIn(texts.join("\n"));
  draft.add(section, {
    ...draft.place(line, offset),
    ...details,
    date,
    amount: amountOf(isOut, whole, fraction),
    description: details.description || joinedText(more.join(" "), references.replace("NONREF", "")),
  });
  return true;
}

function amountOf(isNegative: boolean, whole: string, fraction: string | undefined): Decimal {
  const size = parseDecimal(fraction ? `${whole}.${fraction}` : whole);
  return isNegative ? negate(size) : size;
}

/** Banks that count 30 days to each month write 30 February. */
function dayIn(year: number, monthAndDay: string): Day | undefined {
  const [month, day] = [smallInteger(monthAndDay.slice(0, 2)), smallInteger(monthAndDay.slice(2))];
  return checkedDay(year, month, month === 2 && day <= 30 ? Math.min(day, daysInMonth(year, 2)) : day);
}

function swiftDay(digits: string): Day | undefined {
  const year = smallInteger(digits.slice(0, 2));
  return dayIn(year + (year < 80 ? 2000 : 1900), digits.slice(2));
}

/** The booking day has no year, and may lie across New Year from the value date. */
function nearestDay(monthAndDay: string, near: Day): Day | undefined {
  const { year } = civilDate(near);
  const days = [year, year - 1, year + 1].flatMap((candidate) => dayIn(candidate, monthAndDay) ?? []);
  return days.toSorted((a, b) => Math.abs(a - near) - Math.abs(b - near)).at(0);
}
