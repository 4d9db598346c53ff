import { NIGHT, ROUND, TABLE } from './callers.js';

const MATCH = '/v1/matches/{match}';

const AT_HER_TABLE = [
  `POST ${ROUND}/bells`,
  `DELETE ${ROUND}/bells/{kind}`,
  `POST ${TABLE}/rolls`,
  `POST ${TABLE}/rolls/batch`,
  `POST ${TABLE}/turns`,
  `DELETE ${TABLE}/rolls/{number}`,
  `PUT ${TABLE}/tally`,
  `DELETE ${TABLE}/tally`,
  `PUT ${TABLE}/seats`,
  `PUT ${TABLE}/bell-confirmation`,
  `POST ${TABLE}/late-taps`,
  `GET ${NIGHT}/late-taps`,
];

const HER_CARD = `PUT ${NIGHT}/sheets/{player}`;

/** The routes that each duty opens to a member's own key, written down apart from the routes themselves. */
export const ROUTES_OF_DUTY = {
  table: AT_HER_TABLE,
  card: [HER_CARD],
  host: [
    ...AT_HER_TABLE,
    HER_CARD,
    `GET ${NIGHT}/attendance`,
    `PUT ${NIGHT}/rsvps/{player}`,
    `DELETE ${NIGHT}/rsvps/{player}`,
    `PUT ${NIGHT}/open-seats/{player}`,
    `POST ${NIGHT}/walk-ins`,
    `PUT ${NIGHT}/arrivals/{player}`,
    `DELETE ${NIGHT}/arrivals/{player}`,
    `POST ${NIGHT}/start`,
    `DELETE ${NIGHT}/start`,
    `POST ${NIGHT}/table-keys`,
    `GET ${NIGHT}/table-keys`,
    `PUT ${NIGHT}/players/{player}`,
    `DELETE ${NIGHT}/players/{player}`,
    `PUT ${ROUND}/seating`,
    `POST ${NIGHT}/late-taps/{number}/accept`,
    `DELETE ${NIGHT}/late-taps/{number}`,
    `PUT ${NIGHT}/sheets`,
    `DELETE ${NIGHT}/sheets/{player}`,
    `POST ${NIGHT}/finish`,

    `GET ${NIGHT}/payments`,
    `PUT ${NIGHT}/payments/{player}`,
    `DELETE ${NIGHT}/payments/{player}`,
    `PUT ${NIGHT}/prizes/{prize}/roll-off`,
    `DELETE ${NIGHT}/prizes/{prize}/roll-off`,
    `PUT ${NIGHT}/prizes/{prize}/draw`,
    `PUT ${NIGHT}/prizes/{prize}/winners`,
    `DELETE ${NIGHT}/prizes/{prize}/winners`,
    `PUT ${NIGHT}/payout`,
    `DELETE ${NIGHT}/payout`,

    `POST ${NIGHT}/matches`,
    `POST ${NIGHT}/round-robin`,
    `DELETE ${NIGHT}/round-robin`,
    `POST ${NIGHT}/knock-out`,
    `DELETE ${NIGHT}/knock-out`,
    `PUT ${NIGHT}/knock-out/withdrawals/{player}`,
    `DELETE ${NIGHT}/knock-out/withdrawals/{player}`,
    `PATCH ${MATCH}`,
    `POST ${MATCH}/keys`,
    `POST ${MATCH}/actions`,
    `DELETE ${MATCH}/actions/{number}`,
  ],
};
