/** Titles by code. Programs depend on the codes, so none is ever renamed. */
export const TABLERO_REFUSALS = {
  'action-out-of-sequence': 'The action is not the next one',
  'already-paired': 'The fixture has its match already',
  'not-in-plan': "The night's plan does not have that player or fixture",
  'already-planned': 'The night already has another plan',
  'too-many-actions': 'The match has reached the limit of actions',
  'illegal-action': 'The rules do not allow the action',
  'not-last-action': 'Only the last standing action can be undone',
};

declare module '../../../platform/decider.js' {
  interface RefusalCodes {
    tablero: keyof typeof TABLERO_REFUSALS;
  }
}
