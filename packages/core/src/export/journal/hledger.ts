import { formatDay } from "../../values/calendar.js";
import { formatDecimal } from "../../values/decimal.js";
import { oneLine } from "../one-line.js";
import { aligned, type Amount, type JournalDialect, type JournalPosting } from "./journal.js";

/** Two spaces end an account's name, and a semicolon starts a comment. The format has no escape for either. */
function plain(text: string): string {
  return oneLine(text).replace(/\s+/g, " ").replaceAll(";", ",");
}

/** A comma would end the tag, and a date in brackets would move the posting to that day. */
function tagValue(text: string): string {
  return oneLine(text).replace(/[%,[\]]/g, encodeURIComponent);
}

function quoted(commodity: string): string {
  return /^[A-Z]+$/.test(commodity) ? commodity : `"${commodity}"`;
}

function amountText({ quantity, commodity }: Amount): string {
  return `${formatDecimal(quantity)} ${quoted(commodity)}`;
}

function postingLine({ account, amount, totalPrice, source, purpose }: JournalPosting): string {
  let line = `    ${aligned(account, formatDecimal(amount.quantity))} ${quoted(amount.commodity)}`;
  if (totalPrice) line += ` @@ ${amountText(totalPrice)}`;
  if (!source) return purpose ? `${line}  ; purpose:${tagValue(purpose)}` : line;
  const posted = source.posted === null ? "" : `, posted:${formatDay(source.posted)}`;
  return `${line}  ; id:${source.id}, file:${tagValue(source.file)}, line:${source.line}${posted}`;
}

export const hledger: JournalDialect = {
  segment: (text) => plain(text) || "Unnamed",
  commodity: (text) => plain(text).replaceAll('"', "'") || "UNNAMED",

  options: () => ["decimal-mark ."],

  declare: (_firstDay, accounts, commodities) => [
    ...[...commodities].map(([name, places]) => `commodity 1000.${"0".repeat(places)} ${quoted(name)}`),
    "",
    ...accounts.map((account) => `account ${account}`),
  ],

  transaction({ day, payee = "", description, tags = [], needsAttention, postings }) {
    const [party, note] = [plain(payee).replaceAll("|", "/"), plain(description)];
    const title = party === "" || party === note ? note : `${party} | ${note}`;
    // After an empty code, a parenthesis is part of the description and need not be closed.
    const code = title.startsWith("(") ? "() " : "";
    return [
      `${formatDay(day)} ${needsAttention ? "!" : "*"} ${code}${title}`.trimEnd(),
      ...tags.map((tag) => `    ; tag:${tagValue(tag)}`),
      ...postings.map(postingLine),
    ];
  },

  price: ({ day, commodity, price }) => `P ${formatDay(day)} ${quoted(commodity)} ${amountText(price)}`,
  keepsLots: false,

  assertion: ({ day, account, amount }) => [
    `${formatDay(day)} * Balance at the bank`,
    `    ${aligned(account, "0")} ${quoted(amount.commodity)} = ${amountText(amount)}`,
  ],
};
