import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Client, Models } from '../../../client/index.js';
import { read, readAll, useReads } from '../../ui/cache.js';
import { alreadyGone } from '../../ui/errors.js';
import { type Entries, Tick } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { namesOf } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import { keyFacts, keyName } from './key-words.js';

type Key = Models['Key'];

interface Props {
  /** With an organiser's key. */
  readonly client: Client;
  readonly club: string;
  /** The keys that were lost or given up. */
  readonly isOld: (key: Key) => boolean;
  /** The id of the key that carries on. The client's own, by default. */
  readonly spared?: string;
  readonly onEnded?: () => unknown;
}

/** Lists what someone who had the old keys can still use, and ends what is ticked. */
export function OldKeys({ client, club, isOld, spared, onEnded }: Props): JSX.Element {
  const [done, setDone] = useState(false);
  const { value, error } = useReads([
    read(client, 'readMe', {}),
    readAll(client, 'listKeys', { club }),
    readAll(client, 'listWebhooks', { club }),
    readAll(client, 'listPlayers', { club }),
  ]);
  if (done) return <p role="status">✓ Those no longer work.</p>;
  if (!value) return <Loading error={error} />;

  const [me, allKeys, allWebhooks, players] = value;
  const carriesOn = spared ?? me.keyId;
  const { keys, webhooks } = leftBehind(allKeys, allWebhooks, isOld, carriesOn);
  const successor = allKeys.find(({ id }) => id === carriesOn)?.playerId;
  const organisers = unprovenOrganisers(players, allKeys, keys).filter(
    ({ id }) => id !== successor,
  );
  if (keys.length + webhooks.length + organisers.length === 0)
    return <p>No old key, link or webhook is left.</p>;

  const names = namesOf(players);
  const ofNights = keys.filter(({ nightId }) => nightId !== null);
  const origin = ({ madeBy }: { madeBy: string | null }): string =>
    madeBy === null ? ' · maker not known' : '';
  const end = async ({ ticked }: Entries): Promise<void> => {
    for (const { id } of webhooks)
      if (ticked(id)) await client.deleteWebhook({ webhook: id }).catch(alreadyGone);
    const chosen = keys.filter(({ id, nightId }) => ticked(nightId === null ? id : 'ofNights'));
    const dismissed = organisers.map(({ id }) => id).filter(ticked);
    const dismiss = (player: string): Promise<unknown> =>
      client.changePlayer({ player }, { organiser: false });
    for (const { id } of chosen) if (id !== me.keyId) await client.revokeKey({ club, key: id });
    for (const id of dismissed) if (id !== me.playerId) await dismiss(id);
    // The key that does all this goes last. Dismissing its player ends it too.
    if (me.playerId && dismissed.includes(me.playerId)) await dismiss(me.playerId);
    else if (me.keyId && chosen.some(({ id }) => id === me.keyId))
      await client.revokeKey({ club, key: me.keyId });
  };
  return (
    <WriteForm
      submit="End those that are ticked"
      write={end}
      then={() => {
        setDone(true);
        return onEnded?.();
      }}
    >
      <p>
        Whoever had an old key may have kept any of these. Untick what should go on working. A
        member whose link you end needs a new invitation.
      </p>
      {keys
        .filter(({ nightId }) => nightId === null)
        .map((key) => (
          <Tick key={key.id} name={key.id} checked>
            <b>{keyName(key, names)}</b> <small>{keyFacts(key) + origin(key)}</small>
          </Tick>
        ))}
      {organisers.map(({ id, name, email }) => (
        <Tick key={id} name={id} checked>
          <b>{name}</b> <small>Can sign in as an organiser{email && `, at ${email}`}</small>
        </Tick>
      ))}
      {ofNights.length > 0 && (
        <Tick name="ofNights" checked>
          <b>Table cards and match links ({ofNights.length})</b>
        </Tick>
      )}
      {webhooks.map((webhook) => (
        <Tick key={webhook.id} name={webhook.id} checked>
          <b>{new URL(webhook.url).host}</b>{' '}
          <small>Webhook: is told what happens{origin(webhook)}</small>
        </Tick>
      ))}
    </WriteForm>
  );
}

/** Ending keys does not stop someone who can sign in again, and an old key may have made her an organiser. */
function unprovenOrganisers(
  players: readonly Models['Player'][],
  allKeys: readonly Key[],
  left: readonly Key[],
): Models['Player'][] {
  return players.filter(({ id, organiser }) => {
    const hers = allKeys.filter(({ playerId, role }) => playerId === id && role === 'organiser');
    return organiser && (hers.length === 0 || hers.some((key) => left.includes(key)));
  });
}

/** The old keys, all that they made in turn, and all whose maker is revoked or not known. */
function leftBehind(
  keys: readonly Key[],
  webhooks: readonly Models['Webhook'][],
  isOld: Props['isOld'],
  spared: string | null,
): { keys: Key[]; webhooks: Models['Webhook'][] } {
  const trusted = new Set([spared]);
  const hasTrustedMaker = ({ madeBy }: { madeBy: string | null }): boolean =>
    madeBy !== null && trusted.has(madeBy);
  // They come in the order that they were made. One that went by mail was never shown to an organiser.
  for (const key of keys)
    if (!isOld(key) && (key.mailed || hasTrustedMaker(key))) trusted.add(key.id);
  return {
    keys: keys.filter(({ id }) => !trusted.has(id)),
    webhooks: webhooks.filter((webhook) => !hasTrustedMaker(webhook)),
  };
}
