import type { Finding, Summary } from '../operations/notes.js';
import { type Settings, SetupError } from '../platform/settings.js';
import { withInstallation } from './installation.js';
import { counted, progressReporter } from './progress.js';

/** An emptied table would otherwise fill the terminal with every row that it once had. */
const FINDINGS_SHOWN = 100;

/** Verifies or rebuilds. Gives true if the database is left in order. */
export function audit(settings: Settings, { mend }: { mend: boolean }): Promise<boolean> {
  return withInstallation(settings, async (installation) => {
    const report = progressReporter();
    let shown = 0;
    let summary: Summary | undefined;
    for await (const note of installation.audit({ mend })) {
      if (note.type === 'progress') report(`${note.done} of ${counted(note.total, 'stream')}`);
      else if (note.type === 'summary') summary = note;
      else if (shown < FINDINGS_SHOWN || (mend && !note.mended)) {
        console.log(describe(note));
        shown++;
      }
    }
    if (!summary) throw new SetupError('The server stopped before the end. Try again.');
    if (summary.found > shown) console.log(`...and ${summary.found - shown} more.`);
    console.log(conclude(summary, mend));
    return summary.found === summary.mended;
  });
}

function describe({ streamId, detail, mended, stored, replayed }: Finding): string {
  return [
    `${mended ? 'Mended ' : ''}${streamId} ${detail}`,
    stored && `  stored:   ${JSON.stringify(stored)}`,
    replayed && `  replayed: ${JSON.stringify(replayed)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

function conclude({ streams, found, mended }: Summary, mend: boolean): string {
  const replayed = `Replayed ${counted(streams, 'stream')}`;
  if (found === 0) return `${replayed}. Everything agrees with the events.`;
  if (!mend)
    return `${replayed} and found ${counted(found, 'difference')}. "headtable rebuild" mends what the events can.`;
  const left = found > mended ? ` ${found - mended} could not be mended.` : '';
  return `${replayed} and mended ${counted(mended, 'difference')}.${left}`;
}
