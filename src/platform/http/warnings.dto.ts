import { Shows, model } from './models.js';
import { listOf, prose, withExample } from './shapes.js';

/** Says that a write was allowed, but looks like a slip. */
export class Warning {
  @Shows(prose('short-rounds'), 'Stable: this is what a program should test.') code!: string;
  @Shows(prose('Rounds will often end early.'), 'Tells a person what to check.') detail!: string;
}

export const warnings = withExample(listOf(model(Warning)), []);
