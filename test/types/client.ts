// Never run: `npm run check:types` fails if a slip here compiles, or if anything else does not.
import {
  type Client,
  type Models,
  Refused,
  StoredValue,
  everyItem,
  follow,
  retry,
  watchNight,
} from '../../src/client/index.js';

const watching = { signal: new AbortController().signal, onScene: () => undefined };

export async function eventsAreToldApartByType(client: Client, night: string, match: string) {
  for await (const event of follow(client, { night })) {
    if (event.type === 'RollThrown') event.data.points satisfies number;
    if (event.type === 'MatchEnded') event.data.winner satisfies 'a' | 'b';
    // @ts-expect-error A misspelt type.
    if (event.type === 'RolThrown') return;
  }
  for await (const event of follow(client, { match }))
    if (event.type === 'ActionTaken') event.data.position.skunk satisfies boolean;
  for await (const event of follow(client, { club: '' }))
    if (event.type === 'RsvpChanged') event.data.playerId satisfies string;
  for (const event of await everyItem(client.listNightEvents, { night })) {
    if (event.type === 'BellRung') event.data.kind satisfies 'open' | 'close';
    // @ts-expect-error A misspelt type.
    if (event.type === 'RolThrown') return;
  }
  await watchNight(client, night, {
    ...watching,
    // @ts-expect-error A misspelt type.
    onEvent: ({ type }) => type === 'RolThrown',
  });
  // @ts-expect-error A misspelt type.
  follow(client, { night }, { types: ['RolThrown'] });
}

export function webhooksAreToldApartByType(event: Models['WebhookEvent']) {
  if (event.type === 'BunkoThrown') return [event.clubId, event.data.playerId] satisfies string[];
  // @ts-expect-error A misspelt type.
  return event.type === 'BuncoThrown';
}

export function codesAreKnown({ code, problem }: Refused) {
  if (code === 'table-done') problem.tally?.nextRoll satisfies number | undefined;
  // @ts-expect-error A misspelt code.
  if (code === 'tabel-done') return;
  // @ts-expect-error A misspelt code.
  if (problem.code === 'tabel-done') return;
}

export function rulesFollowTheGame(night: Models['Night']) {
  if (night.game === 'tablero') return night.rules.stake satisfies number | undefined;
  if (night.game === 'bunko') night.rules.goal satisfies number | undefined;
  // @ts-expect-error Bunko has no stake.
  return night.game === 'bunko' && night.rules.stake;
}

export async function eventsAndBodiesNeedNoNarrowing(
  client: Client,
  night: string,
  thrown: Pick<Models['RollEntry'], 'dice' | 'outcome'>,
  season: Pick<Models['Season'], 'game' | 'rules' | 'name' | 'startsOn' | 'endsOn'>,
) {
  const seen = new StoredValue<Models['Event'][]>(undefined, 'seen', []);
  for await (const event of follow(client, { night })) {
    seen.write([event]);
    event.data.round satisfies unknown;
  }
  await watchNight(client, night, { ...watching, onEvent: (event: Models['Event']) => event.type });
  await retry(() => client.postRoll({ night, round: 1, table: 1 }, { number: 1, ...thrown }));
  await client.makeSeason({ club: '' }, season);
  const code: string = 'my-own';
  throw new Refused({ type: '', title: '', status: 409, code, detail: '' });
}
