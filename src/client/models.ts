import type { components } from './generated/api.js';

/** Every model of the OpenAPI document, by name. */
export type Models = components['schemas'];

export type Dice = NonNullable<Models['RollEntry']['dice']>;
export type Outcome = Models['OutcomeScoring']['outcome'];
export type Side = NonNullable<Models['Tally']['winner']>;
export type Seats = Models['Tally']['seats'];
