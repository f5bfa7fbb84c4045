/** What a heavy library makes of a file, as plain data: all that its reader needs from then on. */
export type Unpacked = { readonly sheets: readonly Sheet[] } | PdfText | { readonly failure: string };

export interface Sheet {
  /** "" for a web page. */
  readonly name: string;
  /** Quoted cells between tabs, one line for each row. */
  readonly text: string;
}

export interface PdfText {
  readonly pageCount: number;
  /** Some part of the file is broken, so text may be missing. */
  readonly isDamaged: boolean;
  /** In reading order. */
  readonly lines: readonly PrintedLine[];
}

export interface PrintedLine {
  readonly page: number;
  /** Counts the page's lines of text from 1. */
  readonly line: number;
  /** Its baseline, in points down the page. */
  readonly top: number;
  /** Of its letters, in points. */
  readonly size: number;
  /** Its runs of text, parted where there is more than a space between two. */
  readonly runs: readonly TextRun[];
}

export interface TextRun {
  readonly text: string;
  readonly left: number;
  readonly right: number;
}
