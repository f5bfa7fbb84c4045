import { smallInteger } from "../../values/small-integer.js";
import { lineCounter } from "../sections/text-file.js";

/**
 * An aggregate that matters, with the elements inside it by name. Those of an inner aggregate that would hide one of
 * its own are named as `ORIGCURRENCY.CURSYM`.
 */
export interface OfxRecord {
  readonly name: string;
  readonly line: number;
  readonly offset: number;
  readonly fields: Map<string, string>;
  /** It lacks its end tag, or has two amounts or dates, as where a piece of the file is lost. */
  isBroken: boolean;
}

export const STATEMENTS = ["STMTRS", "CCSTMTRS", "INVSTMTRS", "LOANSTMTRS"];
export const CASH_RECORDS = ["STMTTRN", "STMTTRNP", "LOANSTMTTRN", "CCSTMTTRN"];
export const INVESTMENT_RECORDS = [
  ...["DEBT", "MF", "OPT", "OTHER", "STOCK"].flatMap((security) => [`BUY${security}`, `SELL${security}`]),
  ..."INCOME INVEXPENSE MARGININTEREST RETOFCAP REINVEST TRANSFER SPLIT CLOSUREOPT JRNLFUND JRNLSEC".split(" "),
];
export const ACCOUNTS = ["BANKACCTFROM", "CCACCTFROM", "INVACCTFROM", "LOANACCTFROM"];

const TRANSACTIONS = new Set([...CASH_RECORDS, ...INVESTMENT_RECORDS]);
const RECORDS = new Set([...TRANSACTIONS, ...ACCOUNTS, "LEDGERBAL", "SECINFO", "STATUS"]);
const INNER = new Set(["CURRENCY", "ORIGCURRENCY", "BANKACCTTO", "CCACCTTO", ...ACCOUNTS]);
const SINGLE = new Set(["TRNAMT", "TOTAL", "DTPOSTED", "DTTRADE"]);
/** Elements that count outside any record. An amount there is what is left of a transaction. */
const LOOSE = new Set([...STATEMENTS, "CURDEF", "TRNAMT", "DTTRADE"]);
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

interface Tag {
  readonly name: string;
  readonly isEnd: boolean;
  readonly offset: number;
  readonly text: string;
}

function unescaped(text: string): string {
  return text.replace(/&(?:([a-z]{2,4})|#(\d{1,5}|x[\da-f]{1,4}));/gi, (whole, name?: string, code?: string) => {
    if (name) return ENTITIES[name.toLowerCase()] ?? whole;
    return String.fromCharCode(smallInteger(BigInt(`0${code}`).toString()));
  });
}

/** Version 1 is SGML, whose elements need no end tag, and banks leave `&` and `<` bare in both: no XML parser takes them. */
export function* tagsOf(text: string): Generator<Tag> {
  const pattern = /<(\/?)(?:\w{1,20}:)?([A-Za-z][\w.]{0,40})(?: [^<>]{0,300})?\/?>|<!\[CDATA\[|<!--/g;
  let open: Omit<Tag, "text"> | undefined;
  let [content, from] = ["", 0];
  for (let match; (match = pattern.exec(text)); from = pattern.lastIndex) {
    content += unescaped(text.slice(from, match.index));
    if (match[0].startsWith("<!")) {
      const end = text.indexOf(match[0] === "<!--" ? "-->" : "]]>", pattern.lastIndex);
      if (end < 0) return;
      if (match[0] !== "<!--") content += text.slice(pattern.lastIndex, end);
      pattern.lastIndex = end + 3;
      continue;
    }
    if (open) yield { ...open, text: content.trim() };
    [open, content] = [{ name: match[2].toUpperCase(), isEnd: match[1] === "/", offset: match.index }, ""];
  }
  // Text after the last tag may be cut short.
  if (open?.isEnd) yield { ...open, text: "" };
}

/** The records in the file's order. A loose element is a record with its own name as its one field. */
export function* ofxRecordsOf(text: string): Generator<OfxRecord> {
  const lineAt = lineCounter(text);
  let record: OfxRecord | undefined;
  let inner = "";
  // A few banks end no transaction at all, and only the end of the file shows that the last is whole.
  const endsNone = !/<\/(?:\w+:)?STMTTRN>/i.test(text) && /<\/OFX>/i.test(text.slice(-2048));
  const unended = (open: OfxRecord): OfxRecord =>
    endsNone && open.name === "STMTTRN" ? open : { ...open, isBroken: true };
  for (const { name, isEnd, offset, text: value } of tagsOf(text)) {
    const isInner = record && INNER.has(name) && TRANSACTIONS.has(record.name);
    if (isInner && value === "") inner = isEnd ? "" : `${name}.`;
    else if (isEnd && name === record?.name) {
      yield record;
      record = undefined;
    } else if (isEnd) continue;
    else if ((RECORDS.has(name) && value === "") || STATEMENTS.includes(name) || (!record && LOOSE.has(name))) {
      if (record) yield unended(record);
      const started = { name, line: lineAt(offset), offset, fields: new Map([[name, value]]), isBroken: false };
      [record, inner] = [RECORDS.has(name) ? started : undefined, ""];
      if (!record) yield started;
    } else if (record && value !== "") {
      if (!record.fields.has(inner + name)) record.fields.set(inner + name, value);
      else if (SINGLE.has(name)) record.isBroken = true;
    }
  }
  if (record) yield unended(record);
}
