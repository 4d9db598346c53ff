import { Command, InvalidArgumentError } from 'commander';
import { type Settings, readSettings } from '../settings.js';
import { VERSION } from '../version.js';

const SETTINGS_HELP = `
Settings, as environment variables:
  PORT, HOST            where to listen (3000, 127.0.0.1)
  DATABASE_URL          a Postgres server; without it, Postgres runs embedded
  HEADTABLE_DATA_DIR    the embedded database's folder (./headtable-data)
  HEADTABLE_ADMIN_KEY   the key that makes clubs (made and shown at the first start)

docs/operators.md has the rest.`;

const settings = (): Settings => readSettings(process.env);

function milliseconds(text: string): number {
  if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError('Give a number of milliseconds.');
  return Number(text);
}

// Each command loads its own code, so that help and mistakes are answered at once.
export const program = new Command('headtable')
  .description('The server that clubs run their Bunko and Tablero nights on.')
  .version(VERSION)
  .addHelpText('after', SETTINGS_HELP)
  .configureOutput({
    outputError: (message, write) => {
      write(message.replace(/^error:/, 'headtable:'));
    },
  });

program
  .command('serve')
  .description('bring the database up to date, and serve the API and the pages')
  .action(async () => {
    const chosen = settings();
    await (await import('./serve.js')).serve(chosen);
  });

program
  .command('demo')
  .description('serve a sample club on throw-away data, with a night being played')
  .option('--pace <ms>', 'the time between rolls at a table; 0 is as fast as it goes', milliseconds)
  .action(async ({ pace }: { pace?: number }) => {
    const chosen = settings();
    await (await import('./demo/demo.js')).runDemo(chosen, { paceMs: pace });
  });
