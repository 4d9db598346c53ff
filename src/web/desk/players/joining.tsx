import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Models, everyItem } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { readAgain, readAll, useRead } from '../../ui/cache.js';
import { DialogButton } from '../../ui/dialog.js';
import { alreadyGone } from '../../ui/errors.js';
import { SharedLinks } from '../../ui/links.js';
import { Loading } from '../../ui/loading-screen.js';
import { PlayerChoice } from '../../ui/player-choice.js';
import { QrCode } from '../../ui/printing.js';
import { tellWarnings } from '../../ui/questions.js';
import { Copyable } from '../../ui/sharing.js';
import { WriteForm } from '../../ui/write-form.js';
import { type DeskProps, useRoster } from '../context.js';
import { useSharedKey } from '../shared-keys.js';

const LOOK_EVERY_MS = 5000;
const DOUBLE_TAP_MS = 700;

export function JoinLink(at: DeskProps): JSX.Element {
  return (
    <DialogButton words="A link for the group chat">
      {(close) => <Link {...at} onStopped={close} />}
    </DialogButton>
  );
}

function Link({ onStopped, ...at }: DeskProps & { onStopped: () => void }): JSX.Element {
  const { client, club } = at;
  const { value: key, error } = useSharedKey(at, 'join', 'Link for the group chat');
  if (!key) return <Loading error={error} />;

  const stop = async (): Promise<void> => {
    for (const { id, role } of await everyItem(client.listKeys, { club: club.id }))
      if (role === 'join') await client.revokeKey({ club: club.id, key: id });
  };
  return (
    <>
      <p>
        Whoever opens it gives her name, and sees nothing else until you let her in. You find her on
        Home, and under Players.
      </p>
      <SharedLinks>
        {(linkTo) => (
          <>
            <Copyable what="link" text={linkTo('/join', key)} />
            <QrCode text={linkTo('/join', key)} label="QR code for joining" />
          </>
        )}
      </SharedLinks>
      <WriteButton
        ask="Stop every link for joining? Those who are in stay in, and you can make a new one."
        write={stop}
        then={onStopped}
      >
        Stop the link
      </WriteButton>
    </>
  );
}

export function useJoinRequests({ client, club }: DeskProps): Models['JoinRequest'][] {
  return useRead(readAll(client, 'listJoinRequests', { club: club.id }), LOOK_EVERY_MS).value ?? [];
}

interface RequestProps extends DeskProps {
  readonly request: Models['JoinRequest'];
}

function useHasJustMoved(place: number): boolean {
  const [restsAt, setRestsAt] = useState(place);
  useEffect(() => {
    const timer = setTimeout(() => {
      setRestsAt(place);
    }, DOUBLE_TAP_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [place]);
  return place !== restsAt;
}

/** A line of a list: someone who asks to join, and the ways to answer her. */
export function JoinRequest({ place, ...props }: RequestProps & { place: number }): JSX.Element {
  const { client, request } = props;
  // She moves up under the finger that answered the line above, and its second tap must not let her in.
  const hasJustMoved = useHasJustMoved(place);
  const { id, name, email, phone, candidates } = request;
  const approve = (playerId: string | null, words: string): JSX.Element => (
    <WriteButton
      key={playerId}
      label={`${name}: ${words}`}
      disabled={hasJustMoved}
      write={() => client.approveJoinRequest({ request: id }, { playerId })}
      then={showOutcome}
    >
      {words}
    </WriteButton>
  );
  return (
    <li class="join-request">
      <span>
        <b>
          <bdi>{name}</bdi> asks to join
        </b>
        <small>{[email, phone].filter(Boolean).join(' · ')}</small>
      </span>
      <div class="buttons">
        {candidates.map((each) => approve(each.playerId, `She is ${each.name}`))}
        {approve(null, 'Let in as new')}
        <DialogButton
          words="On the roster…"
          label={`${name}: on the roster`}
          title={`Who is ${name}?`}
        >
          {() => <AsSomeoneElse {...props} />}
        </DialogButton>
        <WriteButton
          label={`${name}: Turn down`}
          ask={`Turn ${name} down? Her details are deleted.`}
          write={() => client.turnDownJoinRequest({ request: id }).catch(alreadyGone)}
          then={() => showOutcome({})}
        >
          Turn down
        </WriteButton>
      </div>
    </li>
  );
}

function AsSomeoneElse({ request, ...at }: RequestProps): JSX.Element {
  const { value, everyone, error } = useRoster(at);
  if (!value) return <Loading error={error} />;
  return (
    <WriteForm
      submit="Let her in"
      write={({ text }) =>
        at.client.approveJoinRequest({ request: request.id }, { playerId: text('playerId') })
      }
      then={showOutcome}
    >
      <PlayerChoice name="playerId" label="She is" players={everyone} />
    </WriteForm>
  );
}

function showOutcome(answer: Pick<Models['JoinApproval'], 'warnings'>): Promise<void> {
  tellWarnings(answer);
  return readAgain((name) => name === 'listJoinRequests' || name === 'listPlayers');
}
