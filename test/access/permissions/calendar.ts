import type { BunkoNight } from '../../support/bunko-night.js';
import { AT_THE_DOOR, FOR_HERSELF, MEMBERS, NIGHT, ORGANISER } from '../callers.js';

export const whoMay = {
  'POST /v1/seasons/{season}/schedules': ORGANISER,
  'GET /v1/seasons/{season}/schedules': MEMBERS,
  'GET /v1/schedules/{schedule}': MEMBERS,
  'PATCH /v1/schedules/{schedule}': ORGANISER,
  'GET /v1/clubs/{club}/calendar.ics': [...MEMBERS, 'calendar'],
  'POST /v1/seasons/{season}/next': ORGANISER,
  'DELETE /v1/seasons/{season}': ORGANISER,
  'GET /v1/clubs/{club}/attention': ORGANISER,
  [`POST ${NIGHT}/host-swap`]: ORGANISER,
  'POST /v1/players/{player}/calendar-keys': FOR_HERSELF,
  'GET /v1/players/{player}/duties': MEMBERS,
  'GET /v1/players/{player}/plans': MEMBERS,

  [`GET ${NIGHT}/open-seats`]: MEMBERS,
  [`PUT ${NIGHT}/open-seats/{player}`]: FOR_HERSELF,
  [`GET ${NIGHT}/arrivals`]: [...MEMBERS, 'door'],
  [`PUT ${NIGHT}/arrivals/{player}`]: AT_THE_DOOR,
  [`DELETE ${NIGHT}/arrivals/{player}`]: AT_THE_DOOR,
  [`POST ${NIGHT}/walk-ins`]: AT_THE_DOOR,
  [`GET ${NIGHT}/attendance`]: [...MEMBERS, 'door'],
  [`GET ${NIGHT}/rsvps`]: MEMBERS,
  [`GET ${NIGHT}/rsvps/{player}`]: MEMBERS,
  [`PUT ${NIGHT}/rsvps/{player}`]: [...ORGANISER, 'member'],
  [`DELETE ${NIGHT}/rsvps/{player}`]: [...ORGANISER, 'member'],
  [`GET ${NIGHT}/payments`]: AT_THE_DOOR,
  [`PUT ${NIGHT}/payments/{player}`]: AT_THE_DOOR,
  [`DELETE ${NIGHT}/payments/{player}`]: AT_THE_DOOR,
};

export async function furnish({ api, seasonId }: BunkoNight) {
  const { id } = await api.post(`/v1/seasons/${seasonId}/schedules`, {
    firstAt: '2027-02-09T19:00',
    rrule: 'FREQ=MONTHLY;COUNT=1',
  });
  return { schedule: id };
}
