import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { throwDie } from '../../../platform/chance.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../../../platform/http/paging.js';
import { invalid, refused } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import type { NightCommand, RollEntry as Entry, Thrown } from '../rules/commands.js';
import type { TableAddress } from './addresses.js';
import { BunkoNights, type Played } from './bunko-nights.js';
import type { BatchAnswer, Roll, RollAnswer, RollEntry } from './rolls.dto.js';
import type { TableAnswer } from './tables.dto.js';
import { roundIn, showRoll, showTableAnswer, tableIn, writtenRound } from './views.js';

@Injectable()
export class RollsService {
  constructor(private readonly nights: BunkoNights) {}

  async post(
    caller: ClubCaller,
    { night, ...at }: TableAddress,
    entry: RollEntry,
  ): Promise<Written<RollAnswer>> {
    const played = await this.play(caller, night, {
      type: 'ThrowRolls',
      ...at,
      rolls: [readEntry(entry, '')],
    });
    const roll = rollFinder(played, at)(entry);
    return written(played.recorded, { roll, ...showTableAnswer(played, at) });
  }

  async postBatch(
    caller: ClubCaller,
    { night, ...at }: TableAddress,
    entries: RollEntry[],
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<BatchAnswer>> {
    if (idempotencyKey && entries.some(({ id }) => id === idempotencyKey.id))
      throw invalid('/id', 'Must differ from the ids of its rolls.');
    const rolls = entries.map((entry, index) => readEntry(entry, `/rolls/${index}`));
    const played = await this.play(caller, night, {
      type: 'ThrowRolls',
      ...at,
      rolls,
      idempotencyKey,
    });
    return written(played.recorded, {
      rolls: entries.map(rollFinder(played, at)),
      ...showTableAnswer(played, at),
    });
  }

  async undo(
    caller: ClubCaller,
    { night, round, table }: TableAddress,
    number: number,
  ): Promise<TableAnswer> {
    const command = { type: 'UndoRoll', round, table, number } as const;
    return showTableAnswer(await this.play(caller, night, command), command);
  }

  async list(caller: ClubCaller, at: TableAddress, query: PageQuery): Promise<Page<Roll>> {
    const view = await this.nights.read(caller, at.night);
    const table = tableIn(roundIn(view, at.round), at.table);
    return mapPage(slicePage(table.rolls, query), (roll) => showRoll(view, table, roll));
  }

  /** A phone that is out of step gets the tally with its refusal, so that it can catch up. */
  private async play(
    caller: ClubCaller,
    night: string,
    command: NightCommand<'ThrowRolls' | 'UndoRoll'>,
  ): Promise<Played> {
    const played = await this.nights.tryToPlay(caller, night, command);
    const { refusal } = played;
    if (!refusal) return played;
    const outOfStep = refusal.code === 'roll-out-of-sequence' || refusal.code === 'table-done';
    throw refused(refusal, outOfStep ? { tally: showTableAnswer(played, command).tally } : {});
  }
}

function readEntry(
  { number, seat, beforeBell, id, dice, outcome, random }: RollEntry,
  pointer: string,
): Entry {
  const forms: Thrown[] = [];
  if (dice) forms.push({ dice });
  if (outcome) forms.push({ outcome });
  if (random) forms.push({ dice: [throwDie(), throwDie(), throwDie()], random });
  const [thrown] = forms;
  if (!thrown || forms.length > 1)
    throw invalid(`${pointer}/dice`, 'Give exactly one of dice, outcome and random.');
  return { number, thrown, seat, beforeBell, id };
}

function rollFinder(played: Played, at: Omit<TableAddress, 'night'>): (entry: RollEntry) => Roll {
  const table = tableIn(writtenRound(played, at.round), at.table);
  return ({ number }) => {
    const roll = table.rolls[number - 1];
    if (!roll) throw new RangeError(`Roll ${number} was accepted, but is not at its table.`);
    return showRoll(played, table, roll);
  };
}
