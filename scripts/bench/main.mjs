// Usage: npm run bench [-- PART...] [--repeats 9] [--seconds 3]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import {
  ROLLS_SO_FAR,
  measureEmbedded,
  measureLongNight,
  measureManyNights,
} from './footprint.mjs';
import { median } from './play.mjs';
import { startPostgres } from './postgres.mjs';
import { measureRolls } from './rolls.mjs';
import { FEW_CLUBS, SHORT_SEASON, measureStandings } from './standings.mjs';

const whole = (number) => Math.round(number).toLocaleString('en-US');
const speed = ({ rate, p99 }) => `${whole(rate)} rolls/s, p99 ${whole(p99)} ms`;
const slowing = ({ before, after }) =>
  `${whole(before.latency)} to ${whole(after.latency)} ms, p99 ${whole(after.p99)} ms`;

function judged(cells, met) {
  if (!met) process.exitCode = 1;
  return [...cells, met ? 'yes' : 'NO'];
}

function ratio(name, measured, ratios, of, [bound, limit]) {
  const [least, middle, most] = [Math.min(...ratios), median(ratios), Math.max(...ratios)];
  const spread = `${middle.toFixed(2)} ${of} (${least.toFixed(2)} to ${most.toFixed(2)})`;
  return judged(
    [name, measured, spread, `${bound} ${limit}`],
    bound === 'at least' ? middle >= limit : middle <= limit,
  );
}

const memory = (name, peak) => judged([name, `${whole(peak)} MB`, '', 'under 500 MB'], peak < 500);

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
      line('Single rolls, 32 nights', livingRooms, 'of the ceiling', 0.1),
      line('Single rolls, one night of 100 tables', hall, 'of the ceiling', 0.2),
      line('The same after 100,000 rolls', late, 'of that rate', 0.85),
      line('The same at 500 tables', vast, 'of that rate', 0.85),
      line('The same with 100 readers on the feed', watched, 'of that rate', 0.6),
      ['Peak memory through all of those', `${whole(peakMemory)} MB`],
    ];
  },
  async standings(postgres, options) {
    const { moreClubs, longerSeason } = await measureStandings(postgres, options);
    const nights = SHORT_SEASON.people * SHORT_SEASON.nights;
    const line = (name, result, most) =>
      ratio(name, slowing(result), result.ratios, 'times as long', ['at most', most]);
    return [
      line(`Standings, from ${FEW_CLUBS} to ${FEW_CLUBS * 100} clubs stored`, moreClubs, 1.5),
      line(
        `Standings, from ${whole(nights)} to ${whole(nights * 10)} players' nights`,
        longerSeason,
        10,
      ),
    ];
  },
  async memory(postgres, options) {
    const [many, long] = [
      await measureManyNights(postgres, options),
      await measureLongNight(postgres, options),
    ];
    return [
      memory(`Peak memory, 1,000 nights in play, ${ROLLS_SO_FAR} rolls in`, many.peakMemory),
      ['Single rolls across those 1,000 nights', speed(many)],
      memory('Peak memory, one night of 120,000 rolls', long.peakMemory),
      ['Its first roll after a restart', `${whole(long.firstRoll)} ms`],
    ];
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
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { repeats: { type: 'string', default: '9' }, seconds: { type: 'string', default: '3' } },
});
const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (!parts.every((part) => part in PARTS))
  throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
const options = {
  repeats: Number(values.repeats),
  seconds: Number(values.seconds),
  progress: (step) => console.error(`... ${step}`),
};

const postgres = await startPostgres();
process.on('exit', () => postgres.stop()).on('SIGINT', () => process.exit(130));

const rows = [['Case', 'Measured', 'Ratio (range)', 'Target', 'Met'], Array(5).fill('---')];
for (const part of parts) rows.push(...(await PARTS[part](postgres, options)));

console.log(
  `\n${cpus().length} cores of ${cpus()[0].model}; Node ${process.versions.node}; Postgres ${postgres.version}\n`,
);
for (const row of rows)
  console.log(`| ${rows[0].map((_, column) => row[column] ?? '').join(' | ')} |`);
