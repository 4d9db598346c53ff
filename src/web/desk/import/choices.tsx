import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { Choice, Field, Form, type Options, TextField, Tick } from '../../ui/form.js';
import { say } from '../../ui/words.js';
import { dateWords } from '../days.js';

/** How the file is to be read, where the server's own guess will not do. */
export interface Reading {
  readonly sheet?: string[];
  readonly column?: string[];
  readonly headingRow?: number;
  readonly sharedEmail?: 'add' | 'rename';
  readonly dateOrder?: 'mdy' | 'dmy';
  readonly date?: string[];
}

export interface ChoicesProps {
  readonly reading: Reading;
  readonly onChange: (changes: Reading) => void;
}

export type Layout = Pick<Models['ImportCounts'], 'sheets' | 'fields'>;

const IGNORE = 'ignore';

/** "First name" for `firstName`. */
export function fieldWords(field: string): string {
  const words = field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function Columns({ sheets, fields, reading, onChange }: Layout & ChoicesProps): JSX.Element {
  const options: Options = [
    [IGNORE, 'Leave it out'],
    ...fields.map((field) => [field, fieldWords(field)] as const),
  ];
  const wanted =
    reading.sheet ?? sheets.flatMap(({ name, read }) => (read && name !== null ? name : []));
  const assign = (place: string) => (field: string) => {
    const others = reading.column?.filter((each) => !each.startsWith(`${place}:`)) ?? [];
    onChange({ column: [...others, `${place}:${field}`] });
  };
  const include = (name: string) => (ticked: boolean) => {
    const sheet = ticked ? [...wanted, name] : wanted.filter((each) => each !== name);
    onChange({ sheet: sheet.length > 0 ? sheet : undefined });
  };
  const several = sheets.length > 1;

  return (
    <>
      {sheets.map(({ name, columns }) => (
        <div key={name} class="stack">
          {several && name !== null && (
            <Tick checked={wanted.includes(name)} onTick={include(name)}>
              <b>Read the sheet “{name}”</b>
            </Tick>
          )}
          {(!several || wanted.includes(name ?? '')) && (
            <div class="columns">
              {columns.map(({ column, heading, field, example }) => (
                <Choice
                  key={`${column} ${heading}`}
                  name={column}
                  label={heading ? `Column ${column}, “${heading}”` : `Column ${column}`}
                  hint={example === null ? undefined : `Such as ${example}`}
                  options={options}
                  value={field ?? IGNORE}
                  onChoose={assign(several ? `${name ?? ''}!${column}` : column)}
                />
              ))}
            </div>
          )}
        </div>
      ))}
      <Field
        label="The headings are in row"
        hint="Leave it empty to have them found. Enter 0 if there are none."
      >
        <input
          type="number"
          min={0}
          onChange={({ currentTarget: { value } }) => {
            onChange({ headingRow: value === '' ? undefined : Number(value) });
          }}
        />
      </Field>
    </>
  );
}

export function SharedEmailQuestion({ reading, onChange }: ChoicesProps): JSX.Element {
  return (
    <Choice
      name="sharedEmail"
      label="A row has a new name, with the email of someone on the roster. Who is she?"
      options={[
        ['', 'Choose…'],
        ['add', 'Someone else, who shares that email'],
        ['rename', 'The same person, with a new name'],
      ]}
      value={reading.sharedEmail}
      onChoose={(value) => {
        onChange({ sharedEmail: (value || undefined) as Reading['sharedEmail'] });
      }}
    />
  );
}

export function DateQuestions({ reading, onChange }: ChoicesProps): JSX.Element {
  const { date = [] } = reading;
  const words = (given: string): string =>
    given.slice(0, -10).replace(/:$/, ': ') + dateWords(given.slice(-10));
  return (
    <>
      <Choice
        name="dateOrder"
        label="A date like 3/4/2027 means"
        optional
        options={[
          ['', 'Work it out from the file'],
          ['mdy', 'March 4th'],
          ['dmy', 'The 3rd of April'],
        ]}
        onChoose={(value) => {
          onChange({ dateOrder: (value || undefined) as Reading['dateOrder'] });
        }}
      />
      <details>
        <summary>If the file leaves a date out</summary>
        <div class="stack">
          <Form
            inline
            submit="Use this date"
            onSubmit={({ text, clear }) => {
              onChange({
                date: [...date, [text('label'), text('date')].filter(Boolean).join(':')],
              });
              clear();
            }}
          >
            <TextField label="Its sheet or heading, if any" name="label" />
            <TextField label={say('The night was on')} name="date" type="date" required />
          </Form>
          <div class="chips">
            {date.map((given) => (
              <button
                key={given}
                aria-label={`Forget ${words(given)}`}
                onClick={() => {
                  onChange({ date: date.filter((each) => each !== given) });
                }}
              >
                {words(given)} ✕
              </button>
            ))}
          </div>
        </div>
      </details>
    </>
  );
}
