import { FOR_HERSELF, NIGHT, ORGANISER } from '../callers.js';

export const whoMay = {
  'POST /v1/players/{player}/invitation': ORGANISER,
  'POST /v1/clubs/{club}/invitations': ORGANISER,
  [`POST ${NIGHT}/reminders`]: ORGANISER,
  [`GET ${NIGHT}/messages`]: ORGANISER,
  'GET /v1/clubs/{club}/mail': ORGANISER,
  'GET /v1/clubs/{club}/mail/summary': ORGANISER,
  'POST /v1/clubs/{club}/mail/retry': ORGANISER,
  'GET /v1/players/{player}/mail-choices': FOR_HERSELF,
  'PUT /v1/players/{player}/mail-choices': FOR_HERSELF,
};
