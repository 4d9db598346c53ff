import { Map } from 'immutable';
import type { AtTable, NightEvent } from './events.js';
import type { PadState, Pads } from './night.js';

export function evolvePads(pads: Pads, event: NightEvent): Pads {
  switch (event.type) {
    case 'RollThrown':
    case 'TurnScored':
      return event.confirmsBell ? withPad(pads, event, 'scoring') : pads;
    case 'BellConfirmed':
      return withPad(pads, event, 'confirmed');
    case 'BellTakenBack': {
      const tables = event.kind === 'close' && pads.get(event.round);
      return tables
        ? pads.set(
            event.round,
            tables.map((): PadState => 'scoring'),
          )
        : pads.delete(event.round);
    }
    case 'StartTakenBack':
      return pads.clear();
    default:
      return pads;
  }
}

function withPad(pads: Pads, { round, table }: AtTable, state: PadState): Pads {
  return pads.update(round, Map(), (tables) => tables.set(table, state));
}
