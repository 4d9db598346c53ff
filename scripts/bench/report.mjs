import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { percentile } from './play.mjs';

const PAGE = 'docs/performance.md';
const HEADINGS = ['Case', 'Measured', 'Need', 'Met'];

export const whole = (number) => Math.round(number).toLocaleString('en-US');
const median = (values) => percentile(values, 0.5);

function judged(cells, met) {
  if (!met) process.exitCode = 1;
  return [...cells, met ? 'yes' : 'NO'];
}

/** `rates` and `others` have a figure for each pass, and a ratio is taken within each. */
export function atLeast(name, rates, need, of, others) {
  const ratios = rates.map((rate, pass) => rate / others[pass]);
  const [ratio, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)];
  const measured = `${ratio.toFixed(2)} (${least.toFixed(2)} to ${most.toFixed(2)}): ${whole(median(rates))} against ${whole(median(others))} a second`;
  return judged([name, measured, `${need} of ${of}`], ratio >= need);
}

export function atMost(name, value, times, of, other, unit) {
  const measured = `${(value / other).toFixed(2)}: ${whole(value)} against ${whole(other)} ${unit}`;
  return judged([name, measured, `At most ${times} × ${of}`], value <= times * other);
}

export function under(name, value, limit, unit) {
  return judged([name, `${whole(value)} ${unit}`, `Under ${whole(limit)} ${unit}`], value < limit);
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
