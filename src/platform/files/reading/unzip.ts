import { setImmediate as breathe } from 'node:timers/promises';
import { Unzip, UnzipInflate } from 'fflate';
import { MAX_UNPACKED_MIB, figure, tooLarge } from './limits.js';

/** Deflate expands about a thousandfold at most, so one step cannot overshoot the limit by much. */
const STEP = 8192;
const MAX_FILES = 2000;

/** Unpacks the wanted files of an archive. It counts what comes out, as the stated sizes may lie. */
export async function unzip(archive: Buffer, wanted: RegExp): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  let [count, size] = [0, 0];

  const reader = new Unzip((file) => {
    count++;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      if (!wanted.test(file.name)) return;
      chunks.push(chunk);
      if (final) files.set(file.name, Buffer.concat(chunks.splice(0)));
    };
    file.start();
  });
  reader.register(UnzipInflate);

  for (let at = 0; at < archive.length; at += STEP) {
    reader.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
    if (size > MAX_UNPACKED_MIB * 2 ** 20 || count > MAX_FILES) {
      throw tooLarge(
        `A workbook may unpack to at most ${MAX_UNPACKED_MIB} MiB in ${figure(MAX_FILES)} parts`,
        'Save the one sheet as CSV',
      );
    }
    await breathe();
  }
  return files;
}
