import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Client, Models, RollQueue, Seats } from '../../../../client/index.js';
import { useNight } from '../../../ui/feeds.js';
import { useStored } from '../../../ui/storage.js';
import { useLoaded } from '../../../ui/use-loaded.js';
import { type Names, namesOf } from '../../../ui/words.js';
import { type TableView, afterOpeningBell, viewOf } from './table-view.js';

export interface PadProps {
  readonly client: Client;
  readonly queue: RollQueue;
  readonly night: string;
  readonly table: number;
}

/** All that the pad needs to carry on alone, and to add up a round that has since gone by. */
interface Memory {
  readonly view?: TableView;
  readonly players: readonly Models['NightPlayer'][];
  readonly seats: Readonly<Partial<Record<number, Seats>>>;
  readonly scoring: Readonly<Partial<Record<number, Models['Scoring']>>>;
}

export interface Pad extends PadProps, Memory {
  readonly names: Names;
  readonly connected: boolean;
  readonly error?: Error;
  /** Opens the next round on this phone, for a bell that it could not hear of. */
  readonly goOnAlone: () => void;
}

export function usePad(place: PadProps): Pad {
  const { client, queue, night, table } = place;
  const [memory, remember] = useStored<Memory>('localStorage', `pad:${night}:${table}`, {
    players: [],
    seats: {},
    scoring: {},
  });
  const { scene, connected, error } = useNight(client, night, {
    table,
    onEvent: (event) => {
      queue.hear(event);
    },
  });
  useRedrawing(queue);

  useEffect(() => {
    if (scene) remember((before) => withView(before, viewOf(scene, table)));
  }, [scene]);

  useEffect(() => {
    if (connected) void queue.flush();
  }, [connected]);

  const { round, tally, next } = memory.view ?? {};
  const prepare = async (): Promise<void> => {
    // Rolls first: the buttons appear with the chart, and a tap must get the right number.
    if (round && tally) await queue.catchUp(round.number);
    for (const { number } of [round, next?.round].filter((each) => !!each)) {
      if (memory.scoring[number]) continue;
      const chart = await client.readScoring({ night, round: number });
      remember((before) => ({ ...before, scoring: { ...before.scoring, [number]: chart } }));
    }
  };
  useLoaded(prepare, [round?.number, next?.round.number, !tally]);

  const names = useMemo(() => namesOf(memory.players), [memory.players]);
  const goOnAlone = (): void => {
    remember((before) => (before.view ? withView(before, afterOpeningBell(before.view)) : before));
  };
  return { ...place, ...memory, names, goOnAlone, error, connected: connected && !queue.stalled };
}

function useRedrawing(queue: RollQueue): void {
  const [, redraw] = useState({});
  useEffect(
    () =>
      queue.subscribe(() => {
        redraw({});
      }),
    [queue],
  );
}

function withView(memory: Memory, view: TableView): Memory {
  const { round, tally, players } = view;
  const earlier = memory.players.filter(({ id }) => !players.some((player) => player.id === id));
  return {
    ...memory,
    view,
    players: [...earlier, ...players],
    seats: round && tally ? { ...memory.seats, [round.number]: tally.seats } : memory.seats,
  };
}
