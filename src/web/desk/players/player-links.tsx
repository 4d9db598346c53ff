import type { JSX } from 'preact';
import type { Client, Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { readAll, useRead } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { Loading } from '../../ui/loading-screen.js';
import { nameOf } from '../../ui/words.js';
import { keyFacts } from '../club/key-words.js';

interface Props {
  readonly client: Client;
  readonly player: Models['Player'];
}

/** Every link that acts for her, those in her mail too. */
export function PlayerLinks(props: Props): JSX.Element {
  return <DialogButton words="Her links that work">{() => <Links {...props} />}</DialogButton>;
}

function Links({ client, player }: Props): JSX.Element {
  const at = { player: player.id };
  const { value: keys, error, refresh } = useRead(readAll(client, 'listPlayerKeys', at));
  if (!keys) return <Loading error={error} />;
  if (keys.length === 0) return <p>No link acts for her.</p>;
  return (
    <>
      <ul class="entries">
        {keys.map((key) => (
          <li key={key.id}>
            <span>
              <b>{key.label ?? (key.mailed ? 'Link in a mail' : 'No name')}</b>
              <small>{keyFacts(key)}</small>
            </span>
          </li>
        ))}
      </ul>
      <WriteButton
        ask={`Revoke every link of ${nameOf(player)}? They stop working at once.`}
        write={() => client.revokePlayerKeys(at)}
        then={refresh}
      >
        Revoke them all
      </WriteButton>
    </>
  );
}
