import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Draft, type Entry, Refused } from '../../../../client/index.js';
import { explain } from '../../../ui/errors.js';
import { Count, type Entries } from '../../../ui/form.js';
import { useSender } from '../../../ui/outbox.js';
import { questionAbout } from '../../../ui/preview.js';
import { tell } from '../../../ui/questions.js';
import { listed } from '../../../ui/words.js';
import { RowFinder, rowsNamed } from './row-finder.js';

export interface Box {
  readonly name: string;
  readonly label: string;
  readonly value?: number | null;
  readonly required?: boolean;
}

/** One piece of paper. */
export interface EntryRow {
  /** No row of any other pile has it. */
  readonly key: string;
  readonly title: string;
  readonly note?: string;
  readonly missing: boolean;
  /** In groups, each of which stays together on the screen. */
  readonly boxes: readonly (readonly Box[])[];
  readonly entry: (entries: Pick<Entries, 'number'>) => Draft;
}

/** A row whose boxes hold something that is not stored. */
interface Unsaved {
  readonly state: 'edited' | 'saving' | 'doubted' | 'refused';
  readonly words?: string;
  readonly entry?: RowEntry;
}

/** An entry keeps what was typed, so that the row can show it after a reload. */
type RowEntry = Entry & { readonly typed?: Partial<Record<string, number>> };

interface Props {
  readonly rows: readonly EntryRow[];
  readonly findLabel: string;
}

const MOST_NAMED = 60;
const MOST_SLIPS = 30;

/**
 * A pile of paper, typed in from the keyboard alone. Nothing here takes the focus from her while she
 * types: a doubt or a refusal waits at its row, and in the summary.
 */
export function EntrySheet({ rows, findLabel }: Props): JSX.Element {
  const { outbox, pending } = useSender();
  const [, redraw] = useState({});
  const [notFound, setNotFound] = useState<readonly string[]>([]);
  const [stopped, setStopped] = useState(false);
  // Keys come faster than the page is drawn, so the handlers go by these and by the outbox.
  const latest = useRef({ edited: new Map<string, string>(), pending });
  latest.current.pending = pending;
  const { edited } = latest.current;
  const [sheet, finder, cameFromFinder] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLInputElement>(null),
    useRef(false),
  ];

  const unsavedNow = (): Map<string | undefined, Unsaved> =>
    new Map<string | undefined, Unsaved>([
      ...[...latest.current.pending, ...outbox.entries].map(
        (entry) => [entry.subject, unsavedAs(entry)] as const,
      ),
      ...[...edited.keys()].map((key) => [key, { state: 'edited' }] as const),
    ]);
  useEffect(() => {
    const warn = (event: Event): void => {
      if (edited.size > 0) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      if (edited.size > 0) tell('Not saved', listed([...edited.values()]));
    };
  }, []);

  const save = ({ key, entry }: EntryRow, form: HTMLFormElement): void => {
    const filled = [...new FormData(form)].filter(([, text]) => text !== '');
    const typed = Object.fromEntries(filled.map(([name, text]) => [name, Number(text)]));
    const draft = { ...entry({ number: (name) => typed[name] }), subject: key, typed };
    edited.delete(key);
    outbox.add(draft);
  };

  const goTo = (row?: EntryRow): void => {
    const box = row
      ? sheet.current?.querySelector<HTMLInputElement>(`[data-row="${row.key}"] input`)
      : finder.current;
    box?.focus();
    box?.select();
    box?.scrollIntoView({ block: 'center' });
  };
  const firstToDo = (some: readonly EntryRow[]): EntryRow | undefined => {
    const unsaved = unsavedNow();
    return some.find(({ key, missing }) => missing && !unsaved.has(key));
  };
  const find = (wanted: string): boolean => {
    const named = rowsNamed(rows, wanted);
    const found = firstToDo(named) ?? (wanted === '' ? undefined : named[0]);
    if (!found) return false;
    cameFromFinder.current = wanted !== '';
    goTo(found);
    return true;
  };
  const noteSlip = (typed: string): void => {
    setNotFound((earlier) => [...earlier, typed].slice(-MOST_SLIPS));
  };
  const submit = (row: EntryRow, form: HTMLFormElement): void => {
    // Enter goes through every required box, filled or not, so that the same keys suit any row.
    const required = [...form.querySelectorAll<HTMLInputElement>('input:required')];
    const next =
      required.find((_, index) => required[index - 1] === document.activeElement) ??
      required.find(({ value }) => value === '');
    if (next) {
      next.focus();
      next.select();
      return;
    }
    if (!form.reportValidity()) return;
    const held = unsavedNow().get(row.key)?.entry;
    if (edited.has(row.key)) save(row, form);
    else if (held) outbox.confirm(held.id);
    goTo(cameFromFinder.current ? undefined : firstToDo(rows.slice(rows.indexOf(row) + 1)));
  };
  const leave = (row: EntryRow, form: HTMLFormElement): void => {
    if (edited.has(row.key) && form.checkValidity()) save(row, form);
  };

  useLayoutEffect(() => finder.current?.focus(), []);
  const unsaved = unsavedNow();
  const missing = rows.filter(({ missing }) => missing).map(({ title }) => title);
  const doubtful = rows.filter(({ key }) => unsaved.get(key)?.words).map(({ title }) => title);
  return (
    <div ref={sheet} class="stack entry-sheet">
      <RowFinder
        label={findLabel}
        box={finder}
        onFind={find}
        onSlip={noteSlip}
        onStop={setStopped}
      />
      <div class="progress" role="status" tabIndex={0} aria-label="What is missing">
        <b>
          {rows.length - missing.length} of {rows.length} are in.
        </b>{' '}
        {doubtful.length > 0 && <b class="fault">Not saved: {listed(doubtful)}. </b>}
        {notFound.length > 0 && <b class="fault">Not found: {notFound.join(', ')}. </b>}
        {stopped && <b>No number is taken until you press Enter alone. </b>}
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
              if (!edited.has(row.key)) redraw({});
              edited.set(row.key, row.title);
            }}
            onSubmit={submit}
            onLeave={leave}
          />
        ))}
      </div>
    </div>
  );
}

function unsavedAs(entry: Entry): Unsaved {
  const { hold } = entry;
  if (hold?.reason === 'refused')
    return { state: 'refused', entry, words: explain(new Refused(hold.problem)) };
  if (hold?.reason !== 'question') return { state: 'saving', entry };
  const { words, title } = questionAbout(entry, hold.preview);
  return { state: 'doubted', entry, words: `${words} ${title}` };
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
  saving: 'Not sent yet',
  doubted: 'Not saved',
  refused: 'Not saved',
};

function Row({ row, unsaved, onEdit, onSubmit, onLeave }: RowProps): JSX.Element {
  const state = unsaved?.state ?? (row.missing ? 'missing' : 'stored');
  const typed = unsaved?.entry?.typed;
  const form = useRef<HTMLFormElement>(null);
  // From here on its boxes follow what is stored, whoever changes that.
  useLayoutEffect(() => {
    if (!unsaved) form.current?.reset();
  }, [!unsaved]);
  return (
    <form
      ref={form}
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
        {row.boxes.map((group, index) => (
          <div key={index} style={{ '--boxes': group.length }}>
            {group.map(({ label, ...box }) => (
              <label key={box.name}>
                <small>{label}</small>
                <Count {...box} value={typed ? typed[box.name] : box.value} />
              </label>
            ))}
          </div>
        ))}
        <button>{state === 'doubted' ? 'Keep it' : 'Save'}</button>
      </div>
      {unsaved?.words && <p class="fault">{unsaved.words}</p>}
    </form>
  );
}
