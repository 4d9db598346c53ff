import type { JSX } from 'preact';
import { gameOf } from '../../games/list.js';
import { read, readAll, useRead } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { Loading } from '../../ui/loading-screen.js';
import { Tabs } from '../../ui/router.js';
import { say } from '../../ui/words.js';
import { type DeskProps, type ScreenProps, seasonAddress } from '../context.js';
import { dateWords } from '../days.js';
import { NewSeason } from './new-season.js';
import { SEASON_TABS } from './tabs.js';

export function Seasons({ client, club, path: [id, tab = ''] }: ScreenProps): JSX.Element {
  const at = { client, club };
  return id === undefined ? <SeasonList {...at} /> : <Season {...at} id={id} tab={tab} />;
}

function SeasonList(at: DeskProps): JSX.Element {
  const { value: seasons, error } = useRead(
    readAll(at.client, 'listSeasons', { club: at.club.id }),
  );
  if (!seasons) return <Loading error={error} />;
  return (
    <>
      <h1>Seasons</h1>
      {seasons.length === 0 ? (
        <section class="card">
          <h2>Your first season</h2>
          <p>
            A season is usually a year. It has its own house rules, {say('nights')} and standings.
          </p>
          <NewSeason {...at} />
        </section>
      ) : (
        <section class="card">
          <ul class="entries">
            {seasons
              .toSorted((one, other) => other.startsOn.localeCompare(one.startsOn))
              .map(({ id, name, game, startsOn, endsOn }) => (
                <li key={id}>
                  <span>
                    <a href={seasonAddress(id)}>{name}</a>
                    <small>
                      {say(gameOf(game).name)} · {dateWords(startsOn)} to {dateWords(endsOn)}
                    </small>
                  </span>
                </li>
              ))}
          </ul>
          <p>
            To carry a season's rules and hosts into another year, open it and choose Next season.
          </p>
          <DialogButton words="Make a season from scratch">
            {() => <NewSeason {...at} />}
          </DialogButton>
        </section>
      )}
    </>
  );
}

function Season({ id, tab, ...at }: DeskProps & { id: string; tab: string }): JSX.Element {
  const { value: season, error, refresh } = useRead(read(at.client, 'readSeason', { season: id }));
  if (!season) return <Loading error={error} />;

  const shown = SEASON_TABS.find(({ name }) => name === tab) ?? SEASON_TABS[0];
  const listed = SEASON_TABS.filter((each) => each === shown || (each.listedFor?.(season) ?? true));
  return (
    <>
      <h1>
        {season.name}{' '}
        <small>
          {say(gameOf(season.game).name)} season, {dateWords(season.startsOn)} to{' '}
          {dateWords(season.endsOn)}
        </small>
      </h1>
      <Tabs
        label="This season"
        tabs={listed.map(({ name, title }) => ({
          address: seasonAddress(id, name),
          title: say(title),
          current: name === shown?.name,
        }))}
      />
      {shown && <shown.Screen {...at} season={season} onChanged={refresh} />}
    </>
  );
}
