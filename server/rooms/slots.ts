/**
 * A map that is never changed, and is cheap to copy with one value replaced: the copies share their keys.
 * That keeps a move in a class of 100 about as cheap as one in a duel.
 */
class Slots<Value> implements ReadonlyMap<string, Value> {
  readonly places: ReadonlyMap<string, number>;
  readonly names: readonly string[];
  readonly held: readonly Value[];

  constructor(places: ReadonlyMap<string, number>, names: readonly string[], held: readonly Value[]) {
    this.places = places;
    this.names = names;
    this.held = held;
  }

  get size(): number {
    return this.held.length;
  }

  get(key: string): Value | undefined {
    const place = this.places.get(key);
    return place === undefined ? undefined : this.held[place];
  }

  has(key: string): boolean {
    return this.places.has(key);
  }

  keys(): MapIterator<string> {
    return this.places.keys();
  }

  values(): MapIterator<Value> {
    return this.held.values();
  }

  entries(): MapIterator<[string, Value]> {
    return this.names.map((name, at): [string, Value] => [name, this.held[at] as Value]).values();
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }

  forEach(visit: (value: Value, key: string, map: ReadonlyMap<string, Value>) => void): void {
    for (const [key, value] of this) visit(value, key, this);
  }
}

export function mapWith<Value>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value,
): ReadonlyMap<string, Value> {
  const place = map instanceof Slots ? map.places.get(key) : undefined;
  if (map instanceof Slots && place !== undefined)
    return new Slots(map.places, map.names, map.held.with(place, value));
  const names = map.has(key) ? [...map.keys()] : [...map.keys(), key];
  const held = names.map((name) => (name === key ? value : (map.get(name) as Value)));
  return new Slots(new Map(names.map((name, at) => [name, at])), names, held);
}

/** The keys that have been added, removed or given another value. */
export function changedKeys<Value>(
  before: ReadonlyMap<string, Value> | undefined,
  after: ReadonlyMap<string, Value>,
): string[] {
  if (before === after) return [];
  if (before instanceof Slots && after instanceof Slots && before.names === after.names)
    return after.names.filter((_, at) => before.held[at] !== after.held[at]);
  const gone = [...(before?.keys() ?? [])].filter((key) => !after.has(key));
  return [...[...after.keys()].filter((key) => before?.get(key) !== after.get(key)), ...gone];
}
