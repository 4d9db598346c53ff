import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { warningWords } from '../../ui/errors.js';
import { useSender } from '../../ui/outbox.js';
import { ask } from '../../ui/questions.js';
import { say } from '../../ui/words.js';
import type { NightProps } from '../context.js';

const QUESTION =
  'Finish the night? Play cannot be taken up again, but results can still be mended.';
const DROPPING = 'Nothing in this round will count, not even at the tables that are done.';

export function Finish({
  client,
  night,
  underWay,
}: NightProps & { underWay: boolean }): JSX.Element {
  const { outbox } = useSender();
  const at = { night: night.id };
  const button = (words: string, how: Models['Finish']): JSX.Element => {
    // A write that is sent again for want of an answer does not ask again.
    let agreedTo: string | undefined;
    const finish = async (id: string): Promise<void> => {
      if (agreedTo !== id) {
        // The finish must not overtake the tallies and cards that were typed before it.
        await outbox.flush();
        const { warnings } = await client.finishNight({ ...at, dryRun: true }, how);
        const words = [how.discardOpenRound && DROPPING, warningWords(warnings), say(QUESTION)];
        if (!(await ask(words.filter(Boolean).join(' ')))) return;
        agreedTo = id;
      }
      await client.finishNight(at, { id, ...how });
    };
    return <WriteButton write={finish}>{words}</WriteButton>;
  };
  return (
    <section class="card">
      <h2>{say('The end of the night')}</h2>
      <div class="buttons">
        {underWay && button('Finish, and keep the tables that are done', { force: true })}
        {underWay && button('Finish, and drop this round', { discardOpenRound: true })}
        {!underWay && button(say('Finish the night'), {})}
      </div>
    </section>
  );
}
