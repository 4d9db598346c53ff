import type { JSX } from 'preact';
import type { Models } from '../../../client/index.js';
import { read, readAgain, useRead } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { needsKey } from '../../ui/errors.js';
import { type Entries, Tick } from '../../ui/form.js';
import { listed, nameOf } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { askingFirst } from '../asking-first.js';
import type { RosterProps } from '../context.js';

type Player = Models['Player'];

/** Who runs the club, by name. */
export function Organisers(at: RosterProps): JSX.Element {
  const { value: options } = useRead(read(at.client, 'readSignInOptions', {}));
  const names = at.players.filter(({ organiser }) => organiser).map(nameOf);
  return (
    <section class="card">
      <h2>Organisers</h2>
      <p>{names.length > 0 ? listed(names) : 'Nobody is named yet.'}</p>
      <p>
        {options?.byMail === false
          ? 'This server sends no mail, so nobody can sign in. Give each organiser a key of her own, under '
          : 'Each opens the desk by signing in with her email. Keys that were handed out go on working until you revoke them, under '}
        <a href="/desk/club/keys">the club's keys</a>.
      </p>
      <DialogButton words="Choose the organisers">
        {(close) => <Choose {...at} onChosen={close} />}
      </DialogButton>
    </section>
  );
}

function Choose({
  client,
  players,
  onChanged,
  onChosen,
}: RosterProps & { onChosen: () => void }): JSX.Element {
  const choices = players.filter(({ organiser, email }) => organiser === true || email);
  const becoming = (organiser: boolean, { ticked, changed }: Entries): Player[] =>
    choices.filter(({ id }) => changed(id) && ticked(id) === organiser);
  const set = ({ id }: Player, organiser: boolean, dryRun?: true): Promise<Player> =>
    client.changePlayer({ player: id, dryRun }, { organiser });

  const question = (entries: Entries): string | undefined => {
    const lines = [
      ...becoming(true, entries).map(
        (each) => `Whoever reads ${String(each.email)} can run the club, as ${nameOf(each)}.`,
      ),
      ...becoming(false, entries).map((each) => `${nameOf(each)} is signed out of the desk.`),
    ];
    return lines.join('\n') || undefined;
  };
  const change = async (entries: Entries, id: string): Promise<void> => {
    const { playerId } = await client.readMe({});
    const tick = async (dryRun?: true): Promise<Pick<Player, 'warnings'>> => {
      const ticked = await Promise.all(
        becoming(true, entries).map((each) => set(each, true, dryRun)),
      );
      return { warnings: ticked.flatMap(({ warnings = [] }) => warnings) };
    };
    await askingFirst(id, tick, 'The organisers are left as they were.');
    // Unticking herself ends the key that does all this, so that comes last.
    const leaving = becoming(false, entries);
    for (const player of leaving.filter(({ id }) => id !== playerId)) await set(player, false);
    const herself = leaving.find(({ id }) => id === playerId);
    if (herself) await set(herself, false);
  };
  const save = (entries: Entries, id: string): Promise<void> =>
    change(entries, id).catch((error: unknown) => {
      // Her key has ended, as it does when she unticks herself and the answer is lost.
      if (needsKey(error as Error)) return;
      // Some of it may have been saved.
      void onChanged();
      throw error;
    });
  const finish = async (): Promise<void> => {
    await readAgain((name) => name === 'identity');
    await onChanged();
    onChosen();
  };
  return (
    <WriteForm submit="Save" edits ask={question} write={save} then={finish}>
      <p>
        To hand the club over, tick her and untick yourself. Only players with an email are here:
        add one on her page, under Players.
      </p>
      {choices.map((player) => (
        <Tick key={player.id} name={player.id} checked={player.organiser ?? false}>
          <b>{nameOf(player)}</b> <small>{player.email}</small>
        </Tick>
      ))}
    </WriteForm>
  );
}
