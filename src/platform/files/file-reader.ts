import { deserialize } from 'node:v8';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { Problem, invalid } from '../http/problem.js';
import { eachInSlices } from '../time/slices.js';
import { type GridRow, columnOf } from './cells.js';
import type { Choices, Sheet } from './find-tables.js';
import type { Layout } from './headings.js';
import { IGNORE, type ImportQuery } from './imports.dto.js';
import { tooLarge } from './limits.js';
import type { Delivery, Order } from './read-sheets.js';

const READING_MIB = 768;
const READING_MS = 120_000;
const IDLE_MS = 10_000;

/** Reads uploaded files on another thread, so that no table's rolls wait for a workbook. */
@Injectable()
export class FileReader implements OnApplicationShutdown {
  private readonly threads = new Piscina({
    filename: new URL('read-sheets.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    niceIncrement: 10,
    resourceLimits: { maxOldGenerationSizeMb: READING_MIB },
  });

  async read<Field extends string>(
    file: Buffer | undefined,
    layout: Layout<Field>,
    query: ImportQuery,
  ): Promise<Sheet<Field>[]> {
    if (!file?.length) throw invalid('', 'The file is empty. Send a CSV or xlsx file as the body.');
    const delivery = await this.run({ file, layout, choices: choicesIn(query, layout) });
    if ('problem' in delivery) {
      const { code, detail, members } = delivery.problem;
      throw new Problem(code, detail, members);
    }
    const sheets: Sheet<Field>[] = [];
    for (const { parcels, ...sheet } of delivery.sheets) {
      const rows: GridRow[] = [];
      await eachInSlices(parcels, (parcel) => rows.push(...(deserialize(parcel) as GridRow[])));
      sheets.push({ ...sheet, rows });
    }
    return sheets;
  }

  onApplicationShutdown(): Promise<void> {
    return this.threads.destroy();
  }

  private async run<Field extends string>(order: Order<Field>): Promise<Delivery<Field>> {
    const signal = AbortSignal.timeout(READING_MS);
    try {
      return (await this.threads.run(order, { signal })) as Delivery<Field>;
    } catch (error) {
      const isOutOfMemory = (error as { code?: string }).code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!isOutOfMemory && !signal.aborted) throw error;
      throw tooLarge('The file takes too much memory or time to read', 'Save the one sheet as CSV');
    }
  }
}

function choicesIn<Field extends string>(
  { column = [], headingRow }: ImportQuery,
  { headings }: Layout<Field>,
): Choices<Field> {
  const fields = Object.keys(headings) as Field[];
  const columns = [column].flat().map((choice) => {
    const [, sheet = null, letters, name] =
      /^(?:(.+)!)?([a-z]{1,3}):([\w.-]+)$/i.exec(choice) ?? [];
    const field = name === IGNORE ? null : fields.find((each) => each === name);
    if (letters !== undefined && field !== undefined)
      return { sheet, column: columnOf(letters.toUpperCase()), field };
    throw invalid(
      '/column',
      `Must be a column's letter, a colon and one of ${[...fields, IGNORE].join(', ')}, like B:name or Sheet2!B:name.`,
    );
  });
  return { columns, headingRow };
}
