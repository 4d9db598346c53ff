import type { ComponentChildren, JSX } from 'preact';
import { PrizesOfFinishedNight } from '../../money/night-prizes.js';
import { ErrorNotice } from '../../ui/errors.js';
import { Figures } from '../../ui/figures.js';
import {
  type ResultRow,
  type ResultsSource,
  allFigures,
  placeAndName,
  useResults,
} from '../../ui/results.js';
import type { NightProps } from '../context.js';

interface Props extends NightProps {
  readonly source: ResultsSource;
  readonly hint?: string;
  /** What heads a player's row, if more than her name. */
  readonly head?: (sheet: ResultRow) => ComponentChildren;
}

export function Results({ source, hint, head = placeAndName, ...at }: Props): JSX.Element {
  const { client, night } = at;
  const { value, error } = useResults(client, night, source);
  const { sheets = [] } = value ?? {};
  return (
    <>
      {night.status === 'finished' && <PrizesOfFinishedNight {...at} />}
      <section class="card">
        <ErrorNotice error={error} />
        <h2>Score sheets</h2>
        {hint && <p>{hint}</p>}
        <Figures
          label="Score sheets"
          of="Player"
          figures={allFigures(source, night.rules)}
          rules={night.rules}
          rows={sheets}
          keyOf={({ playerId }) => playerId}
          head={head}
        />
      </section>
    </>
  );
}
