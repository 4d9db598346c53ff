// Usage: npm run bench [-- PART...] [--repeats 7] [--seconds 3] [--task NAME] [--no-webhooks] [--write]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import {
  ROLLS_SO_FAR,
  measureEmbedded,
  measureLongNight,
  measureManyNights,
} from './footprint.mjs';
import { TASK_NAMES, measureNeighbours } from './neighbours.mjs';
import { startPostgres } from './postgres.mjs';
import { ms, ratio, tableOf, under, whole, writeToPage } from './report.mjs';
import { measureLongTables, measureRolls } from './rolls.mjs';
import { scratchFolder, startReceiver } from './server.mjs';
import { FEW_CLUBS, SHORT_SEASON, measureMoreClubs, measureStandings } from './standings.mjs';

const speed = ({ rate, p99 }) => `${whole(rate)} rolls/s, p99 ${whole(p99)} ms`;
const memory = (name, peak) => under(name, peak, 500, 'MB');

function slowing(name, { before, after, ratios }, most) {
  const measured = `${ms(before.latency)} to ${ms(after.latency)} ms`;
  return ratio(name, measured, ratios, 'times as long', ['at most', most]);
}

async function neighbours(prefix, env, names, options) {
  const results = await measureNeighbours(env, options.tasks ?? names, options);
  return Object.entries(results).map(([task, { alone, beside, ratios }]) =>
    ratio(
      `${prefix} p99 beside another club's ${task}`,
      `${ms(alone)} to ${ms(beside)} ms`,
      ratios,
      'times its own',
      ['at most', 5],
    ),
  );
}

const PARTS = {
  async rolls(postgres, options) {
    const { ceiling, livingRooms, hall, late, vast, watched, peakMemory } = await measureRolls(
      postgres,
      options,
    );
    const line = (name, result, of, least) =>
      ratio(name, speed(result), result.ratios, of, ['at least', least]);
    return [
      ['The ceiling: pgbench', `${whole(ceiling.rate)} inserts/s`],
      line('Single rolls, 32 nights', livingRooms, 'of the ceiling', 0.22),
      line('Single rolls, one night of 100 tables', hall, 'of the ceiling', 0.27),
      line('The same after 100,000 rolls', late, 'of that rate', 0.85),
      line('The same at 500 tables', vast, 'of that rate', 0.85),
      line('The same with 100 readers on the feed', watched, 'of that rate', 0.6),
      ['Peak memory through all of those', `${whole(peakMemory)} MB`],
    ];
  },
  async 'long-tables'(postgres, options) {
    const { rate, ratios } = await measureLongTables(postgres, options);
    const name = 'Single rolls at tables that have 1,000';
    return [ratio(name, `${whole(rate)} rolls/s`, ratios, 'of the rate at 50', ['at least', 0.9])];
  },
  async 'many-nights'(postgres, options) {
    const many = await measureManyNights(postgres, options);
    const name = 'Single rolls over 1,000 nights in turn';
    return [
      ratio(name, speed(many), many.ratios, 'of the rate over 100', ['at least', 0.7]),
      memory(`Peak memory, 1,000 nights in play, ${ROLLS_SO_FAR} rolls in`, many.peakMemory),
    ];
  },
  async restart(postgres, options) {
    const { peakMemory, firstRoll } = await measureLongNight(postgres, options);
    return [
      memory('Peak memory, one night of 120,000 rolls', peakMemory),
      under('Its first roll after a restart', firstRoll, 340, 'ms'),
    ];
  },
  async standings(postgres, options) {
    const { readers, longerSeason, bestNights } = await measureStandings(postgres, options);
    const { people, nights } = SHORT_SEASON;
    return [
      ratio(
        `Standings of ${people} people and ${nights * 10} nights, 32 readers`,
        `${whole(readers.after.rate)} reads/s, p99 ${whole(readers.after.p99)} ms`,
        readers.rateRatios,
        'of the rate of `GET /v1/me`',
        ['at least', 0.5],
      ),
      slowing(`Working them out, from ${nights} to ${nights * 10} nights`, longerSeason, 10),
      slowing('Working them out, from all nights to `bestNights`', bestNights, 2),
    ];
  },
  async 'many-clubs'(postgres, options) {
    const name = `Working out standings, from ${FEW_CLUBS} to ${FEW_CLUBS * 100} clubs stored`;
    return [slowing(name, await measureMoreClubs(postgres, options), 1.5)];
  },
  neighbours(postgres, options) {
    const env = { DATABASE_URL: postgres.createDatabase('neighbours') };
    return neighbours("A roll's", env, TASK_NAMES, options);
  },
  async embedded(_, options) {
    const { livingRooms, hall, peakMemory, firstStart } = await measureEmbedded(options);
    return [
      ['Embedded database, 32 nights', speed(livingRooms)],
      ['Embedded database, one night of 100 tables', speed(hall)],
      ['Embedded database, peak memory in play', `${whole(peakMemory)} MB`],
      ['Embedded database, peak memory at its first start', `${whole(firstStart)} MB`],
    ];
  },
  'embedded-neighbours'(_, options) {
    // An import is one transaction, and so has the only connection for as long as it takes.
    const names = TASK_NAMES.filter((name) => name !== 'import');
    const env = { HEADTABLE_DATA_DIR: scratchFolder() };
    return neighbours("Embedded database, a roll's", env, names, options);
  },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repeats: { type: 'string', default: '7' },
    seconds: { type: 'string', default: '3' },
    task: { type: 'string', multiple: true },
    'no-webhooks': { type: 'boolean' },
    write: { type: 'boolean' },
  },
});
const named = positionals.flatMap((part) =>
  part === 'memory' ? ['many-nights', 'restart'] : part,
);
const parts = named.length > 0 ? named : Object.keys(PARTS);
if (!parts.every((part) => part in PARTS))
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
if (values.task?.some((task) => !TASK_NAMES.includes(task)))
  throw new Error(`The tasks are ${TASK_NAMES.join(', ')}.`);

const receiver = values['no-webhooks'] ? undefined : await startReceiver();
const startedAt = performance.now();
const options = {
  repeats: Number(values.repeats),
  seconds: Number(values.seconds),
  tasks: values.task,
  webhook: receiver?.url,
  progress: (step) => console.error(`${whole((performance.now() - startedAt) / 1000)} s: ${step}`),
};

const postgres = await startPostgres();
process.on('exit', () => postgres.stop());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const machine = `${cpus().length} cores of ${cpus()[0].model}; Node ${process.versions.node}; Postgres ${postgres.version}`;

const rows = [];
for (const part of parts) {
  const measured = await PARTS[part](postgres, options);
  if (values.write) await writeToPage(machine, measured);
  rows.push(...measured);
}
options.progress(`done, with ${whole(receiver?.received ?? 0)} webhooks received`);
console.log(`\n${machine}\n\n${tableOf(rows)}`);
