/** Remembers what a pure function made of each object, for as long as that object lives. */
export function memoize<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key);
    if (value !== undefined) return value;
    return made.set(key, make(key)).get(key) as Value;
  };
}
