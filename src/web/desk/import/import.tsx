import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Models, Refused } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { useRead } from '../../ui/cache.js';
import { ErrorNotice, Warnings, explain, faultsIn, withoutJargon } from '../../ui/errors.js';

import { Loading } from '../../ui/loading-screen.js';
import { counted, listed } from '../../ui/words.js';
import {
  Columns,
  DateQuestions,
  type Layout,
  type Reading,
  SharedEmailQuestion,
  fieldWords,
} from './choices.js';

type Answer = Models['ImportCounts'];

interface Props {
  /** What the answer counts. */
  readonly thing: 'player' | 'night';
  readonly send: (options: Reading & { dryRun?: boolean }, file: Blob) => Promise<Answer>;
  readonly onImported?: () => unknown;
  /** What a file should hold. */
  readonly children: ComponentChildren;
}

/** Choose a spreadsheet, see what it would do, and then let it. */
export function Import({ children, ...props }: Props): JSX.Element {
  const [file, setFile] = useState<File>();
  const [done, setDone] = useState<Answer>();
  const choose = (input: HTMLInputElement): void => {
    const [chosen] = input.files ?? [];
    setFile(chosen);
    setDone(undefined);
    // Or choosing the same file again, once she has mended it, would do nothing.
    input.value = '';
  };
  return (
    <section class="card">
      {children}
      <label class={`button file ${file || done ? '' : 'primary'}`}>
        {file || done ? 'Choose another file' : 'Choose an Excel or CSV file'}
        <input
          class="unseen"
          type="file"
          onChange={({ currentTarget }) => {
            choose(currentTarget);
          }}
        />
      </label>
      {file && (
        <Preview
          key={file}
          {...props}
          file={file}
          onDone={async (answer) => {
            await props.onImported?.();
            setFile(undefined);
            setDone(answer);
          }}
        />
      )}
      {done && (
        <p class="notice" role="status">
          ✓ Brought in: {summaryOf(done, props.thing)}.
        </p>
      )}
    </section>
  );
}

function summaryOf({ created, updated, unchanged }: Answer, thing: string): string {
  return `${counted(created, `new ${thing}`)}, ${updated} changed, ${unchanged} as before`;
}

interface PreviewProps extends Pick<Props, 'thing' | 'send'> {
  readonly file: File;
  readonly onDone: (answer: Answer) => Promise<void>;
}

function Preview({ file, thing, send, onDone }: PreviewProps): JSX.Element {
  const [reading, setReading] = useState<Reading>({});
  const { value, error } = useRead({
    name: 'importPreview',
    of: { thing, file: [file.name, file.size, file.lastModified], reading },
    load: async () => {
      const outcome = await send({ ...reading, dryRun: true }, file).catch((refusal: unknown) => {
        if (refusal instanceof Refused) return refusal;
        throw refusal;
      });
      return { of: reading, outcome };
    },
  });
  if (!value) return <Loading error={error} />;

  const { outcome } = value;
  const answer = outcome instanceof Refused ? null : outcome;
  // A refusal says how far the file was understood, so that she can put that right.
  const { sheets = [], fields = [] } = (
    outcome instanceof Refused ? outcome.problem : outcome
  ) as Partial<Layout>;
  const choices = {
    reading,
    onChange: (changes: Reading) => {
      setReading((before) => ({ ...before, ...changes }));
    },
  };
  const renames = answer?.warnings.some(({ code }) => code === 'renamed') ?? false;
  const undecided = renames && !reading.sharedEmail;

  return (
    <>
      <h3>What is in {file.name}?</h3>
      {sheets.length > 0 && <Columns sheets={sheets} fields={fields} {...choices} />}
      {thing === 'night' && <DateQuestions {...choices} />}
      <ErrorNotice error={error} />
      {outcome instanceof Refused && <Faults refusal={outcome} />}
      <Warnings warnings={answer?.warnings} />
      {(renames || reading.sharedEmail) && <SharedEmailQuestion {...choices} />}
      {answer && (
        <>
          <h3 aria-live="polite">It would give {summaryOf(answer, thing)}</h3>
          <WriteButton
            primary
            disabled={undecided || value.of !== reading}
            write={() => send(reading, file)}
            then={onDone}
          >
            Bring it in
          </WriteButton>
          <Rows rows={answer.rows} />
        </>
      )}
    </>
  );
}

function Faults({ refusal }: { refusal: Refused }): JSX.Element {
  const faults = faultsIn(refusal).map(({ words }) => words);
  return (
    <div class="notice stack" role="alert">
      <b>
        This cannot be brought in yet. Change the choices above, or mend the file and choose it
        again.
      </b>
      {(faults.length > 0 ? faults : [explain(refusal)]).map((words, index) => (
        <p key={index}>{words}</p>
      ))}
    </div>
  );
}

const OUTCOME_WORDS = {
  created: 'New',
  updated: 'Changed',
  unchanged: 'As before',
  repeated: 'Listed twice',
  read: 'Read',
  skipped: 'Left out',
};
const MOST_ROWS = 200;

function Rows({ rows }: Pick<Answer, 'rows'>): JSX.Element {
  const isPlain = ({ outcome }: (typeof rows)[number]): number =>
    Number(['created', 'unchanged', 'read'].includes(outcome));
  const shown = rows.toSorted((one, other) => isPlain(one) - isPlain(other)).slice(0, MOST_ROWS);
  return (
    <>
      <ul class="entries two-up">
        {shown.map(({ sheet, row, name, outcome, changes, dates, detail }) => (
          <li key={`${sheet ?? ''} ${row}`}>
            <span>
              {name ?? 'No name'}
              <small>
                {[
                  `Row ${row}`,
                  listed(changes.map(fieldWords)),
                  dates.length > 0 && counted(dates.length, 'night'),
                  withoutJargon(detail ?? ''),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
            <b class="state">{OUTCOME_WORDS[outcome]}</b>
          </li>
        ))}
      </ul>
      {rows.length > MOST_ROWS && <p>And {counted(rows.length - MOST_ROWS, 'more row')}.</p>}
    </>
  );
}
