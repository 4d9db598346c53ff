import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models, Scene } from '../../../../client/index.js';
import type { NightProps } from '../../../desk/context.js';
import { CheckIn } from '../../../desk/night/check-in.js';
import { Finish } from '../../../desk/night/finish.js';
import { Handouts } from '../../../desk/night/handouts.js';
import { WriteButton } from '../../../ui/actions.js';
import { DialogButton } from '../../../ui/dialog.js';
import { counted } from '../../../ui/words.js';
import { Sheets } from './paper-card.js';
import { ScoreSheets } from './score-sheets.js';
import { TableCards } from './table-cards.js';
import { People } from './people.js';
import { RoundControl } from './round-control.js';
import { Tables } from './tables.js';

export function BunkoDesk({ round, next, ...at }: NightProps & Scene): JSX.Element {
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
        <BunkoHandouts {...at} tables={0} />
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
      {!playing && <Sheets {...at} />}
      {round && <Tables {...at} round={round} next={next} />}
      <BunkoHandouts {...at} tables={tables} />
      {playing && (
        <>
          <People {...at} />
          <DialogButton words="Score sheets so far, and paper cards">
            {() => <Sheets {...at} />}
          </DialogButton>
          <Finish {...at} underWay={round.status === 'playing' || round.status === 'closing'} />
        </>
      )}
    </>
  );
}

function BunkoHandouts({ tables, ...at }: NightProps & { tables: number }): JSX.Element {
  return (
    <Handouts {...at}>
      {tables > 0 && (
        <DialogButton words="Table cards">
          {() => <TableCards {...at} tables={tables} />}
        </DialogButton>
      )}
      {at.night.status !== 'finished' && (
        <DialogButton words="Blank score sheets">{() => <ScoreSheets {...at} />}</DialogButton>
      )}
    </Handouts>
  );
}
