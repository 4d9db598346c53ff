import { expect, test } from '@jest/globals';
import { BUNKO_NIGHT, BunkoNights } from '../../../../src/games/bunko/api/bunko-nights.js';
import type { NightCommand } from '../../../../src/games/bunko/rules/commands.js';
import { Database } from '../../../../src/platform/database/database.js';
import { sqlOn } from '../../../../src/platform/database/sql.js';
import { catchUp } from '../../../../src/platform/event-store/event-log.js';
import { type BunkoNight, startNight } from '../../../support/bunko-night.js';
import { foundClub } from '../../../support/club.js';
import { seeded } from '../../../support/dice.js';
import { anyHouseRules } from '../../../support/house-rules.js';
import { faultsIn } from '../../../support/paper-referee.js';
import { anyCommand } from '../../../support/random-commands.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

function requestFor(
  night: BunkoNight,
  command: NightCommand & { round?; table?; playerId? },
): [string, string, object?] {
  const round = night.roundPath(command.round);
  const table = night.tablePath(command.table, command.round);
  switch (command.type) {
    case 'ThrowRolls': {
      const rolls = command.rolls.map(({ thrown, ...entry }) => ({ ...entry, ...thrown }));
      return rolls.length === 1
        ? ['post', `${table}/${'points' in rolls[0] ? 'turns' : 'rolls'}`, rolls[0]]
        : ['post', `${table}/rolls/batch`, { rolls }];
    }
    case 'UndoRoll':
      return ['delete', `${table}/rolls/${command.number}`];
    case 'ReportTally': {
      const { result, bunkos, bunkettes } = command;
      return [
        'put',
        `${table}/tally`,
        { [typeof result === 'string' ? 'winner' : 'points']: result, bunkos, bunkettes },
      ];
    }
    case 'WithdrawTally':
      return ['delete', `${table}/tally`];
    case 'ChangeChairs':
      return ['put', `${table}/seats`, { seats: command.seats }];
    case 'SeatByHand':
      return ['put', `${round}/seating`, { tables: command.tables }];
    case 'OpenRound':
      return ['post', `${round}/bells`, { kind: 'open', force: command.force }];
    case 'TakeBackOpening':
      return ['delete', `${round}/bells/open`];
    case 'RingByHand':
      return ['post', `${round}/bells`, { kind: 'close' }];
    case 'TakeBackRing':
      return ['delete', `${round}/bells/close`];
    case 'Join':
      return ['put', `${night.path}/players/${command.playerId}`, {}];
    case 'Leave':
      return ['delete', `${night.path}/players/${command.playerId}`];
    case 'KeepLateTaps': {
      const rolls = command.rolls.map(({ thrown, ...entry }) => ({ ...entry, ...thrown }));
      return ['post', `${table}/late-taps`, { rolls, undone: command.undone }];
    }
    case 'AcceptLateTaps':
      return ['post', `${night.path}/late-taps/${command.number}/accept`, {}];
    case 'DismissLateTaps':
      return ['delete', `${night.path}/late-taps/${command.number}`];
    case 'EnterCards':
      return ['put', `${night.path}/sheets/${command.cards[0].playerId}`, command.cards[0].card];
    case 'WithdrawCard':
      return ['delete', `${night.path}/sheets/${command.playerId}`];
    case 'FinishNight':
      return [
        'post',
        `${night.path}/finish`,
        { force: command.openRound === 'force', discardOpenRound: command.openRound === 'discard' },
      ];
  }
}

test.each([1, 2, 3, 4, 5, 6])(
  'after every random command the live state, a replay and the projections agree (seed %i)',
  async (seed) => {
    const random = seeded(seed);
    const club = await foundClub(server);
    const roster = await club.addPlayers(14);
    const season = await club.addSeason({ rules: anyHouseRules(random) });
    const night = await startNight(club, season, roster.slice(0, 2 + random.below(12)));
    const scorekeeper = await club.key('scorekeeper');
    const live = () => server.app.get(BunkoNights).streams.read(night.id);
    const answers = { accepted: 0, refused: 0 };

    let before = await live();
    for (let step = 0; step < 150; step++) {
      const command = anyCommand(random, before.state, roster);
      const api = 'byOrganiser' in command && !command.byOrganiser ? scorekeeper : night.api;
      const { ok } = await api.send(...requestFor(night, command));
      const after = await live();

      answers[ok ? 'accepted' : 'refused']++;
      if (!ok)
        expect([after.version, after.state === before.state]).toEqual([before.version, true]);
      const replay = await catchUp(sqlOn(server.app.get(Database).pool), BUNKO_NIGHT, night.id);
      expect(JSON.parse(JSON.stringify(replay.state))).toEqual(
        JSON.parse(JSON.stringify(after.state)),
      );
      expect(await server.differences(night.id)).toEqual([]);
      expect(faultsIn(after.state)).toEqual([]);
      before = after;
    }
    expect(Math.min(answers.accepted, answers.refused)).toBeGreaterThan(15);
  },
);

test.each([8, 9, 10])(
  'asOfVersion gives at each version what a read gave at the time (seed %i)',
  async (seed) => {
    const random = seeded(seed);
    const club = await foundClub(server);
    const roster = await club.addPlayers(10);
    const night = await startNight(
      club,
      await club.addSeason({ rules: anyHouseRules(random) }),
      roster.slice(0, 7),
    );
    const read = async (path: string, query = '') => {
      const { status, body } = await night.api.try.get(`${night.path}/${path}${query}`);
      return { status, body };
    };

    const past = new Map<number, [string, unknown][]>();
    for (let step = 0; step < 90; step++) {
      const { state } = await server.app.get(BunkoNights).streams.read(night.id);
      await night.api.send(...requestFor(night, anyCommand(random, state, roster)));
      const { version, round } = await night.read();
      if (past.has(version)) continue;
      const paths = [
        'rounds',
        'sheets',
        `rounds/${round + 1}`,
        `rounds/${round || 1}/tables/${1 + random.below(2)}`,
      ];
      past.set(
        version,
        await Promise.all(paths.map(async (path) => [path, await read(path)] as [string, unknown])),
      );
    }

    expect(past.size).toBeGreaterThan(20);
    for (const [version, reads] of past) {
      const again = await Promise.all(
        reads.map(async ([path]) => [path, await read(path, `?asOfVersion=${version}`)]),
      );
      expect(again).toEqual(reads);
    }
  },
);
