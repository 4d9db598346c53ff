import type { ComponentChildren, JSX } from 'preact';
import { ErrorNotice, needsKey } from './errors.js';
import { Field, Form } from './form.js';
import { keyInAddress } from './page.js';

/** What a page shows until it has anything else: that it is loading, or why it cannot. */
export function LoadingScreen({
  error,
  offline,
}: {
  error?: Error;
  offline?: boolean;
}): JSX.Element {
  if (needsKey(error)) {
    return (
      <KeyForm
        title="This page needs a key"
        hint="Ask your organiser for the whole link, or type a key here."
        error={keyInAddress() === null ? undefined : error}
        onKey={(key) => (location.hash = `key=${encodeURIComponent(key)}`)}
      />
    );
  }
  return (
    <main class="column narrow">
      <h1>Headtable</h1>
      <ErrorNotice error={error} />
      {!error && <p role="status">{offline ? 'No connection. Still trying…' : 'One moment…'}</p>}
    </main>
  );
}

/** The same, for a part of a page. */
export function Loading({ error }: { error?: Error }): JSX.Element {
  return error ? <ErrorNotice error={error} /> : <p role="status">One moment…</p>;
}

interface KeyFormProps {
  readonly title: string;
  readonly hint: string;
  readonly error?: Error;
  readonly onKey: (key: string) => unknown;
  readonly children?: ComponentChildren;
}

export function KeyForm({ title, hint, error, onKey, children }: KeyFormProps): JSX.Element {
  return (
    <main class="column narrow">
      <h1>{title}</h1>
      <section class="card">
        <p>{hint}</p>
        <Form
          submit="Go in"
          action={{ busy: false, error }}
          onSubmit={({ text }) => onKey(text('key'))}
        >
          <Field label="Key">
            <input name="key" type="password" autocomplete="current-password" required />
          </Field>
          {children}
        </Form>
      </section>
    </main>
  );
}
