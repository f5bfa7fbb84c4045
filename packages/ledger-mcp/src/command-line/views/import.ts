import type { ToolResult } from "@ledger-mcp/core";
import { z } from "zod";
import { table, wrap } from "../table.js";
import { marked, suggestion } from "./frame.js";
import { amountColumns } from "./transactions.js";
import { type Block, type Context, counted, extra, figure, prose, text, type View, words } from "./view.js";

type Result = ToolResult<"import_csv">;

const fields = z.record(z.string(), z.unknown()).catch({});

/** A file's first open question, with the command that gives each answer on top of those in `given`. */
export function questionBlock({ file, issues }: Result, given: Context["args"], context: Context): Block {
  if (issues.length === 0) return [];
  const { field, question, candidates, readings } = issues[0];
  const [key, column] = field.split(".");
  const earlier = fields.parse(given.mapping);
  // Nothing can be saved until the last question is answered.
  const save = issues.length === 1 || undefined;
  const answering = (mapping: object): string => context.command("import_csv", { ...given, file, mapping, save });
  const position = issues.length > 1 ? ` (question 1 of ${issues.length})` : "";
  const answers = candidates.flatMap((answer, index) => {
    const value = column ? { ...fields.parse(earlier[key]), [column]: answer } : answer;
    return suggestion(context, `${answer}: ${readings[index]}`, answering({ ...earlier, [key]: value }), 2);
  });
  const ignoring = context.command("import_csv", { file, mapping: { role: "ignore" }, save: true });
  const mayBeNoExport = field === "columns.date" || field === "columns.amount";
  return [
    ...marked(context, "question", `${file}${position}: ${question}`),
    ...answers,
    ...(mayBeNoExport ? suggestion(context, "If it is no bank export:", ignoring, 2) : []),
  ];
}

export const importView: View<"import_csv"> = (result, context) => {
  const { screen, args } = context;
  const { file, status, message, header, sample, issues } = result;
  const isRead = status === "ok" || status === "not_counted";
  const found = status === "ok" ? counted(result.transactions, "transaction") : words(status);
  const width = Math.max(0, ...sample.map((cells) => cells.length));
  return {
    blocks: [
      wrap(screen, `${file}: ${found}.${message && issues.length === 0 ? ` ${message}` : ""}`),
      table(
        screen,
        sample,
        Array.from({ length: width }, (_, index) => prose(header[index] ?? `${index + 1}`, (cells) => cells[index])),
      ),
      table<Result["preview"][number]>(screen, result.preview, [
        figure("Line", (row) => row.source.line),
        ...amountColumns,
        figure("Balance", (row) => row.balance),
        extra("Category", (row) => row.category),
        extra("Account", (row) => row.account),
      ]),
      table(screen, isRead ? Object.entries(result.evidence) : [], [
        text("Decided", ([field]) => field),
        prose("Because", ([, why]) => why),
      ]),
      questionBlock(result, args, context),
    ],
    canSave: isRead && args.mapping !== undefined,
    failed: args.save === true && !isRead,
  };
};
