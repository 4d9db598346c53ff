import type { JSX } from 'preact';
import { TextField } from '../../ui/form.js';
import { goTo } from '../../ui/router.js';
import { say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { askingFirst } from '../asking-first.js';
import { type SeasonProps, seasonAddress } from '../context.js';

export function NextSeason({ client, season }: SeasonProps): JSX.Element {
  if (season.nextId) {
    return (
      <section class="card">
        <h2>The season after this</h2>
        <p>It has been made already.</p>
        <a class="button primary" href={seasonAddress(season.nextId)}>
          Open the next season
        </a>
      </section>
    );
  }
  return (
    <section class="card">
      <h2>The season after this</h2>
      <p>
        It has the same rules, money and regular {say('nights')}, and the hosts' turns run on. This
        one stays as it is.
      </p>
      <WriteForm
        submit="Make the next season"
        write={({ text }, id) =>
          askingFirst(id, (dryRun) =>
            client.makeNextSeason(
              { season: season.id, dryRun },
              {
                id,
                name: text('name') || undefined,
                startsOn: text('startsOn') || undefined,
                endsOn: text('endsOn') || undefined,
              },
            ),
          )
        }
        then={(made) => {
          goTo(seasonAddress(made.id));
        }}
      >
        <details>
          <summary>Choose its name and dates myself</summary>
          <div class="fields">
            <TextField label="Name" name="name" />
            <TextField label="First day" name="startsOn" type="date" />
            <TextField label="Last day" name="endsOn" type="date" />
          </div>
        </details>
      </WriteForm>
    </section>
  );
}
