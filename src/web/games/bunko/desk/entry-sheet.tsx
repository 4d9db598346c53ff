import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Refused } from '../../../../client/index.js';
import { QueueStatus, useQueue } from '../../../ui/actions.js';
import { explain } from '../../../ui/errors.js';
import { Count, type Entries, Field } from '../../../ui/form.js';
import { tell } from '../../../ui/questions.js';
import { listed } from '../../../ui/words.js';
import type { CheckedWrite } from '../slips.js';

export interface Box {
  readonly name: string;
  readonly label: string;
  readonly value?: number | null;
  readonly required?: boolean;
}

/** One piece of paper. */
export interface EntryRow {
  readonly key: string;
  readonly title: string;
  readonly note?: string;
  readonly missing: boolean;
  readonly boxes: readonly Box[];
  readonly write: (entries: Pick<Entries, 'number'>) => CheckedWrite;
}

/** A row whose boxes hold something that is not stored. */
type Unsaved =
  | { readonly state: 'edited' | 'saving' }
  | { readonly state: 'doubted' | 'refused'; readonly words: string };

interface Props {
  readonly rows: readonly EntryRow[];
  readonly findLabel: string;
  /** Reloads the rows. */
  readonly onSaved: () => Promise<void>;
}

const MOST_NAMED = 60;

/**
 * A pile of paper, typed in from the keyboard alone. Nothing here takes the focus from her while she
 * types: a doubt or a refusal waits at its row, and in the summary.
 */
export function EntrySheet({ rows, findLabel, onSaved }: Props): JSX.Element {
  const queue = useQueue();
  const [unsaved, setUnsaved] = useState<ReadonlyMap<string, Unsaved>>(new Map());
  const [notFound, setNotFound] = useState(false);
  // Keys come faster than the page is drawn.
  const latest = useRef({ unsaved, rows });
  latest.current.rows = rows;
  const [sheet, finder, cameFromFinder] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLInputElement>(null),
    useRef(false),
  ];

  const note = (key: string, news?: Unsaved): void => {
    const all = new Map(latest.current.unsaved);
    if (news) all.set(key, news);
    else all.delete(key);
    latest.current.unsaved = all;
    setUnsaved(all);
  };
  const notSaved = (): string[] =>
    latest.current.rows
      .filter(({ key }) => (latest.current.unsaved.get(key)?.state ?? 'saving') !== 'saving')
      .map(({ title }) => title);
  useEffect(() => {
    const warn = (event: Event): void => {
      if (notSaved().length > 0) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      if (notSaved().length > 0) tell('Not saved', listed(notSaved()));
    };
  }, []);

  const save = ({ key, title, write }: EntryRow, form: HTMLFormElement): void => {
    const agreed = latest.current.unsaved.get(key)?.state === 'doubted';
    const data = new FormData(form);
    const send = write({ number: (name) => (data.get(name) ? Number(data.get(name)) : undefined) });
    const saving = { state: 'saving' } as const;
    note(key, saving);
    queue.add(
      title,
      (id) => check(send, agreed, id),
      (outcome) => {
        // Unless she has typed in the row since.
        const settle = (): void => {
          if (latest.current.unsaved.get(key) !== saving) return;
          note(key, outcome);
          // From here on its boxes follow what is stored, whoever changes that.
          if (!outcome) form.reset();
        };
        if (!outcome) void onSaved().then(settle);
        else settle();
        if (outcome && !sheet.current) tell(`Not saved: ${title}`, outcome.words);
      },
    );
  };

  const goTo = (row?: EntryRow): void => {
    const box = row
      ? sheet.current?.querySelector<HTMLInputElement>(`[data-row="${row.key}"] input`)
      : finder.current;
    box?.focus();
    box?.select();
    box?.scrollIntoView({ block: 'center' });
  };
  const isToDo = ({ key, missing }: EntryRow): boolean =>
    missing && !latest.current.unsaved.has(key);
  const find = (event: Event): void => {
    event.preventDefault();
    const wanted = finder.current?.value.trim() ?? '';
    const found =
      wanted === '' ? rows.filter(isToDo) : rows.filter(({ title }) => matches(title, wanted));
    setNotFound(found.length === 0 && wanted !== '');
    if (found.length === 0) return;
    cameFromFinder.current = wanted !== '';
    (event.currentTarget as HTMLFormElement).reset();
    goTo(found.find(isToDo) ?? found[0]);
  };
  const submit = (row: EntryRow, form: HTMLFormElement): void => {
    const empty = [...form.querySelectorAll<HTMLInputElement>('input:required')].find(
      ({ value }) => value === '',
    );
    if (empty) {
      empty.focus();
      return;
    }
    if (!form.reportValidity()) return;
    if ((latest.current.unsaved.get(row.key)?.state ?? 'saving') !== 'saving') save(row, form);
    goTo(cameFromFinder.current ? undefined : rows.slice(rows.indexOf(row) + 1).find(isToDo));
  };
  const leave = (row: EntryRow, form: HTMLFormElement): void => {
    if (latest.current.unsaved.get(row.key)?.state === 'edited' && form.checkValidity())
      save(row, form);
  };

  useEffect(() => finder.current?.focus(), []);
  const missing = rows.filter(({ missing }) => missing).map(({ title }) => title);
  const doubtful = rows
    .filter(({ key }) => 'words' in (unsaved.get(key) ?? {}))
    .map(({ title }) => title);
  return (
    <div ref={sheet} class="stack entry-sheet">
      <form class="inline" onSubmit={find}>
        <Field
          label={findLabel}
          hint={
            notFound
              ? 'There is none like that.'
              : 'Enter goes there, or to the first that is missing. In a row, Enter saves.'
          }
        >
          <input ref={finder} type="text" autocomplete="off" />
        </Field>
      </form>
      <div class="progress" role="status" tabIndex={0} aria-label="What is missing">
        <b>
          {rows.length - missing.length} of {rows.length} are in.
        </b>{' '}
        {doubtful.length > 0 && <b class="fault">Not saved: {listed(doubtful)}. </b>}
        {missing.length > 0 &&
          `Missing: ${missing.slice(0, MOST_NAMED).join(', ')}${missing.length > MOST_NAMED ? ' and more' : ''}.`}
      </div>
      <div>
        {rows.map((row) => (
          <Row
            key={row.key}
            row={row}
            unsaved={unsaved.get(row.key)}
            onEdit={() => {
              if (latest.current.unsaved.get(row.key)?.state !== 'edited')
                note(row.key, { state: 'edited' });
            }}
            onSubmit={submit}
            onLeave={leave}
          />
        ))}
      </div>
      <QueueStatus queue={queue} />
    </div>
  );
}

