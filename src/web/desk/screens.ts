import type { ComponentType } from 'preact';
import { Calendar } from './calendar/calendar.js';
import { Club } from './club/club.js';
import type { ScreenProps } from './context.js';
import { ClubHistory } from './history.js';
import { Home } from './home.js';
import { NightDesk } from './night/night-desk.js';
import { Players } from './players/players.js';
import { Seasons } from './seasons/seasons.js';

interface Screen {
  /** It is at /desk/{name}. */
  readonly name: string;
  /** With a title it is in the menu. */
  readonly title?: string;
  readonly Screen: ComponentType<ScreenProps>;
}

export const SCREENS: readonly Screen[] = [
  { name: '', title: 'Home', Screen: Home },
  { name: 'calendar', title: 'Calendar', Screen: Calendar },
  { name: 'players', title: 'Players', Screen: Players },
  { name: 'seasons', title: 'Seasons', Screen: Seasons },
  { name: 'history', title: 'History', Screen: ClubHistory },
  { name: 'club', title: 'Club', Screen: Club },
  { name: 'nights', Screen: NightDesk },
];
