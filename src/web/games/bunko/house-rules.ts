import { PRESETS } from '../../../games/bunko/rules/rules.js';
import type { HouseRules } from '../house-rules.js';

export const BUNKO_HOUSE_RULES: HouseRules = {
  presets: [
    { preset: 'classic', title: 'any table rings the bell', values: { ...PRESETS.classic } },
    {
      preset: 'head-table',
      title: 'the head table rings the bell',
      values: { ...PRESETS['head-table'] },
    },
  ],
  groups: [
    {
      title: 'A few questions',
      rules: [
        {
          name: 'quarters',
          kind: 'number',
          label: 'How many quarters do you play?',
          hint: 'In each you go once through the numbers.',
        },
        {
          name: 'bell',
          kind: 'choice',
          label: 'Who rings the bell?',
          options: [
            ['any-table', 'The first table to get there'],
            ['head-table', 'Only the head table'],
            ['by-hand', 'No table: the organiser, or a timer'],
          ],
        },
        {
          name: 'rotation',
          kind: 'choice',
          label: 'Who moves after a round?',
          hint: 'Up is toward the head table.',
          options: [
            ['ring', "Winners go round; head table's losers to table 2"],
            ['ladder', "Winners go up; head table's losers to the last"],
            ['up-down', 'Winners go up, losers go down'],
            ['losers-move', 'Losers move, winners stay'],
            ['winners-move', 'Winners move, losers stay'],
          ],
        },
        {
          name: 'wipeout',
          kind: 'flag',
          label: "Three ones wipe out the team's points, except in the round of ones",
        },
      ],
    },
    {
      title: 'Do you count anything else?',
      rules: [
        {
          name: 'marks',
          kind: 'marks',
          label: 'Add a mark',
          hint: 'Such as a roll of 1-2-3, or a dropped die. A mark scores no points.',
        },
      ],
    },
    {
      title: 'Scoring',
      rules: [
        {
          name: 'targets',
          kind: 'numbers',
          label: 'What you roll for in each quarter',
          hint: 'A round for each number, in this order.',
        },
        {
          name: 'bunkoPoints',
          kind: 'number',
          label: 'Points for a Bunko',
          hint: 'Three of the number that you are rolling for.',
        },
        {
          name: 'bunkettePoints',
          kind: 'number',
          label: 'Points for a Bunkette',
          hint: 'Three of any other number.',
        },
        { name: 'bunketteEndsTurn', kind: 'flag', label: 'After a Bunkette the dice pass' },
      ],
    },
    {
      title: 'The bell',
      rules: [
        { name: 'goal', kind: 'number', label: 'Points that ring the bell' },
        {
          name: 'roundSeconds',
          kind: 'number-or-none',
          label: 'Seconds until it rings by itself',
          hint: '300 is five minutes. Leave it empty for no timer.',
        },
        {
          name: 'afterBell',
          kind: 'choice',
          label: 'When it rings',
          options: [
            ['stop', 'Dice down at once'],
            ['finish-turn', 'The roller finishes her turn'],
          ],
        },
        {
          name: 'tiebreak',
          kind: 'choice',
          label: 'If a table is level',
          options: [
            ['first-score', 'The first to score wins'],
            ['extra-lap', 'Everyone has one more turn'],
          ],
        },
      ],
    },
    {
      title: 'Changing tables',
      rules: [
        {
          name: 'headTableKeepsPartners',
          kind: 'flag',
          label: 'Pairs at the head table keep their partners',
        },
      ],
    },
  ],
};
