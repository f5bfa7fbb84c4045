/** A query that cannot be answered. `at` is the offset in its text of the part at fault. */
export class QueryError extends Error {
  at: number | undefined;

  constructor(message: string, at?: number) {
    super(message);
    this.at = at;
  }
}

/** Runs `work`, and places at `at` a QueryError that has no place yet. */
export function placed<Result>(at: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof QueryError) error.at ??= at;
    throw error;
  }
}
