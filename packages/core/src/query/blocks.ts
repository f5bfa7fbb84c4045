import type { IndexList } from "../values/collections.js";
import { perObject } from "../values/lazy.js";

const BLOCK_LENGTH = 2048;

const lasting = new WeakSet<ArrayBufferLike>();

/** Declares that a list never changes, and that later calls will ask about other stretches of it. */
export function markLasting(list: Uint32Array): void {
  lasting.add(list.buffer);
}

/**
 * Does `work` on a list piece by piece. Of a lasting list it keeps each whole block's result, so that a stretch which an
 * earlier call has covered, however that was cut, costs only its two ends.
 */
export function blockByBlock<Result>(work: (piece: IndexList) => Result): (list: IndexList) => Result[] {
  const keptFor = perObject<ArrayBufferLike, Map<number, Result>>(() => new Map());
  return (list) => {
    if (!(list instanceof Uint32Array) || !lasting.has(list.buffer)) return [work(list)];
    const kept = keptFor(list.buffer);
    const first = list.byteOffset / list.BYTES_PER_ELEMENT;
    const results: Result[] = [];
    for (let start = 0, end = 0; start < list.length; start = end) {
      end = Math.min(list.length, start + BLOCK_LENGTH - ((first + start) % BLOCK_LENGTH));
      const isWhole = end - start === BLOCK_LENGTH;
      let result = isWhole ? kept.get(first + start) : undefined;
      if (result === undefined) result = work(list.subarray(start, end));
      if (isWhole) kept.set(first + start, result);
      results.push(result);
    }
    return results;
  };
}
