export type Value = string | number | null;
export type Row = readonly Value[];

/** A table on its way out. Its rows come in batches, so that a long one is never held whole. */
export interface Export {
  /** The file's name, without its extension. */
  readonly title: string;
  readonly sheet: string;
  readonly headings: readonly string[];
  readonly batches: Iterable<readonly Row[]> | AsyncIterable<readonly Row[]>;
}

const ROWS_PER_BATCH = 1000;

export function* inBatches(rows: Iterable<Row>): Generator<Row[]> {
  const batch: Row[] = [];
  for (const row of rows) if (batch.push(row) === ROWS_PER_BATCH) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}
