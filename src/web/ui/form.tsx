import { type ComponentChildren, type JSX, createContext } from 'preact';
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Action } from './actions.js';
import { ErrorNotice, type Fault, faultsIn, withItsName } from './errors.js';

export interface Entries {
  readonly text: (name: string) => string;
  /** Undefined for a box left empty. */
  readonly number: (name: string) => number | undefined;
  readonly ticked: (name: string) => boolean;
  /** The values of all the fields that share a name. */
  readonly all: (name: string) => string[];
  /** Whether she changed the field of this name, or one named `{name}.…`. */
  readonly changed: (name: string) => boolean;
  /** Leaves out what she did not change, so that a save undoes nobody else's. */
  readonly changes: <Body extends object>(body: Body) => Partial<Body>;
  /** Empties the form, unless she has typed more since. */
  readonly clear: () => void;
}

interface FormProps {
  readonly submit: string;
  /** On one line, and not the main thing on the page. */
  readonly inline?: boolean;
  readonly action?: Pick<Action, 'busy' | 'error'>;
  /** It may throw a FieldError. */
  readonly onSubmit: (entries: Entries) => void;
  /** Called in place of `onSubmit` if every field is as it started. */
  readonly onUntouched?: () => void;
  /** Called at the start and after each edit, for a preview or for fields that depend on others. */
  readonly onEdit?: (entries: Entries) => void;
  readonly children?: ComponentChildren;
}

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const FaultsByControl = createContext<ReadonlyMap<Control, string>>(new Map());

/** Name a field as the API does, such as `name` or `rules.goal`, and its errors are shown at it. */
export function Form(props: FormProps): JSX.Element {
  const { submit, inline, action, onSubmit, onUntouched, onEdit, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const start = useRef(new FormData());
  // A field that was once sent stays changed, or she could not change it back.
  const sent = useRef(new Set<string>());
  const [faults, setFaults] = useState(new Map<Control, string>());
  const [notice, setNotice] = useState<Error>();

  const show = (error?: Error): void => {
    const placed = form.current && placeFaults(form.current, error);
    setFaults(placed?.atFields ?? new Map());
    setNotice(placed?.notice);
  };
  const read = (element: HTMLFormElement): { entries: Entries; changed: Set<string> } => {
    const changed = new Set([...sent.current, ...differing(start.current, new FormData(element))]);
    return { entries: entriesOf(element, changed), changed };
  };

  useLayoutEffect(() => {
    if (!form.current) return;
    start.current = new FormData(form.current);
    onEdit?.(read(form.current).entries);
  }, []);
  useLayoutEffect(() => {
    show(action?.error);
  }, [action?.error]);

  const send = (event: Event): void => {
    event.preventDefault();
    const { entries, changed } = read(event.currentTarget as HTMLFormElement);
    sent.current = changed;
    try {
      if (onUntouched && changed.size === 0) onUntouched();
      else onSubmit(entries);
    } catch (error) {
      show(error as Error);
    }
  };
  const edit = ({ target, currentTarget }: Event): void => {
    if (faults.size > 0) setFaults(new Map([...faults].filter(([each]) => each !== target)));
    setNotice(undefined);
    onEdit?.(read(currentTarget as HTMLFormElement).entries);
  };
  return (
    <form ref={form} class={inline ? 'inline' : 'stack'} onSubmit={send} onInput={edit}>
      <FaultsByControl.Provider value={faults}>{children}</FaultsByControl.Provider>
      <ErrorNotice error={notice} />
      <button class={inline ? '' : 'primary'} aria-busy={action?.busy}>
        {submit}
      </button>
    </form>
  );
}

function differing(before: FormData, after: FormData): string[] {
  const valueIn = (data: FormData, name: string): string => JSON.stringify(data.getAll(name));
  return [...before.keys(), ...after.keys()].filter(
    (name) => valueIn(before, name) !== valueIn(after, name),
  );
}

function entriesOf(form: HTMLFormElement, changedNames: ReadonlySet<string>): Entries {
  const data = new FormData(form);
  const text = (name: string): string => ((data.get(name) as string | null) ?? '').trim();
  const changed = (name: string): boolean =>
    [...changedNames].some((each) => each === name || each.startsWith(`${name}.`));
  return {
    text,
    number: (name) => (text(name) === '' ? undefined : Number(text(name))),
    ticked: (name) => data.has(name),
    all: (name) => data.getAll(name) as string[],
    changed,
    changes: (body) =>
      Object.fromEntries(Object.entries(body).filter(([name]) => changed(name))) as typeof body,
    clear: () => {
      if (differing(data, new FormData(form)).length === 0) form.reset();
    },
  };
}

/** Sorts an error into what belongs at a field and what is left, and goes to the first field. */
function placeFaults(
  form: HTMLFormElement,
  error?: Error,
): { atFields: Map<Control, string>; notice?: Error } {
  const atFields = new Map<Control, string>();
  const faults = faultsIn(error);
  if (faults.length === 0) return { atFields, notice: error };

  const found = faults.map((fault) => ({ fault, control: controlFor(form, fault) }));
  const rest = found.flatMap(({ fault, control }) => {
    if (!control) return withItsName(fault);
    if (!control.closest('.field')) return `${control.ariaLabel ?? 'Check this'}: ${fault.words}`;
    atFields.set(control, fault.words);
    return [];
  });
  const first = found.find(({ control }) => control)?.control;
  first?.closest('details')?.setAttribute('open', '');
  first?.focus();
  first?.scrollIntoView({ block: 'center' });
  return { atFields, notice: rest.length > 0 ? new Error(rest.join(' ')) : undefined };
}

function controlFor(form: HTMLFormElement, { path }: Fault): Control | undefined {
  const controls = [...form.querySelectorAll<Control>('[name]:not([type=hidden])')];
  const names = [path.join('.'), path.join(' '), path.slice(0, -1).join('.'), path.at(-1)];
  return names.map((name) => controls.find((each) => each.name === name)).find(Boolean);
}

interface FieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly children: ComponentChildren;
}

