import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { median } from './play.mjs';

const PAGE = 'docs/performance.md';
const HEADINGS = ['Case', 'Measured', 'Ratio (range)', 'Target', 'Met'];

export const whole = (number) => Math.round(number).toLocaleString('en-US');
export const ms = (number) => (number < 10 ? number.toFixed(1) : whole(number));

function judged(cells, met) {
  if (!met) process.exitCode = 1;
  return [...cells, met ? 'yes' : 'NO'];
}

export function ratio(name, measured, ratios, of, [bound, limit]) {
  const [least, middle, most] = [Math.min(...ratios), median(ratios), Math.max(...ratios)];
  const spread = `${middle.toFixed(2)} ${of} (${least.toFixed(2)} to ${most.toFixed(2)})`;
  return judged(
    [name, measured, spread, `${bound} ${limit}`],
    bound === 'at least' ? middle >= limit : middle <= limit,
  );
}

export function under(name, value, limit, unit) {
  return judged([name, `${whole(value)} ${unit}`, '', `under ${limit} ${unit}`], value < limit);
}

const lineOf = (row) => `| ${HEADINGS.map((_, column) => row[column] ?? '').join(' | ')} |`;

export function tableOf(rows) {
  return [HEADINGS, HEADINGS.map(() => '---'), ...rows].map(lineOf).join('\n');
}

/** Puts the rows in the page's table, in place of those of the same name, or else at its end. */
export async function writeToPage(machine, rows) {
  const page = readFileSync(PAGE, 'utf8');
  const [, before, table, after] = /^(.*?## Figures\n\n)[^\n]*\n\n((?:\|[^\n]*\n)+)(.*)$/s.exec(
    page,
  );
  const kept = table
    .trim()
    .split('\n')
    .slice(2)
    .map((line) =>
      line
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
  const byName = new Map([...kept, ...rows].map((row) => [row[0], row]));
  const text = `${before}${machine}\n\n${tableOf([...byName.values()])}\n${after}`;
  writeFileSync(PAGE, await format(text, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
}
