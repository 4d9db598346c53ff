import type { JSX } from 'preact';
import { gameOf } from '../../games/list.js';
import { DialogButton } from '../../ui/dialog.js';
import { Downloads } from '../../ui/sharing.js';
import { say } from '../../ui/words.js';
import type { SeasonProps } from '../context.js';
import { Import } from '../import/import.js';
import { ScreenLinks } from '../night/handouts.js';

export function SeasonResults({ client, club, season }: SeasonProps): JSX.Element {
  const at = { season: season.id };
  const game = gameOf(season.game);
  return (
    <>
      <section class="card">
        <h2>The standings</h2>
        <DialogButton words="Share the leaderboard">
          {() => <ScreenLinks client={client} club={club} season={season.id} />}
        </DialogButton>
        <Downloads
          title="Standings"
          xlsx={() => client.exportStandingsAsXlsx(at)}
          csv={() => client.exportStandingsAsCsv(at)}
        />
        <Downloads
          title={say('Results of every night')}
          xlsx={() => client.exportResultsAsXlsx(at)}
          csv={() => client.exportResultsAsCsv(at)}
        />
        {game.seasonFiles?.(client, season.id).map((file) => (
          <Downloads key={file.title} {...file} />
        ))}
      </section>
      {game.importsResults && (
        <Import
          thing="night"
          send={(options, file) => client.importResults({ ...at, ...options }, file)}
        >
          <h2>Results from before</h2>
          <p>
            Bring in a spreadsheet with each player's totals for each {say('night')}. Every name
            must be on the roster, and every date within this season.
          </p>
        </Import>
      )}
    </>
  );
}
