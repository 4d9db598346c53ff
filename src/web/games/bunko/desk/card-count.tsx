import type { JSX } from 'preact';
import type { Models } from '../../../../client/index.js';
import { type NightProps, nightAddress } from '../../../desk/context.js';
import { readAll, useRead } from '../../../ui/cache.js';
import { counted, listed, nameOf } from '../../../ui/words.js';

const MOST_NAMED = 16;

/** Once a first card is in: whose are missing, and then whether they add up. */
export function CardCount({ client, night }: NightProps): JSX.Element | null {
  const { value: sheets = [] } = useRead(readAll(client, 'listSheets', { night: night.id }));
  const cards = sheets.filter(({ fromCard }) => fromCard);
  if (cards.length === 0) return null;

  const missing = sheets.filter(({ fromCard, rounds }) => !fromCard && rounds.length === 0);
  const names = missing.slice(0, MOST_NAMED).map(nameOf);
  if (missing.length > MOST_NAMED) names.push(counted(missing.length - MOST_NAMED, 'other'));
  return (
    <section class="card">
      <h2>{counted(cards.length, 'card is', 'cards are')} in</h2>
      <p role="status">
        {missing.length > 0 ? `Still missing: ${listed(names)}.` : balanceOf(sheets, night)}
      </p>
      <a class="button" href={nightAddress(night.id, 'cards')}>
        Type in or mend cards
      </a>
    </section>
  );
}

function balanceOf(sheets: readonly Models['Sheet'][], { players }: Models['Night']): string {
  const sum = (figure: 'wins' | 'losses'): number =>
    sheets.reduce((total, sheet) => total + sheet[figure], 0);
  const [wins, losses] = [sum('wins'), sum('losses')];
  if (wins + losses === 0) return 'None is missing.';
  const totals = `${counted(wins, 'win')} and ${counted(losses, 'loss', 'losses')}`;
  if (wins === losses) return `The room balances, with ${totals}.`;

  // An empty seat wins or loses every round, and hands in no card.
  const rounds = Math.max(...sheets.map((sheet) => sheet.wins + sheet.losses));
  const emptySeats = Math.ceil(players.length / 4) * 4 - players.length;
  const hasChanged = sheets.some((sheet) => sheet.wins + sheet.losses < rounds);
  return Math.abs(wins - losses) <= emptySeats * rounds
    ? `The room has ${totals}. Its empty seats can account for the difference.`
    : `The room does not balance: it has ${totals}. ${hasChanged ? 'Some cards have fewer rounds than others.' : 'A card may be wrong.'}`;
}
