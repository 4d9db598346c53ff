import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Refused, Unanswered, newId, retry } from '../../client/index.js';
import { ErrorNotice, explain } from './errors.js';
import { ask, tell } from './questions.js';

type Write<Answer> = (id: string) => Promise<Answer>;
/** If it gives a promise, the action is busy until that is settled. */
type Then<Answer> = (answer: Answer) => unknown;

export interface Action {
  readonly busy: boolean;
  readonly error?: Error;
  /** `write` keeps its id until an answer comes, even over further presses. One runs at a time. */
  readonly run: <Answer>(write: Write<Answer>, then?: Then<Answer>) => void;
}

const saves = new EventTarget();

/** Has the browser ask before a reload, until the function that this gives is called. */
function warnOnLeaving(): () => void {
  const warn = (event: Event): void => {
    event.preventDefault();
  };
  addEventListener('beforeunload', warn);
  return () => {
    removeEventListener('beforeunload', warn);
  };
}

async function send<Answer>(write: Write<Answer>, id: string): Promise<Answer> {
  const stopWarning = warnOnLeaving();
  try {
    const answer = await retry(() => write(id));
    saves.dispatchEvent(new Event('saved'));
    return answer;
  } finally {
    stopWarning();
  }
}

/** Whether the component is still there to show an error. */
function useShown(): { current: boolean } {
  const shown = useRef(true);
  useEffect(
    () => () => {
      shown.current = false;
    },
    [],
  );
  return shown;
}

function tellOfFailure(error: Error): void {
  if (error instanceof Unanswered)
    tell(
      'Your last entry may not be saved',
      'No answer from the server. See if it is there before you enter it again.',
    );
  else tell('Your last entry was not saved', explain(error));
}

/** `lasting` keeps an unanswered id for longer than the component is shown. */
export function useAction(lasting?: { current: string | null }): Action {
  const [state, setState] = useState<{ busy: boolean; error?: Error }>({ busy: false });
  const running = useRef(false);
  const own = useRef<string | null>(null);
  const unanswered = lasting ?? own;
  const shown = useShown();

  // What she saves next may be the remedy, so a refusal does not outlast it.
  useEffect(() => {
    if (!(state.error instanceof Refused)) return undefined;
    const clear = (): void => {
      setState({ busy: false });
    };
    saves.addEventListener('saved', clear);
    return () => {
      saves.removeEventListener('saved', clear);
    };
  }, [state.error]);

  const attempt = async <Answer,>(write: Write<Answer>): Promise<Answer> => {
    const earlier = unanswered.current;
    const id = earlier ?? newId();
    unanswered.current = null;
    try {
      return await send(write, id);
    } catch (error) {
      if (error instanceof Unanswered) unanswered.current = id;
      // The earlier press did arrive, and this one says something else, or what it made is gone.
      const isSpent = error instanceof Refused && ['id-taken', 'not-found'].includes(error.code);
      if (earlier && isSpent) return attempt(write);
      throw error;
    }
  };

  const run: Action['run'] = (write, then) => {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    const end = (error?: Error): void => {
      running.current = false;
      setState({ busy: false, error });
      if (error && !shown.current) tellOfFailure(error);
    };
    attempt(write)
      .then(then)
      .then(() => {
        end();
      }, end);
  };
  return { ...state, run };
}

interface Entry {
  readonly id: string;
  readonly label: string;
  readonly send: () => Promise<unknown>;
  readonly error?: Error;
}

export interface Queue {
  /** Those not yet saved, in order. */
  readonly entries: readonly Entry[];
  /** `label` names the entry to her while it waits, or if it fails. Gives the entry's id. */
  readonly add: <Answer>(label: string, write: Write<Answer>, then?: Then<Answer>) => string;
  readonly resend: (entry: Entry) => void;
  readonly drop: (entry: Entry) => void;
}

/** For entries that are made faster than they are answered. Show it with `QueueStatus`. */
export function useQueue(): Queue {
  const [entries, setEntries] = useState<readonly Entry[]>([]);
  const last = useRef(Promise.resolve());
  const shown = useShown();
  const current = useRef(entries);
  current.current = entries;

  useEffect(
    () => () => {
      const failed = current.current.filter(({ error }) => error).map(({ label }) => label);
      if (failed.length > 0) tell('Not saved', failed.join(', '));
    },
    [],
  );

  const hasFailed = entries.some(({ error }) => error);
  useEffect(() => (hasFailed ? warnOnLeaving() : undefined), [hasFailed]);

  const drop = ({ id }: Entry): void => {
    setEntries((all) => all.filter((each) => each.id !== id));
  };
  const resend = (entry: Entry): void => {
    drop(entry);
    setEntries((all) => [...all, { ...entry, error: undefined }]);
    last.current = last.current.then(entry.send).then(
      () => {
        drop(entry);
      },
      (cause: unknown) => {
        const error = cause as Error;
        if (!shown.current) tell(`Not saved: ${entry.label}`, explain(error));
        setEntries((all) => all.map((each) => (each.id === entry.id ? { ...each, error } : each)));
      },
    );
  };
  const add: Queue['add'] = (label, write, then) => {
    const id = newId();
    resend({ id, label, send: () => send(write, id).then(then) });
    return id;
  };
  return { entries, add, resend, drop };
}

export function QueueStatus({ queue }: { queue: Queue }): JSX.Element {
  const waiting = queue.entries.filter(({ error }) => !error).map(({ label }) => label);
  // A cut link fails every entry alike, and a notice for each would fill a phone's screen.
  const unanswered = queue.entries.filter(({ error }) => error instanceof Unanswered);
  const failure = (entry: Entry, error: Error): JSX.Element | null => {
    const entries = unanswered.includes(entry) ? unanswered : [entry];
    if (entry !== entries[0]) return null;
    const labels = entries.map(({ label }) => label).join(', ');
    return (
      <div key={entry.id} class="stack">
        <ErrorNotice error={new Error(`Not saved: ${labels}. ${explain(error)}`)} />
        <div class="buttons">
          <button
            type="button"
            onClick={() => {
              entries.forEach(queue.resend);
            }}
          >
            Try again
          </button>
          <button
            type="button"
            onClick={() => {
              entries.forEach(queue.drop);
            }}
          >
            {entries.length > 1 ? 'Leave them out' : 'Leave it out'}
          </button>
        </div>
      </div>
    );
  };
  return (
    <>
      <p class="sending" role="status">
        {waiting.length > 0 && `Saving ${waiting.join(', ')}…`}
      </p>
      {queue.entries.map((entry) => entry.error && failure(entry, entry.error))}
    </>
  );
}

interface Props<Answer> {
  readonly write: Write<Answer>;
  readonly then?: Then<Answer>;
  /** A question to put first, for what cannot be taken back. */
  readonly ask?: string;
  /** Called at the press. The function that it gives is called when the write ends, or the button goes. */
  readonly whileBusy?: () => () => void;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A button that writes to the API, and says so if that fails. */
export function WriteButton<Answer>(props: Props<Answer>): JSX.Element {
  const { write, then, ask: question, primary, pressed, disabled, label, children } = props;
  const { run, busy, error } = useAction();
  useLayoutEffect(() => (busy ? props.whileBusy?.() : undefined), [busy]);
  const press = async (): Promise<void> => {
    if (!busy && (question === undefined || (await ask(question)))) run(write, then);
  };
  return (
    <>
      <button
        type="button"
        class={primary ? 'primary' : ''}
        aria-busy={busy}
        aria-label={label}
        aria-pressed={pressed}
        disabled={disabled}
        onClick={() => void press()}
      >
        {children}
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
