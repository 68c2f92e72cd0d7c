/** Remembers what a pure function made of each object, for as long as that object lives. */
export function remembered<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key);
    if (value !== undefined) return value;
    return made.set(key, make(key)).get(key) as Value;
  };
}

/** Remembers only the latest, for a value that is wanted a few times in a row and then never again. */
export function rememberedLast<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; value: Value } | undefined;
  return (key) => {
    if (last?.key !== key) last = { key, value: make(key) };
    return last.value;
  };
}
