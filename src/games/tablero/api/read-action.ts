import { throwDie } from '../../../platform/chance.js';
import { invalid } from '../../../platform/http/problem.js';
import type { Action } from '../rules/actions.js';
import type { ActionEntry } from './actions.dto.js';

/** The action that a body asks for. It must have the fields of its type, and no others. */
export function readAction(entry: ActionEntry): Action {
  const action = actionIn(entry);
  const fields = Object.keys(action).filter((name) => name !== 'type');
  const stray = Object.keys(entry).find(
    (name) => !['id', 'number', 'type', ...fields].includes(name),
  );
  if (stray === undefined) return action;
  const takes = fields.length > 0 ? `takes only ${fields.join(', ')}` : 'takes no other fields';
  throw invalid(`/${stray}`, `An action of type ${entry.type} ${takes}.`);
}

function actionIn(entry: ActionEntry): Action {
  const { type, dice, random = false } = entry;
  const need = <Name extends keyof ActionEntry>(name: Name): NonNullable<ActionEntry[Name]> => {
    const value = entry[name];
    if (value === undefined) throw invalid(`/${name}`, `Is required in an action of type ${type}.`);
    return value;
  };

  switch (type) {
    case 'roll':
      if (random === (dice !== undefined))
        throw invalid('/dice', 'Give exactly one of dice and random.');
      return { type, dice: dice ?? [throwDie(), throwDie()], random };
    case 'choose-starter':
    case 'resign':
      return { type, side: need('side') };
    case 'move':
      return { type, moves: need('moves') };
    case 'toast':
      return { type, side: need('side'), column: need('column') };
    case 'pick-up':
      return { type };
    case 'share':
      return {
        type,
        self: need('self'),
        opponent: need('opponent'),
        spectators: need('spectators'),
      };
    case 'report':
      return { type, winner: need('winner'), skunk: entry.skunk ?? false };
  }
}
