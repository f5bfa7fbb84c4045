import { formatDay } from "../../../values/calendar.js";
import { formatDecimal } from "../../../values/decimal.js";
import { sha256 } from "../../../values/sha256.js";
import { userStep } from "../../../values/step.js";
import { clip, plural, quote } from "../../../values/text.js";
import { UnreadableFile } from "../../limits.js";
import type { Outcome, Reader } from "../../reader.js";
import { Draft } from "../../sections/draft.js";
import { newSection, type Section } from "../../sections/section.js";
import type { PdfText, PrintedLine } from "../../unpacked.js";
import { descriptionOf, linesOfRows } from "./descriptions.js";
import { findStatement, type FoundStatement, type ReadPart } from "./find-statement.js";
import { accountNamedIn, currencyOfPart, lacksPages } from "./headings.js";
import { heldIn } from "./proof.js";
import { rowDays } from "./row-days.js";
import type { ScannedLine } from "./scan-line.js";

/** A scanner's stamp or a page number is not a layer of text. */
const MIN_CHARACTERS_PER_PAGE = 30;

export const pdfReader: Reader = {
  endings: ["pdf"],
  recognises: (start) => start.slice(0, 1024).search(/%PDF-\d/) >= 0,
  unpack: async (bytes) => (await import("./extract-text.js")).extractText(bytes),
  read(file, instructionsFor) {
    const draft = new Draft(file, "a PDF statement", instructionsFor);
    if (!file.unpacked || !("lines" in file.unpacked)) return draft.unopened();
    try {
      return readText(file.unpacked, draft);
    } catch (error) {
      if (error instanceof UnreadableFile) return draft.refused(error.message);
      throw error;
    }
  },
};

function readText({ lines: printed, pageCount, isDamaged }: PdfText, draft: Draft): Outcome {
  const letters = printed.reduce(
    (sum, { runs }) => sum + runs.reduce((own, { text }) => own + text.replace(/[^\p{L}\d]/gu, "").length, 0),
    0,
  );
  if (letters < MIN_CHARACTERS_PER_PAGE * pageCount)
    throw new UnreadableFile(
      "It is a PDF with no text, such as a scan. Download the statement from the bank, best as CSV or OFX.",
    );
  const found = findStatement(printed);
  // Only a closing balance shows that no rows were lost with the damaged part.
  if (isDamaged && found?.parts.some(({ proven }) => !proven?.closing))
    throw new UnreadableFile("It is a PDF that is damaged, so rows may be missing. Download it again.");
  if (!found) return draft.noStatement();
  if (found.parts.length === 0 || found.parts.some(({ rows }) => rows.length === 0))
    throw new UnreadableFile("It is a statement whose rows cannot be found in its text. Download it as CSV or OFX.");
  return counted(found, pageCount, draft);
}

