import {
  AT_THE_DOOR,
  AT_THE_TABLE,
  IN_THE_ROOM,
  NIGHT,
  ORGANISER,
  ROUND,
  TABLE,
} from '../callers.js';

export const whoMay = {
  [`POST ${NIGHT}/start`]: ORGANISER,
  [`DELETE ${NIGHT}/start`]: ORGANISER,
  [`POST ${NIGHT}/table-keys`]: ORGANISER,
  [`GET ${NIGHT}/table-keys`]: ORGANISER,
  [`PUT ${NIGHT}/players/{player}`]: AT_THE_DOOR,
  [`DELETE ${NIGHT}/players/{player}`]: ORGANISER,
  [`GET ${NIGHT}/seats/{player}`]: IN_THE_ROOM,
  [`GET ${NIGHT}/words`]: IN_THE_ROOM,
  [`GET ${NIGHT}/travelling-dice`]: IN_THE_ROOM,
  [`GET ${NIGHT}/sheets`]: IN_THE_ROOM,
  [`GET ${NIGHT}/sheets/{player}`]: IN_THE_ROOM,
  [`PUT ${NIGHT}/sheets`]: AT_THE_DOOR,
  [`PUT ${NIGHT}/sheets/{player}`]: AT_THE_DOOR,
  [`DELETE ${NIGHT}/sheets/{player}`]: ORGANISER,

  [`GET ${NIGHT}/late-taps`]: AT_THE_TABLE,
  [`POST ${NIGHT}/late-taps/{number}/accept`]: ORGANISER,
  [`DELETE ${NIGHT}/late-taps/{number}`]: ORGANISER,

  [`GET ${NIGHT}/rounds`]: IN_THE_ROOM,
  [`GET ${ROUND}`]: IN_THE_ROOM,
  [`GET ${ROUND}/scoring`]: IN_THE_ROOM,
  [`POST ${ROUND}/bells`]: AT_THE_TABLE,
  [`DELETE ${ROUND}/bells/{kind}`]: AT_THE_TABLE,
  [`GET ${ROUND}/rotation`]: IN_THE_ROOM,
  [`PUT ${ROUND}/seating`]: ORGANISER,

  [`GET ${TABLE}`]: IN_THE_ROOM,
  [`POST ${TABLE}/rolls`]: AT_THE_TABLE,
  [`POST ${TABLE}/rolls/batch`]: AT_THE_TABLE,
  [`POST ${TABLE}/turns`]: AT_THE_TABLE,
  [`POST ${TABLE}/late-taps`]: AT_THE_TABLE,
  [`GET ${TABLE}/rolls`]: IN_THE_ROOM,
  [`DELETE ${TABLE}/rolls/{number}`]: AT_THE_TABLE,
  [`PUT ${TABLE}/tally`]: AT_THE_TABLE,
  [`DELETE ${TABLE}/tally`]: AT_THE_TABLE,
  [`PUT ${TABLE}/seats`]: AT_THE_TABLE,
  [`PUT ${TABLE}/bell-confirmation`]: AT_THE_TABLE,
};

/** With something entered, `DELETE …/start` cannot empty the night for the routes that follow. */
export async function furnish(night) {
  await night.api.post(`${night.tablePath()}/late-taps`, {
    rolls: [{ number: 1, outcome: 'one' }],
  });
  return {};
}
