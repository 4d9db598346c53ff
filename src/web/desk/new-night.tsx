import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Models, newId } from '../../client/index.js';
import { useAction } from '../ui/actions.js';
import { Choice, type Entries, Field, Form } from '../ui/form.js';
import { gameOf } from '../games/list.js';
import { type DeskProps, nightAddress } from './context.js';
import { goTo } from '../ui/router.js';

interface Props extends DeskProps {
  /** Those that today falls in. */
  readonly seasons: readonly Models['Season'][];
  readonly today: string;
}

const NEW_SEASON = 'new';

const WAYS_TO_PLAY = [
  ['classic', 'Bunko: any table rings the bell'],
  ['head-table', 'Bunko: the head table rings the bell'],
  ['tablero', 'Tablero'],
] as const;

/** A night that starts now, and a season for it if need be. */
export function NewNight({ client, club, seasons, today }: Props): JSX.Element {
  const action = useAction();
  const [season, setSeason] = useState(seasons[0]?.id ?? NEW_SEASON);
  const year = today.slice(0, 4);

  const add = (entries: Entries): void => {
    const startsAt = new Date().toISOString();
    const fresh = season === NEW_SEASON && { id: newId(), startsOn: today, ...seasonIn(entries) };
    action.run(
      async (id) => {
        if (fresh) await client.makeSeason({ club: club.id }, fresh);
        return client.makeNight({ season: fresh ? fresh.id : season }, { id, startsAt });
      },
      ({ id }) => {
        goTo(nightAddress(id));
      },
    );
  };

  const known = seasons.map(
    ({ id, name, game }) => [id, `${name} (${gameOf(game).name})`] as const,
  );
  return (
    <Form submit="Add tonight's night" action={action} onSubmit={add}>
      {known.length > 0 && (
        <Choice
          name="season"
          label="Season"
          options={[...known, [NEW_SEASON, 'A new season']]}
          onChoose={setSeason}
        />
      )}
      {season === NEW_SEASON && (
        <>
          <Choice name="way" label="Game" options={WAYS_TO_PLAY} />
          <Field label="The new season's name">
            <input name="name" required defaultValue={year} />
          </Field>
          <Field label="Its last day">
            <input name="endsOn" type="date" required min={today} defaultValue={`${year}-12-31`} />
          </Field>
        </>
      )}
    </Form>
  );
}

function seasonIn({ text }: Entries): Omit<Models['NewSeason'], 'startsOn'> {
  const way = text('way') as (typeof WAYS_TO_PLAY)[number][0];
  return {
    name: text('name'),
    endsOn: text('endsOn'),
    ...(way === 'tablero' ? { game: way } : { rules: { preset: way } }),
  };
}
