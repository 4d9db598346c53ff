import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Models, Scene } from '../../../../client/index.js';
import { Choice } from '../../../ui/form.js';
import { AddToHomeScreen } from '../../../ui/home-screen.js';
import { useStored } from '../../../ui/storage.js';
import { type Names } from '../../../ui/words.js';
import { type Move, movesTo, seatsToTake } from '../moves.js';
import type { Pad } from './pad.js';

/** The member whom this scorepad follows from table to table. Null on a table's own card. */
export function followedPlayer(): string | null {
  return new URLSearchParams(location.search).get('player');
}

interface Props {
  readonly pad: Pad;
  readonly scene: Scene;
  readonly names: Names;
  readonly player: string;
  readonly moveTo: (table: number) => void;
}

/** Takes the pad to her next table as soon as it is known, and back if the last round needs mending. */
export function MyTable({ pad, scene, names, player, moveTo }: Props): JSX.Element | null {
  const [mending, setMending] = useStored('sessionStorage', `mending:${pad.night}`, 0);
  const { round } = scene;
  const next = seatsToTake(scene);
  const seatIn = (seated: Models['Round'] | null): Move | undefined =>
    seated ? movesTo(seated).find(({ playerId }) => playerId === player) : undefined;
  const [now, coming] = [seatIn(round), seatIn(next)];
  const isMending = next !== null && mending === round?.number;
  const table = (isMending ? now : (coming ?? now))?.table;

  // Without a connection the scene is old, and only she knows where she sits.
  const isKnown = pad.link.state === 'up';
  useEffect(() => {
    if (isKnown && table && table !== pad.table) moveTo(table);
  }, [isKnown, table, pad]);

  if (!round || scene.night.status !== 'playing') return null;
  if (!now && !coming) return <p class="notice">You have no seat in this round.</p>;
  if (!next || !coming) return null;
  const toggle = (): void => {
    setMending(() => (isMending ? 0 : round.number));
  };
  return (
    <section class="notice stack" role="status">
      <p>
        {now && `${resultIn(round, now)} `}
        For round {next.number}: <b>table&nbsp;{coming.table}</b>, seat {coming.seat}, with{' '}
        {names(coming.partnerId)}.
      </p>
      {now && now.table !== coming.table && (
        <button onClick={toggle}>
          {isMending ? `Go to table ${coming.table}` : `Back to table ${now.table}, to mend it`}
        </button>
      )}
    </section>
  );
}

function resultIn({ number, tables }: Models['Round'], { table, seat }: Move): string {
  const winner = tables[table - 1]?.winner;
  if (!winner) return '';
  return `You ${winner === (seat % 2 === 1 ? 'a' : 'b') ? 'won' : 'lost'} round ${number}.`;
}

/** Below the pad, where nothing that comes and goes can move its keys. */
export function WaysOut({ pad, scene, moveTo }: Omit<Props, 'names' | 'player'>): JSX.Element {
  const tables = scene.round?.tables ?? [];
  return (
    <>
      {pad.link.state === 'down' && (
        <Choice
          name="table"
          label="Without a connection, say where you sit"
          options={tables.map(({ table }) => [String(table), `Table ${table}`])}
          value={String(pad.table)}
          onChoose={(table) => {
            moveTo(Number(table));
          }}
        />
      )}
      <a class="button" href="/me">
        Back to your page
      </a>
      <AddToHomeScreen
        path={location.pathname + location.search}
        secret={pad.client.connection.key ?? null}
      />
    </>
  );
}
