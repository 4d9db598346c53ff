import type { JSX } from 'preact';
import { Opener } from '../common/dialog.js';
import type { AtNight } from './places.js';
import { ScoreSheets } from './score-sheets.js';
import { ScreenLinks } from './screen-links.js';
import { TableCards } from './table-cards.js';

export function Handouts({ tables, ...at }: AtNight & { tables: number }): JSX.Element {
  const { game, status } = at.night;
  return (
    <section class="card">
      <h2>For the room</h2>
      <div class="buttons">
        {tables > 0 && (
          <Opener words="Table cards">{() => <TableCards {...at} tables={tables} />}</Opener>
        )}
        {game === 'bunko' && status !== 'finished' && (
          <Opener words="Blank score sheets">{() => <ScoreSheets {...at} />}</Opener>
        )}
        <Opener words="Board and leaderboard">{() => <ScreenLinks {...at} />}</Opener>
      </div>
    </section>
  );
}
