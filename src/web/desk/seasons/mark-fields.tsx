import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_MARKS } from '../../../games/figures.js';
import type { OwnMark } from '../../games/house-rules.js';
import { FieldError } from '../../ui/errors.js';
import { type Entries, TextField } from '../../ui/form.js';

interface Props {
  readonly name: string;
  /** Of the button that adds one. */
  readonly label: string;
  readonly hint?: string;
  readonly marks: readonly OwnMark[];
}

/** A club's own marks in a form. `marksIn` reads them. */
export function MarkFields({ name, label, hint, marks }: Props): JSX.Element {
  const [rows, setRows] = useState(marks);
  const add = (): void => {
    setRows([...rows, { key: '', name: '' }]);
  };
  return (
    <div class="stack mark-fields">
      <p>
        {hint} {rows.length > 0 && 'To drop one, clear its name.'}
      </p>
      {rows.map((mark, index) => (
        <div key={index} class="fields">
          <input type="hidden" name={`${name}.key`} value={mark.key} />
          <TextField
            label={`Name of mark ${index + 1}`}
            name={`${name}.${index}.name`}
            value={mark.name}
          />
          <TextField
            label="Its three dice, if it is a roll"
            name={`${name}.${index}.dice`}
            value={mark.dice?.join(' ')}
          />
        </div>
      ))}
      <button type="button" disabled={rows.length >= MAX_MARKS} onClick={add}>
        {label}
      </button>
    </div>
  );
}

/** A mark keeps its key when it is renamed, so that what was counted stays with it. */
export function marksIn({ all, text }: Entries, field: string): OwnMark[] {
  const keys = all(`${field}.key`);
  const marks: OwnMark[] = [];
  for (const [index, kept] of keys.entries()) {
    const name = text(`${field}.${index}.name`);
    if (!name) continue;
    const dice = text(`${field}.${index}.dice`).match(/\d/g)?.map(Number);
    if (dice && (dice.length !== 3 || dice.some((die) => die < 1 || die > 6)))
      throw new FieldError(`${field}.${index}.dice`, 'Give three dice, such as 1 2 3.');
    marks.push({
      key: kept || keyFor(name, [...keys, ...marks.map(({ key }) => key)]),
      name,
      dice,
    });
  }
  return marks;
}

function keyFor(name: string, taken: readonly string[]): string {
  const stem = (
    name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? 'mark'
  ).slice(0, 28);
  let key = stem;
  for (let number = 2; taken.includes(key); number++) key = `${stem}-${number}`;
  return key;
}
