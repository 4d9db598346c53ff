import { DateTime, IANAZone } from 'luxon';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/**
 * The lines of a VTIMEZONE that holds for these instants. It comes from the rules
 * that give the nights their local times, so a reader that trusts it gets the same instants.
 */
export function describeZone(name: string, instants: readonly Date[]): string[] {
  const zone = IANAZone.create(name);
  const lines = ['BEGIN:VTIMEZONE', `TZID:${name}`];
  const observe = (at: number, from: number, to: number): void => {
    const kind = DateTime.fromMillis(at, { zone }).isInDST ? 'DAYLIGHT' : 'STANDARD';
    const onset = DateTime.fromMillis(at + from * MINUTE, { zone: 'utc' });
    lines.push(
      `BEGIN:${kind}`,
      `DTSTART:${onset.toFormat("yyyyMMdd'T'HHmmss")}`,
      `TZOFFSETFROM:${showOffset(from)}`,
      `TZOFFSETTO:${showOffset(to)}`,
      `END:${kind}`,
    );
  };

  const inOrder = instants.map(Number).sort((one, other) => one - other);
  let known = Math.floor((inOrder[0] ?? DAY) / DAY - 1) * DAY;
  let offset = zone.offset(known);
  observe(known, offset, offset);
  for (const instant of inOrder) {
    // Changes that cancel out between two nights concern neither, and are left out.
    while (zone.offset(instant) !== offset) {
      known = changeBetween(zone, known, instant);
      observe(known, offset, zone.offset(known));
      offset = zone.offset(known);
    }
    known = instant;
  }
  return [...lines, 'END:VTIMEZONE'];
}

/** A minute at which the offset stops being that of `from`, found by bisection. */
function changeBetween(zone: IANAZone, from: number, to: number): number {
  const offset = zone.offset(from);
  let [same, other] = [Math.floor(from / MINUTE), Math.ceil(to / MINUTE)];
  while (other - same > 1) {
    const middle = Math.floor((same + other) / 2);
    if (zone.offset(middle * MINUTE) === offset) same = middle;
    else other = middle;
  }
  return Math.min(other * MINUTE, to);
}

function showOffset(minutes: number): string {
  const size = Math.round(Math.abs(minutes));
  const digits = String(Math.floor(size / 60) * 100 + (size % 60)).padStart(4, '0');
  return `${minutes < 0 ? '-' : '+'}${digits}`;
}
