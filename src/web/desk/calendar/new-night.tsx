import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Models, newId } from '../../../client/index.js';
import { gameOf } from '../../games/list.js';
import { Choice, type Entries, TextField } from '../../ui/form.js';
import { goTo } from '../../ui/router.js';
import { say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { askingFirst } from '../asking-first.js';
import { type DeskProps, nightAddress } from '../context.js';
import { todayIn } from '../days.js';
import {
  type Begun,
  PastedPlayers,
  begunIn,
  pastedNames,
  startWith,
} from '../night/pasted-players.js';
import { SeasonFields, seasonIn } from '../seasons/new-season.js';

interface Props extends DeskProps {
  readonly seasons: readonly Models['Season'][];
  /** It starts now, so it asks for names in place of a date. Those on this roster are not added again. */
  readonly tonight?: {
    readonly roster: readonly Models['Player'][];
    /** What a reload cut short, and its night if that was made. */
    readonly begun?: Begun;
    readonly made?: Models['Night'];
  };
}

const NEW_SEASON = 'new';

/** One night, and a season for it if need be. */
export function NewNight({ client, club, seasons, tonight }: Props): JSX.Element {
  const [day, setDay] = useState(todayIn(club));
  const [chosen, choose] = useState('');
  // A second try must say the same as the first, which may have arrived.
  const first = useMemo<{
    seasonId: string;
    startsAt?: string;
    seasonMade?: boolean;
    night?: Models['SavedNight'];
    ids: Map<string, string>;
  }>(
    () => ({
      seasonId: newId(),
      night: tonight?.made,
      ids: new Map(tonight?.begun?.players.map(({ name, id }) => [name, id])),
    }),
    [],
  );

  const options = [
    ...seasons
      .filter(({ startsOn, endsOn }) => startsOn <= day && day <= endsOn)
      .map(({ id, name, game }) => [id, `${name} (${say(gameOf(game).name)})`] as const),
    [NEW_SEASON, 'A new season'] as const,
  ];
  const [season = NEW_SEASON] = options.find(([id]) => id === chosen) ?? options[0] ?? [];

  const add = async (entries: Entries, id: string): Promise<Models['SavedNight']> => {
    const startsAt = tonight
      ? (first.startsAt ??= new Date().toISOString())
      : `${day}T${entries.text('startsAt')}`;
    const addTo = (season: string): Promise<Models['SavedNight']> =>
      askingFirst(id, (dryRun) => client.makeNight({ season, dryRun }, { id, startsAt }));
    if (season !== NEW_SEASON) return addTo(season);
    if (!first.seasonMade)
      await client.makeSeason({ club: club.id }, { id: first.seasonId, ...seasonIn(entries, day) });
    first.seasonMade = true;
    return addTo(first.seasonId);
  };
  const play = async (entries: Entries, id: string): Promise<Models['SavedNight']> => {
    const players = pastedNames(entries).map((name) => ({
      name,
      id: first.ids.get(name) ?? newId(),
    }));
    for (const player of players) first.ids.set(player.name, player.id);
    const begun = begunIn(club);
    begun.write({ day, nightId: first.night?.id ?? id, players });
    // If a name is refused and she corrects it, the night is there already.
    const night = (first.night ??= await add(entries, id));
    await startWith({ client, club }, night, players, tonight?.roster ?? []);
    begun.write(null);
    return night;
  };
  const seasonFields = (
    <>
      {options.length > 1 && (
        <Choice
          key={day}
          name="season"
          label="Season"
          options={options}
          value={season}
          onChoose={choose}
        />
      )}
      {season === NEW_SEASON && <SeasonFields startsOn={day} />}
    </>
  );
  return (
    <WriteForm
      submit={tonight ? 'Play tonight' : say('Add the night')}
      write={tonight ? play : add}
      then={({ id }) => {
        goTo(tonight ? nightAddress(id) : nightAddress(id, 'details'));
      }}
      onEdit={({ text }) => {
        if (text('day')) setDay(text('day'));
      }}
    >
      {!tonight && (
        <div class="fields">
          <TextField label="Date" name="day" type="date" value={todayIn(club)} required />
          <TextField label="Time" name="startsAt" type="time" value="19:00" required />
        </div>
      )}
      {tonight && <PastedPlayers players={tonight.begun?.players} />}
      {tonight && options.length <= 2 ? (
        <details>
          <summary>Another game or season</summary>
          <div class="stack">{seasonFields}</div>
        </details>
      ) : (
        seasonFields
      )}
    </WriteForm>
  );
}
