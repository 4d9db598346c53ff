import { expect } from '@jest/globals';

/** Also that there are no more tables than needed, and that no two ghosts are partners. */
export function expectEveryoneSeatedOnce(
  tables: readonly (readonly (string | null)[])[],
  people: readonly string[],
) {
  expect({
    seated: tables.flat().filter(Boolean).sort(),
    tables: tables.length,
    ghostPairs: tables.filter(([one, two, three, four]) => !(one ?? three) || !(two ?? four)),
  }).toEqual({ seated: [...people].sort(), tables: Math.ceil(people.length / 4), ghostPairs: [] });
}
