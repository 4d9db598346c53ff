import type { ComponentType } from 'preact';
import type { DeskProps } from './context.js';
import { NightDesk } from './night/night-desk.js';
import { Nights } from './nights.js';

interface Screen {
  /** It is at /desk/{name}, and is given the rest of the address as `path`. */
  readonly name: string;
  /** With a title it is in the menu. */
  readonly title?: string;
  readonly Screen: ComponentType<DeskProps & { path: readonly string[] }>;
}

export const SCREENS: readonly Screen[] = [
  { name: '', title: 'Nights', Screen: Nights },
  { name: 'nights', Screen: NightDesk },
];
