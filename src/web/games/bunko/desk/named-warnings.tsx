import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { Warnings } from '../../../ui/errors.js';
import { type Names, listed } from '../../../ui/words.js';

/** The server's warnings hold ids, so this adds whom each is about. */
export function NamedWarnings({
  warnings,
  names,
}: {
  warnings: readonly Models['Warning'][];
  names: Names;
}): JSX.Element {
  const named = warnings.map(({ code, detail, playerIds }) => ({
    code,
    detail: playerIds ? `${detail} (${listed(playerIds.map(names))})` : detail,
  }));
  return <Warnings warnings={named} />;
}
