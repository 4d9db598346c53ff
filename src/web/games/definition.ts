import type { ComponentType } from 'preact';
import type { Client, Draft, Models, Scene, WatchOptions } from '../../client/index.js';
import type { NightProps } from '../desk/context.js';
import type { UsualPrize } from '../money/prize-rows.js';
import type { Figure } from '../ui/figures.js';
import type { ResultsSource } from '../ui/results.js';
import type { DownloadProps } from '../ui/sharing.js';
import type { HouseRules } from './house-rules.js';

export interface BoardProps {
  readonly client: Client;
  readonly scene: Scene;
  /** The bell that has only just rung. */
  readonly ringing: 'open' | 'close' | null;
}

export interface OwnPlayProps {
  readonly client: Client;
  readonly night: Models['Night'];
  readonly player: string;
}

/** For a game that gives everyone a seat when the night starts. */
export interface Seating {
  /** The events after which someone may sit elsewhere. */
  readonly events: WatchOptions['types'];
  readonly start: (client: Client, night: string, players: string[]) => Promise<unknown>;
  /** Where she is to go, in words. Null if she has no seat. */
  readonly placeOf: (scene: Scene, player: string) => string | null;
  readonly seatLatecomer: (night: string, player: string, name: string) => Draft;
}

/** All that the shared pages need to know about a game. */
export interface GamePages {
  readonly name: string;
  readonly results: ResultsSource;
  readonly houseRules: HouseRules;
  /** The prizes that its results can decide, the commonest first. */
  readonly usualPrizes: readonly UsualPrize[];
  /** What its standings can be ranked by. */
  readonly rankable: readonly Figure[];
  /** The types of event that it adds to the club's feed, in an organiser's words. */
  readonly news?: Readonly<Record<string, string>>;
  /** What a season can be downloaded as, beside its standings. */
  readonly seasonFiles?: (client: Client, season: string) => DownloadProps[];
  readonly nightFiles?: (client: Client, night: string) => DownloadProps[];
  /** Whether past results can be brought in from a spreadsheet. */
  readonly importsResults?: boolean;
  /** The desk of a night that is not cancelled. `path` is the rest of the address, in parts. */
  readonly Desk: ComponentType<NightProps & Scene & { path: readonly string[] }>;
  readonly seating?: Seating;
  /** On a member's own page, while she plays and may keep score. */
  readonly OwnPlay?: ComponentType<OwnPlayProps>;
  /** The board, until the night is finished. */
  readonly Board: ComponentType<BoardProps>;
  /** For a game with a bell: the one that an event rings, or null if it takes one back. */
  readonly bellIn?: (event: Models['Event']) => BoardProps['ringing'] | undefined;
  /** What the board announces for an event, given the scene before it. */
  readonly cheerIn?: (event: Models['Event'], scene: Scene) => string | undefined;
}
