const MILLISECONDS_A_DAY = 86_400_000;
const days = new Map<number, Day>();

/** Days since 1970-01-01. A month or day past its end runs on into the next. */
function serialOf(year: number, month: number, day: number): number {
  return new Date(0).setUTCFullYear(year, month - 1, day) / MILLISECONDS_A_DAY;
}

/** A date in the years 1 to 9999. There is one object for each, so `===` compares them. */
export class Day {
  readonly year: number;
  readonly month: number;
  readonly day: number;
  /** Days since 1970-01-01. */
  readonly serial: number;

  private constructor(year: number, month: number, day: number) {
    this.year = year;
    this.month = month;
    this.day = day;
    this.serial = serialOf(year, month, day) | 0;
  }

  /** Null if the calendar has no such day. */
  static of(year: number, month: number, day: number): Day | null {
    if (!(year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31)) return null;
    const key = year * 512 + month * 32 + day;
    const known = days.get(key);
    if (known) return known;
    if (serialOf(year, month, day) >= serialOf(year, month + 1, 1)) return null;
    const made = new Day(year, month, day);
    days.set(key, made);
    return made;
  }

  /** Reads YYYY-MM-DD. */
  static parse(text: string): Day | null {
    const parts = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text);
    return parts && Day.of(Number(parts[1]), Number(parts[2]), Number(parts[3]));
  }

  plusDays(count: number): Day | null {
    const moment = new Date((this.serial + count) * MILLISECONDS_A_DAY);
    return Day.of(moment.getUTCFullYear(), moment.getUTCMonth() + 1, moment.getUTCDate());
  }

  /** A day that the new month lacks becomes its last. */
  plusMonths(count: number): Day | null {
    const months = this.year * 12 + this.month - 1 + count;
    const [year, month] = [Math.floor(months / 12), (months % 12) + 1];
    return Day.of(year, month, Math.min(this.day, serialOf(year, month + 1, 1) - serialOf(year, month, 1)));
  }

  /** Monday is 0. */
  get weekday(): number {
    return (((this.serial + 3) % 7) + 7) % 7;
  }

  get dayOfYear(): number {
    return this.serial - serialOf(this.year, 1, 0);
  }

  toString(): string {
    const padded = (value: number, width: number): string => String(value).padStart(width, "0");
    return `${padded(this.year, 4)}-${padded(this.month, 2)}-${padded(this.day, 2)}`;
  }
}
