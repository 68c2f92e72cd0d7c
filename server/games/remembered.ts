/** Remembers what a pure function made of each object, for as long as that object lives. */
export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key);
    if (value !== undefined) return value;
    return made.set(key, make(key)).get(key) as Value;
  };
}

const LATELY = 256;

/** The same for objects that are soon replaced, where keeping a value for each live one would cost memory. */
export function rememberedLately<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value !== undefined) return value;
    if (made.size >= LATELY) made.clear();
    value = make(key);
    made.set(key, value);
    return value;
  };
}
