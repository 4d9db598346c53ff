import type { UsualPrize } from '../../money/prize-rows.js';

export const BUNKO_PRIZES: readonly UsualPrize[] = [
  { by: 'most-wins', name: 'Most wins', words: 'For the most wins' },
  { by: 'most-bunkos', name: 'Most Bunkos', words: 'For the most Bunkos' },
  { by: 'most-losses', name: 'Booby prize', words: 'For the most losses' },
  { by: 'most-even', name: 'Fifty-fifty', words: 'For the most even wins and losses' },
  { by: 'last-bunko', name: 'Travelling die', words: "For the night's last Bunko", gift: true },
  { by: 'most-bunkettes', name: 'Most Bunkettes', words: 'For the most Bunkettes' },
  { by: 'most-points', name: 'High score', words: 'For the most points' },
  { by: 'most-wipeouts', name: 'Most wipeouts', words: 'For the most wipeouts' },
  {
    by: 'fewest-points',
    name: 'Low score',
    words: 'For the fewest points of those who played every round',
  },
  {
    by: 'most-own-points',
    name: 'Best roller',
    words: 'For the most points that she scored herself',
  },
  { by: 'first-bunko', name: 'First Bunko', words: "For the night's first Bunko" },
  {
    by: 'last-triple',
    name: 'Last three of a kind',
    words: 'A die that travels to any three of a kind',
    gift: true,
  },
  {
    by: 'last-bunkette',
    name: 'Last Bunkette',
    words: 'A die that travels to each Bunkette',
    gift: true,
  },
  {
    by: 'last-wipeout',
    name: 'Last wipeout',
    words: 'A die that travels to each wipeout',
    gift: true,
  },
];
