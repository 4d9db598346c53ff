import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { Prisma } from '../../../platform/database/prisma.js';
import { MayShow, Shows, model } from '../../../platform/http/models.js';
import {
  displayName,
  listOf,
  nullable,
  objectOf,
  prose,
  uuid,
} from '../../../platform/http/shapes.js';
import { Roster } from '../../../players/roster.js';
import { moneyTermsOf } from '../../../seasons/money-terms.js';
import { markKey } from '../../figures.dto.js';
import { holdersOf, travellingMarks } from '../rules/moments.js';
import { BunkoNights } from './bunko-nights.js';

class TravellingDie {
  @Shows(prose('last-bunko'), "The prize's kind.") by!: string;
  @MayShow(markKey, 'With `last-mark`.') mark?: string;
  @Shows(
    listOf(objectOf({ playerId: uuid, name: nullable(displayName) })),
    'Nobody yet, one, or several whom a paper tally leaves level.',
  )
  holders!: { playerId: string; name: string | null }[];
}

export class TravellingDice {
  @Shows(listOf(model(TravellingDie)), 'In the order of the prizes.') dice!: TravellingDie[];
}

@Injectable()
export class TravellingDiceService {
  constructor(
    private readonly nights: BunkoNights,
    private readonly prisma: Prisma,
    private readonly roster: Roster,
  ) {}

  /** It says nothing more of the prizes, which a table's key and the public may not read. */
  async read(caller: ClubCaller, id: string): Promise<TravellingDice> {
    const row = await this.prisma.night.findUniqueOrThrow({
      where: { id },
      include: { season: true },
    });
    const { night, resolve } = await this.nights.read(caller, id);
    const prizes = moneyTermsOf(row.season, row).prizes.filter(
      (prize) => travellingMarks(prize).length > 0,
    );
    const kinds = new Map(prizes.map(({ by, mark }) => [`${by} ${mark ?? ''}`, { by, mark }]));
    const dice = [...kinds.values()].map((kind) => ({
      kind,
      ids: holdersOf(night, travellingMarks(kind)).map(resolve),
    }));
    const nameOf = await this.roster.names(dice.flatMap(({ ids }) => ids));
    return {
      dice: dice.map(({ kind, ids }) => ({
        ...kind,
        holders: ids.map((playerId) => ({ playerId, name: nameOf(playerId) })),
      })),
    };
  }
}
