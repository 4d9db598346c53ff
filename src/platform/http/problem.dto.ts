import { MayShow, Shows, model } from './models.js';
import { anyObject, count, listOf, prose, whole } from './shapes.js';

class FieldError {
  @Shows(
    prose('/dice/2'),
    'A JSON Pointer into the body, or a slash and the name of a query parameter.',
  )
  pointer!: string;

  @Shows(prose('Must be a whole number from 1 to 6.'))
  detail!: string;
}

export class ProblemDocument {
  @Shows(prose('urn:headtable:problem:not-found')) type!: string;
  @Shows(prose('There is no such thing in this club')) title!: string;
  @Shows(whole(400, 599)) status!: number;
  @Shows(prose('not-found'), 'Stable: this is what a program should test.') code!: string;
  @Shows(prose('There is no such night.'), 'Tells a person what to do.') detail!: string;
  @MayShow(listOf(model(FieldError)), 'With `invalid-request`.') errors?: FieldError[];

  @MayShow(count, 'With `version-ahead`: the version that the log ends at.') version?: number;

  @MayShow(anyObject, 'With `roll-out-of-sequence` and `table-done`: the Tally as it stands.')
  tally?: object;

  @MayShow(anyObject, 'With `action-out-of-sequence`: the Match as it stands.')
  match?: object;
}
