import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { type NightProps, useRoster } from '../desk/context.js';
import { read, readAll, useRead } from '../ui/cache.js';
import { ErrorNotice } from '../ui/errors.js';
import { Tick } from '../ui/form.js';
import { Loading } from '../ui/loading-screen.js';
import { money } from '../ui/money.js';
import { useSender } from '../ui/outbox.js';
import { ask } from '../ui/questions.js';
import { counted, nameOf } from '../ui/words.js';
import { EVERY_MS } from './night-prizes.js';
import { paidIn, paymentEntry } from './payment-entries.js';

type Person = Pick<Models['Payment'], 'playerId' | 'name'>;

/** Ticks who has paid. They can be made faster than they are answered. */
export function Payments({ buyIn, ...at }: NightProps & { buyIn: number }): JSX.Element {
  const { client, club, night } = at;
  const inNight = { night: night.id };
  const { outbox, pending } = useSender();
  const roster = useRoster(at);
  const attendance = useRead(read(client, 'readAttendance', inNight));
  const payments = useRead(readAll(client, 'listPayments', inNight), EVERY_MS);
  if (!roster.value || !attendance.value || !payments.value)
    return <Loading error={roster.error ?? attendance.error ?? payments.error} />;

  const amounts = new Map(payments.value.map(({ playerId, amount }) => [playerId, amount]));
  const unsent = paidIn(pending, night.id);
  const hasPaid = ({ playerId }: Person): boolean => unsent.get(playerId) ?? amounts.has(playerId);
  const mark = (person: Person, paid: boolean, amount?: number): void => {
    outbox.add(paymentEntry(night.id, person, paid, amount));
  };
  const row = (person: Person): JSX.Element => {
    const amount = amounts.get(person.playerId) ?? buyIn;
    return (
      <div key={person.playerId}>
        <Tick
          checked={hasPaid(person)}
          onTick={(paid) => {
            mark(person, paid);
          }}
        >
          {nameOf(person)} {amount !== buyIn && <small>paid {money(amount, club.currency)}</small>}
        </Tick>
        {amount < buyIn && (
          <button
            class="rest"
            aria-label={`She has paid the rest: ${nameOf(person)}`}
            onClick={() => {
              mark(person, true, buyIn);
            }}
          >
            She has paid the rest
          </button>
        )}
      </div>
    );
  };

  const here: readonly Person[] = attendance.value.coming;
  const everyone = [
    ...roster.value.map(({ id, name }) => ({ playerId: id, name })),
    ...payments.value,
  ];
  const others = new Map<string, Person>(everyone.map((person) => [person.playerId, person]));
  for (const { playerId } of here) others.delete(playerId);
  const unpaid = here.filter((person) => !hasPaid(person));
  const markAll = async (): Promise<void> => {
    if (await ask(`This ticks ${counted(unpaid.length, 'more player')} as paid.`))
      for (const person of unpaid) mark(person, true);
  };
  const collected = payments.value.reduce((sum, { amount }) => sum + amount, 0);
  return (
    <section class="card">
      <h2>Who has paid?</h2>
      <ErrorNotice error={payments.error} still />
      <p>
        The buy-in is {money(buyIn, club.currency)}. Collected so far:{' '}
        {money(collected, club.currency)}.
      </p>
      {here.length > 0 && (
        <>
          <h3>{night.status === 'scheduled' ? 'Coming' : 'In this night'}</h3>
          <div class="roster">{here.map(row)}</div>
          <div class="chips">
            <button disabled={unpaid.length === 0} onClick={() => void markAll()}>
              All of these have paid
            </button>
          </div>
        </>
      )}
      {here.length > 0 && others.size > 0 && <h3>The rest of the club</h3>}
      <div class="roster">{[...others.values()].map(row)}</div>
    </section>
  );
}
