/** Which ASCII characters a kind of word may hold. */
type CharacterSet = Uint8Array;

function characters(pattern: RegExp): CharacterSet {
  return Uint8Array.from({ length: 128 }, (_, code) => (pattern.test(String.fromCharCode(code)) ? 1 : 0));
}

export const SPACE = characters(/[ \t\r]/);
export const DIGIT = characters(/\d/);
export const DIGIT_OR_COMMA = characters(/[\d,]/);
export const CAPITAL = characters(/[A-Z]/);
export const CAPITAL_OR_DIGIT = characters(/[A-Z\d]/);
export const SMALL_LETTER = characters(/[a-z]/);
export const IN_ACCOUNT = characters(/[A-Za-z\d-]/);
export const IN_CURRENCY = characters(/[A-Z\d'._-]/);
export const IN_KEY = characters(/[\w-]/);
export const IN_TAG = characters(/[\w/.-]/);
/** A line that starts with one of these is a heading or a remark, as in Org mode. */
export const STARTS_REMARK = characters(/[*:#!&?%]/);

export function has(set: CharacterSet, code: number): boolean {
  return code < 128 && set[code] === 1;
}

/** The code at `index`, or 0 past the end. Reading past the end would slow every later read. */
export function codeAt(text: string, index: number): number {
  return index < text.length ? text.charCodeAt(index) : 0;
}

export function endOfRun(text: string, from: number, set: CharacterSet): number {
  let end = from;
  while (end < text.length && has(set, text.charCodeAt(end))) end++;
  return end;
}

const COLON = 58;

/** Where an account name that starts at `from` ends, or `from` if there is none. All of non-ASCII counts as letters. */
export function endOfAccount(text: string, from: number): number {
  let hasColon = false;
  for (let end = from + 1; ; end++) {
    const code = codeAt(text, end);
    if (code >= 128 || IN_ACCOUNT[code] === 1) continue;
    const next = code === COLON ? codeAt(text, end + 1) : 0;
    if (next < 128 && CAPITAL_OR_DIGIT[next] !== 1) return hasColon ? end : from;
    hasColon = true;
  }
}

/** A currency ends in a capital or a digit. */
export function endOfCurrency(text: string, from: number): number {
  let end = endOfRun(text, from + 1, IN_CURRENCY);
  while (end > from + 1 && !has(CAPITAL_OR_DIGIT, text.charCodeAt(end - 1))) end--;
  return end;
}
