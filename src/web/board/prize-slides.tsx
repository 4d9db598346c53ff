import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Models } from '../../client/index.js';
import { PrizeList } from '../ui/prize-list.js';
import { nameOf } from '../ui/words.js';
import { ShrinkToFit } from './shrink-to-fit.js';
import { Slides } from './slides.js';

type Prize = Models['Prizes']['items'][number];

/** Roughly what a screen holds once its text has shrunk a little. */
const LINES = 20;
const LETTERS_IN_LINE = 48;

/** Every prize and every winner, on as many screens as that takes. */
export function PrizeSlides({ prizes }: { prizes: Models['Prizes'] }): JSX.Element {
  const screens = useMemo(() => screensOf(prizes.items), [prizes]);
  return (
    <Slides items={screens} most={1} label="Prizes">
      {([items = []]) => (
        <ShrinkToFit class="prize-screen" content={items}>
          <PrizeList prizes={{ ...prizes, items }} />
        </ShrinkToFit>
      )}
    </Slides>
  );
}

function screensOf(prizes: readonly Prize[]): Prize[][] {
  const screens: Prize[][] = [];
  // A prize that runs over several screens goes last, so that the others are not kept waiting.
  const inOrder = prizes.map(partsOf).sort((one, other) => one.length - other.length);
  for (const part of inOrder.flat()) {
    const last = screens.at(-1);
    if (last && linesOf([...last, part]) <= LINES) last.push(part);
    else screens.push([part]);
  }
  return screens;
}

/** A prize that half the hall shares needs several screens to itself. */
function partsOf(prize: Prize): Prize[] {
  const parts = [{ ...prize, winners: prize.winners.slice(0, 1) }];
  for (const winner of prize.winners.slice(1)) {
    const last = parts.at(-1);
    if (last && linesOf([{ ...last, winners: [...last.winners, winner] }]) <= LINES) {
      last.winners.push(winner);
    } else {
      parts.push({ ...prize, name: `${prize.name}, continued`, winners: [winner] });
    }
  }
  return parts;
}

function linesOf(prizes: readonly Prize[]): number {
  const lines = (text: string): number => Math.max(1, Math.ceil(text.length / LETTERS_IN_LINE));
  return prizes.reduce(
    (sum, { name, winners }) => sum + 0.5 + lines(name) + lines(winners.map(nameOf).join(', ')),
    0,
  );
}
