import type { ComponentType } from 'preact';
import type { Models } from '../../../client/index.js';
import { SeasonAccounts } from '../../money/accounts.js';
import { playsForMoney } from '../../money/money-in-use.js';
import { SeasonPrizes } from '../../money/season-prizes.js';
import type { SeasonProps } from '../context.js';
import { SeasonDetails } from './details.js';
import { SeasonRules } from './house-rules.js';
import { NextSeason } from './next-season.js';
import { Ranking } from './ranking.js';
import { SeasonResults } from './results.js';
import { Schedules } from './schedules.js';

interface SeasonTab {
  /** It is at /desk/seasons/{season}/{name}. */
  readonly name: string;
  readonly title: string;
  readonly Screen: ComponentType<SeasonProps>;
  /** Without this, it is always in the menu. */
  readonly listedFor?: (season: Models['Season']) => boolean;
}

export const SEASON_TABS: readonly SeasonTab[] = [
  { name: 'nights', title: 'Nights', Screen: Schedules },
  { name: 'rules', title: 'House rules', Screen: SeasonRules },
  { name: 'ranking', title: 'Ranking', Screen: Ranking },
  { name: 'prizes', title: 'Prizes', Screen: SeasonPrizes },
  { name: 'accounts', title: 'Accounts', Screen: SeasonAccounts, listedFor: playsForMoney },
  { name: 'results', title: 'Results', Screen: SeasonResults },
  { name: 'details', title: 'Dates and reminders', Screen: SeasonDetails },
  { name: 'next', title: 'Next season', Screen: NextSeason },
];
