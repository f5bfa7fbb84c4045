const MAX_DIGITS = 15;

/** Digits as an integer: a part of a date, an exponent, a column number. Never an amount. */
export function smallInteger(digits: string): number {
  invariantDigits(digits.length > 0 && digits.length <= MAX_DIGITS, digits);
  let value = 0;
  for (let index = 0; index < digits.length; index++) {
    const digit = digits.charCodeAt(index) - 48;
    invariantDigits(digit >= 0 && digit <= 9, digits);
    value = value * 10 + digit;
  }
  return value;
}

function invariantDigits(holds: boolean, digits: string): void {
  if (!holds) throw new Error(`Not a small integer: ${digits.slice(0, 40)}`);
}
