import { Shows } from '../platform/http/models.js';
import { oneOf, prose, uuid } from '../platform/http/shapes.js';
import { time } from '../platform/time/times.js';

const CODES = [
  'host-needed',
  'host-declined',
  'host-moved',
  'seat-open',
  'date-doubled',
  'outside-season',
] as const;

/** Something about a coming night that an organiser should see to. */
export class Concern {
  @Shows(oneOf(CODES)) code!: (typeof CODES)[number];
  @Shows(prose('It has no host.')) detail!: string;
  @Shows(uuid) nightId!: string;
  @Shows(time) startsAt!: string;
}
