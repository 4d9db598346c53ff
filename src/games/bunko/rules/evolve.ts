import { Map } from 'immutable';
import { remember } from '../../../platform/idempotency/idempotency-key.js';
import type { NightEvent } from './events.js';
import { evolvePads } from './evolve-pads.js';
import { type RoundEvent, evolveRound, seatRound, withOldestSupport } from './evolve-round.js';
import { type BunkoNight, NOT_STARTED, type Player, isLocked } from './night.js';
import { peopleAt } from './seats.js';

/** Copies an event into the night. No rule is applied here, so a replay never depends on one. */
export function evolve(night: BunkoNight, event: NightEvent): BunkoNight {
  const next = { ...night, ...changesFrom(night, event), pads: evolvePads(night.pads, event) };
  return event.attempt ? { ...next, usedKeys: remember(next.usedKeys, event.attempt) } : next;
}

function changesFrom(night: BunkoNight, event: NightEvent): Partial<BunkoNight> {
  switch (event.type) {
    case 'NightStarted': {
      const { rules, by, tables } = event;
      const first = seatRound(
        { type: 'RoundSeated', round: 1, tables, byHand: by === 'tables' },
        night.rounds[0],
        undefined,
      );
      return {
        status: 'playing',
        rules,
        start: { by, tables },
        players: peopleAt(tables).map(seated),
        rounds: [first, ...night.rounds.slice(1)],
      };
    }
    case 'StartTakenBack': {
      const { usedKeys, rollIds, lateTaps, rounds, ...unstarted } = NOT_STARTED;
      // Rounds are emptied and not dropped, so that the numbers of voided rolls are never reused.
      const emptied = night.rounds.map((was) =>
        seatRound(
          { type: 'RoundSeated', round: was.number, tables: [], byHand: false },
          was,
          undefined,
        ),
      );
      return { ...unstarted, rounds: emptied };
    }
    case 'NightImported':
      return {
        status: 'finished',
        finishedAt: event.at,
        rules: event.rules,
        players: event.cards.map(({ playerId }) => onCard(playerId)),
        cards: Map(event.cards.map(({ playerId, card }) => [playerId, card])),
      };
    case 'NightFinished':
      return { status: 'finished', finishedAt: event.at };

    case 'PlayerJoined':
      return { players: withPlayer(night, seated(event.playerId)) };
    case 'PlayerLeft':
      return { players: withPlayer(night, { ...seated(event.playerId), left: true }) };
    case 'StationaryChanged':
      return { stationary: event.playerIds };
    case 'CardEntered': {
      const known = night.players.some(({ id }) => id === event.playerId);
      const players = known ? night.players : [...night.players, onCard(event.playerId)];
      const ownCards = night.ownCards[event.own ? 'add' : 'delete'](event.playerId);
      return { players, cards: night.cards.set(event.playerId, event.card), ownCards };
    }
    case 'CardWithdrawn':
      return {
        players: night.players.filter(({ id, cardOnly }) => !cardOnly || id !== event.playerId),
        cards: night.cards.delete(event.playerId),
        ownCards: night.ownCards.delete(event.playerId),
      };

    case 'RoundSeated': {
      const index = event.round - 1;
      return {
        rounds: night.rounds.toSpliced(
          index,
          1,
          seatRound(event, night.rounds[index], night.rounds[index - 1]),
        ),
      };
    }
    case 'RoundDiscarded':
      return { opened: event.round - 1 };

    case 'BellConfirmed':
    case 'SilenceEnded':
      return {};

    case 'LateTapsKept': {
      const { number, round, table, rolls, undone, report } = event;
      const kept = { number, round, table, rolls, undone, report, status: 'waiting' } as const;
      return { lateTaps: [...night.lateTaps, kept] };
    }
    case 'LateTapsAccepted':
    case 'LateTapsDismissed': {
      const status = event.type === 'LateTapsAccepted' ? 'accepted' : 'dismissed';
      const seats = 'seats' in event ? event.seats : undefined;
      return {
        lateTaps: night.lateTaps.map((late) =>
          late.number === event.number ? { ...late, status, seats } : late,
        ),
      };
    }
    default:
      return changesInRound(night, event);
  }
}

function changesInRound(night: BunkoNight, event: RoundEvent): Partial<BunkoNight> {
  const index = event.round - 1;
  const was = night.rounds[index];
  if (!was) throw new RangeError(`There is no round ${event.round}.`);
  const round = evolveRound(was, event);
  const rounds = night.rounds.with(
    index,
    isLocked(night, event.round) ? round : withOldestSupport(round),
  );

  if ('roll' in event && event.roll.id !== undefined)
    return { rounds, rollIds: night.rollIds.add(event.roll.id) };
  if (event.type === 'BellRung' && event.kind === 'open') return { rounds, opened: event.round };
  if (event.type === 'BellTakenBack' && event.kind === 'open') {
    return {
      rounds: rounds.map((each, at) => (at === index - 1 ? withOldestSupport(each) : each)),
      opened: index,
    };
  }
  return { rounds };
}

function seated(id: string): Player {
  return { id, left: false, cardOnly: false };
}

function onCard(id: string): Player {
  return { id, left: false, cardOnly: true };
}

function withPlayer({ players }: BunkoNight, player: Player): Player[] {
  const index = players.findIndex(({ id }) => id === player.id);
  return index < 0 ? [...players, player] : players.with(index, player);
}
