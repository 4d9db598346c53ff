import { type SheetChange, sheetChanges } from '../../../nights/sheet-changes.dto.js';
import { Field, OptionalField, Shows, model } from '../../../platform/http/models.js';
import {
  flag,
  listOf,
  nullable,
  oneOf,
  uuid,
  whole,
  withExample,
} from '../../../platform/http/shapes.js';
import { type Warning, warnings } from '../../../platform/http/warnings.dto.js';
import { Retryable } from '../../../platform/idempotency/retries.js';
import { time } from '../../../platform/time/times.js';
import type { BellKind } from '../rules/events.js';
import { BELL_CAUSES, type RoundStatus, type Support } from '../rules/night.js';
import type { Seat, Seats } from '../rules/seats.js';
import {
  SEATS_IN_ORDER,
  Tally,
  keepMarks,
  nextSeating,
  roundChanges,
  roundStatus,
  seat,
  seats,
  tableNumber,
  version,
} from './tables.dto.js';

export const roundNumber = whole(1, 144);
export const seating = listOf(seats, { min: 1, max: 500 });

export class Ring extends Retryable {
  @Field(oneOf(['open', 'close'])) kind!: BellKind;

  @OptionalField(
    flag,
    'For an organiser or the host, with `open`: tables still out in the round before become `unreported`.',
  )
  force?: boolean;
}

export class Seating extends Retryable {
  @Field(seating, `The same people at as many tables. ${SEATS_IN_ORDER}`) tables!: Seats[];
  @OptionalField(keepMarks) keepMarks?: boolean;
}

class Bell implements Support {
  @Shows(oneOf(BELL_CAUSES)) cause!: Support['cause'];
  @Shows(nullable(tableNumber), 'Null for the timer, and for a ring by hand that no table made.')
  table!: number | null;
}

export class Round {
  @Shows(roundNumber) number!: number;
  @Shows(whole(1, 12)) quarter!: number;
  @Shows(whole(1, 6)) target!: number;
  @Shows(flag, 'No round follows this one.') last!: boolean;
  @Shows(roundStatus) status!: RoundStatus;
  @Shows(flag, 'Only an organiser can change it now.') locked!: boolean;
  @Shows(withExample(nullable(model(Bell)), null), 'The closing bell, as its oldest support.')
  bell!: Bell | null;
  @Shows(flag, 'A closing ring by hand or by the timer stands, and can be taken back.')
  rungByHand!: boolean;
  @Shows(
    withExample(nullable(time), null),
    'When the timer rings, or rang. Null if there is none, or its ring was taken back.',
  )
  closesAt!: string | null;
  @Shows(
    warnings,
    'While it is `seated`: where stationary players kept the rotation from its rules.',
  )
  warnings!: Warning[];
  @Shows(listOf(model(Tally))) tables!: Tally[];
  @Shows(version, 'Follow the live feed from here.') version!: number;
}

export class RungRound extends Round {
  @Shows(sheetChanges) changes!: SheetChange[];
}

export class ReseatedRound extends Round {
  @Shows(sheetChanges) changes!: SheetChange[];
  @Shows(roundChanges) roundChanges!: SheetChange[];
  @Shows(nextSeating) nextSeating!: Seats[] | null;
}

class Place {
  @Shows(tableNumber) table!: number;
  @Shows(seat) seat!: Seat;
}

export class PlayerSeat extends Place {
  @Shows(roundNumber) round!: number;
}

class SeatMove {
  @Shows(uuid) playerId!: string;
  @Shows(nullable(model(Place)), 'Null for a newcomer.') from!: Place | null;
  @Shows(model(Place)) to!: Place;
  @Shows(withExample(nullable(uuid), null), 'Her next partner; null for a ghost.') partnerId!:
    string | null;
}

export class RotationPlan {
  @Shows(withExample(roundNumber, 2), 'The next round.') round!: number;
  @Shows(seating) tables!: Seats[];
  @Shows(listOf(model(SeatMove)), 'One for each person, even if she stays.') moves!: SeatMove[];
  @Shows(warnings) warnings!: Warning[];
}
