import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { warningWords } from '../../ui/errors.js';
import { ask } from '../../ui/questions.js';
import { say } from '../../ui/words.js';
import type { NightProps } from '../context.js';

const QUESTION =
  'Finish the night? Play cannot be taken up again, but results can still be mended.';

export function Finish({
  client,
  night,
  underWay,
}: NightProps & { underWay: boolean }): JSX.Element {
  const at = { night: night.id };
  const button = (words: string, how: Models['Finish']): JSX.Element => {
    // A write that is sent again for want of an answer does not ask again.
    let agreedTo: string | undefined;
    const finish = async (id: string): Promise<void> => {
      if (agreedTo !== id) {
        const { warnings } = await client.finishNight({ ...at, dryRun: true }, how);
        if (!(await ask(`${warningWords(warnings)} ${say(QUESTION)}`))) return;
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
