import type { JSX } from 'preact';
import { gameOf } from '../../games/list.js';
import { ErrorNotice } from '../../ui/errors.js';
import { useNight } from '../../ui/feeds.js';
import { Tabs } from '../../ui/router.js';
import { say, whenIs } from '../../ui/words.js';
import { type DeskProps, nightAddress } from '../context.js';
import { NIGHT_TABS } from './tabs.js';

export function NightDesk({
  client,
  club,
  path: [id = '', ...path],
}: DeskProps & { path: readonly string[] }): JSX.Element {
  const { scene, error, connected, reload } = useNight(client, id);
  const lost = !connected && (
    <p class="notice lost" role="status">
      ⚠ No connection. What you see may be old.
    </p>
  );
  if (scene?.night.id !== id || error) return lost || <ErrorNotice error={error} />;

  const { night } = scene;
  const game = gameOf(night.game);
  const tabs = NIGHT_TABS.filter(({ shownFor }) => shownFor?.(night) ?? true);
  const tab = tabs.find(({ name }) => name === path[0]);
  const listed = tabs.filter((each) => each === tab || (each.listedFor?.(night) ?? true));
  const body = (): JSX.Element | null => {
    if (tab) return <tab.Screen client={client} club={club} night={night} onChanged={reload} />;
    if (night.status === 'cancelled') return null;
    return <game.Desk client={client} club={club} path={path} {...scene} />;
  };
  return (
    <>
      <h1>
        {night.title ?? say(`${game.name} night`)} <small>{whenIs(night.startsAt)}</small>
      </h1>
      <Tabs
        label={say('This night')}
        tabs={[
          { address: nightAddress(id), title: 'Play', current: !tab },
          ...listed.map(({ name, title }) => ({
            address: nightAddress(id, name),
            title,
            current: name === tab?.name,
          })),
        ]}
      />
      {lost}
      {night.status === 'cancelled' && <p class="notice">{say('This night is cancelled.')}</p>}
      {body()}
    </>
  );
}
