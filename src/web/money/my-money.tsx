import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import type { MemberProps } from '../member/use-member.js';
import { read, useRead } from '../ui/cache.js';
import { ErrorNotice } from '../ui/errors.js';
import { money } from '../ui/money.js';

/** Enough for last year's debts to show beside this year's, in a club that plays two games. */
const LATEST_SEASONS = 4;

/** What a member owes and has won. A season in which she has no money shows nothing. */
export function MyMoney(props: MemberProps): JSX.Element {
  const latest = props.seasons.slice(-LATEST_SEASONS).reverse();
  return (
    <>
      {latest.map((season) => (
        <InSeason key={season.id} {...props} season={season} />
      ))}
    </>
  );
}

function InSeason({
  client,
  me,
  season,
  seasons,
}: MemberProps & { season: Models['Season'] }): JSX.Element {
  const { value: accounts, error } = useRead(
    read(client, 'readAccounts', { season: season.id, limit: 1000 }),
  );
  const hers = accounts?.items.find(({ playerId }) => playerId === me.id);
  // A debt or credit is shown once: in the last season that it is carried into.
  const isLast = !seasons.some(({ previousId }) => previousId === season.id);
  const { owes = 0, credit = 0 } = (isLast && hers) || {};
  if (!accounts || !hers || hers.paid + hers.won + owes + credit === 0)
    return <ErrorNotice error={error} still />;

  const line = (words: string, amount: number): JSX.Element => (
    <li>
      <span>{words}</span>
      <b>{money(amount, accounts.currency)}</b>
    </li>
  );
  return (
    <section class="card my-money">
      <h2>Your money in {season.name}</h2>
      <ul class="rows">
        {(owes > 0 || (isLast && season.tracksPayments)) && line('You owe', owes)}
        {credit > 0 && line('Your credit', credit)}
        {line('You have paid', hers.paid)}
        {line('You have won', hers.won)}
      </ul>
    </section>
  );
}
