import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Client, type Models } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { read, useRead } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { ErrorNotice } from '../../ui/errors.js';
import { Tick } from '../../ui/form.js';
import { Loading } from '../../ui/loading-screen.js';
import { SharedLinks } from '../../ui/links.js';
import { Copyable } from '../../ui/sharing.js';
import { nameOf, say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { DeskProps, RosterProps } from '../context.js';
import { KIND_WORDS, Mailed, NO_MAIL, useMailSummary } from '../mail.js';
import { PlayerLinks } from './player-links.js';

type Mailing = Models['Mailing'];

/** A repeat does not show the link again, so one whose answer was lost is replaced. */
async function invitationFor(client: Client, player: string, id?: string): Promise<string> {
  const { text } = await client.invitePlayer({ player }, { id });
  return text ?? invitationFor(client, player);
}

function OwnLink({ client, player }: { client: Client; player: Models['Player'] }): JSX.Element {
  const [text, setText] = useState<string>();
  if (text !== undefined)
    return (
      <>
        <SharedLinks />
        <Copyable what="invitation" text={text} />
      </>
    );
  return (
    <WriteButton
      label={`Get her link: ${nameOf(player)}`}
      write={(id) => invitationFor(client, player.id, id)}
      then={setText}
    >
      Get her link
    </WriteButton>
  );
}

export function Invitation({
  player,
  ...at
}: DeskProps & { player: Models['Player'] }): JSX.Element {
  const { client, club } = at;
  const { value: summary } = useMailSummary(at);
  const [mailing, setMailing] = useState<Mailing>();
  return (
    <section class="card">
      <h2>Her own page</h2>
      <p>
        There she answers for each {say('night')} and sees her rank. Its link acts for her, so send
        it to her alone.
      </p>
      <OwnLink client={client} player={player} />
      {summary?.enabled && player.email && (
        <WriteButton
          write={(id) => client.invitePlayers({ club: club.id }, { id, playerIds: [player.id] })}
          then={setMailing}
        >
          Mail her an invitation
        </WriteButton>
      )}
      {mailing && <Mailed mailing={mailing} />}
      <PlayerLinks client={client} player={player} />
      {summary?.enabled && <MailChoices client={client} player={player.id} />}
    </section>
  );
}

function MailChoices({ client, player }: { client: Client; player: string }): JSX.Element {
  const { value, error, refresh } = useRead(read(client, 'readMailChoices', { player }));
  if (!value) return <ErrorNotice error={error} />;
  const kinds = Object.keys(KIND_WORDS) as (keyof typeof KIND_WORDS)[];
  return (
    <details>
      <summary>Which mail she gets</summary>
      <WriteForm
        submit="Save her choices"
        edits
        write={({ ticked }, id) =>
          client.chooseMail({ player }, { id, stopped: kinds.filter((kind) => !ticked(kind)) })
        }
        then={refresh}
      >
        <div class="roster">
          {kinds.map((kind) => (
            <Tick key={kind} name={kind} checked={!value.stopped.includes(kind)}>
              {KIND_WORDS[kind]}
            </Tick>
          ))}
        </div>
      </WriteForm>
    </details>
  );
}

export function InviteEveryone(at: RosterProps): JSX.Element {
  return <DialogButton words="Invite everyone">{() => <Invitations {...at} />}</DialogButton>;
}

function Invitations({ players, ...at }: RosterProps): JSX.Element {
  const { client, club } = at;
  const { value: summary, error } = useMailSummary(at);
  const [mailing, setMailing] = useState<Mailing>();
  if (!summary) return <Loading error={error} />;

  const active = players.filter((player) => player.active);
  if (summary.enabled && !mailing) {
    return (
      <>
        <p>Each gets a link to her own page, where she answers for each {say('night')}.</p>
        <WriteButton
          primary
          write={(id) => client.invitePlayers({ club: club.id }, { id })}
          then={setMailing}
        >
          Mail the invitations
        </WriteButton>
      </>
    );
  }
  return (
    <>
      {mailing ? (
        <Mailed mailing={mailing} />
      ) : (
        <p>{NO_MAIL} Send each her own link, and to her alone.</p>
      )}
      <ul class="entries">
        {active
          .filter(({ id }) => !mailing?.mailed.includes(id))
          .map((player) => (
            <li key={player.id}>
              <span>{player.name}</span>
              <OwnLink client={client} player={player} />
            </li>
          ))}
      </ul>
    </>
  );
}
