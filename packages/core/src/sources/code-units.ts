// Plain constants in a module with no imports, which the bundler writes into the loops that use them.
export const LINE_FEED = 10;
export const RETURN = 13;
export const QUOTE = 34;
export const DIGIT_ZERO = 48;

/** A buffer for the UTF-16 code units of one text at a time. A loop reads them twice as fast as it does a string's. */
export class CodeUnits {
  private bytes = Buffer.alloc(0);
  private units = new Uint16Array(0);

  /** Valid until the next call. It may be longer than the text. */
  of(text: string): Uint16Array {
    if (this.units.length < text.length) {
      this.units = new Uint16Array(Math.max(text.length, this.units.length * 2));
      this.bytes = Buffer.from(this.units.buffer);
    }
    this.bytes.write(text, "utf16le");
    return this.units;
  }
}

export function isDigit(code: number): boolean {
  return code >= DIGIT_ZERO && code <= DIGIT_ZERO + 9;
}
