import { showTime } from '../http/times.js';

/** The day on which an instant falls on the club's wall clock, as 2027-01-12. */
export function dateIn(zone: string, instant: Date): string {
  return showTime(instant, zone).slice(0, 10);
}
