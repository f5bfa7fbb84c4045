import { z } from "zod";
import { type Explanation, inRef } from "../../query/explanation.js";
import { filterShape } from "../../query/filters.js";
import { badRef, type Figure } from "../../query/ref.js";
import { LEFT_OUT_REASONS, select, selectLeftOut } from "../../query/select.js";
import type { Context } from "../tool.js";

export function explainFigure({ books, tools }: Context, figure: Figure): Explanation {
  const reason = LEFT_OUT_REASONS.find((known) => known === figure.field);
  if (reason) {
    const filters = inRef(z.strictObject(filterShape), figure.query);
    const use = inRef(z.enum(["list", "sum"]), figure.group);
    const postings = selectLeftOut(books, filters, use, reason);
    return { value: String(postings.length), postings, selection: select(books, filters, use) };
  }
  const explainer = tools.find(({ name }) => name === figure.tool)?.explain;
  if (!explainer) throw badRef("It names a tool that this release does not know.");
  return explainer(books, figure);
}
