import { type ClubMark, figureIn, markFigure } from '../figures.js';
import type { Correction, LoggedEvent, Names, NightLog } from '../history.js';
import type { AtTable, NightEvent } from './rules/events.js';
import type { Card } from './rules/night.js';
import { type Seats, peopleAt } from './rules/seats.js';
import { type Report, type Tally, markNames, reportedMarks } from './rules/table.js';

type Result = Pick<Tally, 'points' | 'winner'>;
type Phrase = (names: Names) => string;
type Told = Omit<Correction, 'cause'>;

interface KnownRound {
  seats: Seats[];
  /** Its rolls lie between these versions. `settledAt` is null while more can come. */
  readonly seatedAt: number;
  settledAt: number | null;
  readonly reports: Map<number, Report | null>;
  /** By table: its last entry that was neither a roll nor a report. */
  readonly undone: Map<number, { readonly version: number; readonly tally: Tally }>;
}

export async function correctionsIn(log: NightLog<NightEvent>): Promise<Correction[]> {
  const reader = new NightReader(log);
  const corrections: Correction[] = [];
  for (const cause of log.events) {
    const told = await reader.read(cause);
    if (told) corrections.push({ ...told, cause });
  }
  return corrections;
}

/** Follows a night without its rolls, keeping just enough to say what each correction replaced. */
class NightReader {
  private readonly rounds = new Map<number, KnownRound>();
  private cards = new Map<string, Card>();
  /** Those who have a settled round, which a card would stand in for. */
  private readonly scored = new Set<string>();
  private isFinished = false;
  private marks: readonly ClubMark[] = [];

  constructor(private readonly log: NightLog<NightEvent>) {}

  /** Null if the event corrects nothing. */
  async read({ event, version }: LoggedEvent<NightEvent>): Promise<Told | null> {
    switch (event.type) {
      case 'NightStarted':
        this.marks = marksUnder(event.rules);
        return this.seat(1, event.tables, version);
      case 'RoundSeated':
        return this.seat(event.round, event.tables, version);
      case 'RoundSettled':
        this.round(event).settledAt = version;
        for (const id of peopleAt(this.round(event).seats)) this.scored.add(id);
        return null;
      case 'RoundReopened':
        this.round(event).settledAt = null;
        return null;
      case 'NightFinished':
        this.isFinished = true;
        return null;
      case 'StartTakenBack':
        this.rounds.clear();
        this.cards.clear();
        this.scored.clear();
        return { playerIds: [], deed: () => 'took back the start' };
      case 'RoundDiscarded':
        return {
          playerIds: peopleAt(this.round(event).seats),
          deed: () => `discarded round ${event.round}`,
        };
      case 'BellTakenBack': {
        const bell = event.kind === 'open' ? 'opening' : 'closing';
        return { playerIds: [], deed: () => `took back the ${bell} bell of round ${event.round}` };
      }
      case 'RollVoided':
        this.round(event).undone.set(event.table, { version, tally: event.tally });
        return this.atTable(event, () => `took back entry ${event.number} at ${placeOf(event)}`);
      case 'TallyReported':
        return this.report(event, version);
      case 'TallyWithdrawn': {
        const { reports, undone } = this.round(event);
        const was = reports.get(event.table);
        reports.delete(event.table);
        undone.set(event.table, { version, tally: event.tally });
        const result = was ? `, which was ${scoreOf(was)},` : '';
        return this.atTable(event, () => `took back the result of ${placeOf(event)}${result}`);
      }
      case 'LateTapsAccepted':
        return this.atTable(event, () => `accepted late taps for ${placeOf(event)}`);
      case 'LateTapsDismissed':
        return this.atTable(event, () => `dismissed late taps for ${placeOf(event)}`);
      case 'SeatsChanged':
        return this.changeSeats(event);
      case 'CardEntered':
        return this.enterCard(event);
      case 'CardWithdrawn': {
        const { playerId } = event;
        this.cards.delete(playerId);
        return {
          playerIds: [playerId],
          deed: (names) => `took back ${names.player(playerId)}'s card`,
        };
      }
      case 'NightImported':
        this.marks = marksUnder(event.rules);
        return this.importCards(event);
      default:
        return null;
    }
  }

  private seat(round: number, tables: readonly Seats[], seatedAt: number): null {
    this.rounds.set(round, newRound(tables, seatedAt));
    return null;
  }

  private round({ round }: { readonly round: number }): KnownRound {
    const known = this.rounds.get(round) ?? newRound([], 0);
    this.rounds.set(round, known);
    return known;
  }

  private atTable(at: AtTable, deed: Told['deed']): Told {
    return { playerIds: peopleAt(this.round(at).seats.slice(at.table - 1, at.table)), deed };
  }

  private async report(event: NightEvent<'TallyReported'>, version: number): Promise<Told | null> {
    const { report, table } = event;
    const round = this.round(event);
    const earlier = round.reports.get(table) ?? null;
    const was = earlier ?? (await this.rolledResult(event, version));
    round.reports.set(table, report);

    const [place, now] = [placeOf(event), scoreOf(report)];
    if (!was) {
      if (round.settledAt === null) return null;
      return this.atTable(event, () => `entered ${place} late, as ${now},`);
    }
    const marks = markChanges(earlier, report, this.marks);
    const scoreChanged = scoreOf(was) !== now;
    // A paper result that only confirms the rolls corrects nothing.
    if (!earlier && !scoreChanged && marks.length === 0) return null;
    const what = scoreChanged ? `${place} from ${scoreOf(was)} to ${now}` : `the marks at ${place}`;
    return this.atTable(event, (names) => `changed ${what}${inBrackets(marks, names)}`);
  }

