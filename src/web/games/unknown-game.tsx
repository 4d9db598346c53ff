import type { JSX } from 'preact';
import type { GamePages } from './definition.js';

/** For a game that the server has and these pages do not. */
export function unknownGame(id: string): GamePages {
  return {
    name: id,
    results: { figures: [], read: () => Promise.resolve([]) },
    houseRules: { presets: [], groups: [] },
    rankable: [],
    usualPrizes: [],
    Desk: NoScreen,
    Board: NoScreen,
  };
}

function NoScreen(): JSX.Element {
  return <p class="notice">These pages have no screens for this game.</p>;
}
