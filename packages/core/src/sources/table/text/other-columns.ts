import { fold } from "../../../values/text.js";
import type { Column } from "../structure/columns.js";
import type { Layout } from "../structure/layout.js";

// Columns that no mapping names and that matching and purposes need all the same.

const PAYMENT_REFERENCE =
  /payment ref|zahlungsref|qr.?ref|kenmerk|mededeling|communication|viite|\b(?:kid|ocr|vs)\b|variabil/;
const MESSAGE =
  /\bref(?:\b|er)|memo|\bnotes?\b|message|remittance|invoice|rechnung|mitteilung|verwendung|libelle|motif|causale|concepto|tytu|melding|meddelande|viesti/;
const BANKS_OWN = /transa[ck]tion|\bid\b|bank|mandat|archiv|date|datum|amount|betrag/;
const MERCHANT_CODE = /\b(?:mcc|sic)(?:\b|_)|^mcc|мсс|merchant.?(?:category|type).?code|branchen(?:code|schlussel)/;
const STANDING = /statu|\b(?:state|etat|estado|stato|typ|type|tipo|soort|art|belegart)\b/;

export type OtherColumns = Partial<Record<"remittance" | "paymentReference" | "standing" | "merchantCode", number[]>>;

export function otherColumnsOf(header: readonly string[], layout: Layout): OtherColumns {
  const find = (used: readonly (Column | undefined)[], isWanted: (name: string) => boolean): number[] | undefined => {
    const found = header.flatMap((name, index) =>
      isWanted(fold(name)) && !used.some((column) => column?.index === index) ? index : [],
    );
    return found.length > 0 ? found : undefined;
  };
  const isMessage = (name: string): boolean =>
    (MESSAGE.test(name) || PAYMENT_REFERENCE.test(name)) && !BANKS_OWN.test(name);
  if (layout.role === "bank")
    return {
      remittance: find([...layout.description, layout.payee], isMessage),
      merchantCode: find([], (name) => MERCHANT_CODE.test(name)),
    };
  return {
    paymentReference: find([layout.reference], (name) => PAYMENT_REFERENCE.test(name)),
    standing: find([], (name) => STANDING.test(name)),
  };
}
