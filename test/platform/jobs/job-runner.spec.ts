import { expect, jest, test } from '@jest/globals';
import { Discovery } from '../../../src/platform/discovery.js';
import { UnitOfWork } from '../../../src/platform/event-store/unit-of-work.js';
import { OnJob, OnJobBatch } from '../../../src/platform/jobs/job-kind.js';
import { JobRunner } from '../../../src/platform/jobs/job-runner.js';
import { TestClock } from '../../support/clock.js';
import { eventually } from '../../support/eventually.js';
import { useServer } from '../../support/server.js';

const clock = new TestClock();
const server = useServer({ HEADTABLE_LOG_LEVEL: 'silent' }, clock);
const inMinutes = (minutes: number) => new Date(clock.now().getTime() + minutes * 60_000);

/** Gives the running server one more provider, which handles a new kind of job. */
function handle(name: string, run, batchSize?: number) {
  const kind = { name, restorable: true };
  class Handler {
    @(batchSize ? OnJobBatch(kind, batchSize) : OnJob(kind))
    run(...given) {
      return run(...given);
    }
  }
  jest.spyOn(server.app.get(Discovery), 'providers').mockReturnValueOnce([new Handler()]);
  server.app.get(JobRunner).onModuleInit();
  return kind;
}

function kindOfJob(name: string, run: (word: string) => Promise<Date | null> = async () => null) {
  const ran: string[] = [];
  const runner = server.app.get(JobRunner);
  const kind = handle(name, ({ word }) => (ran.push(word), run(word)));
  const add = (word: string, job = {}, then = () => undefined) =>
    server.app.get(UnitOfWork).run({ id: name }, async (work) => {
      await runner.add(work, kind, [{ payload: { word }, ...job }]);
      then();
    });
  const left = () => server.prisma.job.count({ where: { kind: name } });
  return { ran, add, left };
}

test('a job is stored with its write or not at all, and waits for its time', async () => {
  const { ran, add, left } = kindOfJob('timed');
  await add('later', { at: inMinutes(5) });
  const undone = add('never', {}, () => {
    throw new Error('Refused.');
  });
  await expect(undone).rejects.toThrow('Refused.');
  await add('now');
  await eventually(async () => expect([ran, await left()]).toEqual([['now'], 1]));
  clock.advance(300);
  await eventually(async () => expect([ran, await left()]).toEqual([['now', 'later'], 0]));
});

test('a job that throws is tried again', async () => {
  const { ran, add, left } = kindOfJob('failing', async () => {
    if (ran.length === 1) throw new Error('Not yet.');
    return null;
  });
  await add('one');
  await eventually(async () => {
    clock.advance(1);
    expect([ran, await left()]).toEqual([['one', 'one'], 0]);
  });
});

test('a slow lane delays only itself, and a job replaced while it runs is run afresh', async () => {
  let release;
  const held = new Promise<null>((resolve) => (release = resolve));
  const { ran, add, left } = kindOfJob('lanes', async (word) => (word === 'slow' ? held : null));
  await add('slow', { lane: 'a', key: 'k' });
  await eventually(() => expect(ran).toEqual(['slow']));
  await add('replacement', { lane: 'a', key: 'k' });
  await add('other', { lane: 'b' });
  await eventually(() => expect(ran).toEqual(['slow', 'other']));
  release(null);
  await eventually(async () => expect([ran.at(-1), await left()]).toEqual(['replacement', 0]));
});

test('a batch runs in order, and the jobs that it leaves lose no try by that', async () => {
  const ran: [word: string, tries: number][] = [];
  const runner = server.app.get(JobRunner);
  const kind = handle(
    'batched',
    async (jobs) =>
      jobs.slice(0, 2).map(({ payload: { word }, tries }) => {
        ran.push([word, tries]);
        return word === 'failing' && tries === 1 ? inMinutes(1) : null;
      }),
    3,
  );
  const words = ['failing', 'second', 'left', 'fourth', 'fifth'];
  await server.app.get(UnitOfWork).run({ id: 'batched' }, (work) =>
    runner.add(
      work,
      kind,
      words.map((word) => ({ payload: { word }, lane: 'one' })),
    ),
  );
  const left = () => server.prisma.job.count({ where: { kind: 'batched' } });
  await eventually(async () =>
    expect([ran, await left()]).toEqual([words.map((word) => [word, 1]), 1]),
  );
  clock.advance(60);
  await eventually(async () => expect([ran.slice(5), await left()]).toEqual([[['failing', 2]], 0]));
});

test('a kill in the middle of a batch would cost only its first job a try', async () => {
  const runner = server.app.get(JobRunner);
  const stored = () =>
    server.prisma.job.findMany({ where: { kind: 'cut' }, orderBy: { id: 'asc' } });
  let whileRunning;
  const kind = handle(
    'cut',
    async (jobs) => {
      whileRunning = await stored();
      return jobs.map(() => null);
    },
    3,
  );
  await server.app
    .get(UnitOfWork)
    .run({ id: 'cut' }, (work) =>
      runner.add(work, kind, Array(3).fill({ payload: {}, lane: 'one' })),
    );
  await eventually(async () => expect(await stored()).toEqual([]));
  expect(whileRunning.map(({ tries }) => tries)).toEqual([1, 0, 0]);
});

test('a job that a killed replica had claimed is taken over when its lease ends', async () => {
  const { ran, add } = kindOfJob('orphan');
  await add('one', { at: inMinutes(1) });
  await server.prisma.$executeRaw`
    UPDATE jobs SET claim = gen_random_uuid(), leased_until = now() + interval '1 hour' WHERE kind = 'orphan'`;
  clock.advance(60);
  await add('two');
  await eventually(() => expect(ran).toEqual(['two']));
  await server.prisma.$executeRaw`UPDATE jobs SET leased_until = now() WHERE kind = 'orphan'`;
  await eventually(() => expect(ran).toEqual(['two', 'one']));
});
