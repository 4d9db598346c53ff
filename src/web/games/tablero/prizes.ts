import type { UsualPrize } from '../../money/prize-rows.js';

export const TABLERO_PRIZES: readonly UsualPrize[] = [
  { by: 'most-wins', name: 'Most wins', words: 'For the most wins' },
  { by: 'place', name: 'Knock-out place', words: 'For the best knock-out place not yet given' },
  { by: 'most-skunks', name: 'Most skunks', words: 'For the most skunks' },
  { by: 'most-lines', name: 'Most lines', words: 'For the most lines' },
  { by: 'most-losses', name: 'Booby prize', words: 'For the most losses' },
  { by: 'most-even', name: 'Fifty-fifty', words: 'For the most even wins and losses' },
];
