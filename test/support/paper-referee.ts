import type { BunkoNight } from '../../src/games/bunko/rules/night.js';

// The rules written a second time, the slow and plain way, to check the real ones against.

/** A turn stands for a miss by each seat that it passes over, and then one throw that ends it. */
function spelledOut(rules, entries) {
  const rolls = [];
  for (const entry of entries) {
    while (entry.marks && holder(rules, rolls) !== entry.seat)
      rolls.push({ seat: holder(rules, rolls), outcome: 'miss', beforeBell: entry.beforeBell });
    rolls.push(entry.marks?.wipeout ? { ...entry, outcome: 'wipeout' } : entry);
  }
  return rolls;
}

function keepsDice(rules, { outcome }) {
  return (
    ['one', 'two', 'bunko'].includes(outcome) || (outcome === 'bunkette' && !rules.bunketteEndsTurn)
  );
}

function holder(rules, rolls) {
  const last = rolls.at(-1);
  return !last ? 1 : keepsDice(rules, last) ? last.seat : (last.seat % 4) + 1;
}

function playOut(rules, table, bellStands: boolean) {
  const mayRing = rules.bell === 'any-table' || (rules.bell === 'head-table' && table.number === 1);
  const rolls = spelledOut(
    rules,
    table.rolls.filter((roll) => !roll.voided),
  );
  const keeps = (roll) => keepsDice(rules, roll);
  const pointsAfter = (count: number) => {
    const points = { a: 0, b: 0 };
    for (const { seat, outcome, points: turn } of rolls.slice(0, count)) {
      const team = seat === 1 || seat === 3 ? 'a' : 'b';
      points[team] +=
        { one: 1, two: 2, bunkette: rules.bunkettePoints, bunko: rules.bunkoPoints, turn }[
          outcome
        ] ?? 0;
      if (outcome === 'wipeout') points[team] = 0;
    }
    return points;
  };
  const level = (count: number) => pointsAfter(count).a === pointsAfter(count).b;
  const rangWithin = (count: number) =>
    mayRing &&
    rolls
      .slice(0, count)
      .some((_, index) => Math.max(...Object.values(pointsAfter(index + 1))) >= rules.goal);

  const status = () => {
    // A turn from before the bell may be added after the one that was finished after it.
    let used = rolls.findLastIndex((roll) => roll.beforeBell) + 1;
    const doneHere = () => (used === rolls.length ? 'done' : 'rolled on after it was done');
    if (rangWithin(used)) return doneHere();
    if (!bellStands)
      return used === rolls.length ? 'playing' : 'rolled after a bell that does not stand';
    while (rules.afterBell === 'finish-turn' && used > 0 && keeps(rolls[used - 1])) {
      if (used++ === rolls.length) return 'finishing-turn';
    }
    while (level(used)) {
      for (let left = rules.tiebreak === 'extra-lap' ? 4 : 1; left > 0;) {
        if (used === rolls.length) return 'tiebreak';
        if (!keeps(rolls[used++]) || rules.tiebreak === 'first-score') left--;
      }
    }
    return doneHere();
  };

  const { report } = table;
  return {
    status: report ? 'done' : status(),
    points: report ? report.points : pointsAfter(rolls.length),
    dice: holder(rules, rolls),
    supportsBell:
      rangWithin(rolls.length) ||
      (mayRing &&
        report !== null &&
        (!report.points || Math.max(report.points.a, report.points.b) >= rules.goal)),
  };
}

/** Everything about a night that is not as the rules say. */
export function faultsIn(night: BunkoNight): string[] {
  const faults: string[] = [];
  const insist = (what: string, found, wanted) => {
    if (JSON.stringify(found) !== JSON.stringify(wanted))
      faults.push(`${what} is ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`);
  };
  const checkSeats = ({ number, tables }) => {
    const seated = tables.flatMap(({ seats }) => seats).filter(Boolean);
    insist(`the number of people in round ${number}`, seated.length, new Set(seated).size);
    insist(`the number of tables in round ${number}`, tables.length, Math.ceil(seated.length / 4));
    insist(
      `the ghost pairs of round ${number}`,
      tables.filter(({ seats: [p, q, r, s] }) => !(p ?? r) || !(q ?? s)),
      [],
    );
    return seated.sort();
  };

  for (const round of night.rounds.slice(0, night.opened)) {
    const locked = round.number < night.opened || night.status === 'finished';
    const played = round.tables.map((table) => playOut(night.rules, table, round.bell !== null));
    checkSeats(round);

    round.tables.forEach(({ number, tally, report }, index) => {
      const { status, points, dice } = played[index];
      const done = status === 'done';
      insist(
        `table ${number} of round ${round.number}`,
        [tally.status, tally.points, tally.turnSeat, tally.winner],
        [
          locked && !done ? 'unreported' : status,
          points,
          done || locked ? null : dice,
          !done
            ? null
            : points
              ? points.a === points.b
                ? 'level'
                : points.a > points.b
                  ? 'a'
                  : 'b'
              : report.winner,
        ],
      );
    });
    insist(
      `round ${round.number} settled`,
      round.settled,
      locked || played.every(({ status }) => status === 'done'),
    );
    if (locked) continue;

    const byHand = round.supports.some(({ cause }) => cause === 'hand');
    insist(
      'the bell standing',
      round.bell !== null,
      byHand || played.some(({ supportsBell }) => supportsBell),
    );
    if (round.bell)
      insist(
        "the bell's support",
        true,
        round.bell.cause === 'hand' ? byHand : played[round.bell.table - 1].supportsBell,
      );
  }

  const betweenRounds =
    night.status === 'playing' && (night.rounds[night.opened - 1]?.settled ?? true);
  if (betweenRounds && night.opened < night.rules.quarters * night.rules.targets.length) {
    const next = night.rounds[night.opened];
    const here = night.players
      .filter(({ left, cardOnly }) => !left && !cardOnly)
      .map(({ id }) => id);
    insist('the next seating', checkSeats(next), here.sort());
    insist(
      'the next round',
      [next.bell, next.settled, ...new Set(next.tables.map(({ tally }) => tally.status))],
      [null, false, 'waiting'],
    );
  }
  return faults;
}
