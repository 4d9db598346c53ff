import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { type NightProps, hostedNight, seasonAddress } from '../desk/context.js';
import { WriteButton } from '../ui/actions.js';
import { type Read, read, readAll, useRead } from '../ui/cache.js';
import { DialogButton } from '../ui/dialog.js';
import { ErrorNotice, FieldError, Warnings } from '../ui/errors.js';
import { Tick } from '../ui/form.js';
import { Loading } from '../ui/loading-screen.js';
import { money } from '../ui/money.js';
import { PlayerChoice } from '../ui/player-choice.js';
import { PrizeList } from '../ui/prize-list.js';
import { dayOf, listed, nameOf } from '../ui/words.js';
import { WriteForm } from '../ui/write-form.js';

type Prizes = Models['Prizes'];

/** A payment or a ruling is no event of the night, so they are asked for again now and then. */
export const EVERY_MS = 15_000;

export function usePrizes({ client, night }: NightProps): Read<Prizes> {
  return useRead(read(client, 'readPrizes', { night: night.id }), EVERY_MS);
}

/** For the desk of a finished night. A club that plays for nothing sees nothing. */
export function PrizesOfFinishedNight(at: NightProps): JSX.Element | null {
  const loaded = usePrizes(at);
  return loaded.value?.items.length ? <NightPrizes {...at} loaded={loaded} /> : null;
}

/** Who gets what, and the pay-out. */
export function NightPrizes({ loaded, ...at }: NightProps & { loaded: Read<Prizes> }): JSX.Element {
  const { value: prizes, error, refresh } = loaded;
  if (!prizes) return <Loading error={error} />;

  const { pot, kitty, currency, final, paidOutAt, items } = prizes;
  return (
    <section class="card night-prizes">
      <h2>{final ? 'Prizes' : 'Prizes so far'}</h2>
      <ErrorNotice error={error} still />
      <Warnings warnings={prizes.warnings} />
      <p>
        The pot is {money(pot, currency)}.
        {!final && at.night.potFrom === 'played' && ' It counts only those who have a result.'}
        {final && kitty > 0 && ` ${money(kitty, currency)} goes to the kitty.`}
        {final && kitty < 0 && ` The kitty adds ${money(-kitty, currency)}.`}
      </p>
      {items.length === 0 && (
        <p>
          There are no prizes.{' '}
          {!hostedNight() && (
            <a href={seasonAddress(at.night.seasonId, 'prizes')}>Set them up for the season.</a>
          )}
        </p>
      )}
      <PrizeList
        prizes={prizes}
        more={(prize) => paidOutAt === null && <Rulings {...at} prize={prize} onDone={refresh} />}
      />
      {final && <Payout {...at} prizes={prizes} onDone={refresh} />}
    </section>
  );
}

interface PrizeProps extends NightProps {
  readonly prize: Models['Prize'];
  readonly onDone: () => Promise<void>;
}

function Rulings(props: PrizeProps): JSX.Element {
  const { client, night, prize, onDone } = props;
  const at = { night: night.id, prize: prize.number };
  const { name, settledBy, winners, level } = prize;
  const [winner] = winners;
  const named = settledBy === 'by-hand';
  const button = (
    words: string,
    write: (id: string) => Promise<unknown>,
    question?: string,
  ): JSX.Element => (
    <WriteButton key={words} label={`${words}: ${name}`} write={write} then={onDone} ask={question}>
      {words}
    </WriteButton>
  );
  return (
    <>
      {night.status === 'finished' && level.length > 0 && settledBy === null && (
        <WriteForm
          inline
          submit="Record the roll-off"
          write={({ text }, id) => client.recordRollOff(at, { id, winnerId: text('winnerId') })}
          then={onDone}
        >
          <PlayerChoice
            name="winnerId"
            label="If there was a roll-off, who won?"
            players={level.map(({ playerId, name }) => ({ id: playerId, name }))}
          />
        </WriteForm>
      )}
      <div class="chips">
        {settledBy === 'roll-off' &&
          button('Take back the roll-off', () => client.withdrawRollOff(at))}
        {prize.by === 'draw' &&
          !winner &&
          button('Draw now', (id) => client.recordDraw(at, { id }))}
        {prize.by === 'draw' &&
          winner &&
          !named &&
          button(
            'Draw again',
            (id) => client.recordDraw(at, { id, insteadOf: winner.playerId }),
            `Has ${nameOf(winner)} gone home? She loses "${name}", and someone else is drawn.`,
          )}
        <DialogButton words="Name the winner" label={`Name the winner: ${name}`}>
          {(close) => <Naming {...props} onDone={() => onDone().then(close)} />}
        </DialogButton>
        {named && button('Take back the naming', () => client.withdrawWinners(at))}
      </div>
    </>
  );
}