/** Gives why it was not stored, if it was not. */
async function check(
  send: CheckedWrite,
  agreed: boolean,
  id: string,
): Promise<Extract<Unsaved, { words: string }> | undefined> {
  try {
    const { warnings } = agreed ? { warnings: [] } : await send({ dryRun: true });
    if (warnings.length > 0)
      return {
        state: 'doubted',
        words: `${warnings.map(({ detail }) => detail).join(' ')} Is that right?`,
      };
    await send({ id });
    return undefined;
  } catch (error) {
    if (error instanceof Refused) return { state: 'refused', words: explain(error) };
    throw error;
  }
}

/** A number must be whole, so that 1 does not find table 12. A word need only be begun. */
function matches(title: string, wanted: string): boolean {
  const wordsOf = (text: string): string[] =>
    text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().split(/\s+/);
  const words = wordsOf(title);
  return wordsOf(wanted).every((part) =>
    words.some((word) => (/^\d+$/.test(part) ? word === part : word.startsWith(part))),
  );
}

interface RowProps {
  readonly row: EntryRow;
  readonly unsaved?: Unsaved;
  readonly onEdit: () => void;
  readonly onSubmit: (row: EntryRow, form: HTMLFormElement) => void;
  readonly onLeave: (row: EntryRow, form: HTMLFormElement) => void;
}

const STATE_WORDS = {
  missing: 'Missing',
  stored: '✓ In',
  edited: 'Not saved',
  saving: 'Saving…',
  doubted: 'Not saved',
  refused: 'Not saved',
};

function Row({ row, unsaved, onEdit, onSubmit, onLeave }: RowProps): JSX.Element {
  const state = unsaved?.state ?? (row.missing ? 'missing' : 'stored');
  return (
    <form
      class={`entry-row ${state}`}
      data-row={row.key}
      aria-label={row.title}
      noValidate
      onInput={onEdit}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(row, event.currentTarget);
      }}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget as Node | null)) onLeave(row, currentTarget);
      }}
    >
      <p>
        <b>{row.title}</b>{' '}
        <small>{[STATE_WORDS[state], row.note].filter(Boolean).join(': ')}</small>
      </p>
      <div class="boxes">
        {row.boxes.map(({ label, ...box }) => (
          <label key={box.name}>
            <small>{label}</small>
            <Count {...box} />
          </label>
        ))}
        <button>{state === 'doubted' ? 'Keep it' : 'Save'}</button>
      </div>
      {unsaved && 'words' in unsaved && <p class="fault">{unsaved.words}</p>}
    </form>
  );
}
