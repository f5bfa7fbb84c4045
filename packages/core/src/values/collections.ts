export function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The first index below `length` at which `reached` holds, given that it holds from there on. */
export function firstIndex(length: number, reached: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Numbers distinct values in the order in which they first come. */
export class Numbering<Value> {
  readonly values: Value[] = [];
  private readonly numbers = new Map<Value, number>();

  find(value: Value): number | undefined {
    return this.numbers.get(value);
  }

  of(value: Value): number {
    let number = this.numbers.get(value);
    if (number === undefined) this.numbers.set(value, (number = this.values.push(value) - 1));
    return number;
  }
}

/** A stable counting sort. `keys[i]`, below `count`, belongs to `items[i]`, or to `i` itself where there are no items. */
export function sortByKey(
  items: Uint32Array | null,
  keys: Uint32Array,
  count: number,
): { sorted: Uint32Array; ends: Uint32Array } {
  const next = new Uint32Array(count + 1);
  for (let index = 0; index < keys.length; index++) next[keys[index] + 1]++;
  for (let key = 0; key < count; key++) next[key + 1] += next[key];
  const sorted = new Uint32Array(keys.length);
  for (let index = 0; index < keys.length; index++) sorted[next[keys[index]]++] = items ? items[index] : index;
  return { sorted, ends: next };
}

/** One list for each key, as `sortByKey` orders them. */
export function partition(items: Uint32Array | null, keys: Uint32Array, count: number): Uint32Array[] {
  const { sorted, ends } = sortByKey(items, keys, count);
  return Array.from({ length: count }, (_, key) => sorted.subarray(key === 0 ? 0 : ends[key - 1], ends[key]));
}

/** `filter`, without the detour that a typed array's own takes through a plain array. */
export function keep(items: Uint32Array, test: (item: number) => boolean): Uint32Array {
  const kept = new Uint32Array(items.length);
  let length = 0;
  for (let index = 0; index < items.length; index++) if (test(items[index])) kept[length++] = items[index];
  return kept.subarray(0, length);
}

/** Places in some columns, such as entries or postings. */
export type IndexList = Uint32Array | readonly number[];

/** Whether a list in rising order holds the item. */
export function includes(sorted: IndexList, item: number): boolean {
  return sorted[firstIndex(sorted.length, (place) => sorted[place] >= item)] === item;
}
