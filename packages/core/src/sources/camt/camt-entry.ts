import type { XmlElement } from "@rgrove/parse-xml";
import { type Day, NO_DAY, parseIsoDay } from "../../values/calendar.js";
import { DECIMAL_PATTERN, type Decimal, negate, parseDecimal } from "../../values/decimal.js";
import type { Row } from "../rows-builder.js";
import type { RecordPlace } from "../sections/draft.js";
import { joinedText } from "../sections/section.js";
import { elementsAt, textUnder } from "./elements.js";

const MAX_BATCH_TEXTS = 50;

/** The amount of an entry or a balance. The indicator of a reversal already is the reversal's own direction. */
export function camtMoney(element: XmlElement): { amount: Decimal; currency: string } | undefined {
  const text = textUnder(element, "Amt").replace(/^\./, "0.").replace(/\.$/, "");
  const indicator = textUnder(element, "CdtDbtInd");
  if (!DECIMAL_PATTERN.test(text) || (indicator !== "CRDT" && indicator !== "DBIT")) return undefined;
  const amount = parseDecimal(text);
  if (amount.units < 0n && indicator === "CRDT") return undefined;
  const currency = elementsAt(element, "Amt")[0].attributes.Ccy ?? "";
  return { amount: indicator === "DBIT" && amount.units > 0n ? negate(amount) : amount, currency };
}

/** The day as written, whatever time and zone follow it. */
export function camtDay(element: XmlElement, name: string): Day | undefined {
  return parseIsoDay(textUnder(element, name).slice(0, 10));
}

/** The row, or the name of the element that cannot be read. A batch is one row, as the bank booked it. */
export function entryRow(entry: XmlElement, place: RecordPlace): Row | string {
  const money = camtMoney(entry);
  if (!money) return "Amt";
  const status = textUnder(entry, "Sts").toUpperCase();
  const isNotPosted = ["PDNG", "INFO", "FUTR"].includes(status);
  if (!isNotPosted && status !== "" && !status.startsWith("BOOK")) return "Sts";
  const date = camtDay(entry, textUnder(entry, "BookgDt") ? "BookgDt" : "ValDt") ?? (isNotPosted ? NO_DAY : undefined);
  if (date === undefined) return "BookgDt";

  const details = elementsAt(entry, "NtryDtls/TxDtls").slice(0, MAX_BATCH_TEXTS);
  const single = details.length === 1 ? details[0] : undefined;
  // A reversal keeps the parties of the payment that it undoes.
  const other = money.amount.units < 0n !== /^(true|1)$/.test(textUnder(entry, "RvslInd")) ? "Cdtr" : "Dbtr";
  const nameIn = (detail: XmlElement | undefined): string =>
    textUnder(detail, `RltdPties/${other}/Nm`, `RltdPties/${other}/Pty/Nm`);
  const textsAt = (detail: XmlElement | undefined, path: string): string =>
    elementsAt(detail, path)
      .map(({ text }) => text)
      .join(" ");
  const said = (detail: XmlElement | undefined): string =>
    joinedText(textsAt(detail, "RmtInf/Ustrd"), textsAt(detail, "RmtInf/Strd/AddtlRmtInf"));
  const quoted = (detail: XmlElement): string[] => [
    textsAt(detail, "RmtInf/Strd/CdtrRefInf/Ref"),
    textsAt(detail, "RmtInf/Strd/RfrdDocInf/Nb"),
    textUnder(detail, "Refs/EndToEndId").replace("NOTPROVIDED", ""),
  ];
  const summary = joinedText(textUnder(single, "AddtlTxInf"), textUnder(entry, "AddtlNtryInf"));
  const payee = nameIn(single);
  return {
    ...place,
    ...money,
    date,
    isNotPosted,
    payee,
    description:
      joinedText(payee, said(single) || summary) ||
      joinedText(...details.map(nameIn)) ||
      textUnder(entry, "BkTxCd/Prtry/Cd", "NtryRef"),
    remittance: joinedText(
      ...details.flatMap((detail) => (single ? quoted(detail) : [nameIn(detail), said(detail), ...quoted(detail)])),
    ),
    counterpartyAccount: textUnder(single, `RltdPties/${other}Acct/Id/IBAN`, `RltdPties/${other}Acct/Id/Othr/Id`),
    id: textUnder(entry, "AcctSvcrRef").replace(/^(NONREF|NOTPROVIDED|\d{1,4})$/, ""),
  };
}
