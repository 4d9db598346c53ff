import { Command, InvalidArgumentError } from 'commander';
import { type Settings, SetupError, readSettings } from '../platform/settings.js';
import { VERSION } from '../platform/version.js';

const SETTINGS_HELP = `
Settings, as environment variables:
  PORT, HOST            where to listen (3000, 127.0.0.1)
  DATABASE_URL          a Postgres server; without it, Postgres runs embedded
  HEADTABLE_DATA_DIR    the embedded database's folder (./headtable-data)
  HEADTABLE_ADMIN_KEY   the key that makes clubs (made and shown at the first start)
  HEADTABLE_RATE_LIMIT  requests a second for one key (2000); 0 turns limits off

docs/operators.md has the rest.`;

function milliseconds(text: string): number {
  if (!/^\d{1,6}$/.test(text)) throw new InvalidArgumentError('Give a number of milliseconds.');
  return Number(text);
}

/** Gives the exit code. A server goes on after that. */
export async function run(args: readonly string[], env: NodeJS.ProcessEnv): Promise<number> {
  const settings = (): Settings => readSettings(env);
  let exitCode = 0;

  // Each command loads its own code, so that help and mistakes are answered at once.
  const program = new Command('headtable')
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
    .option(
      '--pace <ms>',
      'the time between rolls at a table; 0 is as fast as it goes',
      milliseconds,
    )
    .action(async ({ pace }: { pace?: number }) => {
      // The demo tells its story on the terminal, where refusals would only be noise.
      const chosen = readSettings({ HEADTABLE_LOG_LEVEL: 'warn', ...env });
      await (await import('./demo/demo.js')).runDemo(chosen, { paceMs: pace });
    });

  for (const [name, description, mend] of [
    [
      'verify',
      'replay every stream and compare it with the projections; exit 1 if they differ',
      false,
    ],
    ['rebuild', 'rebuild all projections from the events', true],
  ] as const) {
    program
      .command(name)
      .description(description)
      .action(async () => {
        const chosen = settings();
        const inOrder = await (await import('./audit.js')).audit(chosen, { mend });
        if (!inOrder) exitCode = 1;
      });
  }

  program
    .command('doctor')
    .description(
      'check a running installation, and say how to mend each fault; exit 1 if there is one',
    )
    .option('--mail-to <address>', "who gets the test mail; the sender's own address by default")
    .action(async ({ mailTo }: { mailTo?: string }) => {
      const chosen = settings();
      if (!(await (await import('./doctor.js')).examine(chosen, mailTo))) exitCode = 1;
    });

  program
    .command('backup')
    .argument('<file>')
    .description('write everything to one file, even while serving')
    .action(async (file: string) => {
      const chosen = settings();
      await (await import('./backups.js')).backUpTo(file, chosen);
    });

  program
    .command('restore')
    .argument('<file>')
    .description('read a backup into an empty database of either kind')
    .action(async (file: string) => {
      const chosen = settings();
      await (await import('./backups.js')).restoreFrom(file, chosen);
    });

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    console.error(error instanceof SetupError ? `headtable: ${error.message}` : error);
    return 1;
  }
}
