import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { read, readAll, useReads } from '../../ui/cache.js';
import { useClubNews } from '../../ui/club-news.js';
import { DialogButton } from '../../ui/dialog.js';
import { Choice, type Entries, type Options, TextField } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { tellWarnings } from '../../ui/questions.js';
import { counted, listed, nameOf, namesOf } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { type NightProps, hostedNight } from '../context.js';
import { Reminders } from '../mail.js';

type Turnout = Models['Turnout'];
type Rsvp = Models['Rsvp'];

export function Answers({ client, club, night }: NightProps): JSX.Element {
  const at = { night: night.id };
  const { value, error, refresh } = useReads([
    read(client, 'readAttendance', at),
    readAll(client, 'listRsvps', at),
    readAll(client, 'listPlayers', { club: club.id }),
  ]);
  useClubNews(client, club.id);
  if (!value) return <Loading error={error} />;

  const [turnout, rsvps, roster] = value;
  const answers = new Map(rsvps.map((rsvp) => [rsvp.playerId, rsvp]));
  const players = roster.filter(
    ({ id, active, name }) => name !== null && (active || answers.has(id)),
  );
  const list = (substitutes: boolean): JSX.Element[] =>
    players
      .filter(({ substitute }) => substitute === substitutes)
      .map((player) => (
        <Row
          key={player.id}
          {...{ client, club, night, player, players, turnout }}
          rsvp={answers.get(player.id)}
          onChanged={refresh}
        />
      ));

  // The rows come first and keep their order, so that none moves while she works down them.
  return (
    <>
      <section class="card">
        <h2>{turnout.count} coming</h2>
        <ul class="entries">{list(false)}</ul>
        {list(true).length > 0 && <h3>Substitutes</h3>}
        <ul class="entries">{list(true)}</ul>
        <Summary turnout={turnout} />
      </section>
      {night.status !== 'playing' && !hostedNight() && (
        <Reminders client={client} club={club} night={night} turnout={turnout} />
      )}
    </>
  );
}

function Summary({ turnout }: { turnout: Turnout }): JSX.Element {
  const { tables, ghosts, openSeats, waiting, unanswered } = turnout;
  const sentences = [
    tables &&
      `That makes ${counted(tables, 'table')}${ghosts ? `, with ${counted(ghosts, 'empty seat')}` : ''}.`,
    openSeats.length > 0 && `A substitute is wanted for ${listed(openSeats.map(nameOf))}.`,
    waiting.length > 0 && `${waiting.length} on the waiting list.`,
    unanswered.length > 0 && `${unanswered.length} still to answer.`,
  ];
  return (
    <p class="lead" role="status">
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
}

interface RowProps extends NightProps {
  readonly player: Models['Player'];
  readonly players: readonly Models['Player'][];
  readonly turnout: Turnout;
  readonly rsvp?: Rsvp;
  readonly onChanged: () => Promise<void>;
}

function Row(props: RowProps): JSX.Element {
  const { client, night, player, rsvp, onChanged } = props;
  const name = nameOf(player);
  const quick = (answer: 'yes' | 'no', words: string): JSX.Element => (
    <WriteButton
      label={`${words} for ${name}`}
      pressed={rsvp?.answer === answer}
      // Saying it again would close her open seat.
      write={async (id) =>
        rsvp?.answer === answer
          ? null
          : client.answerRsvp({ night: night.id, player: player.id }, { id, answer })
      }
      then={(saved) => {
        tellWarnings(saved ?? {});
        return onChanged();
      }}
    >
      {words}
    </WriteButton>
  );
  return (
    <li>
      <span>
        <b>{name}</b>
        <small>
          {[stateOf(props), rsvp?.note && `“${rsvp.note}”`].filter(Boolean).join(' · ')}
        </small>
      </span>
      {night.status !== 'cancelled' && (
        <>
          {quick('yes', 'Yes')}
          {quick('no', 'No')}
          <DialogButton words="More" label={`More for ${name}`} title={`The answer of ${name}`}>
            {(close) => <AnswerForm {...props} onChanged={() => onChanged().then(close)} />}
          </DialogButton>
        </>
      )}
    </li>
  );
}

function stateOf({ player, players, turnout, rsvp }: RowProps): string {
  const names = namesOf(players);
  const isHer = ({ playerId }: { playerId: string }): boolean => playerId === player.id;
  const place = turnout.coming.find(isHer);
  if (place) return place.substituteFor ? `Comes for ${names(place.substituteFor)}` : 'Coming';
  if (turnout.waiting.some(isHer))
    return `Number ${turnout.waiting.findIndex(isHer) + 1} on the waiting list`;
  if (turnout.openSeats.some(isHer)) return 'Not coming, and needs a substitute';
  const substitute = turnout.coming.find(({ substituteFor }) => substituteFor === player.id);
  if (substitute) return `${names(substitute.playerId)} fills in`;
  if (turnout.waiting.some(({ playerId }) => playerId === rsvp?.substituteId))
    return 'Not coming, and her substitute is on the waiting list';
  if (rsvp?.answer === 'maybe') return 'Maybe';
  return rsvp ? 'Not coming' : 'No answer yet';
}

const FIND_SUBSTITUTE = 'substitute';
const ANSWERS: Options = [
  ['', 'No answer yet'],
  ['yes', 'Yes'],
  ['maybe', 'Maybe'],
  ['no', 'No'],
  [FIND_SUBSTITUTE, 'No, find a substitute'],
];

function AnswerForm({ client, night, player, players, rsvp, onChanged }: RowProps): JSX.Element {
  const stored = rsvp?.wantsSubstitute ? FIND_SUBSTITUTE : (rsvp?.answer ?? '');
  const [chosen, choose] = useState<string>(stored);
  const at = { night: night.id, player: player.id };
  const save = ({ text }: Entries, id: string): Promise<Rsvp> => {
    if (chosen === '') return client.withdrawRsvp(at);
    const wantsSubstitute = chosen === FIND_SUBSTITUTE;
    return client.answerRsvp(at, {
      id,
      answer: wantsSubstitute ? 'no' : (chosen as Models['NewRsvp']['answer']),
      wantsSubstitute,
      substituteId: text('substituteId') || null,
      note: text('note') || null,
    });
  };
  const others = players
    .filter(({ id }) => id !== player.id)
    .sort((one, other) => Number(other.substitute) - Number(one.substitute))
    .map((each) => [each.id, nameOf(each)] as const);
  return (
    <WriteForm
      submit="Save her answer"
      edits
      write={save}
      then={(saved) => {
        tellWarnings(saved);
        return onChanged();
      }}
    >
      <Choice
        name="answer"
        label="Is she coming?"
        optional
        options={ANSWERS}
        value={stored}
        onChoose={choose}
      />
      {['no', FIND_SUBSTITUTE].includes(chosen) && (
        <Choice
          name="substituteId"
          label="Who comes in her place"
          optional
          options={[['', 'Nobody yet'], ...others]}
          value={rsvp?.substituteId}
        />
      )}
      {chosen !== '' && <TextField label="Note" name="note" value={rsvp?.note} />}
    </WriteForm>
  );
}
