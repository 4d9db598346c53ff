/** In lower case and without accents. */
export function searchable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase();
}

/** Whether the text has the phrase as whole words, whatever their case, accents and punctuation. */
export function mentions(text: string, phrase: string): boolean {
  const wanted = wordsOf(phrase);
  return wanted !== '' && ` ${wordsOf(text)} `.includes(` ${wanted} `);
}

function wordsOf(text: string): string {
  return (searchable(text).match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
}
