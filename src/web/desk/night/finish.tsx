import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import type { NightProps } from '../context.js';

export function Finish({
  client,
  night,
  underWay,
}: NightProps & { underWay: boolean }): JSX.Element {
  const button = (words: string, how: Models['Finish']): JSX.Element => (
    <WriteButton
      ask="Finish the night? Play cannot be taken up again, but results can still be mended."
      write={(id) => client.finishNight({ night: night.id }, { id, ...how })}
    >
      {words}
    </WriteButton>
  );
  return (
    <section class="card">
      <h2>The end of the night</h2>
      <div class="buttons">
        {underWay && button('Finish, and keep the tables that are done', { force: true })}
        {underWay && button('Finish, and drop this round', { discardOpenRound: true })}
        {!underWay && button('Finish the night', {})}
      </div>
    </section>
  );
}
