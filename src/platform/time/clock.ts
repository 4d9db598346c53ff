/** The one source of the date and time. A class, so that Nest can inject it and a test can move it. */
export abstract class Clock {
  abstract now(): Date;
}

export const SYSTEM_CLOCK: Clock = { now: () => new Date() };
