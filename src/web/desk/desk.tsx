import type { JSX } from 'preact';
import { Sending, useOutbox } from '../ui/outbox.js';
import { Tabs, usePath } from '../ui/router.js';
import { speak } from '../ui/words.js';
import type { ScreenProps } from './context.js';
import { SCREENS } from './screens.js';

interface Props extends Omit<ScreenProps, 'path'> {
  readonly onSignOut: () => void;
}

/** The menu, and the screen that the address names. */
export function Desk({ onSignOut, ...at }: Props): JSX.Element {
  speak(at.club.words);
  const [name = '', ...path] = usePath('/desk');
  const screen = SCREENS.find((each) => each.name === name);
  const tabs = SCREENS.flatMap((each) =>
    each.title
      ? { address: `/desk/${each.name}`, title: each.title, current: each === screen }
      : [],
  );
  const outbox = useOutbox(at.client, `desk:${at.club.id}`);
  return (
    <Sending outbox={outbox}>
      {' '}
      <main class="column desk">
        <header class="spread">
          <a href="/desk">{at.club.name}</a>
          <button onClick={onSignOut}>Sign out</button>
        </header>
        <Tabs label="Desk" tabs={tabs} />
        {screen ? (
          <screen.Screen key={`${name}/${path[0] ?? ''}`} {...at} path={path} />
        ) : (
          <p class="notice">The desk has no such screen.</p>
        )}
      </main>
    </Sending>
  );
}
