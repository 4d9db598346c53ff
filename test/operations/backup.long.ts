import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { Api } from '../support/api.js';
import { openNight } from '../support/bunko-night.js';
import { createDatabase, createEmbedded } from '../support/database.js';
import { until } from '../support/eventually.js';
import {
  ServerProcess,
  forThisTest,
  headtable,
  headtableHere,
  scratchFolder,
  startHeadtable,
} from '../support/headtable-process.js';
import { RollingTables } from '../support/rolling-tables.js';

const refusal = (words: RegExp) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^headtable: .*${words.source}.*\n$`)),
});

describe('backup and restore', () => {
  test('a club moves from the embedded database to another in mid-round, with its keys', async () => {
    const from = forThisTest(createEmbedded());
    const old = await new ServerProcess({ ...from.env, HEADTABLE_ADMIN_KEY: '' }).start();
    const [adminKey] = old.process.stdout.match(/ht_\S+/);
    const night = await openNight({ admin: old.admin.withKey(adminKey) });
    await night.club.addPlayer({ name: 'Zoë "Dice" O\'Hara \\ 王 🎲' });
    const tables = forThisTest(new RollingTables(night));
    await tables.advance();
    const acknowledged = [...tables.acknowledged];

    const file = join(scratchFolder(), 'club.backup');
    expect(await headtable(['backup', file], from.env)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Backed up [\d,]+ rows to /),
    });
    expect(statSync(file).mode & 0o777).toBe(0o600);
    await tables.stop();
    expect([...tables.otherStatuses]).toEqual([]);

    const to = forThisTest(await createDatabase());
    expect(await headtable(['restore', file], to.env)).toMatchObject({ code: 0 });
    expect(await headtable(['verify'], to.env)).toMatchObject({ code: 0 });
    expect(await headtable(['restore', file], to.env)).toEqual(refusal(/is not empty/));

    const moved = await new ServerProcess({ ...to.env, HEADTABLE_ADMIN_KEY: '' }).start();
    const api = new Api(moved, night.api.key);
    expect(await api.withKey(adminKey).get('/v1/me')).toMatchObject({ role: 'admin' });
    const players = `${night.club.path}/players`;
    expect(await api.all(players)).toEqual(await night.api.all(players));
    const events = await api.all(`${night.path}/events`);
    expect(events).toEqual((await night.events()).slice(0, events.length));
    const { nextRoll } = await api.get(night.tablePath());
    expect(nextRoll).toBeGreaterThan(acknowledged[0]);
    await api.post(`${night.tablePath()}/rolls`, { number: nextRoll, outcome: 'one' });
  });

  test('a cut, changed, foreign or newer file is refused, and the database stays empty', async () => {
    const whole = readFileSync(new URL('../upkeep/fixtures/0.1.0/club.backup', import.meta.url));
    const text = gunzipSync(whole).toString();
    const lines = text.split('\n');
    const [damaged, foreign] = [/cut short or damaged/, /is not a Headtable backup/];
    const cases: [Buffer | string, RegExp][] = [
      [whole.subarray(0, whole.length / 2), damaged],
      [whole.subarray(0, -4), damaged],
      [gzipSync(`${lines.slice(0, -2).join('\n')}\n`), damaged],
      [gzipSync(lines.toSpliced(-5, 1).join('\n')), damaged],
      [gzipSync(text.replace('Maple', 'Apple')), damaged],
      [gzipSync(text + text), damaged],
      ['name,wins\nDolores,12\n', foreign],
      [gzipSync('{"format":"something else"}\n'), foreign],
      ['', /(is not a Headtable backup|cut short)/],
      [gzipSync(text.replace('"formatVersion":1', '"formatVersion":2')), /newer version/],
    ];
    const { env } = forThisTest(await createDatabase());
    const file = join(scratchFolder(), 'club.backup');
    expect(await headtableHere(['restore', file], env)).toEqual(refusal(/Cannot read/));
    for (const [bytes, words] of cases) {
      writeFileSync(file, bytes);
      expect(await headtableHere(['restore', file], env)).toEqual(refusal(words));
    }

    writeFileSync(file, whole);
    expect(await headtableHere(['restore', file], env)).toMatchObject({ code: 0 });
  });

  test('a backup that fails leaves no half file, and the earlier backup as it was', async () => {
    const { env } = forThisTest(createEmbedded());
    const folder = scratchFolder();
    const file = join(folder, 'club.backup');
    writeFileSync(file, 'last week');
    const expectUntouched = () =>
      expect([readdirSync(folder), readFileSync(file, 'utf8')]).toEqual([
        ['club.backup'],
        'last week',
      ]);

    const mistyped = join(folder, 'no-such-folder');
    expect(await headtable(['backup', file], { HEADTABLE_DATA_DIR: mistyped })).toEqual(
      refusal(/There is no database in/),
    );
    expectUntouched();
    expect(await headtable(['backup', join(mistyped, 'x')], env)).toEqual(refusal(/Cannot write/));
    expect(await headtable(['backup', folder], env)).toEqual(refusal(/is not a file/));

    // A server that is frozen keeps the backup waiting for as long as the test needs.
    const server = await new ServerProcess(env).start();
    server.process.child.kill('SIGSTOP');
    const backup = startHeadtable(['backup', file], env);
    await until(() => existsSync(`${file}.${backup.child.pid}.unfinished`));
    expect(await backup.signal('SIGINT')).toBe(130);
    expectUntouched();
  });
});
