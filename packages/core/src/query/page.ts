import { z } from "zod";
import type { Books } from "../ledger/books.js";
import { nextStep } from "../values/step.js";
import { bytesOf } from "../values/text.js";
import { warningOf } from "../values/warning.js";
import { frameWithoutLongRefs, hasLongRefs, withoutLongRefs } from "./long-refs.js";
import type { Foot, Frame, Head } from "./result.js";

export const pagingShape = {
  limit: z.int().min(1).max(500).default(50).describe("1 to 500, default 50. A page may end earlier: see next_offset"),
  offset: z.int().min(0).default(0).describe("The next_offset of the page before; default 0"),
};

export const pageShape = { total_count: z.int(), next_offset: z.int().nullable() };

export interface Paging {
  readonly limit: number;
  readonly offset: number;
}

export interface PageFields {
  total_count: number;
  next_offset: number | null;
}

export interface PagedList<Item, Body> {
  readonly count: number;
  readonly itemAt: (index: number) => Item;
  /** The tool's own fields around a page of items. */
  readonly body: (items: Item[]) => Body;
}

// The frame's lists may take this much of a result before they are cut for the answer's sake.
const FRAME_SHARE = 0.55;
const SUMMARY_SHARE = 0.4;

/** As many items as the limit and the byte budget allow, and at least one. */
export function pagedResult<Item, Body extends object>(
  { inputs: { maxResultBytes } }: Pick<Books, "inputs">,
  frame: Frame,
  paging: Paging,
  list: PagedList<Item, Body>,
): Head & Body & PageFields & Foot {
  const result = fittedPage(maxResultBytes, frame, paging, list);
  if (!hasLongRefs(frame) || bytesOf(result) <= maxResultBytes) return result;
  return fittedPage(maxResultBytes, frameWithoutLongRefs(frame), paging, {
    count: list.count,
    itemAt: (index) => withoutLongRefs(list.itemAt(index)),
    body: (items) => withoutLongRefs(list.body(items)),
  });
}

function fittedPage<Item, Body extends object>(
  maxResultBytes: number,
  frame: Frame,
  { limit, offset }: Paging,
  { count, itemAt, body }: PagedList<Item, Body>,
): Head & Body & PageFields & Foot {
  const end = Math.min(count, offset + limit);
  const items = offset < end ? [itemAt(offset)] : [];
  const assemble = ({ head, foot }: Frame): Head & Body & PageFields & Foot => ({
    ...head,
    ...body(items),
    total_count: count,
    next_offset: offset + items.length < count ? offset + items.length : null,
    ...foot,
  });
  const own = bytesOf(assemble(frame)) - bytesOf(frame);
  const fitted = shrink(frame, Math.min(maxResultBytes * FRAME_SHARE, maxResultBytes - own));
  let room = maxResultBytes - own - bytesOf(fitted);
  while (offset + items.length < end) {
    const item = itemAt(offset + items.length);
    if ((room -= bytesOf(item) + 1) < 0) break;
    items.push(item);
  }
  // The body may have grown with its items.
  let result = assemble(fitted);
  while (items.length > 1 && bytesOf(result) > maxResultBytes) {
    items.length -= Math.ceil(items.length / 20);
    result = assemble(fitted);
  }
  return result;
}

export function wholeResult<Body extends object>(
  { inputs: { maxResultBytes } }: Pick<Books, "inputs">,
  frame: Frame,
  body: Body,
): Head & Body & Foot {
  const { head, foot } = shrink(frame, maxResultBytes - bytesOf(body));
  return { ...head, ...body, ...foot };
}

/** The first items that fit in `bytes`, and at least one. */
export function fitting<Item>(items: Iterable<Item>, bytes: number): Item[] {
  const kept: Item[] = [];
  let room = bytes;
  for (const item of items) {
    if ((room -= bytesOf(item) + 1) < 0 && kept.length > 0) break;
    kept.push(item);
  }
  return kept;
}

/** A summary has a line for each currency, and a folder may have hundreds of unknown ones. */
export function summaryOf<Line>(
  { inputs: { maxResultBytes } }: Pick<Books, "inputs">,
  lines: Line[],
): { summary: Line[]; summary_omitted?: number } {
  const summary = fitting(lines, maxResultBytes * SUMMARY_SHARE);
  return summary.length < lines.length ? { summary, summary_omitted: lines.length - summary.length } : { summary };
}

/** Cuts the lists whose whole length the frame states, and last of all the lesser warnings. */
function shrink({ head, foot }: Frame, bytes: number): Frame {
  const files = [...foot.files];
  const [rowErrors, warnings] = [[...foot.row_errors], [...head.warnings]];
  const current = (): Frame => {
    const cut = head.warnings.length - warnings.length;
    const notice = warningOf({
      code: "more_warnings",
      message: `${cut} more do not fit.`,
      step: nextStep("See them all.", "check", {}),
    });
    return {
      head: { ...head, warnings: cut > 0 ? [...warnings, notice] : warnings },
      foot: { ...foot, files, files_omitted: foot.file_count - files.length, row_errors: rowErrors },
    };
  };
  while (bytesOf(current()) > bytes) {
    const sound = files.findLastIndex(({ status, row_errors }) => status === "ok" && row_errors === 0);
    if (sound !== -1) files.splice(sound, 1);
    else if (files.length + rowErrors.length > 0) (bytesOf(files) > bytesOf(rowErrors) ? files : rowErrors).pop();
    else if (warnings.length > 1) warnings.pop();
    else break;
  }
  return current();
}
