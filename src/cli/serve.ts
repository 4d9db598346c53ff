import { renderUnicodeCompact } from 'uqr';
import { Addresses } from '../platform/http/addresses.js';
import type { Settings } from '../platform/settings.js';
import { ZONE_RULES_VERSION } from '../platform/time/times.js';
import { type Server, startServer } from '../server.js';

/** Starts the server, says where it is, and stops it cleanly on a signal. */
export async function serve(settings: Settings): Promise<Server> {
  const server = await startServer(settings);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.stop());
  // Losing whatever reads the log is no reason to stop serving.
  process.stderr.on('error', () => undefined);

  const { publicUrl } = settings;
  const shared = publicUrl === null ? server.app.get(Addresses).onNetwork() : [publicUrl];
  console.log(welcome(server, shared).join('\n'));
  return server;
}

/** `shared` are the addresses for other devices, likeliest first. */
export function welcome(
  { url, newAdminKey }: Pick<Server, 'url' | 'newAdminKey'>,
  shared: readonly string[],
): string[] {
  const [best] = shared;
  const start = newAdminKey === null ? '/' : `/desk#key=${newAdminKey}`;
  const forPhones =
    best === undefined
      ? ['Phones cannot reach it. For those on this network, start it with HOST=0.0.0.0.']
      : [
          `Phones reach it at ${shared.join(' or ')}`,
          renderUnicodeCompact(best + start, { border: 2 }),
        ];
  const firstStart = [
    `Admin key (shown only this once, so keep it): ${newAdminKey ?? ''}`,
    `To make your club, open ${best ?? url}${start}${best ? ' or scan the code above' : ''}`,
  ];
  return [
    `Headtable is serving at ${url}`,
    `  API       ${url}/v1`,
    `  API docs  ${url}/docs`,
    `  Desk      ${url}/desk`,
    `Time zone rules are of ${ZONE_RULES_VERSION}, from Node ${process.versions.node}.`,
    ...forPhones,
    ...(newAdminKey === null ? [] : firstStart),
  ];
}
