import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import type { NightProps } from '../../../desk/context.js';
import { Die } from '../../../ui/dice.js';
import { headingOf } from '../../../ui/figures.js';
import { Printout } from '../../../ui/printing.js';
import { dayOf, nameOf, say } from '../../../ui/words.js';
import { marksUnder } from '../words.js';

/** One page of them, for before anyone is seated. */
const NAMELESS = ['', '', '', ''];

export function ScoreSheets({ club, night }: NightProps): JSX.Element {
  const { quarters = 0, targets = [] } = night.rules as Models['BunkoHouseRules'];
  const columns = Array.from({ length: quarters }, (_, index) => index + 1);
  const names = night.players.filter(({ left }) => !left).map(nameOf);
  return (
    <Printout>
      {(names.length > 0 ? names.sort() : NAMELESS).map((name, sheet) => (
        <section key={sheet} class="slip">
          <p>
            {club.name}, {dayOf(night.startsAt)}
          </p>
          <h4>{name || 'Name: ________________'}</h4>
          <table>
            <thead>
              <tr>
                <th scope="col">{say('Quarter')}</th>
                {columns.map((quarter) => (
                  <th key={quarter} scope="col">
                    {quarter}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {targets.map((target, row) => (
                <tr key={row}>
                  <th scope="row">
                    <Die face={target} label={String(target)} />
                  </th>
                  {columns.map((quarter) => (
                    <td key={quarter} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          <p class="totals">
            {['wins', 'losses', ...marksUnder(night.rules), 'points'].map((total) => (
              <span key={total}>{headingOf(total, night.rules)} ____</span>
            ))}
          </p>
        </section>
      ))}
    </Printout>
  );
}
