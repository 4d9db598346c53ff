import type { JSX } from 'preact';
import type { NightProps } from '../../../desk/context.js';
import { headingOf } from '../../../ui/figures.js';
import { Printout } from '../../../ui/printing.js';
import { dayOf } from '../../../ui/words.js';
import { marksUnder } from '../words.js';

const ON_A_PAGE = [1, 2, 3, 4];
const SEATS = [1, 3, 2, 4];

/** A table's tally for one round, with all that its form asks for. */
export function BlankTallies({ club, night }: NightProps): JSX.Element {
  return (
    <Printout>
      {ON_A_PAGE.map((slip) => (
        <section key={slip} class="slip tally">
          <p>
            {club.name}, {dayOf(night.startsAt)}
          </p>
          <h4>Table ____ Round ____</h4>
          <table>
            <thead>
              <tr>
                <td />
                <th scope="col" colSpan={2}>
                  Team A
                </th>
                <th scope="col" colSpan={2}>
                  Team B
                </th>
              </tr>
            </thead>
            <tbody>
              <tr class="turns">
                <th scope="row">Points</th>
                <td colSpan={2} />
                <td colSpan={2} />
              </tr>
              {['player', ...marksUnder(night.rules)].map((row) => (
                <tr key={row}>
                  <th scope="row">{headingOf(row, night.rules)}</th>
                  {SEATS.map((seat) => (
                    <td key={seat} />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      ))}
    </Printout>
  );
}
