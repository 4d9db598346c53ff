import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Models, Seats } from '../../../../client/index.js';
import type { NightProps } from '../../../desk/context.js';
import { read, useRead } from '../../../ui/cache.js';
import { EntryButton, useSender } from '../../../ui/outbox.js';
import { useStored } from '../../../ui/storage.js';
import { namesOf } from '../../../ui/words.js';
import { askingFirst } from '../corrections.js';
import { teamName } from '../teams.js';

type Correction = Partial<Models['CorrectedTable'] & { night: string; round: number }>;
type Offers = Partial<Record<number, Seats[]>>;

/** After a correction, offers the seats that the next round should have had. They are kept until she answers. */
export function NextSeating(at: NightProps): JSX.Element {
  const { id } = at.night;
  const { outbox } = useSender();
  const [offers, keep] = useStored<Offers>('localStorage', `next-seating:${id}`, {});
  const offer = (round: number, tables?: Seats[]): void => {
    keep((all) => ({ ...all, [round]: tables }));
  };
  useEffect(
    () =>
      outbox.onAnswer(({ parameters }, answer) => {
        const { night, round, nextSeating, roundChanges } = {
          ...parameters,
          ...(answer as object),
        } as Correction;
        // A later correction of the winners replaces an offer, or makes it needless.
        const hasNewWinners = roundChanges?.some(({ figure }) => figure === 'wins');
        if (night === id && round && (nextSeating ?? hasNewWinners))
          offer(round + 1, nextSeating ?? undefined);
      }),
    [outbox, id],
  );
  return (
    <>
      {Object.entries(offers).map(
        ([round, tables]) =>
          tables && (
            <Offer
              key={round}
              {...at}
              round={Number(round)}
              tables={tables}
              onDone={() => {
                offer(Number(round));
              }}
            />
          ),
      )}
    </>
  );
}

interface OfferProps extends NightProps {
  readonly round: number;
  readonly tables: Seats[];
  readonly onDone: () => void;
}

function Offer({ client, night, round, tables, onDone }: OfferProps): JSX.Element | null {
  const at = { night: night.id, round };
  const { value } = useRead(read(client, 'readRound', at));
  const names = namesOf(night.players);
  const moved = tables
    .map((seats, index) => ({ seats, table: index + 1 }))
    .filter(({ seats, table }) => seats.join() !== value?.tables[table - 1]?.seats.join());
  if (!value || moved.length === 0) return null;
  return (
    <section class="card" role="status">
      <h2>Who sat where in round {round}?</h2>
      <p>
        Its seats were drawn before round {round - 1} was corrected. If people moved by the true
        result, they sat like this:
      </p>
      <ul>
        {moved.map(({ seats, table }) => (
          <li key={table}>
            <b>Table {table}:</b> {teamName(seats, 'a', names)} against{' '}
            {teamName(seats, 'b', names)}
          </li>
        ))}
      </ul>
      <div class="buttons">
        <EntryButton
          primary
          draft={{
            label: `the seats of round ${round}`,
            operation: 'seatRound',
            parameters: at,
            body: { tables },
            ...askingFirst(
              moved.flatMap(({ seats }) => seats),
              names,
            ),
          }}
          then={onDone}
        >
          Correct the seats of round {round}
        </EntryButton>
        <button onClick={onDone}>They sat as the board said</button>
      </div>
    </section>
  );
}
