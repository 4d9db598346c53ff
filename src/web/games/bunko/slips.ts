import type { Models } from '../../../client/index.js';
import { acceptWarnings } from '../../ui/questions.js';

/** A write that the server can try out first. */
export type CheckedWrite = (how: {
  dryRun?: true;
  id?: string;
}) => Promise<{ warnings: Models['Warning'][] }>;

/** Puts the server's warnings to her before anything is stored. Gives whether it was stored. */
export function afterAsking(write: CheckedWrite): (id: string) => Promise<boolean> {
  // She is asked once, however often the write has to be sent.
  let agreed: boolean | undefined;
  return async (id) => {
    agreed ??= await acceptWarnings(await write({ dryRun: true }));
    if (agreed) await write({ id });
    return agreed;
  };
}
