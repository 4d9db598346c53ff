import { Injectable } from '@nestjs/common';
import type { ClubCaller } from '../../../access/caller.js';
import { throwDie } from '../../../platform/chance.js';
import { type Page, type PageQuery, mapPage, slicePage } from '../../../platform/http/paging.js';
import { invalid } from '../../../platform/http/problem.js';
import type { IdempotencyKey } from '../../../platform/idempotency/idempotency-key.js';
import { type Written, written } from '../../../platform/idempotency/retries.js';
import type { NightCommand, RollEntry as Entry, Thrown } from '../rules/commands.js';
import type { TableAddress } from './addresses.js';
import { BunkoNights, type Played, problemFor } from './bunko-nights.js';
import { showCorrection } from './changes.js';
import {
  type BatchAnswer,
  type Roll,
  type RollAnswer,
  type RollEntry,
  TurnAnswer,
  TurnEntry,
} from './rolls.dto.js';
import type { CorrectedTable } from './tables.dto.js';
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

  async postTurn(
    caller: ClubCaller,
    { night, ...at }: TableAddress,
    entry: TurnEntry,
  ): Promise<Written<TurnAnswer>> {
    const played = await this.play(caller, night, {
      type: 'ThrowRolls',
      ...at,
      rolls: [readEntry(entry, '')],
    });
    const turn = rollFinder(played, at)(entry);
    return written(played.recorded, { turn, ...showTableAnswer(played, at) });
  }

  async postBatch(
    caller: ClubCaller,
    { night, ...at }: TableAddress,
    entries: (RollEntry | TurnEntry)[],
    idempotencyKey?: IdempotencyKey,
  ): Promise<Written<BatchAnswer>> {
    if (idempotencyKey && entries.some(({ id }) => id === idempotencyKey.id))
      throw invalid('/id', 'Must differ from the ids of its rolls.');
    const command = {
      type: 'ThrowRolls',
      ...at,
      rolls: readEntries(entries),
      idempotencyKey,
    } as const;
    const played = await this.play(caller, night, command, { batch: true });
    return written(played.recorded, {
      rolls: entries.map(rollFinder(played, at)),
      ...showTableAnswer(played, at),
    });
  }

  async undo(
    caller: ClubCaller,
    { night, round, table }: TableAddress,
    number: number,
    dryRun?: boolean,
  ): Promise<CorrectedTable> {
    const command = { type: 'UndoRoll', round, table, number } as const;
    const played = await this.play(caller, night, command, { dryRun });
    return { ...showTableAnswer(played, command), ...showCorrection(played, round) };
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
    { batch = false, dryRun = false } = {},
  ): Promise<Played> {
    const played = await this.nights.tryToPlay(caller, night, command, dryRun);
    const { refusal } = played;
    if (!refusal) return played;
    const outOfStep = refusal.code === 'roll-out-of-sequence' || refusal.code === 'table-done';
    throw problemFor(
      refusal,
      batch,
      outOfStep ? { tally: showTableAnswer(played, command).tally } : {},
    );
  }
}

export function readEntries(entries: readonly (RollEntry | TurnEntry)[]): Entry[] {
  return entries.map((entry, index) => readEntry(entry, `/rolls/${index}`));
}

function readEntry(entry: RollEntry | TurnEntry, pointer: string): Entry {
  const { number, seat, beforeBell, confirmsBell, id, marks } = entry;
  if ('points' in entry) {
    const { points, bunkos = 0, bunkettes = 0, wipeout = false } = entry;
    return {
      number,
      thrown: { points, bunkos, bunkettes, wipeout },
      marks,
      seat,
      beforeBell,
      confirmsBell,
      id,
    };
  }

  const { dice, outcome, random } = entry;
  const forms: Thrown[] = [];
  if (dice) forms.push({ dice });
  if (outcome) forms.push({ outcome });
  if (random) forms.push({ dice: [throwDie(), throwDie(), throwDie()], random });
  const [thrown] = forms;
  if (!thrown || forms.length > 1)
    throw invalid(`${pointer}/dice`, 'Give exactly one of dice, outcome and random.');
  return { number, thrown, marks, seat, beforeBell, confirmsBell, id };
}

function rollFinder(
  played: Played,
  at: Omit<TableAddress, 'night'>,
): (entry: { number: number }) => Roll {
  const table = tableIn(writtenRound(played, at.round), at.table);
  return ({ number }) => {
    const roll = table.rolls[number - 1];
    if (!roll) throw new RangeError(`Roll ${number} was accepted, but is not at its table.`);
    return showRoll(played, table, roll);
  };
}
