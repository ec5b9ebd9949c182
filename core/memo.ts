/** Remembers a function's result for each object for as long as the object lives. */
export function memoize<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as V;
  };
}

/** Remembers, for each object, only the result for the latest argument. */
export function memoizeLatest<K extends object, A, V>(
  keyOf: (argument: A) => string,
  compute: (owner: K, argument: A) => V,
): (owner: K, argument: A) => V {
  const latest = new WeakMap<K, { key: string; result: V }>();
  return (owner, argument) => {
    const key = keyOf(argument);
    if (latest.get(owner)?.key !== key) latest.set(owner, { key, result: compute(owner, argument) });
    return latest.get(owner)?.result as V;
  };
}

/** Computes a value when it is first asked for. */
export function lazy<V extends object>(compute: () => V): () => V {
  let value: V | undefined;
  return () => (value ??= compute());
}

const MAX_TEXTS = 50_000;

/** The same for short texts. It starts afresh when full, so that no input can make it grow without end. */
export function memoizeText<V>(compute: (text: string) => V): (text: string) => V {
  const results = new Map<string, V>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= MAX_TEXTS) results.clear();
      results.set(text, (result = compute(text)));
    }
    return result;
  };
}
