import { clip, fold } from "../../values/text.js";

// A label is a key in results and refs, so it is cut once, where it is made.
const MAX_LABEL_CHARACTERS = 120;

export function clipLabel(text: string): string {
  return clip(text, MAX_LABEL_CHARACTERS);
}

/** Text as filters and rules compare it: without case, accents or runs of spaces. */
export function searchable(text: string): string {
  const folded = fold(text);
  return /[^\S ]| {2}/.test(folded) ? folded.replace(/\s+/g, " ") : folded;
}

/** `Food:Groceries` and every name above it, as filters and rules compare them. */
export function lineage(name: string): string[] {
  const steps = searchable(name)
    .split(":")
    .map((step) => step.trim());
  return steps.map((_, depth) => steps.slice(0, depth + 1).join(":"));
}

export function nestedKey(name: string): string {
  return lineage(name).at(-1) ?? "";
}

/** Tests whether a name is one of `names`, or a child of one. Null stands for no name. */
export function isWithin(names: readonly (string | null)[]): (name: string | null) => boolean {
  const wanted = new Set(names.map((name) => (name === null ? null : nestedKey(name))));
  return remembered((name) => (name === null ? wanted.has(null) : lineage(name).some((key) => wanted.has(key))));
}

export function isOneOf(names: readonly (string | null)[]): (name: string | null) => boolean {
  const keyOf = (name: string | null): string | null => (name === null ? null : searchable(name.trim()));
  const wanted = new Set(names.map(keyOf));
  return remembered((name) => wanted.has(keyOf(name)));
}

/** A million rows hold few distinct labels, so each is worked on once. */
export function remembered<Label, Value>(compute: (label: Label) => Value): (label: Label) => Value {
  const known = new Map<Label, Value>();
  return (label) => {
    let value = known.get(label);
    if (value === undefined) known.set(label, (value = compute(label)));
    return value;
  };
}
