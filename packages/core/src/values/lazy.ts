import { detached } from "./text.js";

/** Computes a value when it is first asked for, and keeps it. */
export function lazy<Value>(compute: () => Value): () => Value {
  let kept: { value: Value } | undefined;
  return () => (kept ??= { value: compute() }).value;
}

/** Computes a value once for each object, and keeps it for as long as that object lives. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const kept = new WeakMap<Key, { value: Value }>();
  return (key) => {
    let found = kept.get(key);
    if (!found) kept.set(key, (found = { value: compute(key) }));
    return found.value;
  };
}

const MAX_REMEMBERED = 5000;
const MAX_REMEMBERED_LENGTH = 200;

/** Most cells of a column of dates, statuses or currencies repeat the one above, or an earlier one. */
export function remembering<Value>(read: (cell: string) => Value): (cell: string) => Value {
  const seen = new Map<string, { cell: string; value: Value }>();
  let last: { cell: string; value: Value } | undefined;
  return (cell) => {
    if (cell === last?.cell) return last.value;
    if (cell.length > MAX_REMEMBERED_LENGTH) return read(cell);
    last = seen.get(cell);
    if (last) return last.value;
    if (seen.size >= MAX_REMEMBERED) seen.clear();
    const kept = detached(cell);
    seen.set(kept, (last = { cell: kept, value: read(kept) }));
    return last.value;
  };
}
