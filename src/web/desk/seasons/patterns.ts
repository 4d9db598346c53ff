import { listed } from '../../ui/words.js';

/** The recurrence rules that the desk can ask for in plain words. */
export interface Pattern {
  /** A key of `REPEATS`. */
  readonly repeats: string;
  /** A key of `WEEKDAYS`. */
  readonly weekday: string;
  /** From 1 to 12. */
  readonly monthsOff: readonly number[];
}

export const WEEKDAYS = {
  MO: 'Monday',
  TU: 'Tuesday',
  WE: 'Wednesday',
  TH: 'Thursday',
  FR: 'Friday',
  SA: 'Saturday',
  SU: 'Sunday',
};

/** By the rule that each gives, in which `*` stands for the weekday. */
export const REPEATS = {
  'FREQ=MONTHLY;BYDAY=1*': 'First * of the month',
  'FREQ=MONTHLY;BYDAY=2*': 'Second * of the month',
  'FREQ=MONTHLY;BYDAY=3*': 'Third * of the month',
  'FREQ=MONTHLY;BYDAY=4*': 'Fourth * of the month',
  'FREQ=MONTHLY;BYDAY=-1*': 'Last * of the month',
  'FREQ=MONTHLY;BYDAY=1*,3*': 'First and third *',
  'FREQ=MONTHLY;BYDAY=2*,4*': 'Second and fourth *',
  'FREQ=WEEKLY;BYDAY=*': 'Every *',
  'FREQ=WEEKLY;INTERVAL=2;BYDAY=*': 'Every other *',
};

export const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

export function monthName(month: number): string {
  return new Date(2000, month - 1).toLocaleString('en', { month: 'long' });
}

export function ruleOf({ repeats, weekday, monthsOff }: Pattern): string {
  const months = MONTHS.filter((month) => !monthsOff.includes(month));
  return (
    repeats.replaceAll('*', weekday) + (monthsOff.length > 0 ? `;BYMONTH=${months.join()}` : '')
  );
}

/** Null for a rule that some other program made, and that the desk has no words for. */
export function patternOf(rule: string): Pattern | null {
  const [start, months] = rule.split(';BYMONTH=');
  const weekday = /BYDAY=-?\d?(\w\w)/.exec(rule)?.[1] ?? '';
  const repeats = Object.keys(REPEATS).find((each) => each.replaceAll('*', weekday) === start);
  const monthsOff = MONTHS.filter((month) => months?.split(',').includes(String(month)) === false);
  const pattern = repeats && { repeats, weekday, monthsOff };
  return pattern && ruleOf(pattern) === rule ? pattern : null;
}

export function repeatWords(repeats: string, weekday: string): string {
  return REPEATS[repeats as keyof typeof REPEATS].replace(
    '*',
    WEEKDAYS[weekday as keyof typeof WEEKDAYS],
  );
}

export function ruleWords(rule: string): string {
  const pattern = patternOf(rule);
  if (!pattern) return 'A pattern of its own';
  const { repeats, weekday, monthsOff } = pattern;
  const but = monthsOff.length > 0 ? `, but not in ${listed(monthsOff.map(monthName))}` : '';
  return repeatWords(repeats, weekday) + but;
}
