import type { JSX } from 'preact';
import { type Entry, type Hold, type Outbox, Refused } from '../../client/index.js';
import { explain } from './errors.js';
import { type Question, questionAbout } from './preview.js';
import { ask } from './questions.js';
import { counted } from './words.js';

const MOST_NAMED = 4;

function questionFor(entry: Entry, hold: Exclude<Hold, { reason: 'behind' }>): Question {
  if (hold.reason === 'question') return questionAbout(entry, hold.preview);
  if (hold.reason === 'late') {
    const words =
      'It got no answer in ten seconds. It may have arrived, or the room may have moved on.';
    return { title: 'Is it still wanted?', words, yes: 'Send it now', no: 'Leave it out' };
  }
  const yes = hold.problem.code === 'action-out-of-sequence' ? undefined : 'Try again';
  return { title: '', words: explain(new Refused(hold.problem)), yes, no: 'Leave it out' };
}

function named(entries: readonly Entry[]): string {
  const labels = entries.slice(0, MOST_NAMED).map(({ label }) => label);
  const more = entries.length - labels.length;
  return labels.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

interface Props {
  readonly outbox: Outbox;
  readonly entries: readonly Entry[];
  /** The server has these, and the screen is about to show them. */
  readonly taken: readonly Entry[];
}

/** The one place for what is waiting or refused. It stays in view, and never takes the focus. */
export function Unsent({ outbox, entries, taken }: Props): JSX.Element {
  const waiting = entries.filter(({ hold }) => !hold);
  const stuck = outbox.stalled && waiting.length > 0;
  const saving = stuck ? [] : [...taken, ...waiting];
  return (
    <aside class="unsent" aria-label="Unsent entries">
      {entries.map((entry) => (
        <Held key={entry.id} outbox={outbox} entry={entry} />
      ))}
      {stuck && <Waiting outbox={outbox} entries={waiting} />}
      <p class="sending afloat" role="status">
        {saving.length > 0 && `Saving ${named(saving)}…`}
      </p>
    </aside>
  );
}

function Held({ outbox, entry }: { outbox: Outbox; entry: Entry }): JSX.Element | null {
  const { id, label, hold } = entry;
  if (!hold || hold.reason === 'behind') return null;
  const { title, words, yes, no, instead } = questionFor(entry, hold);
  const behind = outbox.behind(id).map((each) => each.label);
  const confirm = (): void => {
    outbox.confirm(id);
  };
  const dismiss = (): void => {
    outbox.dismiss(id);
  };
  return (
    <div class="notice trouble held-entry">
      <p role="alert">{`Not saved: ${[label, ...behind].join(', ')}. ${words} ${title}`.trim()}</p>
      <div class="buttons">
        {yes && <button onClick={confirm}>{yes}</button>}
        {instead && (
          <button
            onClick={() => {
              outbox.confirm(id, instead.amendment);
            }}
          >
            {instead.words}
          </button>
        )}
        <button onClick={dismiss}>{no}</button>
      </div>
    </div>
  );
}

function Waiting({ outbox, entries }: Omit<Props, 'taken'>): JSX.Element {
  const leaveOut = async ({ id, label }: Entry): Promise<void> => {
    if (await ask(`Stop trying to send ${label}? The server may have it already.`))
      outbox.dismiss(id);
  };
  return (
    <details class="notice">
      <summary>
        <span role="status">
          ⚠ No connection. {counted(entries.length, 'entry', 'entries')} waiting: {named(entries)}
        </span>
      </summary>
      <p>
        {outbox.durable
          ? 'They are saved on this device, and will be sent by themselves.'
          : 'This device cannot save them: do not reload.'}
      </p>
      <ul class="entries">
        {entries.map((entry) => (
          <li key={entry.id}>
            <span>{entry.label}</span>
            <button aria-label={`Leave out ${entry.label}`} onClick={() => void leaveOut(entry)}>
              Leave it out
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
