import { useMemo, useState } from 'preact/hooks';
import { StoredValue } from '../../client/index.js';

/** With cookies blocked, merely naming a storage throws. */
export function storage(kind: 'localStorage' | 'sessionStorage'): Storage | undefined {
  try {
    return window[kind];
  } catch {
    return undefined;
  }
}

/** State that outlives a reload. */
export function useStored<Value>(
  kind: Parameters<typeof storage>[0],
  name: string,
  initial: Value,
): [Value, (change: (value: Value) => Value) => void] {
  const stored = useMemo(
    () => new StoredValue(storage(kind), `headtable:${name}`, initial),
    [name],
  );
  const [value, setValue] = useState(() => stored.read());
  const keep = (change: (value: Value) => Value): void => {
    const next = change(stored.read());
    stored.write(next);
    setValue(next);
  };
  return [value, keep];
}
