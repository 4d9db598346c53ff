import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Problem } from '../platform/http/problem.js';
import type { Outcome, TASKS, Task } from './planner-thread.js';

type Tasks = typeof TASKS;

export type Planning = <Name extends keyof Tasks>(
  name: Name,
  ...given: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

/** Works out plans on a thread of its own: a costly rule takes most of a second, and cannot be paused. */
@Injectable()
export class Planner implements OnModuleDestroy {
  private readonly pool = new Piscina({
    // Found from the package's root, so that it is the same from src and from dist.
    filename: new URL('../../dist/schedules/planner-thread.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 60_000,
    recordTiming: false,
    niceIncrement: 10,
  });

  /**
   * For one request, and remembers its answers. A write plans once before its transaction and again
   * inside it, where the answer is at hand unless something has changed. So no connection waits on the thread.
   */
  begin(): Planning {
    const asked: { task: Task; outcome: Outcome }[] = [];
    return async (name, ...given) => {
      const task = structuredClone({ name, given }) as Task;
      const known = asked.find((each) => isDeepStrictEqual(each.task, task));
      const outcome = known?.outcome ?? ((await this.pool.run(task)) as Outcome);
      asked.push({ task, outcome });
      if ('result' in outcome) return outcome.result as never;
      throw new Problem(outcome.code, outcome.detail, outcome.members);
    };
  }

  onModuleDestroy(): Promise<void> {
    return this.pool.destroy();
  }
}
