import type { Models, Scene } from '../../../../client/index.js';
import { listed, namesOf, say } from '../../../ui/words.js';

/** Announces a Bunko, whether it was tapped or typed from paper. */
export function bunkoCheer(event: Models['Event'], scene: Scene): string | undefined {
  const throwers = throwersIn(event as Models['NightEvent'], scene);
  if (throwers.length === 0 || scene.night.status !== 'playing') return undefined;
  return say`Bunko for ${listed(throwers.map(namesOf(scene.night.players)))}!`;
}

function throwersIn({ type, data }: Models['NightEvent'], { round }: Scene): string[] {
  if (type === 'RollThrown') return data.outcome === 'bunko' ? [data.playerId] : [];
  if (type === 'TurnScored') return data.bunkos > 0 ? [data.playerId] : [];
  if (type !== 'TallyReported' || data.round !== round?.number) return [];
  const earlier = round.tables[data.table - 1]?.report?.bunkos ?? {};
  return Object.entries(data.bunkos)
    .filter(([player, count]) => count > (earlier[player] ?? 0))
    .map(([player]) => player);
}