function Naming({ client, club, night, prize, onDone }: PrizeProps): JSX.Element {
  const { value: players, error } = useRead(readAll(client, 'listPlayers', { club: club.id }));
  if (!players) return <Loading error={error} />;

  const winners = new Set(prize.winners.map(({ playerId }) => playerId));
  const here = new Set([...winners, ...night.players.map(({ id }) => id)]);
  const offered = players
    .filter(({ id, active, name }) => here.has(id) || (active && name !== null))
    .sort((one, other) => Number(here.has(other.id)) - Number(here.has(one.id)));
  return (
    <WriteForm
      submit="Give the prize"
      edits
      write={({ all }, id) => {
        const playerIds = all('playerIds');
        if (playerIds.length === 0) throw new FieldError('winners', 'Tick at least one.');
        return client.nameWinners({ night: night.id, prize: prize.number }, { id, playerIds });
      }}
      then={onDone}
    >
      <p>If you tick several, they split it.</p>
      <div class="roster">
        {offered.map((player) => (
          <Tick key={player.id} name="playerIds" value={player.id} checked={winners.has(player.id)}>
            {nameOf(player)}
          </Tick>
        ))}
      </div>
    </WriteForm>
  );
}

function Payout({
  client,
  night,
  prizes,
  onDone,
}: NightProps & { prizes: Prizes; onDone: () => Promise<void> }): JSX.Element {
  const at = { night: night.id };
  const { items, currency, paidOutAt } = prizes;
  const unnamed = items.filter(({ by, winners }) => by === 'by-hand' && winners.length === 0);
  const purses = pursesOf(items);
  return (
    <>
      {purses.length > 0 && (
        <>
          <h3>{paidOutAt === null ? 'Who gets what' : 'Who got what'}</h3>
          <ul class="rows purses">
            {purses.map((purse) => (
              <li key={purse.playerId}>
                <span>{nameOf(purse)}</span>
                <b>{money(purse.amount, currency)}</b>
              </li>
            ))}
          </ul>
        </>
      )}
      {paidOutAt === null ? (
        <WriteButton
          key="record"
          primary
          ask={
            unnamed.length > 0
              ? `Nobody is named for ${listed(unnamed.map(({ name }) => name))}. Record the pay-out anyway?`
              : undefined
          }
          write={(id) => client.recordPayout(at, { id })}
          then={onDone}
        >
          Record the pay-out
        </WriteButton>
      ) : (
        <>
          <p role="status">✓ Paid out on {dayOf(paidOutAt)}. Nothing changes these sums now.</p>
          <WriteButton
            key="withdraw"
            ask="The prizes will be worked out again, from the results as they are now. The buy-in and the list of prizes stay as they were."
            write={() => client.withdrawPayout(at)}
            then={onDone}
          >
            Take back the pay-out
          </WriteButton>
        </>
      )}
    </>
  );
}

/** One sum for each winner, however many prizes she has. */
function pursesOf(prizes: Prizes['items']): Models['PrizeWinner'][] {
  const purses = new Map<string, Models['PrizeWinner']>();
  for (const winner of prizes.flatMap(({ winners }) => winners))
    purses.set(winner.playerId, {
      ...winner,
      amount: winner.amount + (purses.get(winner.playerId)?.amount ?? 0),
    });
  return [...purses.values()]
    .filter(({ amount }) => amount > 0)
    .sort((one, other) => other.amount - one.amount);
}
