import { expect } from '@jest/globals';
import { unzipSync, zipSync } from 'fflate';
import type { Response } from 'supertest';
import writeWorkbook from 'write-excel-file/node';
import { type Api, expectInvalid } from './api.js';
import { foundClub } from './club.js';

export const HEADINGS = 'Date,Name,Wins,Losses,Bunkos';

export const csv = (...lines: string[]) => `${lines.join('\n')}\n`;

/** A club with a 2027 season, and short ways to send it files. */
export async function importingClub(server: { admin: Api }, names: string[] = [], season = {}) {
  const club = await foundClub(server);
  const seasonId = await club.addSeason(season);
  const ids: Record<string, string> = {};
  for (const name of names) ids[name] = await club.addPlayer({ name });

  const upload = (path: string, file: string | Buffer) =>
    club.api.send('post', path, Buffer.from(file), { 'content-type': 'application/octet-stream' });
  const nights = () => club.api.all(`/v1/seasons/${seasonId}/nights`);
  return {
    club,
    api: club.api,
    seasonId,
    ids,
    nights,
    sendRoster: (file, query = '') => upload(`${club.path}/players/import${query}`, file),
    sendResults: (file, query = '') =>
      upload(`/v1/seasons/${seasonId}/results/import${query}`, file),
    players: () => club.api.all(`${club.path}/players`),

    /** Every result of the season, as date, name, wins, losses, Bunkos, Bunkettes and points. */
    async results() {
      const results = [];
      for (const { id, startsAt } of await nights()) {
        for (const sheet of await club.api.all(`/v1/nights/${id}/sheets`)) {
          const { name, wins, losses, bunkos, bunkettes, points } = sheet;
          results.push([startsAt.slice(0, 10), name, wins, losses, bunkos, bunkettes, points]);
        }
      }
      return results;
    },
  };
}

export async function expectCounts(
  call: Promise<Response>,
  [created, updated, unchanged]: number[],
) {
  const { status, body } = await call;
  expect({ status, body }).toMatchObject({ status: 200, body: { created, updated, unchanged } });
  return body;
}

/** `cell` is an address such as C7. The cause must be both in `detail` and in `errors`. */
export async function expectFault(call: Promise<Response>, cell: string, cause: string) {
  const [, column, row] = /([A-Z]+)(\d+)/.exec(cell);
  const pointer = `/rows/${row}/${column}`;
  const problem = await expectInvalid(call, pointer);
  const { detail } = problem.errors.find((error) => error.pointer === pointer);
  expect(detail).toContain(`Row ${row}, column ${column}`);
  expect(detail).toContain(cause);
  expect(problem.detail).toContain(detail);
  return problem;
}

export function workbook(sheets: Record<string, unknown[][]>): Promise<Buffer> {
  const dated = (cell) => (cell instanceof Date ? { value: cell, format: 'mm/dd/yyyy' } : cell);
  return writeWorkbook(
    Object.entries(sheets).map(([sheet, rows]) => ({
      sheet,
      data: rows.map((row) => row.map(dated)),
    })),
  ).toBuffer();
}

/** The workbook with one of its parts rewritten, as another program might have saved it. */
export function edited(file: Buffer, part: string, edit: (xml: string) => string) {
  const parts = unzipSync(file);
  const before = Buffer.from(parts[part]).toString();
  const after = edit(before);
  if (after === before) throw new Error(`The edit found nothing to change in ${part}.`);
  return Buffer.from(zipSync({ ...parts, [part]: Buffer.from(after) }, { level: 1 }));
}

export const FIRST_SHEET = 'xl/worksheets/sheet1.xml';