function counted({ parts, lines, ...kind }: FoundStatement, pageCount: number, draft: Draft): Outcome {
  const rows = parts.flatMap((part) => part.rows);
  const candidates = rows.map(({ candidate }) => candidate);
  const taken = new Set([
    ...candidates.flatMap(({ line, start, header }) => [line.index, start.index, header?.line.index ?? -1]),
    ...parts.flatMap(({ part }) =>
      part.notes.flatMap(({ kind: own, line }) => (own === "in" || own === "out" ? [] : line.index)),
    ),
  ]);
  const linesOf = linesOfRows(candidates, lines, taken);
  const inRows = new Set(linesOf.flat().map(({ index }) => index));
  const headings = lines.filter(({ index }) => !inRows.has(index));
  const sections = sectionsFor(parts, headings, kind.isCard);
  for (const section of sections) draft.sections.push(section);

  const isSure =
    !kind.isMetered && parts.every(({ proven }) => proven && (kind.isTitled || proven.by === "its running balance"));
  // A confirmation is of this one file, so its layout is its content.
  const decisions = draft.decide(isSure ? undefined : sha256(draft.file.bytes));
  const days = rowDays(
    candidates.map(({ date }) => date),
    headings,
    draft,
  );
  const isTurned = !isSure && decisions.instructions.mapping.sign === "inverted";
  let next = 0;
  parts.forEach(({ proven, rows: own }, place) => {
    const section = sections[place];
    for (const { candidate, amount, balance } of own) {
      const [date, rowLines] = [days[next], linesOf[next++]];
      const at = draft.place(rowLines[0].line, next - 1);
      if (date === undefined)
        draft.fail(at, "date", candidate.date.text, "This is no date in the format of the others.");
      else
        draft.add(section, {
          ...at,
          date,
          page: `${rowLines[0].page}`,
          amount: isTurned ? { ...amount, units: -amount.units } : amount,
          balance: isTurned ? undefined : balance && heldIn(balance, proven?.isDebt === true),
          description: descriptionOf(candidate, rowLines),
        });
    }
    const span = section.rows.map(({ date }) => date).toSorted((a, b) => a - b);
    for (const end of isTurned || span.length === 0 ? [] : (["opening", "closing"] as const)) {
      const note = proven?.[end];
      const day = span[end === "opening" ? 0 : span.length - 1];
      if (note) section[end] = { day, amount: heldIn(note.figure, proven.isDebt), line: note.line.line };
    }
  });
  if (isSure) decisions.evidence.proof = `Its rows agree with ${parts[0].proven?.by}.`;
  else askToConfirm(draft, isTurned);
  if (lacksPages(headings, pageCount) && !parts.every(({ proven }) => proven?.closing))
    draft.warnings.push({
      code: "missing_pages",
      message: `${quote(draft.file.name)} has fewer pages than its own page numbers count.`,
      step: userStep("Download the whole statement again."),
      incomplete: true,
    });
  return draft.finish(cellsIn(linesOf.map((own) => own.map(({ index }) => lines[index]))));
}

function cellsIn(records: readonly (readonly PrintedLine[])[]): Outcome["cellsAt"] {
  const cells = records.map((own) => own.flatMap(({ runs }) => runs.map(({ text }) => text)));
  return (offsets) => offsets.map((offset) => [...cells[offset]]);
}

/** A part takes the account that the lines before its rows name, else that of the part before it. */
function sectionsFor(parts: readonly ReadPart[], headings: readonly ScannedLine[], isCard: boolean): Section[] {
  const sections: Section[] = [];
  let from = -1;
  for (const { part, rows, proven } of parts) {
    const first = rows[0].candidate.line.index;
    const above = headings.filter(({ index }) => index > from && index < first);
    const currency = currencyOfPart(part, rows, above);
    const named = accountNamedIn(from < 0 ? above : above.slice(-20)) ?? sections.at(0)?.account ?? "";
    const isTaken = sections.some(({ account }) => account === named);
    const account = isTaken ? `${named} part ${sections.length + 1}`.trim() : named;
    sections.push({ ...newSection((proven?.isDebt ?? isCard) ? "card" : null), account, currency });
    from = rows[rows.length - 1].candidate.line.index;
  }
  return sections;
}

function askToConfirm(draft: Draft, isTurned: boolean): void {
  const decisions = draft.decide();
  decisions.taught.role = "bank";
  draft.mapping.sign = isTurned ? "inverted" : "as_is";
  if (decisions.instructions.mapping.role === "bank") {
    decisions.evidence.proof = "Nothing in the file proves its rows: they count because its mapping confirms them.";
    return;
  }
  const rows = draft.sections.flatMap((section) => section.rows);
  const shown = rows
    .slice(0, 3)
    .map(({ date, amount, description }) => `${formatDay(date)} ${formatDecimal(amount)} ${clip(description, 30)}`);
  decisions.ask(
    "role",
    `No balances or totals in this PDF prove that its ${plural(rows.length, "row")} are a bank's and are read right. Preview them with role bank, and save that only if the user confirms them against the page.`,
    [
      { value: "bank", reading: `counted, starting with ${shown.join("; ")}` },
      { value: "ignore", reading: "in no figure" },
    ],
  );
}
