import { markKeyOf } from '../games/figures.js';
import { USUAL_WORDS } from '../games/words.js';
import type { Steps } from '../platform/time/slices.js';
import type { League, PlayedNight } from './league.js';
import { figureNames } from './marks.js';
import { type Meetings, playsOf } from './plays.js';
import type { ClubRecord } from './statistics.dto.js';
import { runOf } from './streaks.js';

interface Feat {
  readonly playerId: string;
  readonly value: number;
  readonly night: PlayedNight | undefined;
}

/** The most of each count in one night, and the longest streaks. Zero sets no record. */
export function* recordsOf(league: League, meetings: Meetings): Steps<ClubRecord[]> {
  const { method, nights } = league;
  const records: ClubRecord[] = [];
  for (const count of ['wins', 'losses', ...figureNames(method.scoring)]) {
    const feats: Feat[] = [];
    for (const night of nights) {
      const own = night.results.map(({ playerId, marks }) => ({
        playerId,
        value: marks[count] ?? 0,
        night,
      }));
      feats.push(...bestOf(own));
      yield;
    }
    const mark = markKeyOf(count);
    const name = mark ? 'marks' : count.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const markName =
      mark && method.scoring.figures.find((figure) => figure.name === count)?.heading(USUAL_WORDS);
    records.push({ ...(yield* recordAmong(league, `most-${name}`, feats)), mark, markName });
  }

  const winningStreaks: Feat[] = [];
  const attendances: Feat[] = [];
  for (const [playerId, own] of yield* playsOf(nights, meetings)) {
    const wins = runOf(own, ({ won }) => won === true);
    winningStreaks.push({ playerId, value: wins.longest, night: wins.reachedAt?.night });
    const attended = new Set(own.map(({ night }) => night));
    const came = runOf(nights, (night) => attended.has(night));
    attendances.push({ playerId, value: came.longest, night: came.reachedAt });
    yield;
  }

  return [
    ...records,
    yield* recordAmong(league, 'longest-winning-streak', winningStreaks),
    yield* recordAmong(league, 'longest-attendance', attendances),
  ].filter(({ value }) => value > 0);
}

function bestOf(feats: Feat[]): Feat[] {
  const best = feats.reduce((most, { value }) => Math.max(most, value), 0);
  return best === 0 ? [] : feats.filter(({ value }) => value === best);
}

/** Thousands may share a record, so times and names are put in order once, and not at each comparison. */
function* recordAmong(
  { nameOf, byName }: League,
  record: string,
  feats: Feat[],
): Steps<ClubRecord> {
  const best = bestOf(feats);
  const people = [...new Set(best.map(({ playerId }) => playerId))].sort(byName);
  const places = new Map(people.map((playerId, place) => [playerId, place]));
  const holders = [];
  for (const { playerId, night } of best) {
    yield;
    if (!night) continue;
    const { nightId, startsAt } = night;
    const holder = { playerId, name: nameOf(playerId), nightId, startsAt };
    holders.push({ holder, time: Date.parse(startsAt), place: places.get(playerId) ?? 0 });
  }
  holders.sort((one, other) => one.time - other.time || one.place - other.place);
  return { record, value: best[0]?.value ?? 0, holders: holders.map(({ holder }) => holder) };
}