  /** Each roll carries its table's tally, and a table's last roll lies near the end of its round. */
  private async rolledResult({ round, table }: AtTable, version: number): Promise<Result | null> {
    const { seatedAt, settledAt, undone } = this.round({ round });
    const known = undone.get(table);
    const roll = await this.log.lastBetween(known?.version ?? seatedAt, settledAt ?? version, {
      round,
      table,
      tally: {},
    });
    const tally = roll && 'tally' in roll ? roll.tally : known?.tally;
    return tally?.points && tally.points.a + tally.points.b > 0 ? tally : null;
  }

  private changeSeats(event: NightEvent<'SeatsChanged'>): Told {
    const round = this.round(event);
    const moved = new Set<string>();
    for (const { table, seats, report } of event.tables) {
      const was = round.seats[table - 1];
      seats.forEach((id, chair) => {
        if (id === was?.[chair]) return;
        for (const each of [id, was?.[chair]]) if (each) moved.add(each);
      });
      round.seats[table - 1] = seats;
      round.reports.set(table, report);
    }
    const playerIds =
      moved.size > 0 ? [...moved] : peopleAt(event.tables.map(({ seats }) => seats));
    return {
      playerIds,
      deed: (names) => `changed the seats of round ${event.round} for ${names.players(playerIds)}`,
    };
  }

  private enterCard({ playerId, card }: NightEvent<'CardEntered'>): Told | null {
    const was = this.cards.get(playerId);
    this.cards.set(playerId, card);
    const playerIds = [playerId];
    if (was) {
      const changes = cardChanges(was, card, this.marks);
      return {
        playerIds,
        deed: (names) => `changed ${names.player(playerId)}'s card${inBrackets(changes, names)}`,
      };
    }
    if (!this.isFinished && !this.scored.has(playerId)) return null;
    return { playerIds, deed: (names) => `entered a card for ${names.player(playerId)}` };
  }

  private importCards({ cards }: NightEvent<'NightImported'>): Told | null {
    const [were, wasImported] = [this.cards, this.isFinished];
    this.cards = new Map(cards.map(({ playerId, card }) => [playerId, card]));
    this.isFinished = true;
    if (!wasImported) return null;
    const playerIds = [...new Set([...were.keys(), ...this.cards.keys()])].filter((id) => {
      const [was, now] = [were.get(id), this.cards.get(id)];
      return !was || !now || cardChanges(was, now, this.marks).length > 0;
    });
    const whose = (names: Names): string =>
      playerIds.length > 0 ? ` for ${names.players(playerIds)}` : '';
    return { playerIds, deed: (names) => `imported other results${whose(names)}` };
  }
}

function newRound(tables: readonly Seats[], seatedAt: number): KnownRound {
  return { seats: [...tables], seatedAt, settledAt: null, reports: new Map(), undone: new Map() };
}

/** Earlier releases stored no `marks`. */
function marksUnder({ marks = [] }: { readonly marks?: readonly ClubMark[] }): readonly ClubMark[] {
  return marks;
}

export function placeOf({ round, table }: AtTable): string {
  return `table ${table} of round ${round}`;
}

function scoreOf({ points, winner }: Result): string {
  return points ? `${points.a}–${points.b}` : `a win for team ${String(winner).toUpperCase()}`;
}

/** A player whom a report leaves out keeps what her rolls gave her, so only the new count is certain. */
function markChanges(was: Report | null, now: Report, own: readonly ClubMark[]): Phrase[] {
  return markNames(own.map(({ key }) => key)).flatMap((mark) => {
    const [were, are] = [reportedMarks(was, mark), reportedMarks(now, mark)];
    return Object.keys({ ...were, ...are })
      .filter((id) => were[id] !== are[id])
      .map((id): Phrase => (names) => {
        const [from, to] = [were[id], are[id]];
        const hers = `${names.player(id)}'s ${wordFor(mark, own, names)}`;
        if (to === undefined) return `${hers} taken off`;
        return from === undefined ? `${hers} set to ${to}` : `${hers} from ${from} to ${to}`;
      });
  });
}

function cardChanges(was: Card, now: Card, own: readonly ClubMark[]): Phrase[] {
  const figures = [
    'wins',
    'losses',
    'points',
    'ownPoints',
    ...markNames(own.map(({ key }) => key)),
  ];
  return figures.flatMap((figure): Phrase[] => {
    const [from, to] = [figureIn(was, figure) ?? 'blank', figureIn(now, figure) ?? 'blank'];
    return from === to ? [] : [(names) => `${wordFor(figure, own, names)} from ${from} to ${to}`];
  });
}

function wordFor(figure: string, own: readonly ClubMark[], { words }: Names): string {
  const usual: Partial<Record<string, string>> = {
    bunkos: words.bunko.many,
    bunkettes: words.bunkette.many,
    wipeouts: words.wipeout.many,
    ownPoints: 'own points',
  };
  return usual[figure] ?? own.find(({ key }) => markFigure(key) === figure)?.name ?? figure;
}

function inBrackets(phrases: readonly Phrase[], names: Names): string {
  return phrases.length > 0 ? ` (${phrases.map((phrase) => phrase(names)).join(', ')})` : '';
}
