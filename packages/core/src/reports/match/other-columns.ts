// Columns that no mapping names and that matching needs all the same.
import { z } from "zod";
import type { FileReading } from "../../rows/file-reading.js";
import { perObject } from "../../values/lazy.js";
import { fold } from "../../values/text.js";

const PAYMENT_REFERENCE =
  /payment ref|zahlungsref|qr.?ref|kenmerk|mededeling|communication|viite|\b(?:kid|ocr|vs)\b|variabil/;
const MESSAGE =
  /\bref(?:\b|er)|memo|\bnotes?\b|message|remittance|invoice|rechnung|mitteilung|verwendung|libelle|motif|causale|concepto|tytu|melding|meddelande|viesti/;
const BANKS_OWN = /transa[ck]tion|\bid\b|bank|mandat|archiv|date|datum|amount|betrag/;
const STANDING = /statu|\b(?:state|etat|estado|stato|typ|type|tipo|soort|art|belegart)\b/;
const ROWS_AT_A_TIME = 50_000;

const mappingSchema = z.object({ columns: z.record(z.string(), z.unknown()) });

/** For each row of a bank file, what the payer wrote outside the description. Null where there is no such column. */
export const remittancesOf = perObject((file: FileReading): string[] | null =>
  cellsBeside(
    file,
    ["description", "payee"],
    (name) => (MESSAGE.test(name) || PAYMENT_REFERENCE.test(name)) && !BANKS_OWN.test(name),
  ),
);

/** For each row of the books, the code that the payer is asked to quote in place of the invoice's number. */
export const paymentReferencesOf = perObject((file: FileReading): string[] | null =>
  cellsBeside(file, ["reference"], (name) => PAYMENT_REFERENCE.test(name)),
);

/** For each row of the books, its status and its type of document. */
export const standingsOf = perObject((file: FileReading): string[] | null =>
  cellsBeside(file, [], (name) => STANDING.test(name)),
);

function cellsBeside(
  file: FileReading,
  mapped: readonly string[],
  isWanted: (header: string) => boolean,
): string[] | null {
  const { columns: mapping = {} } = mappingSchema.safeParse(file.mapping).data ?? {};
  const known = mapped.flatMap((key) => mapping[key]);
  const columns = file.header.flatMap((name, at) =>
    isWanted(fold(name)) && !known.includes(name) && !known.includes(at + 1) ? [at] : [],
  );
  if (columns.length === 0) return null;
  const texts: string[] = [];
  for (let first = 0; first < file.rows.length; first += ROWS_AT_A_TIME) {
    const indexes = Array.from({ length: Math.min(ROWS_AT_A_TIME, file.rows.length - first) }, (_, at) => first + at);
    for (const cells of file.cellsOf(indexes)) texts.push(columns.map((at) => cells[at] ?? "").join(" | "));
  }
  return texts;
}
