import type { JSX } from 'preact';

export function Banner({ title, call }: { title: string; call?: string }): JSX.Element {
  return (
    <header class="banner">
      <h1>{title}</h1>
      {call && <p class="cry">{call}</p>}
    </header>
  );
}
