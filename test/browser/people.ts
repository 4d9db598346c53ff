import type { TestClub } from '../support/club.js';

export const NAMES = [
  'Dolores Vega',
  'Ines Baptista',
  'June Okafor',
  'Marge Lindqvist',
  'Pearl Nakamura',
  'Rita Kowalski',
  'Bev Thompson',
  'Connie Ruiz',
  'Hazel Wright',
  'Lois Adeyemi',
  'Nan Fitzgerald',
  'Opal Chen',
];

export const AWKWARD_NAMES = [
  '<img src=x onerror=alert(1)>',
  'María de los Ángeles Fernández-Villaverde y Montenegro de la Santísima Trinidad',
  'W'.repeat(100),
];

export async function addNamed(club: TestClub, names: string[]) {
  const ids: string[] = [];
  for (const name of names) ids.push(await club.addPlayer({ name }));
  return ids;
}
