/** What two spellings of one name have in common. Accents count; case and typography do not. */
export function nameKey(name: string): string {
  return name
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[“”]/g, '"')
    .replace(/\p{Pd}/gu, '-')
    .replace(/[\u00ad\u200b\u200e\u200f\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

const TITLE = /^(?:mrs?|ms|miss|mx|dr|rev)$/;
const SUFFIX = /^(?:jr|sr|ii|iii|iv)$/;
const ASIDE = /\([^)]*\)|"[^"]*"/g;

interface NameParts {
  /** From her first name to her last. */
  readonly words: readonly string[];
  /** Titles, and what stands in brackets or quotation marks. */
  readonly asides: readonly string[];
  readonly suffix: string;
}

/** "Lee, Dr. Ann M. (Annie)" has the words ann, m and lee. */
function partsOf(name: string): NameParts {
  const key = nameKey(name);
  const wordsIn = (text: string): string[] => text.split(/[\s.,()"-]+/).filter(Boolean);
  const pieces = key.replace(ASIDE, ' ').split(',').map(wordsIn);
  const all = pieces.flat();
  const isSuffix = (word: string): boolean => all.length > 2 && SUFFIX.test(word);
  const isTitle = (word: string): boolean => all.length > 2 && TITLE.test(word);
  const named = pieces
    .map((words) => words.filter((word) => !isSuffix(word) && !isTitle(word)))
    .filter((words) => words.length > 0);
  return {
    words: (named.length === 2 ? named.reverse() : named).flat(),
    asides: [...all.filter(isTitle), ...wordsIn(key.match(ASIDE)?.join(' ') ?? '')],
    suffix: all.filter(isSuffix).join(' '),
  };
}

function unaccented(text: string): string {
  return text.normalize('NFD').replace(/(?<=\p{Script=Latin})\p{M}+|'/gu, '');
}

/** Is the same for names that may be one person's: her first name and the first letter of her last. */
export function likenessKey(name: string): string {
  const { words } = partsOf(name);
  const last = words.length > 1 ? (words.at(-1) ?? '') : '';
  return unaccented(`${words[0] ?? name} ${/^\p{L}/u.test(last) ? last.charAt(0) : last}`);
}

/**
 * Whether `short` says nothing that `full` does not, as "Ann L." and "Lee, Ann" of "Ann Marie Lée".
 * That alone does not make them one person.
 */
export function isShortFor(short: string, full: string): boolean {
  const [part, whole] = [partsOf(short), partsOf(full)];
  let from = 0;
  return (
    part.words.length > 0 &&
    (part.suffix === '' || part.suffix === whole.suffix) &&
    part.asides.every((aside) => whole.asides.includes(aside)) &&
    part.words.every((word) => {
      const at = whole.words.findIndex((each, index) => index >= from && standsFor(word, each));
      from = at + 1;
      return at >= 0;
    })
  );
}

function standsFor(word: string, full: string): boolean {
  const isInitial = /^\p{L}$/u.test(word) && unaccented(full).startsWith(word);
  return isInitial || word === full || word === unaccented(full);
}

/** One is short for the other. It takes an email or a phone as well to know that they are one person. */
export function mayBeSame(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other) || isShortFor(one, other) || isShortFor(other, one);
}

/** Tom Lee and Tom Lee Jr. are two people wherever both are listed. */
export function haveSameSuffix(one: string, other: string): boolean {
  return partsOf(one).suffix === partsOf(other).suffix;
}

/** The same first name, last name and suffix, in either order, and nothing else that disagrees. */
export function isSameInFull(one: string, other: string): boolean {
  const ends = (name: string): string => {
    const { words, suffix } = partsOf(name);
    return [words[0], words.length > 1 && words.at(-1), suffix].join(' ');
  };
  return ends(one) === ends(other) && mayBeSame(one, other);
}
