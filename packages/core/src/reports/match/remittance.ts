import { z } from "zod";
import type { FileReading } from "../../rows/file-reading.js";
import { perObject } from "../../values/lazy.js";
import { fold } from "../../values/text.js";

const MESSAGE_HEADER =
  /\bref(?:\b|er)|memo|\bnotes?\b|message|remittance|invoice|rechnung|mitteilung|verwendung|kenmerk|mededeling|communication|libelle|motif|causale|concepto|tytu|melding|meddelande|viesti|viite|\b(?:kid|ocr|vs)\b|variabil/;
const BANKS_OWN_HEADER = /transa[ck]tion|\bid\b|bank|mandat|archiv|date|datum|amount|betrag/;
const ROWS_AT_A_TIME = 50_000;

const placeSchema = z.union([z.string(), z.number()]);
const shownSchema = z.object({
  columns: z.object({
    description: z.union([placeSchema, z.array(placeSchema)]).optional(),
    payee: placeSchema.optional(),
  }),
});

/**
 * What the payer wrote, for each row of a bank file that keeps it in columns which are no part of the description.
 * Null for any other file.
 */
export const remittancesOf = perObject((file: FileReading): string[] | null => {
  const { description = [], payee = [] } = shownSchema.safeParse(file.mapping).data?.columns ?? {};
  const shown = [description, payee].flat();
  const columns = file.header.flatMap((name, at) => {
    const isMessage = MESSAGE_HEADER.test(fold(name)) && !BANKS_OWN_HEADER.test(fold(name));
    return isMessage && !shown.includes(name) && !shown.includes(at + 1) ? [at] : [];
  });
  if (columns.length === 0) return null;
  const texts: string[] = [];
  for (let first = 0; first < file.rows.length; first += ROWS_AT_A_TIME) {
    const indexes = Array.from({ length: Math.min(ROWS_AT_A_TIME, file.rows.length - first) }, (_, at) => first + at);
    for (const cells of file.cellsOf(indexes)) texts.push(columns.map((at) => cells[at] ?? "").join(" | "));
  }
  return texts;
});
