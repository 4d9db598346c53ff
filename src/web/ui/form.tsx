import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Action } from './actions.js';
import { ErrorNotice } from './errors.js';

export interface Entries {
  readonly text: (name: string) => string;
  /** Undefined for a box left empty. */
  readonly number: (name: string) => number | undefined;
  readonly clear: () => void;
}

interface FormProps {
  readonly submit: string;
  /** On one line, and not the main thing on the page. */
  readonly inline?: boolean;
  readonly action?: Pick<Action, 'busy' | 'error'>;
  readonly onSubmit: (entries: Entries) => void;
  readonly children?: ComponentChildren;
}

export function Form({ submit, inline, action, onSubmit, children }: FormProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  // On a phone, a refusal under a long form would be off the screen.
  useEffect(() => {
    if (action?.error) button.current?.scrollIntoView({ block: 'nearest' });
  }, [action?.error]);

  const send = (event: Event): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form);
    const text = (name: string): string => ((data.get(name) as string | null) ?? '').trim();
    onSubmit({
      text,
      number: (name) => (text(name) === '' ? undefined : Number(text(name))),
      clear: () => {
        form.reset();
      },
    });
  };
  return (
    <form class={inline ? 'inline' : 'stack'} onSubmit={send}>
      {children}
      <ErrorNotice error={action?.error} />
      <button ref={button} class={inline ? '' : 'primary'} aria-busy={action?.busy}>
        {submit}
      </button>
    </form>
  );
}

export function Field(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      {props.children}
    </label>
  );
}

interface CountProps {
  readonly name: string;
  readonly label?: string;
  readonly value?: number | null;
  readonly required?: boolean;
}

export function Count({ name, label, value, required }: CountProps): JSX.Element {
  return (
    <input
      type="number"
      inputMode="numeric"
      min={0}
      name={name}
      aria-label={label}
      defaultValue={String(value ?? '')}
      required={required}
    />
  );
}

interface ChoiceProps {
  readonly name: string;
  readonly label: string;
  readonly options: readonly (readonly [value: string, words: string])[];
  readonly onChoose?: (value: string) => void;
}

export function Choice({ name, label, options, onChoose }: ChoiceProps): JSX.Element {
  return (
    <Field label={label}>
      <select required name={name} onChange={(event) => onChoose?.(event.currentTarget.value)}>
        {options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface TickProps {
  readonly checked: boolean;
  readonly onTick: (checked: boolean) => void;
  readonly children: ComponentChildren;
}

export function Tick({ checked, onTick, children }: TickProps): JSX.Element {
  const change = (): void => {
    onTick(!checked);
  };
  return (
    <label class="tick">
      <input type="checkbox" checked={checked} onChange={change} />
      <span>{children}</span>
    </label>
  );
}
