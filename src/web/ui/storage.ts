import { useMemo, useState } from 'preact/hooks';
import { Shelf } from '../../client/index.js';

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
  const shelf = useMemo(() => new Shelf(storage(kind), `headtable:${name}`, initial), [name]);
  const [value, setValue] = useState(() => shelf.read());
  const keep = (change: (value: Value) => Value): void => {
    const next = change(shelf.read());
    shelf.write(next);
    setValue(next);
  };
  return [value, keep];
}
