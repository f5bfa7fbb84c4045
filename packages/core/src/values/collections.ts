export function getOrAdd<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = create()));
  return value;
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) getOrAdd(groups, keyOf(item), () => []).push(item);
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

  of(value: Value): number {
    let number = this.numbers.get(value);
    if (number === undefined) this.numbers.set(value, (number = this.values.push(value) - 1));
    return number;
  }
}

/** Splits `items` into `count` lists in two passes, keeping their order. `keys[i]` is the list of `items[i]`. */
export function partition(items: Uint32Array | null, keys: Uint32Array, count: number): Uint32Array[] {
  const starts = new Uint32Array(count + 1);
  for (let index = 0; index < keys.length; index++) starts[keys[index] + 1]++;
  for (let key = 0; key < count; key++) starts[key + 1] += starts[key];
  const sorted = new Uint32Array(keys.length);
  const lists = Array.from({ length: count }, (_, key) => sorted.subarray(starts[key], starts[key + 1]));
  for (let index = 0; index < keys.length; index++) sorted[starts[keys[index]]++] = items ? items[index] : index;
  return lists;
}
