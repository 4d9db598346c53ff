import type { JSX } from 'preact';
import type { Client, Models } from '../../../../client/index.js';
import { type NightProps, nightAddress } from '../../../desk/context.js';
import { stillWorks } from '../../../desk/shared-keys.js';
import { WriteButton } from '../../../ui/actions.js';
import { read, useRead } from '../../../ui/cache.js';
import { DialogButton } from '../../../ui/dialog.js';
import { Loading } from '../../../ui/loading-screen.js';
import { SharedLinks } from '../../../ui/links.js';
import { QrCode } from '../../../ui/printing.js';
import { Copyable } from '../../../ui/sharing.js';
import { useStored } from '../../../ui/storage.js';
import { say } from '../../../ui/words.js';
import { matchesAfter } from '../knock-out/parts.js';
import { pairingOf } from '../match-words.js';
import { PlayMatch } from '../match/play-match.js';
import { useMatch } from '../use-match.js';

export function MatchScreen({ client, night, id }: NightProps & { id: string }): JSX.Element {
  const { match, error, connected, show } = useMatch(client, id);
  const knockOut = useRead(read(client, 'readKnockOut', { night: night.id }));
  if (!match || !knockOut.value) return <Loading error={error ?? knockOut.error} />;

  const later = matchesAfter(knockOut.value, id).map(
    (tie) => `${pairingOf(tie)} (${tie.status === 'over' ? 'played' : 'in play'})`,
  );
  const { cancelled, winner } = match;
  return (
    <PlayMatch match={match} connected={connected} onAnswer={show} later={later}>
      <div class="buttons">
        <a class="button" href={nightAddress(night.id)}>
          All matches
        </a>
        {!winner && !cancelled && night.status !== 'finished' && (
          <DialogButton words="Link for the players">
            {() => <MatchLink client={client} match={match} />}
          </DialogButton>
        )}
        {!winner && (
          <WriteButton
            write={() => client.changeMatch({ match: id }, { cancelled: !cancelled })}
            then={show}
          >
            {cancelled ? 'Take the match up again' : 'Set the match aside'}
          </WriteButton>
        )}
      </div>
    </PlayMatch>
  );
}

function MatchLink({ client, match }: { client: Client; match: Models['Match'] }): JSX.Element {
  const [kept, keep] = useStored<string | null>('sessionStorage', `match-key:${match.id}`, null);
  const { value: key, error } = useRead({
    name: 'matchKey',
    of: { matchId: match.id },
    load: async () => {
      if (kept !== null && (await stillWorks(kept))) return kept;
      const made = await client.makeMatchKey({ match: match.id }, {});
      keep(() => made.key);
      return made.key;
    },
  });
  if (!key) return <Loading error={error} />;

  const path = `/match/${match.id}`;
  return (
    <>
      <p>
        Whoever has this link can score this match, and no other, until the {say('night')} is
        finished.
      </p>
      <SharedLinks forTheRoom>
        {(linkTo) => (
          <>
            <section class="slip">
              <h4>{pairingOf(match)}</h4>
              <QrCode text={linkTo(path, key)} label="QR code for the match" />
            </section>
            <Copyable what="link" text={linkTo(path, key)} />
          </>
        )}
      </SharedLinks>
    </>
  );
}
