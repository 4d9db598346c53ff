import type { BunkoNight } from '../../support/bunko-night.js';
import { FOR_HERSELF, MEMBERS, NIGHT, ORGANISER } from '../callers.js';

export const whoMay = {
  [`GET ${NIGHT}/prizes`]: [...MEMBERS, 'viewer'],
  [`PUT ${NIGHT}/prizes/{prize}/roll-off`]: ORGANISER,
  [`DELETE ${NIGHT}/prizes/{prize}/roll-off`]: ORGANISER,
  [`PUT ${NIGHT}/prizes/{prize}/draw`]: ORGANISER,
  [`PUT ${NIGHT}/prizes/{prize}/winners`]: ORGANISER,
  [`DELETE ${NIGHT}/prizes/{prize}/winners`]: ORGANISER,
  [`PUT ${NIGHT}/payout`]: ORGANISER,
  [`DELETE ${NIGHT}/payout`]: ORGANISER,
  'POST /v1/clubs/{club}/prize-preview': ORGANISER,
  'GET /v1/seasons/{season}/accounts': FOR_HERSELF,
  'GET /v1/seasons/{season}/accounts.csv': ORGANISER,
  'GET /v1/seasons/{season}/accounts.xlsx': ORGANISER,
  'GET /v1/seasons/{season}/kitty-entries': ORGANISER,
  'POST /v1/seasons/{season}/kitty-entries': ORGANISER,
  'DELETE /v1/kitty-entries/{entry}': ORGANISER,
  'GET /v1/seasons/{season}/unpaid-nights': ORGANISER,
  'POST /v1/seasons/{season}/apply-terms': ORGANISER,
};

export async function furnish({ api, path, seasonId }: BunkoNight) {
  await api.patch(path, { prizes: [{ name: 'Most wins', by: 'most-wins', share: 1 }] });
  const entry = await api.post(`/v1/seasons/${seasonId}/kitty-entries`, {
    amount: 100,
    note: 'Float',
  });
  return { prize: 1, entry: entry.id };
}
