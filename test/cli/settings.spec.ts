import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { SetupError, readSettings } from '../../src/platform/settings.js';

describe('the settings', () => {
  test('with none, or with empty ones, the server is private to its machine and embedded', () => {
    expect(readSettings({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
      port: 3000,
      host: '127.0.0.1',
      databaseUrl: null,
      dataDir: './headtable-data',
      adminKey: null,
      trustProxy: false,
    });
  });

  test.each([
    [{}, 2000, 1000],
    [{ HEADTABLE_RATE_LIMIT: '50' }, 50, 50],
    [{ HEADTABLE_KEYLESS_RATE_LIMIT: '5000' }, 2000, 5000],
    [{ HEADTABLE_RATE_LIMIT: '0', HEADTABLE_KEYLESS_RATE_LIMIT: '5' }, 0, 0],
  ])('%j allows a key %i requests a second, and an address %i', (env, key, address) => {
    expect(readSettings(env)).toMatchObject({ rateLimit: key, keylessRateLimit: address });
  });

  test.each([
    ['PORT', '65536'],
    ['DATABASE_URL', 'mysql://localhost/club'],
    ['DATABASE_URL', 'postgres://club:pass/word@localhost/club'],
    ['HEADTABLE_ADMIN_KEY', 'two words'],
    ['HEADTABLE_RATE_LIMIT', '-1'],
    ['HEADTABLE_MAX_FEEDS', '0'],
    ['HEADTABLE_TRUST_PROXY', 'yes'],
    ['HEADTABLE_TRUST_PROXY', '10.0.0.0/33'],
    ['HEADTABLE_LOG_LEVEL', 'loud'],
  ])('%s=%s is refused by name', (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(SetupError);
    expect(() => readSettings({ [name]: value })).toThrow(name);
  });

  test.each(
    [
      ['HEADTABLE_PUBLIC_URL'],
      ['HEADTABLE_MAIL_FROM'],
      ['HEADTABLE_SMTP_URL'],
      ['HEADTABLE_MAIL_FROM', 'HEADTABLE_PUBLIC_URL'],
    ].map((names) => [names]),
  )('mail without %j is refused, by those names', (missing) => {
    const env = {
      HEADTABLE_SMTP_URL: 'smtps://mail.example.org',
      HEADTABLE_MAIL_FROM: 'dice@example.org',
      HEADTABLE_PUBLIC_URL: 'https://dice.example.org',
    };
    for (const name of missing) env[name] = '';
    expect(() => readSettings(env)).toThrow(`Mail also needs ${missing.join(' and ')}.`);
  });

  test("the operators' page lists every one", () => {
    const names = new Set<string>();
    readSettings(new Proxy({}, { get: (_, name: string) => void names.add(name) }));
    const page = readFileSync('docs/operators.md', 'utf8');
    expect([...names].filter((name) => !page.includes(`| \`${name}\``))).toEqual([]);
  });
});
