import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models, Scene } from '../../../../client/index.js';
import { type NightProps, nightAddress } from '../../../desk/context.js';
import { CheckIn } from '../../../desk/night/check-in.js';
import { Finish } from '../../../desk/night/finish.js';
import { Handouts } from '../../../desk/night/handouts.js';
import { WriteButton } from '../../../ui/actions.js';
import { readAll, useRead } from '../../../ui/cache.js';
import { DialogButton } from '../../../ui/dialog.js';
import { counted, namesOf } from '../../../ui/words.js';
import { Sheets } from './cards.js';
import { LateTaps } from './late-taps.js';
import { NamedWarnings } from './named-warnings.js';
import { CardPile, TallyPile } from './paper-piles.js';
import { People } from './people.js';
import { RoundControl } from './round-control.js';
import { ScoreSheets } from './score-sheets.js';
import { TableCards } from './table-cards.js';
import { Tables } from './tables.js';

export function BunkoDesk({
  round,
  next,
  path: [screen, number],
  ...at
}: NightProps & Scene & { path: readonly string[] }): JSX.Element {
  const { client, night } = at;
  const [warnings, setWarnings] = useState<Models['Warning'][]>([]);
  const start = (words: string, who: Models['Start']): JSX.Element => (
    <WriteButton
      primary
      write={(id) => client.startNight({ night: night.id }, { id, ...who })}
      then={(answer) => {
        setWarnings(answer.warnings);
      }}
    >
      {words}
    </WriteButton>
  );

  if (night.status === 'scheduled') {
    return (
      <>
        <Arrivals {...at}>
          {(count) => start(`Start with the ${count} ticked at the door`, { arrived: true })}
        </Arrivals>
        <CheckIn {...at}>
          {(here) =>
            start(`Start with ${counted(here.length, 'player')}`, {
              players: here.map(({ id }) => id),
            })
          }
        </CheckIn>
        <BunkoHandouts {...at} tables={0} />
      </>
    );
  }
  if (screen === 'tallies')
    return <TallyPile key={number} {...at} round={Number(number ?? night.round)} />;
  if (screen === 'cards') return <CardPile {...at} round={round} />;

  const playing = night.status === 'playing' && round;
  if (playing && screen === 'sheets') {
    return (
      <>
        <a class="button" href={nightAddress(night.id)}>
          Back to the night
        </a>
        <Sheets {...at} round={round} />
      </>
    );
  }

  const tables = playing ? Math.max(round.tables.length, next?.tables.length ?? 0) : 0;
  return (
    <>
      {playing && <RoundControl {...at} round={round} next={next} />}
      {night.round === 0 && <NamedWarnings warnings={warnings} names={namesOf(night.players)} />}
      <LateTaps {...at} />
      {!playing && <Sheets {...at} round={round} />}
      {round && <Tables {...at} round={round} next={next} />}
      <BunkoHandouts {...at} tables={tables} />
      {playing && (
        <>
          <People {...at} />
          <a class="button" href={nightAddress(night.id, 'sheets')}>
            Score sheets so far, and paper cards
          </a>
          <Finish {...at} underWay={round.status === 'playing' || round.status === 'closing'} />
        </>
      )}
    </>
  );
}

/** Other phones tick people in, and that is no event of the night. */
const ARRIVALS_EVERY_MS = 5000;

function Arrivals({
  client,
  night,
  children,
}: NightProps & { children: (count: number) => JSX.Element }): JSX.Element | null {
  const { value = [] } = useRead(
    readAll(client, 'listArrivals', { night: night.id }),
    ARRIVALS_EVERY_MS,
  );
  if (value.length === 0) return null;
  return (
    <section class="card">
      <h2>At the door</h2>
      <p>Friends who asked for it at the door are seated together for the first round.</p>
      {children(value.length)}
    </section>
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
