import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Models } from '../../../client/index.js';
import { type BunkoChoices, type Rules, resolveRules } from '../../../games/bunko/rules/rules.js';
import { prizesUnder } from '../../money/prize-rows.js';
import { Die } from '../../ui/dice.js';
import { Choice } from '../../ui/form.js';
import { Printout } from '../../ui/printing.js';
import { counted, listed, say } from '../../ui/words.js';
import { BUNKO_PRIZES } from './prizes.js';
import { RotationDrawing } from './rotation-drawing.js';

const TABLES = [2, 3, 4, 5, 6].map((count) => [String(count), `${count} tables`] as const);

/** The season's rules on one page, for the newcomer at the table. */
export function RulesSheet({
  club,
  season,
}: {
  club: Models['Club'];
  season: Models['Season'];
}): JSX.Element {
  const [tables, setTables] = useState(3);
  const rules = resolveRules(season.rules as BunkoChoices);
  const kinds = prizesUnder(BUNKO_PRIZES, rules);
  const prizes = season.prizes ?? [];
  return (
    <>
      <Choice
        name="tables"
        label="Draw it for"
        value="3"
        options={TABLES}
        onChoose={(count) => {
          setTables(Number(count));
        }}
      />
      <Printout>
        <section class="rules-sheet">
          <h3>
            {club.name}: {say('how we play Bunko')}
          </h3>
          <p>
            We play {counted(rules.quarters, 'quarter')}. In each there is a round for{' '}
            {listed(rules.targets)}. Your partner sits opposite you, and you score together. Roll
            three dice, and roll again for as long as you score. Then pass them to your left.
          </p>
          <Scores rules={rules} />
          <h4>The bell</h4>
          <p>{bellWords(rules)}</p>
          <h4>Changing tables</h4>
          <RotationDrawing rotation={rules.rotation} tables={tables} />
          <p>
            {say(
              rules.headTableKeepsPartners
                ? 'Then take a new partner, except at the head table.'
                : 'Then everyone takes a new partner.',
            )}{' '}
            {say('If your partner is a ghost, you roll for her too.')}
          </p>
          {prizes.length > 0 && <h4>Prizes</h4>}
          <ul>
            {prizes.map(({ name, by, mark }, index) => (
              <li key={index}>
                <b>{name}.</b> {kinds.find((kind) => kind.by === by && kind.mark === mark)?.words}
              </li>
            ))}
          </ul>
        </section>
      </Printout>
    </>
  );
}

/** What rolls are worth, with one round as the example. */
function Scores({ rules }: { rules: Rules }): JSX.Element {
  const target = rules.targets.find((each) => each !== 1) ?? 1;
  const [other = 2, third = 3] = [5, 6, 4].filter((face) => face !== target);
  const passes = rules.bunketteEndsTurn ? ', and the dice pass' : '';
  const rows: (readonly [dice: readonly number[], name: string, worth: string] | false)[] = [
    [[target, other, third], 'One of the number', '1 point'],
    [[target, target, other], 'Two of the number', '2 points'],
    [[target, target, target], say('Bunko'), counted(rules.bunkoPoints, 'point')],
    [[other, other, other], say('Bunkette'), counted(rules.bunkettePoints, 'point') + passes],
    rules.wipeout && [
      [1, 1, 1],
      say('Wipeout'),
      'Your team goes back to 0, and the dice pass. Not when rolling for ones',
    ],
    ...rules.marks.map(({ dice = [], name }) => [dice, name, 'Mark it on your card'] as const),
  ];
  return (
    <table>
      <caption>
        When we roll for <Die face={target} label={String(target)} />
      </caption>
      <tbody>
        {rows
          .filter((row) => row !== false)
          .map(([dice, name, worth]) => (
            <tr key={name}>
              <td>
                {dice.map((face, index) => (
                  <Die key={index} face={face} label={String(face)} />
                ))}
              </td>
              <th scope="row">{name}</th>
              <td>{worth}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

function bellWords({ bell, goal, roundSeconds, afterBell, tiebreak }: Rules): string {
  const time =
    roundSeconds &&
    (roundSeconds % 60 === 0
      ? counted(roundSeconds / 60, 'minute')
      : counted(roundSeconds, 'second'));
  const rings = {
    'any-table': `The first team at any table to reach ${goal} rings the bell.`,
    'head-table': say`The bell rings when a team at the head table reaches ${goal}. The other tables play on until then.`,
    'by-hand': time ? '' : 'The organiser rings the bell.',
  };
  return [
    rings[bell],
    time && `A round lasts ${bell === 'by-hand' ? '' : 'at most '}${time}.`,
    afterBell === 'stop'
      ? 'At the bell, put the dice down.'
      : 'If you are scoring when it rings, finish your turn.',
    'The team with more points wins.',
    tiebreak === 'first-score'
      ? 'If you are level, the first to score wins.'
      : 'If you are level, everyone has one more turn.',
  ]
    .filter(Boolean)
    .join(' ');
}
