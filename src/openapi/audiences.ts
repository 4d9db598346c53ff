import type { Role } from '../access/caller.js';
import type { CataloguedRoute } from './route-catalogue.js';

const AUDIENCES = ['Organisers', 'Frontends', 'Members'] as const;

/** The keys of scorepads, boards and leaderboards. */
const SCREENS: readonly Role[] = ['table', 'match', 'viewer', 'public'];

function audienceOf({ path, spec: { keys } }: CataloguedRoute): (typeof AUDIENCES)[number] {
  if (keys.some((role) => SCREENS.includes(role))) return 'Frontends';
  if (keys.includes('member') || keys.includes('join')) return 'Members';
  if (keys.includes('anyone') && path.startsWith('/v1/')) return 'Members';
  return keys.includes('scorekeeper') ? 'Frontends' : 'Organisers';
}

/** An operation's group in the document: whom it is for, and then what it is about. */
export function groupOf(route: CataloguedRoute): string {
  return `${audienceOf(route)}: ${route.tag}`;
}

/** Each kind of user's groups together, which is the order in which `/docs` shows them. */
export function groupsInOrder(routes: readonly CataloguedRoute[]): { name: string }[] {
  const names = AUDIENCES.flatMap((audience) =>
    routes.filter((route) => audienceOf(route) === audience).map(groupOf),
  );
  return [...new Set(names)].map((name) => ({ name }));
}
