import type { Place } from "./entries.js";

/** The names are those of Beancount's own errors, but for PluginError. */
export type ProblemType =
  | "LoadError"
  | "LexerError"
  | "ParserSyntaxError"
  | "ParserError"
  | "DeprecatedError"
  | "CategorizationError"
  | "ReductionError"
  | "AmbiguousMatchError"
  | "InterpolationError"
  | "DocumentError"
  | "PadError"
  | "BalanceError"
  | "ValidationError"
  | "PluginError";

export interface Problem extends Place {
  readonly type: ProblemType;
  readonly message: string;
}

const MAX_PROBLEMS_KEPT = 1000;
const MAX_MESSAGE_LENGTH = 500;

/** What is wrong with a ledger. All problems are counted, and the first are kept. */
export class Problems {
  readonly kept: Problem[] = [];
  count = 0;
  private readonly room: number;

  constructor(room: number = MAX_PROBLEMS_KEPT) {
    this.room = room;
  }

  add(type: ProblemType, { file, line }: Place, text: string): void {
    if (++this.count > this.room) return;
    const message = text.length > MAX_MESSAGE_LENGTH ? `${text.slice(0, MAX_MESSAGE_LENGTH)}…` : text;
    this.kept.push({ file, line, type, message });
  }
}
