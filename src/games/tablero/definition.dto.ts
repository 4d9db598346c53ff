import { MayShow, OptionalField } from '../../platform/http/models.js';
import { count, flag, nullable, whole, withExample } from '../../platform/http/shapes.js';
import type { TableroRules } from './rules/rules.js';

export class TableroHouseRules implements Partial<TableroRules> {
  @OptionalField(withExample(whole(4, 200), 16), 'Glassfuls for each side.') stake?: number;
  @OptionalField(flag, 'The maker of a line drinks at least half. Forbids `muggins`.')
  tournament?: boolean;
  @OptionalField(flag, "The opponent may take a Queen's toast that the roller forgot.")
  muggins?: boolean;
}

export class TableroFigures {
  @MayShow(count, 'Tablero.') matches?: number;
  @MayShow(count, 'Tablero: her wins that were skunks.') skunks?: number;
  @MayShow(count, 'Tablero: the lines that she made.') lines?: number;
  @MayShow(
    nullable(count),
    "Tablero, in the table of a knock-out's night: the last round that she got to, and for the winner one more. Null if she was not in it.",
  )
  reached?: number | null;
  @MayShow(
    count,
    'Tablero, in the same table once third place is played for: 1 for its winner, else 0.',
  )
  wonThird?: number;
}
