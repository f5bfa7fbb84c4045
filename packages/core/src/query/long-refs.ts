// Every ref holds its call's filters, so long ones can fill a result by themselves. The figures then matter more.
import { nextStep } from "../values/step.js";
import { warningOf } from "../values/warning.js";
import type { Frame } from "./result.js";

const LONG_REF = /^r\d\.[\w.-]{100,}$/;
const HOLDS_REFS = /(^|_)refs?$/;

export const hasLongRefs = ({ foot }: Frame): boolean => LONG_REF.test(foot.left_out.repeats.ref);

const emptied = (refs: unknown): unknown =>
  typeof refs === "object" && refs !== null
    ? Object.fromEntries(Object.entries(refs).map(([name, ref]) => [name, emptied(ref)]))
    : typeof refs === "string" && LONG_REF.test(refs)
      ? ""
      : refs;

export function withoutLongRefs<Part>(part: Part): Part {
  return JSON.parse(JSON.stringify(part, (key, value: unknown) => (HOLDS_REFS.test(key) ? emptied(value) : value)));
}

export function frameWithoutLongRefs({ head, foot }: Frame): Frame {
  const notice = warningOf({
    code: "refs_omitted",
    message: "The filters are too long to fit in each figure's ref, so the refs are empty. The figures are unaffected.",
    step: nextStep("For the rows, list the transactions with the same filters.", "list_transactions"),
  });
  return { head: { ...head, warnings: [...head.warnings, notice] }, foot: withoutLongRefs(foot) };
}
