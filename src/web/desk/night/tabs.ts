import type { ComponentType } from 'preact';
import type { Models } from '../../../client/index.js';
import { NightMoney } from '../../money/night-money.js';
import { playsForMoney } from '../../money/money-in-use.js';
import { type NightTabProps, hostedNight } from '../context.js';
import { NightHistory } from '../history.js';
import { Answers } from './answers.js';
import { NightDetails } from './details.js';

interface NightTab {
  /** It is at /desk/nights/{night}/{name}. */
  readonly name: string;
  readonly title: string;
  readonly Screen: ComponentType<NightTabProps>;
  /** Without this, every night has it. */
  readonly shownFor?: (night: Models['Night']) => boolean;
  /** Without this, it is always in the menu. */
  readonly listedFor?: (night: Models['Night']) => boolean;
}

/** What a night has beside its game's own desk. */
export const NIGHT_TABS: readonly NightTab[] = [
  {
    name: 'answers',
    title: 'Answers',
    Screen: Answers,
    shownFor: ({ status }) => status !== 'finished',
  },
  { name: 'money', title: 'Money', Screen: NightMoney, listedFor: playsForMoney },
  { name: 'details', title: 'Details', Screen: NightDetails, shownFor: () => !hostedNight() },
  { name: 'history', title: 'History', Screen: NightHistory, shownFor: () => !hostedNight() },
];
