import type { Mapping } from "../../saved/mapping.js";
import { formatMoney } from "../../values/currencies.js";
import { sha256 } from "../../values/sha256.js";
import { userStep } from "../../values/step.js";
import { clip, quote } from "../../values/text.js";
import type { Caveat } from "../../values/warning.js";
import { documentStemOf } from "../account-stem.js";
import { MAX_CELL_LENGTH, UnreadableFile } from "../limits.js";
import { type Identity, type Instructions, type Outcome, refusal } from "../reader.js";
import type { ReadableFile, RowError } from "../reading.js";
import type { Row } from "../rows-builder.js";
import { Decisions } from "../table/structure/decisions.js";
import { joinSections } from "./join-sections.js";
import { type Section, unexplainedIn } from "./section.js";

const MAX_LISTED_ERRORS = 50;
const MAX_ROW_ERRORS = 100_000;
const MAX_OWNER_ACCOUNTS = 20;
const SAMPLE_ROWS = 5;

/** Where a record stands. */
export type RecordPlace = Pick<Row, "row" | "line" | "offset">;

/** What a reader has found in a file so far. Each record ends as a section's row, a row error, or no transaction. */
export class Draft {
  readonly sections: Section[] = [];
  readonly warnings: Caveat[] = [];
  readonly errors: RowError[] = [];
  /** The answers in force, as `import_csv` shows them. */
  readonly mapping: Mapping = {};
  errorCount = 0;
  otherRecords = 0;
  private records = 0;
  private settled: { identity: Identity; decisions: Decisions } | undefined;
  readonly file: ReadableFile;
  private readonly format: string;
  private readonly instructionsFor: (identity: Identity) => Instructions;

  constructor(file: ReadableFile, format: string, instructionsFor: (identity: Identity) => Instructions) {
    this.file = file;
    this.format = format;
    this.instructionsFor = instructionsFor;
  }

  place(line: number, offset: number): RecordPlace {
    return { row: ++this.records, line, offset };
  }

  add(section: Section, row: Row): void {
    if (row.description.length > MAX_CELL_LENGTH)
      throw new UnreadableFile(`Line ${row.line} has a text over the limit of 64 KiB.`);
    section.rows.push(row);
  }

  fail({ row, line }: RecordPlace, column: string | null, value: string, message: string): void {
    if (++this.errorCount > MAX_ROW_ERRORS)
      throw new UnreadableFile(`More than 100,000 records cannot be read, the first on line ${this.errors[0].line}.`);
    if (this.errors.length < MAX_LISTED_ERRORS)
      this.errors.push({ file: this.file.name, row, line, column, value: clip(value, 120), message });
  }

  /** A file that stops short may lack any number of rows, and of accounts. */
  cutAt(line: number): void {
    this.fail(
      this.place(line, 0),
      null,
      "",
      "The file ends in the middle of a statement. It may still be downloading.",
    );
  }

  /** Asks for the file's instructions, so call it once the sections' accounts are known. */
  decide(layout: string = this.format): Decisions {
    return this.settle(layout).decisions;
  }

  private settle(layout: string): { identity: Identity; decisions: Decisions } {
    if (this.settled) return this.settled;
    const { name } = this.file;
    const stated = new Set(this.sections.map(({ account }) => account).filter((account) => account !== ""));
    const accounts = structuredClone([...stated].toSorted().slice(0, MAX_OWNER_ACCOUNTS));
    const identity = {
      layoutId: sha256(layout),
      header: [],
      owner: { file: name, name: documentStemOf(name), accounts },
    };
    const instructions = this.instructionsFor(identity);
    // All banks share a format, so one account's answers say nothing of another's.
    const own = Object.entries(instructions.mapping).filter(([key]) => !instructions.borrowed.includes(key));
    const mapping: Mapping = layout === this.format ? Object.fromEntries(own) : instructions.mapping;
    return (this.settled = { identity, decisions: new Decisions({ ...instructions, mapping, borrowed: [] }) });
  }

