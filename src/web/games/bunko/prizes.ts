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
];