/** A label for the one control inside it, with its hint and its error. */
export function Field({ label, hint, children }: FieldProps): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const id = useId();
  const faults = useContext(FaultsByControl);
  const fault = [...faults].find(([control]) => field.current?.contains(control))?.[1];
  useLayoutEffect(() => {
    const control = field.current?.querySelector('input, select, textarea');
    control?.setAttribute('aria-invalid', String(fault !== undefined));
    control?.setAttribute('aria-describedby', id);
  }, [fault]);
  return (
    <div ref={field} class="field">
      <label>
        <span>{label}</span>
        {children}
      </label>
      <div id={id}>
        {hint && <small>{hint}</small>}
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
      </div>
    </div>
  );
}

interface TextProps extends Omit<FieldProps, 'children'> {
  readonly name: string;
  /** What it starts with. */
  readonly value?: string | number | null;
  readonly type?: 'text' | 'email' | 'tel' | 'url' | 'date' | 'time' | 'datetime-local' | 'number';
  readonly required?: boolean;
}

export function TextField({ label, hint, value, type = 'text', ...input }: TextProps): JSX.Element {
  // Preact types each kind of input on its own, and so takes no union of them.
  const kind = type as 'text';
  return (
    <Field label={label} hint={hint}>
      <input {...input} type={kind} autocomplete="off" defaultValue={String(value ?? '')} />
    </Field>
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

export type Options = readonly (readonly [value: string, words: string])[];

interface ChoiceProps extends Omit<FieldProps, 'children'> {
  readonly name: string;
  readonly options: Options;
  /** What it starts on, if not the first. */
  readonly value?: string | null;
  /** Whether the option whose value is empty will do. */
  readonly optional?: boolean;
  readonly onChoose?: (value: string) => void;
}

export function Choice(props: ChoiceProps): JSX.Element {
  const { name, label, hint, options, value, optional, onChoose } = props;
  const select = useRef<HTMLSelectElement>(null);
  // The attribute, unlike the property, is also what `clear` goes back to.
  useLayoutEffect(() => {
    for (const option of select.current?.options ?? [])
      option.defaultSelected = option.value === value;
  }, [value, options.length]);
  return (
    <Field label={label} hint={hint}>
      <select
        ref={select}
        required={!optional}
        name={name}
        onChange={(event) => onChoose?.(event.currentTarget.value)}
      >
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface TickProps {
  readonly checked: boolean;
  /** Without this, `checked` is only how it starts, and its form reads it by `name`. */
  readonly onTick?: (checked: boolean) => void;
  readonly name?: string;
  readonly value?: string;
  readonly children: ComponentChildren;
}

export function Tick({ checked, onTick, name, value = 'on', children }: TickProps): JSX.Element {
  const state = onTick
    ? {
        checked,
        onClick: () => {
          onTick(!checked);
        },
      }
    : { defaultChecked: checked };
  return (
    <label class="tick">
      <input type="checkbox" name={name} value={value} {...state} />
      <span>{children}</span>
    </label>
  );
}
