import { Injectable } from '@nestjs/common';
import type { ClubCaller, ClubFacts } from '../access/caller.js';
import type { Game } from '../games/list.js';
import { Prisma } from '../platform/database/prisma.js';
import { UnitOfWork } from '../platform/event-store/unit-of-work.js';
import { Problem } from '../platform/http/problem.js';
import type { IdempotencyKey } from '../platform/idempotency/idempotency-key.js';
import { Retries } from '../platform/idempotency/retries.js';
import { Clock } from '../platform/time/clock.js';
import { Roster } from '../players/roster.js';
import type { PrizeRule } from '../seasons/seasons.dto.js';
import { peopleCalled } from '../standings/league.js';
import { Results } from '../standings/results.js';
import { type Award, awaitsDraw } from './awards.js';
import { payOut } from './pay-out.js';
import { type NightContest, PrizeBook } from './prize-book.js';
import type { Contender, Draw, Prizes, RollOff } from './prizes.dto.js';

interface Stakes extends NightContest {
  readonly buyIn: number;
  readonly currency: string;
  readonly final: boolean;
}

@Injectable()
export class PrizesService {
  constructor(
    private readonly clock: Clock,
    private readonly unitOfWork: UnitOfWork,
    private readonly prisma: Prisma,
    private readonly results: Results,
    private readonly retries: Retries,
    private readonly roster: Roster,
  ) {}

  async read(caller: ClubCaller, nightId: string): Promise<Prizes> {
    const stakes = await this.stakesOf(caller, nightId);
    const awards = (await PrizeBook.read(this.prisma, stakes)).awards();
    const drawIsDue = stakes.final && awards.some(awaitsDraw);
    return this.show(stakes, drawIsDue ? await this.drawAll(caller.club, stakes) : awards);
  }

  async recordRollOff(
    caller: ClubCaller,
    nightId: string,
    number: number,
    rollOff: RollOff,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    const winnerId = await this.roster.checkOne(caller.club, rollOff.winnerId);
    return this.rule(caller, nightId, idempotencyKey, (book) => {
      const award = book.award(number);
      const level = levelFor(award);
      if (!level.includes(winnerId)) throw notLevel(award, level);
      return book.record(award, { kind: 'roll-off', level, winnerId }, caller.keyId);
    });
  }

  withdrawRollOff(caller: ClubCaller, nightId: string, number: number): Promise<Prizes> {
    return this.rule(caller, nightId, undefined, (book) => book.dropRollOff(book.award(number)));
  }

  async recordDraw(
    caller: ClubCaller,
    nightId: string,
    number: number,
    draw: Draw,
    idempotencyKey?: IdempotencyKey,
  ): Promise<Prizes> {
    const winnerId = draw.winnerId && (await this.roster.checkOne(caller.club, draw.winnerId));
    return this.rule(caller, nightId, idempotencyKey, async (book) => {
      const award = book.award(number);
      checkDraw(award, winnerId);
      if (winnerId) {
        if (award.winnerIds.includes(winnerId)) return;
        await book.record(award, { kind: 'draw-by-hand', drawn: [winnerId] }, caller.keyId);
      } else if (awaitsDraw(award)) await book.draw(award, caller.keyId);
    });
  }

  private async rule(
    caller: ClubCaller,
    nightId: string,
    idempotencyKey: IdempotencyKey | undefined,
    write: (book: PrizeBook) => Promise<void>,
  ): Promise<Prizes> {
    const stakes = await this.stakesOf(caller, nightId);
    await this.retries.once(caller.club, idempotencyKey, async ({ transaction }) => {
      await write(await PrizeBook.lock(transaction, stakes));
    });
    return this.read(caller, nightId);
  }

  private drawAll(club: ClubFacts, stakes: Stakes): Promise<Award[]> {
    return this.unitOfWork.run(club, async ({ transaction }) => {
      const book = await PrizeBook.lock(transaction, stakes);
      await book.drawAll();
      return book.awards();
    });
  }

  private async stakesOf({ club }: ClubCaller, nightId: string): Promise<Stakes> {
    const { season, progress, ...night } = await this.prisma.night.findUniqueOrThrow({
      where: { id: nightId },
      include: { season: { include: { club: true } }, progress: { select: { status: true } } },
    });
    const results = await this.results.of(club, season.game as Game, [nightId]);
    return {
      nightId,
      now: this.clock.now(),
      buyIn: night.buyIn ?? season.buyIn,
      prizes: (night.prizes ?? season.prizes) as unknown as PrizeRule[],
      onePrizeEach: night.onePrizeEach ?? season.onePrizeEach,
      currency: season.club.currency,
      final: progress?.status === 'finished',
      results: results.get(nightId) ?? [],
      resolve: await this.roster.resolver(club),
    };
  }

  private async show(
    { buyIn, currency, final, results }: Stakes,
    awards: Award[],
  ): Promise<Prizes> {
    const { nameOf, byName } = peopleCalled(
      await this.roster.names(results.map(({ playerId }) => playerId)),
    );
    const named = <Who extends { playerId: string }>(people: readonly Who[]): (Who & Contender)[] =>
      people
        .map((who) => ({ ...who, name: nameOf(who.playerId) }))
        .sort((one, other) => byName(one.playerId, other.playerId));

    const pot = buyIn * results.length;
    const items = payOut(pot, awards).map((prize, index) => {
      const { name, by, share, amount, settledBy } = prize;
      const level = named(levelFor(prize).map((playerId) => ({ playerId })));
      const winners = named(prize.winners);
      return { number: index + 1, name, by, share, amount, winners, level, settledBy };
    });
    return { pot, buyIn, players: results.length, currency, final, items };
  }
}

function levelFor({ by, leaders }: Award): readonly string[] {
  return by !== 'draw' && leaders.length > 1 ? leaders : [];
}

function notLevel({ name }: Award, level: readonly string[]): Problem {
  return new Problem(
    'not-level',
    level.length === 0
      ? `Nobody is level for "${name}", so it needs no roll-off.`
      : `She is not one of the ${level.length} who are level for "${name}". Read the prizes again, and choose from its "level".`,
  );
}

function checkDraw({ name, by, leaders }: Award, winnerId?: string): void {
  if (by !== 'draw') {
    throw new Problem('not-a-draw', `"${name}" goes by ${by}. Settle a tie with a roll-off.`);
  }
  const who = 'It takes a result in this night and, under onePrizeEach, no earlier prize.';
  if (leaders.length === 0)
    throw new Problem('nobody-eligible', `Nobody is in the draw for "${name}". ${who}`);
  if (winnerId && !leaders.includes(winnerId))
    throw new Problem('not-level', `She is not in the draw for "${name}". ${who}`);
}
