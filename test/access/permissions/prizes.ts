import type { BunkoNight } from '../../support/bunko-night.js';
import { MEMBERS, NIGHT, ORGANISER } from '../callers.js';

export const whoMay = {
  [`GET ${NIGHT}/prizes`]: [...MEMBERS, 'viewer'],
  [`PUT ${NIGHT}/prizes/{prize}/roll-off`]: ORGANISER,
  [`DELETE ${NIGHT}/prizes/{prize}/roll-off`]: ORGANISER,
  [`PUT ${NIGHT}/prizes/{prize}/draw`]: ORGANISER,
};

export async function furnish({ api, path }: BunkoNight) {
  await api.patch(path, { prizes: [{ name: 'Most wins', by: 'most-wins', share: 1 }] });
  return { prize: 1 };
}
