export interface Word {
  readonly one: string;
  readonly many: string;
}

/** As they stand in the middle of a sentence. */
export const USUAL_WORDS = {
  bunko: { one: 'Bunko', many: 'Bunkos' },
  bunkette: { one: 'Bunkette', many: 'Bunkettes' },
  wipeout: { one: 'wipeout', many: 'wipeouts' },
  quarter: { one: 'quarter', many: 'quarters' },
  ghost: { one: 'ghost', many: 'ghosts' },
  headTable: { one: 'head table', many: 'head tables' },
  night: { one: 'night', many: 'nights' },
};

/** What a club calls things. The API's own names never change. */
export type Words = Readonly<Record<keyof typeof USUAL_WORDS, Word>>;

/** A club stores only the words that it was given. */
export function wordsOf({ words }: { words?: unknown }): Words {
  return { ...USUAL_WORDS, ...(words as Partial<Words> | undefined) };
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
