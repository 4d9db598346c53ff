import { Controller, Get } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Shows, model } from './models.js';
import { Problem } from './problem.js';
import { Route } from './route.js';
import { oneOf } from './shapes.js';

class Health {
  @Shows(oneOf(['ok'])) status!: 'ok';
}

@Controller()
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get('health')
  @Route({
    summary: 'Whether the server and its database answer',
    keys: ['anyone'],
    answer: model(Health),
  })
  async checkHealth(): Promise<Health> {
    await this.database.pool.query('SELECT 1').catch(() => {
      throw new Problem('unavailable', 'The database is not answering.');
    });
    return { status: 'ok' };
  }
}
