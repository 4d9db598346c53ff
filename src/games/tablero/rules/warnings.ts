import type { Warning } from '../../shared-rules.js';
import { fixturesOf } from './fixtures.js';
import { bracketIn, droppedIn, tiesOf } from './knock-out.js';
import type { NightMatch, TableroNight } from './night.js';

type NameOf = (playerId: string) => string;

function versus({ players }: NightMatch, nameOf: NameOf): string {
  return `${nameOf(players.a)} against ${nameOf(players.b)}`;
}

/** One for each match that its knock-out has no place for. */
export function displacedIn(night: TableroNight, nameOf: NameOf): Warning[] {
  const dropped = droppedIn(night);
  return (bracketIn(night)?.displaced ?? []).map((match) => ({
    code: 'match-displaced',
    detail: dropped.includes(match.id)
      ? `${versus(match, nameOf)} no longer follows from the results and withdrawals before it, and counts for nobody. It is kept, and counts again if the change is taken back.`
      : `${versus(match, nameOf)} has no place in the bracket, but counts in the standings. To leave it out, undo its result and cancel it.`,
  }));
}

/** For a new match that its knock-out has no place for. */
export function strayPairing(night: TableroNight, matchId: string): Warning[] {
  const pair = Object.values(night.matches.get(matchId)?.players ?? {});
  const isOfPair = ({ players: { a, b } }: NightMatch): boolean =>
    pair.includes(a) && pair.includes(b);
  if (!bracketIn(night)?.displaced.some(isOfPair)) return [];
  const detail =
    'These two now have a match that the bracket has no place for. If they were paired twice or by mistake, cancel that match.';
  return [{ code: 'match-displaced', detail }];
}

/** What would be missing from the night if it were finished now. */
export function missingAtFinish(night: TableroNight, nameOf: NameOf): Warning[] {
  if (night.status === 'scheduled') return [];
  const matches = [...night.matches.values()];
  const [bracket, dropped] = [bracketIn(night), droppedIn(night)];
  const underWay = matches.filter(
    ({ id, result }) => result.status === 'playing' && !dropped.includes(id),
  );
  const planned = bracket ? tiesOf(bracket) : fixturesOf(night.plan?.rounds ?? [], matches).flat();
  const unplayed = planned.filter(
    ({ status }) => status === 'waiting' || status === 'undecided',
  ).length;

  const warnings = displacedIn(night, nameOf);
  if (underWay.length > 0) {
    const list = underWay.map((match) => versus(match, nameOf)).join('; ');
    warnings.push({
      code: 'matches-unfinished',
      detail: `A match that is not over counts for nobody: ${list}.`,
    });
  }
  if (unplayed > 0) {
    const count = unplayed === 1 ? '1 planned match has' : `${unplayed} planned matches have`;
    warnings.push({ code: 'matches-unplayed', detail: `${count} not been played.` });
  }
  return warnings;
}
