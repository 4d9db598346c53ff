import { Shows, model } from '../platform/http/models.js';
import {
  count,
  described,
  listOf,
  nullable,
  prose,
  uuid,
  withExample,
} from '../platform/http/shapes.js';

export class SheetChange {
  @Shows(uuid) playerId!: string;
  @Shows(prose('bunkos'), 'The name of a field of her sheet.') figure!: string;
  @Shows(nullable(count), 'Null if it was not known, and 0 if she had no sheet.') from!:
    number | null;
  @Shows(nullable(count)) to!: number | null;
}

export const sheetChanges = described(
  withExample(listOf(model(SheetChange)), []),
  "What this request changed on the night's score sheets. A repeat changes nothing.",
);
