import type { Row } from "../rows-builder.js";
import { joinedText } from "../sections/section.js";

type Details = Pick<Row, "description" | "payee" | "counterpartyAccount" | "type" | "remittance">;

/** Lines of this length or more were wrapped where they were full, which may be inside a word. */
const FULL_LINE = 61;
const CODE_WORDS =
  /\/(ADDR|BENM|BIC|CNTP|CREF|CSID|EREF|FX|IBAN|ID|IREF|ISDT|MARF|NAME|ORDP|PREF|PURP|REMI|RTRN|SVCL|TRCD|TRTP|ULTB|ULTC|ULTD)\//;

/** Field 86, which is free text or has one of two structures. */
export function detailsIn(field: string): Details {
  const lines = field.split("\n");
  const whole = lines.join("");
  const separator = /^\w{0,4}\s?([?~<>^@])\d\d/.exec(whole)?.[1];
  if (separator) return fromNumbered(whole, separator);
  if (CODE_WORDS.exec(whole)?.index === 0) return fromCodeWords(whole);
  return { description: joinedText(lines.map((line) => (line.length < FULL_LINE ? `${line} ` : line)).join("")) };
}

/** As in Germany and Poland: `166?00GUTSCHRIFT?20SVWZ+Rent?31DE02…?32A. Payer`. */
function fromNumbered(text: string, separator: string): Details {
  const parts = text.split(new RegExp(`[${separator === "^" ? "\\^" : separator}](\\d\\d)`)).slice(1);
  const joined = (numbers: RegExp): string =>
    parts.map((part, place) => (place % 2 === 1 && numbers.test(parts[place - 1]) ? padded(part) : "")).join("");
  const purpose = joined(/^(2\d|6[0-3])/);
  const [type, payee] = [joined(/^00/).trim(), joinedText(joined(/^3[23]/))];
  const said = /SVWZ\+(.*?)(?:(?:ABWA|ABWE|EREF|KREF|MREF|CRED|DEBT|IBAN|BIC)\+|$)/.exec(purpose)?.[1];
  const ultimate = /ABWA\+(.*?)(?:[A-Z]{4}\+|$)/.exec(purpose)?.[1];
  return {
    type,
    payee,
    description: joinedText(payee, said ?? purpose, ultimate) || type,
    remittance: /EREF\+(?!NOTPROVIDED)(.*?)(?:[A-Z]{4}\+|$)/.exec(purpose)?.[1].trim(),
    counterpartyAccount: (joined(/^38/) || joined(/^31/)).trim(),
  };
}

const SUBFIELD_LENGTH = 27;

function padded(subfield: string): string {
  return subfield.length < SUBFIELD_LENGTH ? `${subfield} ` : subfield;
}

/** As in the Netherlands: `/IBAN/NL02…/NAME/A. Payer/REMI/Rent`. */
function fromCodeWords(text: string): Details {
  const parts = text.split(CODE_WORDS);
  const valueOf = (word: string): string => {
    const place = parts.findIndex((part, index) => index % 2 === 1 && part === word);
    return place < 0 ? "" : parts[place + 1];
  };
  const [account, , name] = valueOf("CNTP").split("/");
  const bare = (value: string = ""): string => value.replace(/^(USTD|STRD\/[A-Z]*)\/+|\/$/g, "").trim();
  const payee = bare(valueOf("NAME") || name);
  return {
    payee,
    type: bare(valueOf("TRTP")),
    description: joinedText(payee, bare(valueOf("REMI"))) || joinedText(text),
    remittance: bare(valueOf("EREF")).replace("NOTPROVIDED", ""),
    counterpartyAccount: bare(valueOf("IBAN") || account),
  };
}
