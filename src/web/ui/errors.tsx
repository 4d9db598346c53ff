import type { JSX } from 'preact';
import { Refused } from '../../client/index.js';

export function ErrorNotice({ error }: { error?: Error }): JSX.Element | null {
  if (!error) return null;
  return (
    <p class="notice trouble" role="alert">
      {explain(error)}
    </p>
  );
}

export function needsKey(error?: Error): boolean {
  return error instanceof Refused && error.code === 'unauthenticated';
}

function explain(error: Error): string {
  const faults = error instanceof Refused ? error.problem.errors : undefined;
  if (!faults) return error.message;
  return faults
    .map(({ pointer, detail }) => (pointer ? `${pointer.slice(1)}: ${detail}` : detail))
    .join(' ');
}
