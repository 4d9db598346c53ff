import type { UnitOfWork, Work } from './unit-of-work.js';

/** Thrown to roll a dry run back. */
class Rehearsed extends Error {
  constructor(readonly result: unknown) {
    super();
  }
}

/** Does the write itself and takes it back, so that a dry run cannot differ from the real one. */
export function rehearse<Result>(
  unitOfWork: UnitOfWork,
  club: { readonly id: string },
  write: (work: Work) => Promise<Result>,
): Promise<Result> {
  return unitOfWork
    .run(club, async (work) => {
      throw new Rehearsed(await write(work));
    })
    .catch((error: unknown) => {
      if (error instanceof Rehearsed) return error.result as Result;
      throw error;
    });
}
