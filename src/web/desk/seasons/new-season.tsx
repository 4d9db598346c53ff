import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../../client/index.js';
import { GAMES } from '../../games/list.js';
import { Choice, type Entries, TextField } from '../../ui/form.js';
import { goTo } from '../../ui/router.js';
import { say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { type DeskProps, seasonAddress } from '../context.js';
import { endOfYearFrom, nameOfYearFrom, todayIn } from '../days.js';
import { PROPOSED_REMINDERS, ReminderFields } from './reminders.js';

const WAYS_TO_PLAY = Object.entries(GAMES).flatMap(([game, { name, houseRules }]) =>
  houseRules.presets.map(({ preset, title }) => ({
    words: title ? `${name}: ${title}` : name,
    season: { game, rules: { preset } } as Pick<Models['NewSeason'], 'game' | 'rules'>,
  })),
);

/** Until she types in them, the name and the last day follow the first. */
export function SeasonFields({ startsOn }: { startsOn: string }): JSX.Element {
  return (
    <>
      <Choice
        name="way"
        label="Game"
        options={WAYS_TO_PLAY.map(({ words }) => [words, say(words)])}
      />
      <div class="fields">
        <TextField
          label="The new season's name"
          name="name"
          value={nameOfYearFrom(startsOn)}
          required
        />
        <TextField
          label="Its last day"
          name="endsOn"
          type="date"
          value={endOfYearFrom(startsOn)}
          required
        />
      </div>
      <ReminderFields reminders={PROPOSED_REMINDERS} />
    </>
  );
}

export function seasonIn({ text, all }: Entries, startsOn: string): Models['NewSeason'] {
  const way = WAYS_TO_PLAY.find(({ words }) => words === text('way'));
  const reminders = all('reminders').map(Number);
  return { name: text('name'), startsOn, endsOn: text('endsOn'), reminders, ...way?.season };
}

export function NewSeason({ client, club }: DeskProps): JSX.Element {
  const [startsOn, setStartsOn] = useState(todayIn(club));
  return (
    <WriteForm
      submit="Make the season"
      write={(entries, id) =>
        client.makeSeason({ club: club.id }, { id, ...seasonIn(entries, startsOn) })
      }
      then={({ id }) => {
        goTo(seasonAddress(id));
      }}
      onEdit={({ text }) => {
        if (/^\d{4}-/.test(text('startsOn'))) setStartsOn(text('startsOn'));
      }}
    >
      <TextField label="Its first day" name="startsOn" type="date" value={todayIn(club)} required />
      <SeasonFields startsOn={startsOn} />
    </WriteForm>
  );
}
