import { Controller, Get } from '@nestjs/common';
import { Route } from '../access/route.js';
import { Batcher } from '../platform/database/batcher.js';
import { Database } from '../platform/database/database.js';
import { Shows, model } from '../platform/http/models.js';
import { unavailable } from '../platform/http/problem.js';
import { oneOf } from '../platform/http/shapes.js';

/** A load balancer would rather hear no than wait. */
const PATIENCE_MS = 5000;

class Health {
  @Shows(oneOf(['ok'])) status!: 'ok';
}

@Controller()
export class HealthController {
  /** Anyone may ask, without a limit, so all who ask at once share one query. */
  private readonly probes = new Batcher(async (askers: null[]) => {
    await this.database.pool.query('SELECT 1');
    return askers;
  }, Infinity);

  constructor(private readonly database: Database) {}

  @Get('health')
  @Route({
    summary: 'Whether the server and its database answer',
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
      throw unavailable('The database is not answering.');
    } finally {
      clearTimeout(timer);
    }
  }
}
