/** Beancount computes to 28 significant digits, half to even, and the digits that it keeps decide its tolerances. */
const PRECISION = 28;
/** The most digits, and the largest power of ten, in a number from a ledger or a query. */
export const MAX_DIGITS = 200;

const powers: bigint[] = [1n];
function powerOfTen(exponent: number): bigint {
  while (powers.length <= exponent) powers.push(powers[powers.length - 1] * 10n);
  return powers[exponent];
}
const TOO_PRECISE = powerOfTen(PRECISION);
const TOO_PRECISE_BELOW = -TOO_PRECISE;

const magnitude = (digits: bigint): bigint => (digits < 0n ? -digits : digits);
const digitCount = (digits: bigint): number => magnitude(digits).toString().length;

function halfEven(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  const twiceRest = magnitude(dividend % divisor) * 2n;
  const goesOut = twiceRest > divisor || (twiceRest === divisor && quotient % 2n !== 0n);
  return goesOut ? quotient + (dividend < 0n ? -1n : 1n) : quotient;
}

function rounded(digits: bigint, exponent: number): Decimal {
  if (digits < TOO_PRECISE && digits > TOO_PRECISE_BELOW) return new Decimal(digits, exponent);
  const excess = digitCount(digits) - PRECISION;
  return rounded(halfEven(digits, powerOfTen(excess)), exponent + excess);
}

function zero(exponent: number, hasMinus: boolean): Decimal {
  return hasMinus ? new MinusZero(0n, exponent) : new Decimal(0n, exponent);
}

/** `digits` times ten to the `exponent`. Trailing zeros are kept. */
export class Decimal {
  declare readonly digits: bigint;
  declare readonly exponent: number;

  constructor(digits: bigint, exponent: number) {
    this.digits = digits;
    this.exponent = exponent;
  }

  static of(integer: number): Decimal {
    return new Decimal(BigInt(integer), 0);
  }

  static parse(text: string): Decimal | null {
    if (text.length > MAX_DIGITS) return null;
    const [, sign, whole = "", fraction = "", power = "0"] =
      /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i.exec(text) ?? [];
    if (whole + fraction === "") return null;
    return new Decimal(BigInt(sign + whole + fraction), Number(power) - fraction.length);
  }

  get sign(): number {
    return this.digits > 0n ? 1 : this.digits < 0n ? -1 : 0;
  }

  get isZero(): boolean {
    return this.digits === 0n;
  }

  get hasMinus(): boolean {
    return this.digits < 0n;
  }

  /** Repeated products can leave the range in which sums are quick. */
  get isOutOfRange(): boolean {
    return Math.abs(this.exponent) > MAX_DIGITS;
  }

  private digitsAt(exponent: number): bigint {
    return exponent === this.exponent ? this.digits : this.digits * powerOfTen(this.exponent - exponent);
  }

  plus(other: Decimal): Decimal {
    const exponent = Math.min(this.exponent, other.exponent);
    return rounded(this.digitsAt(exponent) + other.digitsAt(exponent), exponent);
  }

  minus(other: Decimal): Decimal {
    const exponent = Math.min(this.exponent, other.exponent);
    return rounded(this.digitsAt(exponent) - other.digitsAt(exponent), exponent);
  }

  times(other: Decimal): Decimal {
    const digits = this.digits * other.digits;
    const exponent = this.exponent + other.exponent;
    return digits === 0n ? zero(exponent, this.hasMinus !== other.hasMinus) : rounded(digits, exponent);
  }

  /** The divisor is not zero. An exact quotient keeps no more trailing zeros than the operands call for. */
  dividedBy(divisor: Decimal): Decimal {
    const ideal = this.exponent - divisor.exponent;
    const hasMinus = this.hasMinus !== divisor.hasMinus;
    if (this.isZero) return zero(ideal, hasMinus);
    const shift = Math.max(0, digitCount(divisor.digits) - digitCount(this.digits) + PRECISION + 1);
    const [above, below] = [magnitude(this.digits) * powerOfTen(shift), magnitude(divisor.digits)];
    let digits = above / below;
    let exponent = ideal - shift;
    if (above % below === 0n) for (; exponent < ideal && digits % 10n === 0n; exponent++) digits /= 10n;
    // A remainder must not be mistaken for an exact half.
    else if (digits % 5n === 0n) digits += 1n;
    return rounded(hasMinus ? -digits : digits, exponent);
  }

  /** What is left after whole division, with this number's sign. The divisor is not zero. */
  remainder(divisor: Decimal): Decimal {
    const exponent = Math.min(this.exponent, divisor.exponent);
    const digits = this.digitsAt(exponent) % divisor.digitsAt(exponent);
    return digits === 0n ? zero(exponent, this.hasMinus) : rounded(digits, exponent);
  }

  negated(): Decimal {
    return rounded(-this.digits, this.exponent);
  }

  abs(): Decimal {
    return this.hasMinus ? this.negated() : this;
  }

  compare(other: Decimal): number {
    const exponent = Math.min(this.exponent, other.exponent);
    const mine = this.digitsAt(exponent);
    const theirs = other.digitsAt(exponent);
    return mine < theirs ? -1 : mine > theirs ? 1 : 0;
  }

  /** Rounded half to even, or padded, so that the last digit is worth ten to the `exponent`. */
  roundedTo(exponent: number): Decimal {
    if (exponent === this.exponent) return this;
    const digits =
      exponent < this.exponent ? this.digitsAt(exponent) : halfEven(this.digits, powerOfTen(exponent - this.exponent));
    return digits === 0n ? zero(exponent, this.hasMinus) : new Decimal(digits, exponent);
  }

  truncated(): bigint {
    return this.exponent >= 0 ? this.digitsAt(0) : this.digits / powerOfTen(-this.exponent);
  }

  withoutTrailingZeros(): Decimal {
    if (this.isZero) return ZERO;
    let { digits, exponent } = this;
    for (; digits % 10n === 0n; exponent++) digits /= 10n;
    return exponent === this.exponent ? this : new Decimal(digits, exponent);
  }

  /** The same text for equal numbers, however they were written. */
  get key(): string {
    const { digits, exponent } = this.withoutTrailingZeros();
    return `${digits}e${exponent}`;
  }

  toString(): string {
    const sign = this.hasMinus ? "-" : "";
    if (this.exponent >= 0) return sign + magnitude(this.digitsAt(0)).toString();
    const text = magnitude(this.digits)
      .toString()
      .padStart(1 - this.exponent, "0");
    return `${sign}${text.slice(0, this.exponent)}.${text.slice(this.exponent)}`;
  }
}

/** Beancount shows -0.00 where a small negative number was rounded away. */
class MinusZero extends Decimal {
  override get hasMinus(): boolean {
    return true;
  }
}

export const ZERO: Decimal = Decimal.of(0);
export const ONE: Decimal = Decimal.of(1);
export const TWO: Decimal = Decimal.of(2);
export const HALF: Decimal = new Decimal(5n, -1);

export const smaller = (a: Decimal, b: Decimal): Decimal => (b.compare(a) < 0 ? b : a);
export const larger = (a: Decimal, b: Decimal): Decimal => (b.compare(a) > 0 ? b : a);
