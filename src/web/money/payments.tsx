import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { type NightProps, useRoster } from '../desk/context.js';
import { read, readAll, useRead } from '../ui/cache.js';
import { ErrorNotice, FieldError } from '../ui/errors.js';
import { Tick } from '../ui/form.js';
import { Loading } from '../ui/loading-screen.js';
import { MoneyField, money, moneyIn } from '../ui/money.js';
import { useSender } from '../ui/outbox.js';
import { PlayerChoice } from '../ui/player-choice.js';
import { ask } from '../ui/questions.js';
import { counted, nameOf, say } from '../ui/words.js';
import { WriteForm } from '../ui/write-form.js';
import { EVERY_MS } from './night-prizes.js';
import { paidIn, paymentEntry } from './payment-entries.js';

type Person = Pick<Models['Payment'], 'playerId' | 'name'>;

/** Ticks who has paid. They can be made faster than they are answered. */
export function Payments({ buyIn, ...at }: NightProps & { buyIn: number }): JSX.Element {
  const { client, club, night } = at;
  const inNight = { night: night.id };
  const { outbox, pending, submit } = useSender();
  const roster = useRoster(at);
  const attendance = useRead(read(client, 'readAttendance', inNight));
  const payments = useRead(readAll(client, 'listPayments', inNight), EVERY_MS);
  if (!roster.value || !attendance.value || !payments.value)
    return <Loading error={roster.error ?? attendance.error ?? payments.error} />;

  const amounts = new Map(payments.value.map(({ playerId, amount }) => [playerId, amount]));
  const inCredit = new Set(
    payments.value.filter((each) => each.fromCredit).map(({ playerId }) => playerId),
  );
  const toPay = new Map(attendance.value.withCredit?.map((each) => [each.playerId, each.toPay]));
  const unsent = paidIn(pending, night.id);
  const hasPaid = ({ playerId }: Person): boolean => unsent.get(playerId) ?? amounts.has(playerId);
  const mark = (person: Person, paid: boolean, amount?: number): void => {
    const rest = toPay.get(person.playerId);
    outbox.add(paymentEntry(night.id, person, paid, amount ?? (rest === 0 ? undefined : rest)));
  };
  const row = (person: Person): JSX.Element => {
    if (inCredit.has(person.playerId))
      return (
        <div key={person.playerId}>
          <span class="tick">
            <span>
              ✓ {nameOf(person)} <small>from her credit</small>
            </span>
          </span>
        </div>
      );
    const amount = amounts.get(person.playerId) ?? buyIn;
    const due = toPay.get(person.playerId) ?? buyIn;
    return (
      <div key={person.playerId}>
        <Tick
          checked={hasPaid(person)}
          onTick={(paid) => {
            mark(person, paid);
          }}
        >
          {nameOf(person)} {amount !== buyIn && <small>paid {money(amount, club.currency)}</small>}
          {due < buyIn && !hasPaid(person) && (
            <small>has credit, and pays {due > 0 ? money(due, club.currency) : 'nothing'}</small>
          )}
        </Tick>
        {amount < due && (
          <button
            class="rest"
            aria-label={`She has paid the rest: ${nameOf(person)}`}
            onClick={() => {
              mark(person, true, due);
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
          <h3>{night.status === 'scheduled' ? 'Coming' : say('In this night')}</h3>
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
      <details>
        <summary>Another sum, such as a debt or the whole year</summary>
        <p>
          It is added to what she has paid for this {say('night')}. What she does not owe pays for
          her next {say('nights')}.
          {night.potFrom === 'paid' &&
            say(' This pot counts everyone with a payment here, so choose a night that she plays.')}
        </p>
        <WriteForm
          inline
          submit="Record the payment"
          write={(form) => {
            const sum = moneyIn(form, 'amount', club.currency);
            const person = everyone.find(({ playerId }) => playerId === form.text('player'));
            if (!sum || !person) throw new FieldError('amount', 'Enter more than 0.');
            const amount = (amounts.get(person.playerId) ?? 0) + sum;
            return submit(paymentEntry(night.id, person, true, amount));
          }}
          then={(_, { clear }) => {
            clear();
          }}
        >
          <PlayerChoice name="player" label="Who pays?" players={roster.value} />
          <MoneyField label="She hands over" name="amount" currency={club.currency} required />
        </WriteForm>
      </details>
    </section>
  );
}
