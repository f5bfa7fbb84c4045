import { getDocumentProxy } from "unpdf";
import { MAX_PAGES, MAX_PRINTED_CHARACTERS, UnreadableFile } from "../../limits.js";
import type { PdfText, PrintedLine, TextRun } from "../../unpacked.js";
import { hasDamagedPart } from "./check-streams.js";

interface Piece extends TextRun {
  readonly top: number;
  readonly size: number;
}

/** In letter heights: how far a baseline may stray, the least gap that is a space, and the least that parts two runs. */
const SAME_LINE = 0.45;
const SPACE = 0.12;
const COLUMN_GAP = 0.7;
const DAMAGED = "It is a PDF that is cut short or damaged. Download it again.";

export async function extractText(bytes: Uint8Array): Promise<PdfText> {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.lastIndexOf("%%EOF") < file.lastIndexOf("endobj")) throw new UnreadableFile(DAMAGED);
  const isDamaged = hasDamagedPart(file);
  try {
    // A copy, since the library takes the buffer over. Its log would go to stdout, which is the protocol.
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { isEvalSupported: false, verbosity: 0 });
    try {
      if (pdf.numPages > MAX_PAGES) throw new UnreadableFile("It has more than the limit of 1,000 pages.");
      const pages: PrintedLine[][] = [];
      for (let number = 1, characters = 0; number <= pdf.numPages; number++) {
        const pieces = await piecesOn(await pdf.getPage(number));
        if ((characters += pieces.reduce((sum, { text }) => sum + text.length, 0)) > MAX_PRINTED_CHARACTERS)
          throw new UnreadableFile("It has more than the limit of 10,000,000 characters.");
        pages.push(linesOf(pieces, number));
      }
      return { pageCount: pdf.numPages, isDamaged, lines: pages.flat() };
    } finally {
      await pdf.destroy();
    }
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    const isLocked = error instanceof Error && error.name === "PasswordException";
    throw new UnreadableFile(
      isLocked ? "It is a PDF with a password. Open it, and save or print a copy without one." : DAMAGED,
    );
  }
}

type Page = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>["getPage"]>>;

/** The text that runs the way most of the page's does, which leaves out watermarks and notes in the margin. */
async function piecesOn(page: Page): Promise<Piece[]> {
  const { items } = await page.getTextContent();
  page.cleanup();
  const byTurn: Piece[][] = [[], [], [], []];
  for (const item of items) {
    if (!("str" in item) || item.str.trim() === "") continue;
    const [a, b, c, d, x, y]: number[] = item.transform;
    const turns = Math.atan2(b, a) / (Math.PI / 2);
    const turn = (Math.round(turns) + 4) % 4;
    if (Math.abs(turns - Math.round(turns)) > 0.05) continue;
    const [left, top] = [[x, y, -x, -y][turn], [-y, x, y, -x][turn]];
    const text = item.str.replace(/[\s\p{Cc}\uFFFD]+/gu, " ");
    byTurn[turn].push({ text, left, right: left + item.width, top, size: Math.hypot(c, d) });
  }
  return byTurn.toSorted((one, other) => other.length - one.length)[0];
}

function linesOf(pieces: readonly Piece[], page: number): PrintedLine[] {
  const groups: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.top - b.top)) {
    const group = groups.at(-1);
    if (group && piece.top - group[0].top <= SAME_LINE * Math.min(piece.size, group[0].size)) group.push(piece);
    else groups.push([piece]);
  }
  return groups.map((group, place) => {
    const runs: TextRun[] = [];
    let before: Piece | undefined;
    for (const piece of group.toSorted((a, b) => a.left - b.left)) {
      const { text, left, right, size } = piece;
      // Bold is sometimes the same text printed twice.
      if (before?.text === text && left - before.left < size * SPACE) continue;
      const last = runs.at(-1);
      const gap = last ? (left - last.right) / size : Infinity;
      if (!last || gap > COLUMN_GAP) runs.push({ text, left, right });
      else
        runs[runs.length - 1] = { text: last.text + (Math.abs(gap) > SPACE ? " " : "") + text, left: last.left, right };
      before = piece;
    }
    const tidy = runs.map((run) => ({ ...run, text: run.text.replace(/ +/g, " ").trim() }));
    return { page, line: place + 1, top: group[0].top, size: group[0].size, runs: tidy };
  });
}
