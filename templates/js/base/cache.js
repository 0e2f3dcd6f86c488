// A cache that keeps only what was used most recently.

/**
 * @param {number} limit how many values it keeps
 * @returns {<T>(key: string, make: () => T) => T} gives a key's value, and makes it if need be
 */
export function lruCache(limit) {
  const values = new Map();
  return (key, make) => {
    const value = values.has(key) ? values.get(key) : make();
    values.delete(key);
    values.set(key, value);
    if (values.size > limit) values.delete(values.keys().next().value);
    return value;
  };
}