  /** A file of this format that cannot be read. Its identity lets a mapping set it aside. */
  refused(message: string): Outcome {
    const { identity, decisions } = this.settle(sha256(this.file.bytes));
    const outcome = this.refusal(identity, message);
    return decisions.instructions.mapping.role === "ignore" ? ignored(outcome) : outcome;
  }

  /** For a format that `loadFile` unpacks, where that failed or was not called. */
  unopened(): Outcome {
    const { unpacked } = this.file;
    return this.refused(
      unpacked && "failure" in unpacked
        ? unpacked.failure
        : "It is a workbook, a web page or a PDF, which a program must pass through loadFile before it opens the ledger.",
    );
  }

  /** A document of this format that is something else. */
  noStatement(): Outcome {
    const outcome = this.refused("It is no bank statement: it has no table of dates and amounts.");
    return { ...outcome, reading: { ...outcome.reading, status: "not_counted" } };
  }

  finish(cellsAt: Outcome["cellsAt"]): Outcome {
    const { identity, decisions } = this.settle(this.format);
    const { issues, evidence, taught, wanted, instructions } = decisions;
    const { role, default_currency } = instructions.mapping;
    const start = { ...this.refusal(identity, ""), cellsAt };
    if (role === "ignore") return ignored(start);
    const asked = issues.map(({ field }) => field);
    const answers = Object.entries({ ...this.mapping, default_currency, role: "bank" });
    const mapping: Mapping = Object.fromEntries(answers.filter(([key, value]) => value && !asked.includes(key)));
    const shown = { mapping, issues, evidence: { format: `It is ${this.format}.`, ...evidence }, taught, wanted };
    if (issues.length > 0) {
      const message = clip(issues.map(({ field, question }) => `${field}: ${question}`).join(" "), 600);
      const first = this.sections.flatMap(({ rows }) => rows.slice(0, SAMPLE_ROWS)).slice(0, SAMPLE_ROWS);
      const sample = cellsAt(first.map(({ offset }) => offset)).map((cells) => cells.map((cell) => clip(cell, 80)));
      const reading = { ...start.reading, status: "needs_mapping", role: "bank", message } as const;
      return { ...start, ...structuredClone({ ...shown, sample, reading }) };
    }
    // Copied, since a slice of the file's text would keep all of that text alive.
    const found = structuredClone({
      statements: joinSections(this.sections, default_currency ?? null),
      rowErrors: this.errors.toSorted((a, b) => a.line - b.line),
      warnings: [...this.warnings, ...this.mismatches()],
    });
    const mappingId = sha256(JSON.stringify([identity.layoutId, mapping]));
    const reading = { ...start.reading, status: "ok", message: null, role: "bank", mappingId } as const;
    return {
      ...start,
      ...structuredClone(shown),
      reading: { ...reading, ...found, rowErrorCount: this.errorCount },
      otherRecords: this.otherRecords,
    };
  }

  private refusal(identity: Identity, message: string): Outcome {
    const outcome = refusal(this.file, identity, message);
    return { ...outcome, reading: { ...outcome.reading, accountStem: identity.owner.name } };
  }

  private mismatches(): Caveat[] {
    for (const section of this.sections) {
      const unexplained = unexplainedIn(section);
      if (!unexplained || unexplained.units === 0n) continue;
      const message = `In ${quote(this.file.name)}, the rows miss the closing balance on line ${section.closing?.line} by ${formatMoney(unexplained, section.currency)}.`;
      const step = userStep("Download that statement again: a row may be missing or damaged.");
      return [{ code: "statement_mismatch", message, step, incomplete: true }];
    }
    return [];
  }
}

function ignored(outcome: Outcome): Outcome {
  const message = "Its mapping says to ignore it.";
  const reading = { ...outcome.reading, status: "not_counted", role: "ignore", message, mappingId: "ignore" } as const;
  return { ...outcome, reading, mapping: { role: "ignore" } };
}
