import { expect, test } from '@jest/globals';
import { startNight } from '../../../support/bunko-night.js';
import { foundClub } from '../../../support/club.js';
import { useSharedServer } from '../../../support/server.js';

const server = useSharedServer();

// Five clubs' published rules. What a page does not say is taken from the `head-table` preset.
const CLUBS = [
  ['http://www.mistyvisions.com/our_rules.html', { quarters: 4, wipeout: true }],
  ['http://borobuncobabes.blogspot.com/p/rules-and-cash-prizes.html', { quarters: 4 }],
  [
    'http://geocities.ws/mhbunco/Rules.html',
    { targets: [2, 3, 4, 5, 6], wipeout: true, rotation: 'ladder' },
  ],
  ['https://www.buncobabz.com/how-to-play', { quarters: 2, bunketteEndsTurn: true }],
  ['http://www.angelfire.com/games6/bunco/rules.html', { rotation: 'winners-move' }],
] as const;

const USUAL = { quarters: 4, targets: [1, 2, 3, 4, 5, 6], rotation: 'up-down' };
const COUNTS = ['wins', 'losses', 'points', 'ownPoints', 'bunkos', 'bunkettes', 'wipeouts'];

/** The next table of the winners and of the losers at each of three. */
const MOVES = {
  'up-down': [
    [1, 2],
    [1, 3],
    [2, 3],
  ],
  ladder: [
    [1, 3],
    [1, 2],
    [2, 3],
  ],
  'winners-move': [
    [3, 1],
    [1, 2],
    [2, 3],
  ],
};

/** A scorekeeper with a pencil, who shares no code with the server. */
function scorekeeper(rules, target: number, seats: string[], room) {
  const points = [0, 0];
  let [seat, number, isScoring] = [0, 0, false];
  let unsent = [];
  const roll = () => {
    const dice = [room.die(), room.die(), room.die()];
    const card = room.cards[seats[seat]];
    const isTriple = new Set(dice).size === 1;
    const kind = !isTriple
      ? null
      : dice[0] === target
        ? 'bunkos'
        : dice[0] === 1 && rules.wipeout
          ? 'wipeouts'
          : 'bunkettes';
    const worth =
      { bunkos: 21, bunkettes: 5, wipeouts: 0 }[kind] ??
      dice.filter((die) => die === target).length;
    points[seat % 2] = kind === 'wipeouts' ? 0 : points[seat % 2] + worth;
    card.ownPoints += worth;
    if (kind) {
      card[kind]++;
      room.triples.push({ kind, player: seats[seat] });
    }
    if (dice.toSorted().join('') === '123') card.marks.run++;
    unsent.push({ number: ++number, dice });
    isScoring = worth > 0 && !(kind === 'bunkettes' && rules.bunketteEndsTurn);
    if (!isScoring) seat = (seat + 1) % 4;
  };
  const finishTurn = () => {
    while (isScoring) roll();
  };
  return {
    points,
    roll,
    hearBell() {
      finishTurn();
      while (points[0] === points[1])
        for (let turn = 0; turn < 4; turn++) {
          roll();
          finishTurn();
        }
    },
    handIn() {
      const rolls = unsent;
      unsent = [];
      return rolls;
    },
  };
}

test.each(CLUBS)('a night by %s agrees with a count on paper', async (address, own) => {
  const rules = { ...USUAL, ...own };
  const kinds = [
    'first-bunko',
    'last-bunko',
    'last-bunkette',
    'last-wipeout',
    'last-triple',
    'fewest-points',
    'most-own-points',
    'most-wins',
  ];
  const club = await foundClub(server);
  const season = await club.addSeason({
    rules: {
      preset: 'head-table',
      ...own,
      marks: [{ key: 'run', name: '1-2-3', dice: [3, 1, 2] }],
    },
    prizes: kinds.map((by) => ({ name: by, by, amount: 0 })),
  });
  const night = await startNight(club, season, await club.addPlayers(12));
  let seed = address.length;
  const blank = () => ({
    ...Object.fromEntries(COUNTS.map((name) => [name, 0])),
    marks: { run: 0 },
  });
  const room = {
    die: () => 1 + Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * 6),
    cards: Object.fromEntries(night.players.map((id) => [id, blank()])),
    triples: [],
  };

  const due = {};
  for (let round = 1; round <= rules.quarters * rules.targets.length; round++) {
    const target = rules.targets[(round - 1) % rules.targets.length];
    const seating = (await night.open(round)).tables.map(({ seats }) => seats);
    if (round > 1)
      expect(seating.map((seats) => seats.map((id) => due[id]).join(''))).toEqual([
        '1111',
        '2222',
        '3333',
      ]);
    const keepers = seating.map((seats) => scorekeeper(rules, target, seats, room));
    const send = async (table: number) => {
      const rolls = keepers[table - 1].handIn();
      if (rolls.length > 0)
        await night.api.post(`${night.tablePath(table, round)}/rolls/batch`, { rolls });
    };
    for (const table of [3, 2]) {
      for (let rolls = 0; rolls < 30; rolls++) keepers[table - 1].roll();
      await send(table);
    }
    while (Math.max(...keepers[0].points) < 21) keepers[0].roll();
    await send(1);
    for (const table of [2, 3]) {
      keepers[table - 1].hearBell();
      await send(table);
    }
    for (const [index, { points }] of keepers.entries())
      for (const [seat, id] of seating[index].entries()) {
        const won = points[seat % 2] > points[1 - (seat % 2)];
        room.cards[id][won ? 'wins' : 'losses']++;
        room.cards[id].points += points[seat % 2];
        due[id] = MOVES[rules.rotation][index][won ? 0 : 1];
      }
  }
  await night.finish();

  for (const path of [`${night.path}/sheets`, `/v1/seasons/${season}/standings`]) {
    const rows = await night.api.all(path);
    expect(Object.fromEntries(rows.map((row) => [row.playerId, row]))).toMatchObject(room.cards);
  }
  const throwers = (kind?: string) =>
    room.triples.filter((each) => !kind || each.kind === kind).map(({ player }) => player);
  const best = (pick, name: string) => {
    const top = pick(...night.players.map((id) => room.cards[id][name]));
    return night.players.filter((id) => room.cards[id][name] === top);
  };
  const { items } = await night.api.get(`${night.path}/prizes`);
  expect(items.map(({ winners }) => winners.map(({ playerId }) => playerId))).toEqual([
    throwers('bunkos').slice(0, 1),
    ...['bunkos', 'bunkettes', 'wipeouts', undefined].map((kind) => throwers(kind).slice(-1)),
    best(Math.min, 'points'),
    best(Math.max, 'ownPoints'),
    best(Math.max, 'wins'),
  ]);
});
