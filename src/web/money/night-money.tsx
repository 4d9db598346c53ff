import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { type NightTabProps, hostedNight } from '../desk/context.js';
import { gameOf } from '../games/list.js';
import { WriteButton } from '../ui/actions.js';
import { Loading } from '../ui/loading-screen.js';
import { say } from '../ui/words.js';
import { NightPrizes, usePrizes } from './night-prizes.js';
import { Payments } from './payments.js';
import { prizesUnder } from './prize-rows.js';
import { TermsForm } from './terms-form.js';

const SEASONS_TERMS = {
  buyIn: null,
  potFrom: null,
  absentMembersPay: null,
  kitty: null,
  prizes: null,
  roundTo: null,
  onePrizeEach: null,
  oneDrawEach: null,
};

export function NightMoney({ onChanged, ...at }: NightTabProps): JSX.Element {
  const prizes = usePrizes(at);
  if (!prizes.value) return <Loading error={prizes.error} />;

  const { buyIn, paidOutAt } = prizes.value;
  const sections = [
    <Payments {...at} key="payments" buyIn={buyIn} />,
    <NightPrizes {...at} key="prizes" loaded={prizes} />,
  ];
  return (
    <>
      {at.night.status === 'finished' ? sections.reverse() : sections}
      {paidOutAt === null && !hostedNight() && (
        <OwnTerms
          {...at}
          onChanged={() => {
            onChanged();
            void prizes.refresh();
          }}
        />
      )}
    </>
  );
}

function OwnTerms({ night, onChanged, ...at }: NightTabProps): JSX.Element {
  const { client } = at;
  const inNight = { night: night.id };
  const [isOpen, setOpen] = useState(false);
  // The form starts afresh from what the reset answers, without waiting for the night to be read again.
  const [reset, setReset] = useState({ count: 0, night });
  const takeSeasons = async (): Promise<Models['Night']> => {
    if (night.status !== 'finished') return client.changeNight(inNight, SEASONS_TERMS);
    await client.applyTerms({ season: night.seasonId }, { nightIds: [night.id] });
    return client.readNight(inNight);
  };
  return (
    <details
      class="card"
      onToggle={({ currentTarget }) => {
        if (currentTarget.open) setOpen(true);
      }}
    >
      <summary>{say('Another buy-in or other prizes, for this night only')}</summary>
      {isOpen && (
        <div class="stack">
          <TermsForm
            {...at}
            key={reset.count}
            terms={reset.night}
            usualPrizes={prizesUnder(gameOf(night.game).usualPrizes, night.rules)}
            players={night.players.length || 12}
            save={(changes) => client.changeNight(inNight, changes)}
            then={onChanged}
          />
          <WriteButton
            ask={say('This night will have the buy-in and prizes that its season has today.')}
            write={takeSeasons}
            then={(night) => {
              setReset(({ count }) => ({ count: count + 1, night }));
              onChanged();
            }}
          >
            Use the season's again
          </WriteButton>
        </div>
      )}
    </details>
  );
}
