import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models, Scene } from '../../../../client/index.js';
import { type NightProps, nightAddress } from '../../../desk/context.js';
import { CheckIn } from '../../../desk/night/check-in.js';
import { Finish } from '../../../desk/night/finish.js';
import { Handouts } from '../../../desk/night/handouts.js';
import { WriteButton } from '../../../ui/actions.js';
import { DialogButton } from '../../../ui/dialog.js';
import { counted, namesOf, say } from '../../../ui/words.js';
import { BlankTallies } from './blank-tallies.js';
import { CardCount } from './card-count.js';
import { Sheets } from './cards.js';
import { LateTaps } from './late-taps.js';
import { NamedWarnings } from './named-warnings.js';
import { NextSeating } from './next-seating.js';
import { CardPile, TallyPile } from './paper-piles.js';
import { People } from './people.js';
import { RoundControl } from './round-control.js';
import { ScoreSheets } from './score-sheets.js';
import { TableCards } from './table-cards.js';
import { Tables } from './tables.js';

type DeskProps = NightProps & Scene & { path: readonly string[] };

export function BunkoDesk(props: DeskProps): JSX.Element {
  return (
    <>
      <NextSeating key={props.night.id} {...props} />
      <Screen {...props} />
    </>
  );
}

function Screen({ round, next, path: [screen, number], ...at }: DeskProps): JSX.Element {
  const { client, night } = at;
  const [warnings, setWarnings] = useState<Models['Warning'][]>([]);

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
              then={(answer) => {
                setWarnings(answer.warnings);
              }}
            >
              Start with {counted(here.length, 'player')}
            </WriteButton>
          )}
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
          {say('Back to the night')}
        </a>
        <Sheets {...at} round={round} />
      </>
    );
  }

  const tables = playing ? Math.max(round.tables.length, next?.tables.length ?? 0) : 0;
  return (
    <>
      {playing && <CardCount {...at} />}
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

function BunkoHandouts({ tables, ...at }: NightProps & { tables: number }): JSX.Element {
  return (
    <Handouts {...at}>
      {tables > 0 && (
        <DialogButton words="Table cards">
          {() => <TableCards {...at} tables={tables} />}
        </DialogButton>
      )}
      {at.night.status !== 'finished' && (
        <>
          <DialogButton words="Blank score sheets">{() => <ScoreSheets {...at} />}</DialogButton>
          <DialogButton words="Blank table tallies">{() => <BlankTallies {...at} />}</DialogButton>
        </>
      )}
    </Handouts>
  );
}
