import { useMemo, useState } from 'preact/hooks';
import { Shelf } from '../../client/index.js';
import { storage } from './storage.js';

/** State that outlives a reload. */
export function useKept<Value>(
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
