import { type ColumnKey, orderOf } from "../../../saved/mapping.js";
import { clip } from "../../../values/text.js";
import type { Answer, Instructions, Issue } from "../../reader.js";

export interface Choice<Value> {
  readonly value: Value;
  readonly reading: string;
}

/**
 * `proved`: the file rules the others out. `likely`: a convention or the weight of evidence. `weak`: so little evidence
 * that another export of the account may overrule it. `assumed`: weak, and worth a warning. `moot`: all read alike.
 */
export type Strength = "proved" | "likely" | "weak" | "assumed" | "moot";

export type Inference<Value> =
  | { readonly status: Strength; readonly value: Value; readonly evidence: string }
  | { readonly status: "open"; readonly question: string; readonly choices: readonly Choice<Value>[] };

export function inferred<Value>(status: Strength, value: Value, evidence: string): Inference<Value> {
  return { status, value, evidence };
}

export function undecided<Value>(
  question: string,
  values: readonly Value[],
  reading: (value: Value) => string,
): Inference<Value> {
  return { status: "open", question, choices: values.map((value) => ({ value, reading: reading(value) })) };
}

type Offered = { readonly index: number; readonly name: string; readonly filled: readonly string[] };

const MAX_CANDIDATES = 12;

function agree(a: Answer, b: Answer): boolean {
  return (
    a === b || (typeof a === "string" && typeof b === "string" && orderOf(a) !== undefined && orderOf(a) === orderOf(b))
  );
}

/** Weighs what a file shows against its mapping and its siblings, and keeps the questions and the reasons. */
export class Decisions {
  readonly issues: Issue[] = [];
  readonly evidence: Record<string, string> = {};
  /** Answers saved for another account that this file cannot confirm. */
  readonly unconfirmed: string[] = [];
  readonly assumed: string[] = [];
  /** What this file can teach the account's other exports. */
  readonly taught: Record<string, Answer> = {};
  /** The keys that it would learn from them. */
  readonly wanted: string[] = [];
  readonly instructions: Instructions;

  constructor(instructions: Instructions) {
    this.instructions = instructions;
  }

  ask(field: string, question: string, choices: readonly Choice<Answer>[], isMistake: boolean = false): void {
    if (this.issues.some((issue) => issue.field === field)) return;
    const offered = choices.slice(0, MAX_CANDIDATES);
    this.issues.push({
      field,
      question,
      candidates: offered.map(({ value }) => value),
      readings: offered.map(({ reading }) => reading),
      isMistake,
    });
  }

  askForColumn(key: ColumnKey, question: string, columns: readonly Offered[], isMistake: boolean = false): void {
    const clipped = (cells: readonly string[]): string[] => cells.map((cell) => clip(cell, 40));
    const choices = columns.map(({ index, name, filled }) => ({
      value:
        name === "" || name.length > 80 || columns.some((other) => other.name === name && other.index !== index)
          ? index + 1
          : name,
      reading: clipped(filled.slice(0, 3)).join(" | "),
    }));
    this.ask(`columns.${key}`, question, choices, isMistake);
  }

  /** The value to read with. Where a question is raised it is provisional, and serves to find the other questions. */
  settle<Value extends Answer>(key: string, found: Inference<Value>, mapped: Value | undefined, lesson?: Value): Value {
    const isUnsure = found.status === "open" || found.status === "weak" || found.status === "assumed";
    const isBorrowed = this.instructions.borrowed.includes(key);
    if (isUnsure && (mapped === undefined || isBorrowed)) this.wanted.push(key);
    const finding: Inference<Value> =
      isUnsure && lesson !== undefined
        ? inferred("proved", lesson, "Another export of this account settles it.")
        : found;

    if (mapped !== undefined) {
      // A user who has looked at this very file knows its sign better than its wording does.
      const mayObject = key !== "sign" || !this.instructions.direct.includes(key);
      const objects = finding.status === "proved" || ((isBorrowed || key === "sign") && finding.status === "likely");
      if (objects && mayObject && !agree(finding.value, mapped))
        this.ask(
          key,
          `The file contradicts its mapping, which has ${key} ${mapped}. ${finding.evidence} Which is right?`,
          [
            { value: finding.value, reading: "as the file suggests" },
            { value: mapped, reading: "as the mapping has it" },
          ],
        );
      else if (
        isBorrowed &&
        (finding.status === "open" || (finding.status === "weak" && !agree(finding.value, mapped)))
      )
        this.unconfirmed.push(key);
      this.evidence[key] = isBorrowed ? "Saved for another account with this header." : "Given in the mapping.";
      return mapped;
    }
    if (finding.status === "open") {
      this.ask(key, finding.question, finding.choices);
      return finding.choices[0].value;
    }
    if (found.status === "proved" || found.status === "likely") this.taught[key] = found.value;
    if (finding.status === "assumed") this.assumed.push(key);
    this.evidence[key] = finding.evidence;
    return finding.value;
  }
}
