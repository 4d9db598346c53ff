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
      title: 'The evening',
      rules: [
        {
          name: 'quarters',
          kind: 'number',
          label: 'How many quarters',
          hint: 'Some clubs call them sets or games.',
        },
        {
          name: 'targets',
          kind: 'numbers',
          label: 'What you roll for in each quarter',
          hint: 'A round for each number, in this order.',
        },
      ],
    },
    {
      title: 'Scoring',
      rules: [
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
        {
          name: 'wipeout',
          kind: 'flag',
          label: "Three ones wipe out the team's points, except in the round of ones",
        },
      ],
    },
    {
      title: 'The bell',
      rules: [
        { name: 'goal', kind: 'number', label: 'Points that ring the bell' },
        {
          name: 'bell',
          kind: 'choice',
          label: 'Who rings it',
          options: [
            ['any-table', 'The first table to get there'],
            ['head-table', 'Only the head table'],
            ['by-hand', 'No table: the organiser, or a timer'],
          ],
        },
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
          name: 'rotation',
          kind: 'choice',
          label: 'Who moves',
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
          name: 'headTableKeepsPartners',
          kind: 'flag',
          label: 'Pairs at the head table keep their partners',
        },
      ],
    },
  ],
};
