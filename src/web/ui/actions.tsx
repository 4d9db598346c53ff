import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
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

interface Props<Answer> {
  readonly write: Write<Answer>;
  readonly then?: Then<Answer>;
  /** A question to put first, for what cannot be taken back. */
  readonly ask?: string;
  /** An earlier press is still on its way. */
  readonly busy?: boolean;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

/** A button that writes to the API, and says so if that fails. */
export function WriteButton<Answer>(props: Props<Answer>): JSX.Element {
  const { write, then, ask: question, primary, pressed, disabled, label, children } = props;
  const { run, error, ...action } = useAction();
  const busy = action.busy || props.busy === true;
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
