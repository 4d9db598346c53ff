import type { Settings } from '../platform/settings.js';
import { ZONE_RULES_VERSION } from '../platform/time/times.js';
import { type Server, startServer } from '../server.js';

/** Starts the server, says where it is, and stops it cleanly on a signal. */
export async function serve(settings: Settings): Promise<Server> {
  const server = await startServer(settings);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.stop());
  // Losing whatever reads the log is no reason to stop serving.
  process.stderr.on('error', () => undefined);

  if (server.newAdminKey !== null) {
    console.log(`Admin key (shown only this once, so keep it): ${server.newAdminKey}`);
  }
  console.log(
    [
      `Headtable is serving at ${server.url}`,
      `  API       ${server.url}/v1`,
      `  API docs  ${server.url}/docs`,
      `  Desk      ${server.url}/desk`,
      `Time zone rules are of ${ZONE_RULES_VERSION}, from Node ${process.versions.node}.`,
    ].join('\n'),
  );
  return server;
}
