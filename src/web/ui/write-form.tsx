import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import { useAction } from './actions.js';
import { UnansweredInDialog } from './dialog.js';
import { type Warning, Warnings } from './errors.js';
import { type Entries, Form } from './form.js';
import { ask } from './questions.js';

interface Props<Answer> {
  readonly submit: string;
  readonly inline?: boolean;
  /** It may throw a FieldError. */
  readonly write: (entries: Entries, id: string) => Promise<Answer>;
  readonly then?: (answer: Answer, entries: Entries) => unknown;
  /** For a form that shows what is stored: it says when it has saved, and untouched it writes nothing. */
  readonly edits?: boolean;
  /** A question to put first, if these entries call for one. */
  readonly ask?: (entries: Entries) => string | undefined;
  readonly onEdit?: (entries: Entries) => void;
  readonly children?: ComponentChildren;
}

/** A form that writes to the API. */
export function WriteForm<Answer>(props: Props<Answer>): JSX.Element {
  const { write, then, edits, ask: question, onEdit, children, ...form } = props;
  const inDialog = useContext(UnansweredInDialog);
  // The same edit, made again later, may be meant to undo someone else's.
  const action = useAction(edits ? undefined : inDialog);
  const [outcome, setOutcome] = useState<{ words?: string; warnings?: Warning[] }>({});
  /** A further edit, saved while the last was on its way. */
  const next = useRef<Entries | null>(null);
  const editedSince = useRef(false);

  const save = (entries: Entries): void => {
    next.current = null;
    setOutcome({});
    action.run(
      (id) => write(entries, id),
      async (answer) => {
        await then?.(answer, entries);
        const { warnings } = (answer ?? {}) as typeof outcome;
        setOutcome({ warnings, words: editedSince.current || next.current ? '' : '✓ Saved' });
      },
    );
  };
  useEffect(() => {
    if (!action.busy && next.current) save(next.current);
  }, [action.busy]);

  const submit = async (entries: Entries): Promise<void> => {
    if (action.busy && edits && editedSince.current) next.current = entries;
    editedSince.current = false;
    const doubt = question?.(entries);
    if (!action.busy && (doubt === undefined || (await ask(doubt)))) save(entries);
  };
  const untouched = (): void => {
    setOutcome({ words: 'Nothing was changed.' });
  };
  return (
    <>
      <Form
        {...form}
        action={action}
        onSubmit={(entries) => void submit(entries)}
        onUntouched={edits ? untouched : undefined}
        onEdit={(entries) => {
          editedSince.current = true;
          if (outcome.words) setOutcome({});
          onEdit?.(entries);
        }}
      >
        {children}
        {edits && (
          <p class="sending" role="status">
            {outcome.words}
          </p>
        )}
      </Form>
      <Warnings warnings={outcome.warnings} />
    </>
  );
}
