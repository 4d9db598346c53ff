import type { JSX, Ref } from 'preact';
import { useRef } from 'preact/hooks';
import { Field } from '../../../ui/form.js';

interface Props {
  readonly label: string;
  readonly box: Ref<HTMLInputElement>;
  /** Goes to the row, and says whether there was one. */
  readonly onFind: (wanted: string) => boolean;
  /** What she typed led to no row. While `stopped`, no bare number will. */
  readonly onSlip: (typed: string) => void;
  readonly onStop: (stopped: boolean) => void;
}

/**
 * The box that picks a paper's row. Someone who has missed a row goes on to type the paper's
 * figures, and those must not be read as tables. So after a slip it takes no bare number until she
 * shows that she has seen it: by Enter alone or Escape, by naming a row, or by leaving the box.
 */
export function RowFinder({ label, box, onFind, onSlip, onStop }: Props): JSX.Element {
  // Keys come faster than the page is drawn.
  const stopped = useRef(false);
  const setStopped = (now: boolean): void => {
    stopped.current = now;
    onStop(now);
  };
  const find = (form: HTMLFormElement): void => {
    const wanted = form.querySelector('input')?.value.trim() ?? '';
    // What she types next must not be added to a slip.
    form.reset();
    if (wanted === '') {
      if (stopped.current) setStopped(false);
      else onFind(wanted);
    } else if ((stopped.current && isNumber(wanted)) || !onFind(wanted)) {
      onSlip(wanted);
      setStopped(true);
    }
  };
  return (
    <form
      class="inline"
      onSubmit={(event) => {
        event.preventDefault();
        find(event.currentTarget);
      }}
      onKeyDown={({ key }) => {
        if (key === 'Escape') setStopped(false);
      }}
      onFocusOut={() => {
        setStopped(false);
      }}
    >
      <Field
        label={label}
        hint="Enter goes there, or to the first that is missing. In a row it goes to the next box, and then saves."
      >
        <input ref={box} type="text" autocomplete="off" />
      </Field>
    </form>
  );
}

/** Those whose whole title was typed, or else all that it begins. */
export function rowsNamed<Row extends { readonly title: string }>(
  rows: readonly Row[],
  wanted: string,
): Row[] {
  const named = rows.filter(({ title }) => matches(title, wanted));
  const exact = named.filter(({ title }) => wordsOf(title).join() === wordsOf(wanted).join());
  return exact.length > 0 ? exact : named;
}

function isNumber(text: string): boolean {
  return /^\d+$/.test(text);
}

function wordsOf(text: string): string[] {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().split(/\s+/);
}

/** A number must be whole, so that 1 does not find table 12. A word need only be begun. */
function matches(title: string, wanted: string): boolean {
  const words = wordsOf(title);
  return wordsOf(wanted).every((part) =>
    words.some((word) => (isNumber(part) ? word === part : word.startsWith(part))),
  );
}
