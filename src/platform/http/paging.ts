import { OptionalField } from './models.js';
import { invalid } from './problem.js';
import {
  type Shape,
  inQuery,
  listOf,
  nullable,
  objectOf,
  text,
  uuid,
  whole,
  withExample,
} from './shapes.js';

const DEFAULT_LIMIT = 100;

export class PageQuery {
  @OptionalField(
    withExample(inQuery(whole(1, 1000)), DEFAULT_LIMIT),
    'How many items at most; 100 by default.',
  )
  limit: number = DEFAULT_LIMIT;

  @OptionalField(text(200, '100'), 'The `nextCursor` of the page before.')
  cursor?: string;
}

export interface Page<Item> {
  readonly items: Item[];
  readonly nextCursor: string | null;
}

export const nextCursor = withExample(nullable(text(200)), null);

export function pageOf<Item>(item: Shape<Item>): Shape<Page<Item>> {
  return objectOf({ items: listOf(item), nextCursor });
}

export function badCursor(): Error {
  return invalid('/cursor', 'Must be the nextCursor of the page before.');
}

/** The cursor of a list that is paged by position. */
export function positionOf({ cursor }: PageQuery): number | undefined {
  if (cursor === undefined) return undefined;
  if (!/^\d{1,9}$/.test(cursor)) throw badCursor();
  return Number(cursor);
}

/** A page of a list that is already in memory. */
export function slicePage<Item>(all: readonly Item[], query: PageQuery): Page<Item> {
  const start = positionOf(query) ?? 0;
  const end = start + query.limit;
  return { items: all.slice(start, end), nextCursor: end < all.length ? String(end) : null };
}

interface Window {
  take: number;
  cursor?: { id: string };
}

/**
 * A page of rows from Prisma. `find` must order them fully, with the id last.
 * The cursor is the first row of the next page, so rows added meanwhile shift nothing.
 */
export async function findPage<Row extends { id: string }>(
  { limit, cursor }: PageQuery,
  find: (window: Window) => Promise<Row[]>,
): Promise<Page<Row>> {
  if (cursor !== undefined && uuid.faults(cursor).length > 0) throw badCursor();
  const rows = await find({
    take: limit + 1,
    ...(cursor === undefined ? {} : { cursor: { id: cursor } }),
  });
  return { items: rows.slice(0, limit), nextCursor: rows[limit]?.id ?? null };
}

export function mapPage<From, To>(page: Page<From>, show: (item: From) => To): Page<To> {
  return { items: page.items.map(show), nextCursor: page.nextCursor };
}
