import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models, Scene } from '../../client/index.js';
import { Opener } from '../common/dialog.js';
import { counted } from '../common/words.js';
import { WriteButton } from '../common/write-button.js';
import { CheckIn } from './check-in.js';
import { Finish } from './finish.js';
import { Handouts } from './handouts.js';
import { People } from './people.js';
import type { AtNight } from './places.js';
import { Results } from './results.js';
import { RoundControl } from './round-control.js';
import { Tables } from './tables.js';

export function BunkoDesk({ round, next, ...at }: AtNight & Scene): JSX.Element {
  const { client, night } = at;
  const [warnings, setWarnings] = useState<Models['StartedNight']['warnings']>([]);
  const started = (answer: Models['StartedNight']): void => {
    setWarnings(answer.warnings);
  };

  if (night.status === 'scheduled') {
    return (
      <>
        <CheckIn {...at}>
          {(here) => (
            <WriteButton
              primary
              write={(id) =>
                client.startNight(
                  { night: night.id },
                  { id, players: here.map((player) => player.id) },
                )
              }
              then={started}
            >
              Start with {counted(here.length, 'player')}
            </WriteButton>
          )}
        </CheckIn>
        <Handouts {...at} tables={0} />
      </>
    );
  }

  const playing = night.status === 'playing' && round;
  const tables = playing ? Math.max(round.tables.length, next?.tables.length ?? 0) : 0;
  return (
    <>
      {warnings.map(({ code, detail }) => (
        <p key={code} class="notice">
          {detail}
        </p>
      ))}
      {playing && <RoundControl {...at} round={round} next={next} />}
      {!playing && <Results {...at} />}
      {round && <Tables {...at} round={round} next={next} />}
      <Handouts {...at} tables={tables} />
      {playing && (
        <>
          <People {...at} />
          <Opener words="Score sheets so far, and paper cards">{() => <Results {...at} />}</Opener>
          <Finish {...at} underWay={round.status === 'playing' || round.status === 'closing'} />
        </>
      )}
    </>
  );
}
