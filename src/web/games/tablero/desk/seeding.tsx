import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Models, everyItem } from '../../../../client/index.js';
import { WriteButton } from '../../../ui/actions.js';
import { Tick } from '../../../ui/form.js';
import { tellWarnings } from '../../../ui/questions.js';
import { counted, nameOf } from '../../../ui/words.js';
import type { PairingProps } from './pairing.js';

export function Seeding({
  client,
  night,
  onChanged,
  players,
}: PairingProps & { players: readonly Models['Player'][] }): JSX.Element {
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [thirdPlace, setThirdPlace] = useState(false);
  const ids = players.map(({ id }) => id);
  // Drawn once, so that a press which is sent again asks for the same bracket.
  const byLot = useMemo(() => shuffled(ids), [ids.join()]);
  const seeds = chosen.filter((id) => ids.includes(id));
  const order = [...new Set([...seeds, ...byLot])];
  const toggle = (id: string) => () => {
    setChosen(seeds.includes(id) ? seeds.filter((each) => each !== id) : [...seeds, id]);
  };

  return (
    <>
      <p>
        Tap the seeds in order, the best first. The top seeds get any byes, and meet as late as
        possible. Everyone else is placed by lot.
      </p>
      <div class="buttons">
        <WriteButton
          write={() => everyItem(client.readStandings, { season: night.seasonId })}
          then={(rows) => {
            setChosen(rows.map(({ playerId }) => playerId));
          }}
        >
          Seed by the standings
        </WriteButton>
        <button
          disabled={seeds.length === 0}
          onClick={() => {
            setChosen([]);
          }}
        >
          Clear the seeds
        </button>
      </div>
      <div class="seeds">
        {players.map((player) => (
          <button
            key={player.id}
            aria-pressed={seeds.includes(player.id)}
            onClick={toggle(player.id)}
          >
            <span>{seeds.indexOf(player.id) + 1 || ''}</span> <bdi>{nameOf(player)}</bdi>
          </button>
        ))}
      </div>
      {players.length >= 4 && (
        <Tick checked={thirdPlace} onTick={setThirdPlace}>
          The losing semi-finalists play for third
        </Tick>
      )}
      <WriteButton
        primary
        write={(id) => client.planKnockOut({ night: night.id }, { id, players: order, thirdPlace })}
        then={(plan) => {
          tellWarnings(plan);
          return onChanged();
        }}
      >
        Draw the bracket for {counted(players.length, 'player')}
      </WriteButton>
    </>
  );
}

function shuffled(ids: readonly string[]): string[] {
  return ids
    .map((id) => ({ id, lot: Math.random() }))
    .sort((one, other) => one.lot - other.lot)
    .map(({ id }) => id);
}
