import { type ComponentChildren, type JSX, createContext } from 'preact';
import { useContext, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  type Client,
  type Draft,
  type Entry,
  type Hold,
  Outbox,
  Refused,
  replaces,
} from '../../client/index.js';
import { WriteButton } from './actions.js';
import { readAgain } from './cache.js';
import { questionAbout } from './preview.js';
import { choose } from './questions.js';
import { storage } from './storage.js';
import { Unsent } from './unsent.js';

export interface Sender {
  readonly outbox: Outbox;
  /** Those to show as made, in order: on their way, or taken and not yet in the screen's readings. */
  readonly pending: readonly Entry[];
  /** Adds an entry, and puts any question about it to her at once. Gives its id. */
  readonly enter: (draft: Draft) => string;
  /**
   * The same for a form or a button, which waits a moment for the server and shows its refusal.
   * Gives false if she took the entry back.
   */
  readonly submit: (draft: Draft) => Promise<boolean>;
}

/** After this she has gone on to something else, and news of the entry must not interrupt her. */
const ATTENTION_MS = 5000;

const Context = createContext<Sender | null>(null);

export function useSender(): Sender {
  const sender = useContext(Context);
  if (!sender) throw new Error('This screen must be inside a Sending.');
  return sender;
}

/** See `OutboxOptions` for `owner`. */
export function useOutbox(client: Client, owner?: string): Outbox {
  return useMemo(
    () => new Outbox(client, { storage: storage('localStorage'), owner }),
    [client, owner],
  );
}

/** Gives a page its outbox, and ends it with the one place that shows what is unsent. */
export function Sending(props: { outbox: Outbox; children: ComponentChildren }): JSX.Element {
  const { outbox, children } = props;
  const [, redraw] = useState({});
  const [taken, setTaken] = useState<readonly Entry[]>([]);
  const [attended, setAttended] = useState<readonly string[]>([]);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const unsubscribe = outbox.subscribe(() => {
      redraw({});
    });
    const stopHearing = outbox.onAnswer((entry) => {
      setTaken((all) => [...all, entry]);
      void readAgain((name, of) => isChangedBy(entry, name, of)).then(() => {
        setTaken((all) => all.filter((each) => each !== entry));
      });
    });
    const warn = (event: Event): void => {
      if (!outbox.durable) event.preventDefault();
    };
    addEventListener('online', () => void outbox.flush(), listening);
    addEventListener('beforeunload', warn, listening);
    return () => {
      listening.abort();
      unsubscribe();
      stopHearing();
      outbox.close();
    };
  }, [outbox]);

  /** Gives the refusal, if one came in time, and false if she answered a question with no. */
  const attend = async (id: string): Promise<Hold | false | undefined> => {
    const entry = await judged(outbox, id);
    if (entry?.hold?.reason !== 'question') return entry?.hold;
    const { title, words, no, instead, yes } = questionAbout(entry, entry.hold.preview);
    setAttended((all) => [...all, id]);
    const chosen = await choose(title, words, [no, instead?.words, yes]);
    const agreed = chosen > 0;
    setAttended((all) => all.filter((each) => each !== id));
    if (agreed) outbox.confirm(id, chosen === 1 ? instead?.amendment : undefined);
    else outbox.dismiss(id);
    return agreed && attend(id);
  };
  const enter = (draft: Draft): string => {
    const id = outbox.add(draft);
    void attend(id);
    return id;
  };
  const submit = async (draft: Draft): Promise<boolean> => {
    const id = outbox.add(draft);
    const hold = await attend(id);
    if (!hold || hold.reason !== 'refused') return hold !== false;
    outbox.dismiss(id);
    throw new Refused(hold.problem);
  };

  const { entries } = outbox;
  const pending = [...taken, ...entries.filter(({ hold }) => !hold)];
  return (
    <Context.Provider value={{ outbox, pending, enter, submit }}>
      {children}
      <Unsent
        outbox={outbox}
        entries={entries.filter(({ id }) => !attended.includes(id))}
        taken={taken}
      />
    </Context.Provider>
  );
}

/** Waits until the entry is taken or held, or it is plain that this will take a while. */
function judged(outbox: Outbox, id: string): Promise<Entry | undefined> {
  return new Promise((resolve) => {
    const find = (): Entry | undefined => outbox.entries.find((each) => each.id === id);
    const end = (): void => {
      clearTimeout(timer);
      unsubscribe();
      resolve(find());
    };
    const timer = setTimeout(end, ATTENTION_MS);
    const unsubscribe = outbox.subscribe(() => {
      const entry = find();
      if (!entry || entry.hold || outbox.stalled) end();
    });
  });
}

function isChangedBy(entry: Entry, name: string, of: Partial<Record<string, unknown>>): boolean {
  const { night, match } = entry.parameters as { night?: string; match?: string };
  if (name === 'listPlayers') return ['makePlayer', 'addWalkIn'].includes(entry.operation);
  if (name === 'listPlans') return entry.operation === 'answerRsvp';
  return (!!night && of.night === night) || (!!match && of.match === match);
}

type ButtonProps = Omit<Parameters<typeof WriteButton<boolean>>[0], 'write' | 'then' | 'busy'> & {
  readonly draft: Draft;
  readonly then?: () => void;
};

/** A button that makes one entry, and is busy while that is on its way. */
export function EntryButton({ draft, then, ...button }: ButtonProps): JSX.Element {
  const { outbox, submit } = useSender();
  return (
    <WriteButton
      {...button}
      busy={outbox.entries.some((entry) => !entry.hold && replaces(entry, draft))}
      write={() => submit(draft)}
      then={(entered) => entered && then?.()}
    />
  );
}
