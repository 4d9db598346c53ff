// Usage: npm run bench [-- CASE...] [--repeats 5] [--seconds 2] [--write]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { CASES } from './cases.mjs';
import { startPostgres } from './postgres.mjs';
import { tableOf, whole, writeToPage } from './report.mjs';
import { startReceiver } from './server.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    repeats: { type: 'string', default: '5' },
    seconds: { type: 'string', default: '2' },
    write: { type: 'boolean' },
  },
});
const names = positionals.length > 0 ? positionals : Object.keys(CASES);
if (!names.every((name) => name in CASES))
  throw new Error(`The cases are ${Object.keys(CASES).join(', ')}.`);

const postgres = await startPostgres();
process.on('exit', () => postgres.stop());
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
const machine = `${cpus().length} cores of ${cpus()[0].model}; Node ${process.versions.node}; Postgres ${postgres.version}`;
const options = {
  postgres,
  repeats: Number(values.repeats),
  seconds: Number(values.seconds),
  webhook: (await startReceiver()).url,
};

const rows = [];
for (const name of names) {
  const startedAt = performance.now();
  const measured = await CASES[name](options);
  console.error(`${name} took ${whole((performance.now() - startedAt) / 1000)} s`);
  if (values.write) await writeToPage(machine, measured);
  rows.push(...measured);
}
console.log(`\n${machine}\n\n${tableOf(rows)}`);
