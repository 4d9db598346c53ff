/** What a spreadsheet runs, in plain or full-width characters, behind any apostrophes. */
const LIKE_A_FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** Text that already begins with the apostrophe gets another, so that `unguarded` can undo this. */
export function guarded(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unguarded(text: string): string {
  return text.startsWith("'") && LIKE_A_FORMULA.test(text) ? text.slice(1) : text;
}
