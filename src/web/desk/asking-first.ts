import type { Warning } from '../ui/errors.js';
import { acceptWarnings } from '../ui/questions.js';
import { say } from '../ui/words.js';

/** The writes that she has agreed to. She is asked once, however often one has to be sent. */
const agreed = new Set<string>();

/** Tries a change as a dry run, and makes it if she accepts the server's warnings. */
export async function askingFirst<Answer extends { warnings?: Warning[] }>(
  id: string,
  write: (dryRun?: true) => Promise<Answer>,
  ifDeclined = say('The nights are left as they were.'),
): Promise<Answer> {
  const answers = { title: 'Are you sure?', yes: 'Yes, go ahead', no: 'No, go back' };
  if (!agreed.has(id) && !(await acceptWarnings(await write(true), answers)))
    throw new Error(ifDeclined);
  agreed.add(id);
  return { ...(await write()), warnings: undefined };
}
