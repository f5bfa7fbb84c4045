import type { Session } from "../session.js";
import type { Tool } from "../tools/index.js";
import { skippedCurrency } from "./skipped-currency.js";
import { styled } from "./table.js";
import {
  caveatBlocks,
  type Frame,
  frameSchema,
  leftOutFigures,
  marked,
  pageBlock,
  refBlock,
  suggestion,
} from "./views/frame.js";
import { questionBlock } from "./views/import.js";
import type { Block, Context, Shown } from "./views/view.js";

const QUESTIONS_SHOWN = 3;

export interface PageOptions {
  readonly tool: Tool["name"];
  /** Print the `explain` command of every figure, not just the first. */
  readonly allRefs: boolean;
  readonly session: Session;
}

/** A tool's own view, and under it what every result has: caveats, open questions and the way to the rows. */
export async function pageOf(result: unknown, shown: Shown, context: Context, options: PageOptions): Promise<string> {
  const frame = frameSchema.parse(result);
  const figures = [...(shown.figures ?? []), ...(options.allRefs ? leftOutFigures(frame) : [])];
  const isEmpty = shown.blocks.every((block) => block.length === 0);
  const questions = await questionBlocks(frame, context, options.session);
  const unread = frame.files?.filter(({ status }) => status === "needs_mapping" || status === "error") ?? [];
  const isAllAsked = questions.length > 0 && questions.length === unread.length;
  // The questions say all that the warning about those files would.
  const warnings = frame.warnings?.filter(({ code }) => code !== "unread_file" || !isAllAsked);
  const wayOut = wayOutBlock(frame, context, options.tool);
  // With every row skipped, the other warnings only follow from that.
  if (isEmpty && wayOut.length > 0) return joinBlocks([wayOut, ...questions]);
  return joinBlocks([
    ...(isEmpty ? [["Nothing matches."]] : shown.blocks),
    pageBlock(frame),
    ...(shown.isOwnCaveat ? [] : caveatBlocks({ ...frame, warnings }, context)),
    ...questions,
    refBlock(
      figures.filter(({ ref }) => ref !== ""),
      context,
      options.allRefs,
    ),
    savingBlock(frame, shown, context),
    wayOut,
  ]);
}

function joinBlocks(blocks: readonly Block[]): string {
  const paragraphs = blocks.filter((block) => block.length > 0).map((block) => block.join("\n"));
  return `${paragraphs.join("\n\n")}\n`;
}

function wayOutBlock(frame: Frame, context: Context, tool: Tool["name"]): Block {
  const wayOut = skippedCurrency(frame, context.args);
  if (!wayOut) return [];
  return [
    ...marked(context, "error", wayOut.message),
    ...suggestion(context, "To count them:", context.command(tool, wayOut.args), 2),
  ];
}

async function questionBlocks({ files = [] }: Frame, context: Context, session: Session): Promise<Block[]> {
  const open = files.filter(({ status }) => status === "needs_mapping").slice(0, QUESTIONS_SHOWN);
  if (open.length === 0) return [];
  const ledger = await session.ledger();
  return open.map(({ file }) => questionBlock(ledger.importCsv({ file }).result, {}, context));
}

function savingBlock({ saved }: Frame, { canSave }: Shown, { screen, args }: Context): Block {
  if (saved) return [styled(screen, "green", "Saved.")];
  if (args.save === true) return [styled(screen, "yellow", "Nothing was saved.")];
  return canSave ? ["This is a preview. Add --save to keep it."] : [];
}
