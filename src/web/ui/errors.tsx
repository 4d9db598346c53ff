import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Problem, Refused, Unanswered } from '../../client/index.js';

/** Thrown by a form's own check, to be shown at the field of that name. */
export class FieldError extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}

export interface Fault {
  /** The way to the value, such as `['rules', 'goal']`. */
  readonly path: readonly string[];
  readonly words: string;
}

const OUT_OF_STEP = 'Someone else entered something first. Look at the screen, then try again.';

/** Codes whose `detail` is written for a programmer. */
const CODE_WORDS: Partial<Record<string, string>> = {
  unauthenticated: 'That key does not work. It may be mistyped, too old or revoked.',
  forbidden: 'Your key is not allowed to do that. Ask the organiser.',
  'not-found': 'That cannot be found. It may have been removed, or the link may be wrong.',
  'id-taken': 'That has been entered already.',
  'player-erased': 'She has been erased from the club. Add her as a new player.',
  'roll-out-of-sequence': OUT_OF_STEP,
  'action-out-of-sequence': OUT_OF_STEP,
};

/** The API's ways of describing a value, and the same for someone filling in a form. */
const VALUE_WORDS: readonly (readonly [RegExp, string])[] = [
  [/^Must be text of \d+ to (\d+) .*/, 'Type up to $1 ordinary characters here.'],
  [/^Must be a list of (\d+) to (\d+) items.*/, 'Choose at least $1, and at most $2.'],
  [/^Must be a list of exactly (\d+) items.*/, 'Choose exactly $1.'],
  [/^Must be a list of (\d+) to any.*/, 'Choose at least $1.'],
  [/^Must be an email address.*/, 'Type a whole email address, like dolores@example.org.'],
  [/^Must be (a UUID|one of|an IANA|an ISO).*/, 'Choose one from the list.'],
  [/^Must be (a whole number|a number|a date)/, 'Enter $1'],
  [/^Is (required|missing).*/, 'Fill this in.'],
  [/\bstartsAt\b/, 'the start'],
  [/\bstartsOn\b/, 'the first day'],
  [/\bendsOn\b/, 'the last day'],
];

/** Field names, routes, ids and JSON. */
const JARGON =
  /[`{}]|\?\w+=|\/v1\b|\b(GET|POST|PUT|PATCH|DELETE|ids?|null|force|header)\b|\b[a-z]+[A-Z][a-z]|[\da-f]{8}-/;

/** What is wrong with each value of a refused form. */
export function faultsIn(error?: Error): Fault[] {
  if (error instanceof FieldError) return [{ path: [error.field], words: error.message }];
  if (!(error instanceof Refused)) return [];
  return (error.problem.errors ?? []).map(({ pointer, detail }) => ({
    path: pointer.split('/').slice(1),
    words:
      withoutJargon(VALUE_WORDS.reduce((text, [from, to]) => text.replace(from, to), detail)) ||
      'This does not fit with the rest. Please check it.',
  }));
}

/** An error in the words of someone who is no programmer. */
export function explain(error: Error): string {
  if (error instanceof Unanswered) {
    const { code, detail } = (error.cause ?? {}) as Partial<Problem>;
    if (code === 'rate-limited') return withoutJargon(detail ?? '') || 'Wait, then try again.';
    return 'No answer from the server. Check your connection. It is safe to try again.';
  }
  if (!(error instanceof Refused)) return error.message;
  const faults = faultsIn(error);
  if (faults.length > 0) return faults.map(withItsName).join(' ');
  const { code, detail, title } = error.problem;
  return CODE_WORDS[code] ?? (withoutJargon(detail) || `${title}.`);
}

export function withItsName({ path, words }: Fault): string {
  const name = path.findLast((part) => /^[a-z]+$/i.test(part));
  if (name === undefined) return words;
  const spaced = name.replace(/Id(s?)$/, '$1').replace(/[A-Z]/g, (letter) => ` ${letter}`);
  return `${spaced.charAt(0).toUpperCase()}${spaced.slice(1).toLowerCase()}: ${words}`;
}

export function withoutJargon(text: string): string {
  const sentences = text.match(/.+?(?:[.?!](?=\s|$)|$)\s*/g) ?? [];
  return sentences
    .filter((sentence) => !JARGON.test(sentence.replace(/"[^"]*"/g, '')))
    .join('')
    .trim();
}

/** It scrolls into view when it appears, unless it is `still`, as it must be while she types. */
export function ErrorNotice({
  error,
  still,
}: {
  error?: Error;
  still?: boolean;
}): JSX.Element | null {
  const notice = useRef<HTMLParagraphElement>(null);
  const words = error && explain(error);
  useEffect(() => {
    if (!still) notice.current?.scrollIntoView({ block: 'nearest' });
  }, [words]);
  if (!error) return null;
  return (
    <p ref={notice} class="notice trouble" role="alert">
      {words}
    </p>
  );
}

export function needsKey(error?: Error): boolean {
  return error instanceof Refused && error.code === 'unauthenticated';
}

/** For a deletion's `catch`. If its first answer was lost, the second try finds nothing to delete. */
export function alreadyGone(error: unknown): void {
  if (!(error instanceof Refused && error.code === 'not-found')) throw error;
}

export interface Warning {
  readonly code: string;
  readonly detail: string;
}

/** Advice that is meant for a program is left out. */
export function warningWords(warnings: readonly Warning[]): string {
  return warnings.map(({ detail }) => withoutJargon(detail) || detail).join(' ');
}

/** What the server thinks may be a slip. */
export function Warnings({ warnings = [] }: { warnings?: readonly Warning[] }): JSX.Element {
  return (
    <>
      {warnings.map(({ code, detail }) => (
        <p key={code + detail} class="notice" role="status">
          {warningWords([{ code, detail }])}
        </p>
      ))}
    </>
  );
}
