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

/** Other requests are served only between batches. */
const ROWS_PER_BATCH = 50;

export function* inBatches<Item = Row>(items: Iterable<Item>): Generator<Item[]> {
  const batch: Item[] = [];
  for (const item of items) if (batch.push(item) === ROWS_PER_BATCH) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

export function yesOrNo(flag: boolean): string {
  return flag ? 'yes' : 'no';
}
