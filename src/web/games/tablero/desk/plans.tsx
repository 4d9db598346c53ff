import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { nightAddress } from '../../../desk/context.js';
import { WriteButton } from '../../../ui/actions.js';
import { DialogButton } from '../../../ui/dialog.js';
import { Warnings } from '../../../ui/errors.js';
import { tellWarnings } from '../../../ui/questions.js';
import { placeAndName } from '../../../ui/results.js';
import { counted, nameOf } from '../../../ui/words.js';
import { Bracket } from '../knock-out/bracket.js';
import { type Part, type Tie, inPlay, partsOf } from '../knock-out/parts.js';
import { championOf, pairingOf, playerOn, stateOf } from '../match-words.js';
import { NextUp, type PairingProps } from './pairing.js';
import { Seeding } from './seeding.js';
import { Withdrawals } from './withdrawals.js';

const PLACES_SHOWN = 4;

export function PlanChoice({
  here,
  ...at
}: PairingProps & { here: readonly Models['Player'][] }): JSX.Element {
  const { client, night, onChanged } = at;
  const players = here.map(({ id }) => id);
  return (
    <>
      <h2>Or plan the night for {counted(here.length, 'player')}</h2>
      <div class="buttons">
        <WriteButton
          write={(id) => client.planRoundRobin({ night: night.id }, { id, players })}
          then={(plan) => {
            tellWarnings(plan);
            return showPlan(onChanged);
          }}
        >
          Plan a round robin
        </WriteButton>
        <DialogButton words="Set up a knock-out">
          {() => <Seeding {...at} players={here} onChanged={() => showPlan(onChanged)} />}
        </DialogButton>
      </div>
    </>
  );
}

/** The plan appears at the top, which a long roster has pushed out of view. */
async function showPlan(onChanged: PairingProps['onChanged']): Promise<void> {
  await onChanged();
  scrollTo(0, 0);
}

export function RoundRobinPlan({
  plan,
  ...at
}: PairingProps & { plan: Models['RoundRobin'] }): JSX.Element {
  const { client, night } = at;
  const current = plan.rounds.find(({ fixtures }) =>
    fixtures.some(({ status }) => status !== 'over'),
  );
  const stateIn = (fixture: Models['Fixture']): string => {
    if (fixture.status !== 'over') return fixture.status === 'playing' ? 'In play' : 'To play';
    return `${playerOn(fixture, fixture.winnerId === fixture.players.a ? 'a' : 'b')} won`;
  };
  return (
    <section class="card" aria-label="Round robin">
      <h2>Round robin</h2>
      {plan.complete && <p>Everyone has played everyone.</p>}
      <NextUp {...at} next={plan.next} />
      <div>
        {plan.rounds.map(({ number, fixtures, bye }) => (
          <details key={number} open={number === current?.number}>
            <summary>
              Round {number}: {fixtures.filter(({ status }) => status === 'over').length} of{' '}
              {fixtures.length} played
            </summary>
            <ul class="rows">
              {fixtures.map((fixture) => (
                <li key={fixture.players.a}>
                  <span>{pairingOf(fixture)}</span>
                  <span>{stateIn(fixture)}</span>
                </li>
              ))}
            </ul>
            {bye && <p>{nameOf(bye)} sits out.</p>}
          </details>
        ))}
      </div>
      <Withdraw {...at} write={() => client.withdrawRoundRobin({ night: night.id })} />
    </section>
  );
}

interface KnockOutProps extends PairingProps {
  readonly plan: Models['KnockOut'];
  readonly matches: readonly Models['Match'][];
}

export function KnockOutPlan({ plan, matches, ...at }: KnockOutProps): JSX.Element {
  const { client, night } = at;
  const parts = partsOf(plan);
  const [current] = inPlay(parts);
  const displaced = matches.filter(({ id }) => plan.displacedMatchIds.includes(id));
  const link = (words: string, { matchId }: Pick<Tie, 'matchId'>): JSX.Element =>
    matchId === null ? (
      <bdi>{words}</bdi>
    ) : (
      <a href={nightAddress(night.id, 'matches', matchId)}>{words}</a>
    );
  const draw = (part: Part): JSX.Element =>
    parts.length === 1 ? (
      <Bracket key={part.title} part={part} name={link} />
    ) : (
      <details key={part.title} open={part === current}>
        <summary>{part.title}</summary>
        <Bracket part={part} name={link} />
      </details>
    );

  return (
    <section class="card" aria-label="Knock-out">
      <h2>{championOf(plan) ?? 'Knock-out'}</h2>
      <NextUp {...at} next={plan.next} />
      {displaced.length > 0 && (
        <>
          <h3>No longer in the bracket</h3>
          <Warnings warnings={plan.warnings} />
          <ul class="rows" aria-label="No longer in the bracket">
            {displaced.map((match) => (
              <li key={match.id}>
                {link(pairingOf(match), { matchId: match.id })}
                <span>{match.winner ? stateOf(match) : 'Not finished'}</span>
              </li>
            ))}
          </ul>
        </>
      )}
      <div>{parts.map(draw)}</div>
      {plan.complete && (
        <ul class="rows" aria-label="Places">
          {plan.places
            .filter(({ place }) => place <= PLACES_SHOWN)
            .map(({ id, name, place }) => (
              <li key={id}>{placeAndName({ name, rank: place })}</li>
            ))}
        </ul>
      )}
      <Withdrawals {...at} plan={plan} />
      <Withdraw {...at} write={() => client.withdrawKnockOut({ night: night.id })} />
    </section>
  );
}

function Withdraw({
  night,
  onChanged,
  write,
}: PairingProps & { write: () => Promise<unknown> }): JSX.Element | null {
  if (night.status === 'finished') return null;
  return (
    <WriteButton
      ask="Withdraw the plan? Its matches stay, and count in a new plan wherever the same two meet."
      write={write}
      then={onChanged}
    >
      Withdraw the plan
    </WriteButton>
  );
}
