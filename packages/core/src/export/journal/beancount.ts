import { formatDay } from "../../values/calendar.js";
import { formatDecimal } from "../../values/decimal.js";
import { fold } from "../../values/text.js";
import { oneLine } from "../one-line.js";
import { aligned, type JournalDialect, type JournalPosting } from "./journal.js";
import { INVESTMENTS, REALISED_GAINS } from "./names.js";

const KEYWORDS = new Set(["TRUE", "FALSE", "NULL"]);

function string(text: string): string {
  return `"${oneLine(text).replace(/["\\]/g, "\\$&")}"`;
}

function joinedByDashes(text: string, word: RegExp): string {
  return text.match(word)?.join("-") ?? "";
}

function postingLines({ account, amount, totalPrice, isInLots, source, purpose }: JournalPosting): string[] {
  const line = `  ${aligned(account, formatDecimal(amount.quantity))} ${amount.commodity}`;
  const total = totalPrice && `${formatDecimal(totalPrice.quantity)} ${totalPrice.commodity}`;
  if (isInLots)
    return amount.quantity.units > 0n ? [`${line} {{${total}}}`] : [`${line} {} @@ ${total}`, `  ${REALISED_GAINS}`];
  const lines = [total ? `${line} @@ ${total}` : line];
  if (purpose) lines.push(`    purpose: ${string(purpose)}`);
  if (!source) return lines;
  lines.push(`    id: ${string(source.id)}`, `    file: ${string(source.file)}`, `    line: ${source.line}`);
  if (source.posted !== null) lines.push(`    posted: ${formatDay(source.posted)}`);
  return lines;
}

function isTag(text: string): boolean {
  return /^[\w/.-]+$/.test(text);
}

export const beancount: JournalDialect = {
  segment(text) {
    // In Hindi or Thai, a vowel is a mark on its consonant.
    const name = joinedByDashes(text.normalize("NFC"), /[\p{L}\p{Nd}][\p{L}\p{M}\p{Nd}]*/gu) || "Unnamed";
    const capitalised = name.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase().replace(/\p{M}/gu, ""));
    // A name must start with a capital or a digit, and many scripts have no capitals.
    return /^[\p{Lu}\p{Nd}]/u.test(capitalised) ? capitalised : `X-${capitalised}`;
  },

  commodity(text) {
    const name = joinedByDashes(fold(text).toUpperCase(), /[A-Z\d]+(?:\.[A-Z\d]+)*/g) || "UNNAMED";
    return /^[A-Z]/.test(name) && !KEYWORDS.has(name) ? name : `X-${name}`;
  },

  options: (currencies) => currencies.map((currency) => `option "operating_currency" ${string(currency)}`),

  declare: (firstDay, accounts, commodities) => [
    ...[...commodities.keys()].map((name) => `${formatDay(firstDay)} commodity ${name}`),
    "",
    ...accounts.map((account) => `${formatDay(firstDay)} open ${account}${account === INVESTMENTS ? ' "FIFO"' : ""}`),
  ],

  transaction({ day, payee = "", description, tags = [], needsAttention, postings }) {
    const title = [...(payee === "" ? [] : [payee]), description].map(string);
    const hashtags = tags.filter(isTag).map((tag) => `#${tag}`);
    const otherTags = tags.filter((tag) => !isTag(tag));
    return [
      [formatDay(day), needsAttention ? "!" : "*", ...title, ...hashtags].join(" "),
      ...(otherTags.length > 0 ? [`  other_tags: ${string(otherTags.join(", "))}`] : []),
      ...postings.flatMap(postingLines),
    ];
  },

  price: ({ day, commodity, price }) =>
    `${formatDay(day)} price ${commodity}  ${formatDecimal(price.quantity)} ${price.commodity}`,
  keepsLots: true,

  // Beancount checks a balance as its day starts, and forgives a cent unless it is told not to.
  assertion: ({ day, account, amount }) => [
    `${formatDay(day + 1)} balance ${account}  ${formatDecimal(amount.quantity)} ~ 0 ${amount.commodity}`,
  ],
};
