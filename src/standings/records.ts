import type { League, PlayedNight } from './league.js';
import { type Meetings, playsOf } from './plays.js';
import type { ClubRecord } from './statistics.dto.js';
import { runOf } from './streaks.js';

interface Feat {
  readonly playerId: string;
  readonly value: number;
  readonly night: PlayedNight | undefined;
}

/** The most of each count in one night, and the longest streaks. Zero sets no record. */
export function recordsOf(league: League, meetings: Meetings): ClubRecord[] {
  const { method, nights } = league;
  const plays = [...playsOf(nights, meetings)];

  const inOneNight = (count: string): Feat[] =>
    nights.flatMap((night) =>
      night.results.map(({ playerId, marks }) => ({ playerId, value: marks[count] ?? 0, night })),
    );
  const winningStreaks = plays.map(([playerId, own]) => {
    const { longest, reachedAt } = runOf(own, ({ won }) => won === true);
    return { playerId, value: longest, night: reachedAt?.night };
  });
  const attendances = plays.map(([playerId, own]) => {
    const attended = new Set(own.map(({ night }) => night));
    const { longest, reachedAt } = runOf(nights, (night) => attended.has(night));
    return { playerId, value: longest, night: reachedAt };
  });

  return [
    ...['wins', 'losses', ...method.scoring.marks].map((count) =>
      recordAmong(league, `most-${count}`, inOneNight(count)),
    ),
    recordAmong(league, 'longest-winning-streak', winningStreaks),
    recordAmong(league, 'longest-attendance', attendances),
  ].filter(({ value }) => value > 0);
}

function recordAmong({ nameOf, byName }: League, record: string, feats: Feat[]): ClubRecord {
  const best = feats.reduce((most, { value }) => Math.max(most, value), 0);
  const holders = feats
    .flatMap(({ playerId, value, night }) =>
      night && value === best
        ? { playerId, name: nameOf(playerId), nightId: night.nightId, startsAt: night.startsAt }
        : [],
    )
    .sort(
      (one, other) =>
        Date.parse(one.startsAt) - Date.parse(other.startsAt) ||
        byName(one.playerId, other.playerId),
    );
  return { record, value: best, holders };
}
