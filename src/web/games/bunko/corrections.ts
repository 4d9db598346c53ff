import type { Draft } from '../../../client/index.js';
import type { Names } from '../../ui/words.js';

/** Makes an entry ask first, if the server finds it unlikely or says that it takes something away. */
export function askingFirst(
  people: readonly (string | null)[],
  names: Names,
): Pick<Draft, 'askAbout' | 'names'> {
  return {
    askAbout: ['warnings', 'changes', 'movedMarks'],
    names: Object.fromEntries(
      people.flatMap((player) => (player ? [[player, names(player)]] : [])),
    ),
  };
}
