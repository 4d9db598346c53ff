import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Scene, serverClock } from '../../../../client/index.js';
import { useWordsOfNight } from '../../../ui/club-words.js';
import { Die } from '../../../ui/dice.js';
import { explain } from '../../../ui/errors.js';
import { LoadingScreen } from '../../../ui/loading-screen.js';
import { useAwake } from '../../../ui/use-awake.js';
import { type Names, namesOf, say } from '../../../ui/words.js';
import { Countdown } from '../countdown.js';
import { targetWord } from '../words.js';
import { HeldTaps, SendingStatus } from './held-taps.js';
import { MyTable, WaysOut, followedPlayer } from './my-table.js';
import type { Pad } from './pad.js';
import { Play } from './play.js';
import { UNKNOWN_SEATS } from './table-view.js';

interface Props {
  readonly pad: Pad;
  readonly moveTo: (table: number) => void;
}

export function Scorepad({ pad, moveTo }: Props): JSX.Element {
  const [, redraw] = useState({});
  useLayoutEffect(
    () =>
      pad.subscribe(() => {
        redraw({});
      }),
    [pad],
  );
  useAwake();
  useWordsOfNight(pad.client, pad.night);
  const { scene, view, table, link } = pad;
  const names = useMemo(() => namesIn(scene), [scene?.night.players]);
  if (!scene) {
    return (
      <>
        <LoadingScreen error={link.error} offline={link.state === 'down'} />
        <aside class="column narrow">
          <HeldTaps pad={pad} names={names} />
        </aside>
      </>
    );
  }

  const player = followedPlayer();
  const closesAt = view?.served?.status === 'playing' && view.served.closesAt;
  return (
    <main class="column scorepad">
      <header class="spread">
        <h1>Table {table}</h1>
        {closesAt && <Countdown until={closesAt} clock={serverClock(pad.client.connection)} />}
        {view && (
          <p class="target">
            <span>
              Round {view.round}
              <b>{targetWord(view.target)}</b>
            </span>
            <Die face={view.target} />
          </p>
        )}
      </header>
      <SendingStatus pad={pad} />
      {player && <MyTable {...{ pad, scene, names, player, moveTo }} />}
      {view ? (
        <Play pad={pad} scene={scene} view={view} names={names} />
      ) : (
        <p class="notice">{whyIdle(scene, table)}</p>
      )}
      {link.error && <p class="notice trouble">{explain(link.error)}</p>}
      <HeldTaps pad={pad} names={names} />
      {player && <WaysOut pad={pad} scene={scene} moveTo={moveTo} />}
    </main>
  );
}

function namesIn(scene: Scene | null): Names {
  const names = namesOf(scene?.night.players ?? []);
  return (id) => (id !== null && UNKNOWN_SEATS.includes(id) ? id : names(id));
}

function whyIdle({ night, round }: Scene, table: number): string {
  if (round) return `Nobody sits at table ${table} in this round.`;
  if (night.status === 'scheduled') return say('The night has not started yet.');
  return night.status === 'cancelled'
    ? say('The night is cancelled.')
    : say('This night has no scorepads.');
}
