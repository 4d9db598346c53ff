import type { ClubEvent } from '../../../clubs/club-events.js';
import type { Change } from '../../../platform/event-store/command-group.js';
import { peekTable } from '../rules/checks.js';
import type { NightEvent } from '../rules/events.js';
import { type BunkoNight, isLocked } from '../rules/night.js';
import { type Throw, marksAt, marksIn } from '../rules/table.js';

interface OfBunko {
  readonly nightId: string;
  readonly round: number;
  readonly table: number;
  readonly playerId: string;
}

declare module '../../../clubs/club-events.js' {
  interface ClubEventData {
    RoundSettled: { readonly nightId: string; readonly round: number };
    BunkoThrown: OfBunko;
    BunkoTakenBack: OfBunko;
  }
}

/** What a command adds to the club's feed. For an ordinary roll that is nothing. */
export function clubEventsFor(
  nightId: string,
  { before, after, events }: Change<BunkoNight, NightEvent>,
): ClubEvent[] {
  const news = events.flatMap((event) => newsOf(nightId, before, event));
  // A paper Bunko is news while the night lasts. Later it is only a correction.
  if (after.status === 'playing')
    news.unshift(...events.flatMap((event) => paperBunkos(nightId, before, after, event)));
  if (events.some((event) => isCorrection(before, event)))
    news.push({ type: 'ResultsCorrected', nightId });
  return news;
}

function newsOf(nightId: string, before: BunkoNight, event: NightEvent): ClubEvent[] {
  const bunkosIn = (
    roll: Throw | undefined,
    type: 'BunkoThrown' | 'BunkoTakenBack',
    { round, table, playerId }: NightEvent<'RollThrown' | 'TurnScored' | 'RollVoided'>,
  ): ClubEvent[] => {
    const length = roll ? marksIn(roll, 'bunkos') : 0;
    return length > 0 && playerId
      ? Array.from({ length }, () => ({ type, nightId, round, table, playerId }))
      : [];
  };

  switch (event.type) {
    case 'RollThrown':
    case 'TurnScored':
      return bunkosIn(event.roll, 'BunkoThrown', event);
    case 'RollVoided':
      return bunkosIn(peekTable(before, event)?.rolls[event.number - 1], 'BunkoTakenBack', event);
    case 'RoundSettled':
      return [{ type: 'RoundSettled', nightId, round: event.round }];
    case 'NightStarted':
    case 'NightFinished':
      return [{ type: event.type, nightId }];
    case 'StartTakenBack':
      return [{ type: 'NightChanged', nightId }];
    case 'NightImported':
      return [
        {
          type: before.status === 'finished' ? 'ResultsCorrected' : 'NightFinished',
          nightId,
          imported: true,
        },
      ];
    default:
      return [];
  }
}

function paperBunkos(
  nightId: string,
  before: BunkoNight,
  after: BunkoNight,
  event: NightEvent,
): ClubEvent[] {
  if (event.type !== 'TallyReported' && event.type !== 'TallyWithdrawn') return [];
  const { round, table } = event;
  const [were = {}, are = {}] = [before, after].map((night) => {
    const at = peekTable(night, event);
    return at && marksAt(at, 'bunkos');
  });
  return Object.keys({ ...were, ...are }).flatMap((playerId) => {
    const more = (are[playerId] ?? 0) - (were[playerId] ?? 0);
    const type = more > 0 ? 'BunkoThrown' : 'BunkoTakenBack';
    return Array.from({ length: Math.abs(more) }, () => ({
      type,
      nightId,
      round,
      table,
      playerId,
    }));
  });
}

function isCorrection(before: BunkoNight, event: NightEvent): boolean {
  switch (event.type) {
    case 'TallyReported':
    case 'TallyWithdrawn':
    case 'SeatsChanged':
      return isLocked(before, event.round);
    case 'CardEntered':
    case 'CardWithdrawn':
      return before.status === 'finished';
    default:
      return false;
  }
}
