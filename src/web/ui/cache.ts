import { type Query, QueryClient, useQueries } from '@tanstack/preact-query';
import { useRef } from 'preact/hooks';
import { type Client, Unanswered, everyItem } from '../../client/index.js';

/** Something that a screen reads. Those with the same `name` and `of` share one answer. */
export interface Reading<Value> {
  readonly name: string;
  /** All that the answer depends on, as JSON. */
  readonly of: object;
  readonly load: () => Promise<Value>;
}

export interface Read<Value> {
  /** The last that came. It stays while the next is on its way, and if that fails. */
  readonly value?: Value;
  readonly error?: Error;
  /** Reads again. After a write, waiting for it keeps the button busy until the screen shows the result. */
  readonly refresh: () => Promise<void>;
}

type ReadName = Extract<keyof Client, `read${string}` | `list${string}`>;
type ParametersOf<Name extends ReadName> = Parameters<Client[Name]>[0];
type AnswerOf<Name extends ReadName> = Awaited<ReturnType<Client[Name]>>;
type ItemsOf<Name extends ReadName> = AnswerOf<Name> extends { items: infer Items } ? Items : never;

const RETRY_MS = 2000;

// A hall's wifi can reach the server while the browser says that it is offline.
const cache = new QueryClient({
  defaultOptions: { queries: { networkMode: 'always', retry: false, refetchOnReconnect: true } },
});
cache.mount();

/** The answer of one route. */
export function read<Name extends ReadName>(
  client: Client,
  name: Name,
  parameters: ParametersOf<Name>,
): Reading<AnswerOf<Name>> {
  const method = client[name] as (parameters: object) => Promise<AnswerOf<Name>>;
  return { name, of: { ...parameters, as: client.connection.key }, load: () => method(parameters) };
}

/** Every item of a list, through all its pages. */
export function readAll<Name extends ReadName>(
  client: Client,
  name: Name,
  parameters: ParametersOf<Name>,
): Reading<ItemsOf<Name>> {
  const list = client[name] as Parameters<typeof everyItem>[0];
  const given: object = parameters;
  return {
    name,
    of: { ...parameters, as: client.connection.key, allPages: true },
    load: () => everyItem(list, given) as Promise<ItemsOf<Name>>,
  };
}

/**
 * Reads when the screen opens or comes back into view, when a feed makes the answer stale, again
 * while no answer comes, and every `everyMs` if given.
 */
export function useRead<Value>(reading: Reading<Value>, everyMs?: number): Read<Value> {
  const { value, ...rest } = useReads([reading], everyMs);
  return { ...rest, value: value?.[0] };
}

/** The same for several. There is a value once all have come. */
export function useReads<Values extends unknown[]>(
  readings: readonly [...{ [At in keyof Values]: Reading<Values[At]> }],
  everyMs?: number,
): Read<Values> {
  const queries = readings.map(({ name, of, load }: Reading<unknown>) => ({
    queryKey: [name, of],
    queryFn: load,
    refetchInterval: ({ state: { error } }: Query) =>
      error ? error instanceof Unanswered && RETRY_MS : (everyMs ?? false),
  }));
  const results = useQueries({ queries }, cache);
  const shown = useRef<Omit<Read<Values>, 'refresh'>>({});

  // A form takes its starting values once, so a screen does not open on an answer from before.
  const settled = results.filter((each) => each.isFetchedAfterMount && !each.isPending);
  const error = settled.find((each) => each.error)?.error ?? undefined;
  if (settled.length === results.length && settled.every(({ data }) => data !== undefined))
    shown.current = { value: results.map(({ data }) => data) as Values, error };
  else if (error) shown.current = { ...shown.current, error };

  const refresh = async (): Promise<void> => {
    await Promise.all(queries.map(({ queryKey }) => cache.refetchQueries({ queryKey })));
  };
  return { ...shown.current, refresh };
}

/** Shows what a write answered, without waiting for the next reading. */
export function update<Value>(
  { name, of }: Reading<Value>,
  change: (value: Value | undefined) => Value | undefined,
): void {
  cache.setQueryData<Value>([name, of], change);
}

/** Reads again those on the screen that are stale, and ends when the server has answered. */
export async function readAgain(
  isStale: (name: string, of: Partial<Record<string, unknown>>) => boolean,
): Promise<void> {
  const stale = cache.getQueryCache().findAll({
    type: 'active',
    predicate: ({ queryKey }) => isStale(...(queryKey as Parameters<typeof isStale>)),
  });
  const again = async (query: Query): Promise<void> => {
    const { queryKey, state } = query;
    const join = (): Promise<void> =>
      cache.refetchQueries({ queryKey, exact: true }, { cancelRefetch: false });
    // One that is on its way may be too old. Cancelling it would starve a slow link in a busy hall.
    if (state.fetchStatus === 'fetching') await join();
    await join();
    // `refetchInterval` keeps trying.
    while (query.isActive() && query.state.error instanceof Unanswered)
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  };
  await Promise.all(stale.map(again));
}
