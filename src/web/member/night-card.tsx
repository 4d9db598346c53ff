import type { JSX } from 'preact';
import type { Models } from '../../client/index.js';
import { read, useRead } from '../ui/cache.js';
import { Form, TextField } from '../ui/form.js';
import { useSender } from '../ui/outbox.js';
import { ask } from '../ui/questions.js';
import { counted, listed, nameOf, namesOf, whenIs } from '../ui/words.js';
import type { MemberProps, Occasion } from './use-member.js';

type Props = MemberProps & Occasion;

const CHOICES = [
  { words: 'Yes', answer: 'yes', wantsSubstitute: false },
  { words: 'No', answer: 'no', wantsSubstitute: false },
  { words: 'Find me a substitute', answer: 'no', wantsSubstitute: true },
] as const;
const DROP_OUT = {
  words: 'I cannot come after all',
  answer: 'no',
  wantsSubstitute: false,
} as const;

/** One night: when and where, her answer, and who is coming. */
export function NightCard(props: Props): JSX.Element {
  const { night, me, roster } = props;
  const host = night.hostId === me.id ? 'You' : night.hostId && namesOf(roster)(night.hostId);
  return (
    <>
      <p class="lead">
        <b>{whenIs(night.startsAt)}</b>
      </p>
      <dl class="particulars">
        {Object.entries({
          What: night.title,
          Host: host,
          Where: night.location,
          Notes: night.notes,
        }).map(
          ([heading, text]) =>
            text && (
              <div key={heading}>
                <dt>{heading}</dt>
                <dd dir="auto">{text}</dd>
              </div>
            ),
        )}
      </dl>
      <Answer {...props} />
      <WhoIsComing {...props} />
    </>
  );
}

function Answer(props: Props): JSX.Element {
  const { night, plan, me } = props;
  const { outbox } = useSender();
  const isAsked = !me.substitute || plan.answer === 'yes' || plan.wantsSubstitute;
  const choices = plan.substituteFor ? [DROP_OUT] : isAsked ? CHOICES : [];
  const unneeded = plan.openSeats.length > 0 ? 'A seat is open.' : 'No seat is open so far.';
  const choose = async ({ words, ...rsvp }: (typeof choices)[number]): Promise<void> => {
    if (rsvp.answer === 'yes' && plan.substitute) {
      const question = `${nameOf(plan.substitute)} has agreed to take your seat. Do you want it back?`;
      if (!(await ask(question))) return;
    }
    outbox.add({
      label: `"${words}"`,
      operation: 'answerRsvp',
      parameters: { night: night.id, player: me.id },
      body: rsvp,
    });
  };
  return (
    <div>
      {isAsked && !plan.substituteFor && <h3>Are you coming?</h3>}
      <div class="answers" role="group" aria-label="Are you coming?">
        {choices.map((choice) => (
          <button
            key={choice.words}
            aria-pressed={
              plan.answer === choice.answer && plan.wantsSubstitute === choice.wantsSubstitute
            }
            onClick={() => void choose(choice)}
          >
            {choice.words}
          </button>
        ))}
      </div>
      <p role="status">
        <b>{standingOf(plan, me) ?? (!isAsked && unneeded)}</b>
      </p>
      {isAsked && plan.answer === 'no' && !plan.substitute && <OwnSubstitute {...props} />}
    </div>
  );
}

function OwnSubstitute({ night, me }: Props): JSX.Element {
  const { outbox } = useSender();
  const name = (substituteName: string): void => {
    outbox.add({
      label: `${substituteName} as your substitute`,
      operation: 'answerRsvp',
      parameters: { night: night.id, player: me.id },
      body: { answer: 'no', substituteName },
    });
  };
  return (
    <details>
      <summary>I have found someone myself</summary>
      <Form
        inline
        submit="She takes my seat"
        onSubmit={({ text, clear }) => {
          name(text('substituteName'));
          clear();
        }}
      >
        <TextField label="Her name" name="substituteName" required />
      </Form>
    </details>
  );
}

/** Null while there is nothing to say. */
export function standingOf(plan: Models['Plan'], me: Models['Player']): string | null {
  if (!me.active) return 'You are down as inactive. Ask your organiser to change that.';
  if (plan.substituteFor) return `You fill in for ${nameOf(plan.substituteFor)}.`;
  if (plan.coming) return 'You are coming.';
  if (plan.waitingAt !== null) return `You are number ${plan.waitingAt} on the waiting list.`;
  if (plan.substitute) return `${nameOf(plan.substitute)} takes your seat.`;
  if (plan.wantsSubstitute) return 'You are not coming. Your seat is open to substitutes.';
  if (plan.answer === 'maybe') return 'You said maybe.';
  return plan.answer && 'You are not coming.';
}

function WhoIsComing({ client, night }: Props): JSX.Element | null {
  const { value } = useRead(read(client, 'readAttendance', { night: night.id }));
  if (!value) return null;

  const { count, capacity, coming, unanswered } = value;
  return (
    <details open={count <= 24}>
      <summary>
        {count} coming{capacity !== null && `, of ${counted(capacity, 'place')}`}
      </summary>
      <p>{listed(coming.map(nameOf))}</p>
      {unanswered.length > 0 && <small>{unanswered.length} still to answer</small>}
    </details>
  );
}
