import { Controller, Get } from '@nestjs/common';
import { Route } from '../access/route.js';
import { Batcher } from '../platform/database/batcher.js';
import { Database } from '../platform/database/database.js';
import { Shows, model } from '../platform/http/models.js';
import { unavailable } from '../platform/http/problem.js';
import { oneOf } from '../platform/http/shapes.js';

/** A load balancer would rather hear no than wait. */
const PATIENCE_MS = 5000;

// A read-only database refuses this every time. At most once a second it also writes: a row, to find
// a commit that hangs, and a new table, because a full disk still has room for a row in an old one.
const PROBE = `DO $$ BEGIN
  INSERT INTO health_probes (id, at)
  SELECT 1, now() WHERE NOT EXISTS (
    SELECT FROM health_probes WHERE at BETWEEN now() - interval '1 second' AND now())
  ON CONFLICT (id) DO UPDATE SET at = EXCLUDED.at;
  IF FOUND AND has_database_privilege(current_database(), 'TEMPORARY') THEN
    CREATE TEMPORARY TABLE health_room ON COMMIT DROP AS SELECT generate_series(1, 1000);
  END IF;
END $$`;

class Health {
  @Shows(oneOf(['ok'])) status!: 'ok';
}

@Controller()
export class HealthController {
  /** Anyone may ask, without a limit, so all who ask at once share one query. */
  private readonly probes = new Batcher(async (askers: null[]) => {
    await this.database.pool.query(PROBE);
    return askers;
  }, Infinity);

  constructor(private readonly database: Database) {}

  @Get('health')
  @Route({
    summary: 'Whether the server answers and its database takes writes',
    keys: ['anyone'],
    answer: model(Health),
  })
  async checkHealth(): Promise<Health> {
    let timer: NodeJS.Timeout | undefined;
    try {
      await new Promise((resolve, reject) => {
        timer = setTimeout(reject, PATIENCE_MS);
        this.probes.ask(null).then(resolve, reject);
      });
      return { status: 'ok' };
    } catch {
      throw unavailable('The database is not answering, or takes no writes.');
    } finally {
      clearTimeout(timer);
    }
  }
}
