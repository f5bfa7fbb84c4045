/** A text and where it starts, or with `"right"` where it ends. */
export type Placed = readonly [text: string, x: number, align?: "right"];

const SIZE = 8;
const LETTER_WIDTH = SIZE * 0.6;

/** A PDF in Courier, from the lines of each page. */
export function pdfFile(pages: readonly (readonly (readonly Placed[])[])[], trailer = ""): Buffer {
  const contentOf = (lines: (typeof pages)[number]) =>
    lines
      .flatMap((line, row) =>
        line.map(([text, x, align]) => {
          const left = align ? x - text.length * LETTER_WIDTH : x;
          const escaped = text.replace(/[()\\]/g, "\\$&").replaceAll("€", "\x80");
          return `BT /F ${SIZE} Tf ${left.toFixed(1)} ${800 - row * 11} Td (${escaped}) Tj ET`;
        }),
      )
      .join("\n");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${4 + page * 2} 0 R`).join(" ")}] >>`,
    "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>",
    ...pages
      .map(contentOf)
      .flatMap((content, page) => [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources << /Font << /F 3 0 R >> >> /Contents ${5 + page * 2} 0 R >>`,
        `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
      ]),
  ];
  let text = "%PDF-1.4\n";
  const table = objects.map((object, index) => {
    const entry = `${`${text.length}`.padStart(10, "0")} 00000 n \n`;
    text += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return entry;
  });
  const size = objects.length + 1;
  const end = `trailer\n<< /Size ${size} /Root 1 0 R ${trailer}>>\nstartxref\n${text.length}\n%%EOF\n`;
  return Buffer.from(`${text}xref\n0 ${size}\n0000000000 65535 f \n${table.join("")}${end}`, "latin1");
}
