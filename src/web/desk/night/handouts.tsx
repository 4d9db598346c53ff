import type { ComponentChildren, JSX } from 'preact';
import { DialogButton } from '../../ui/dialog.js';
import { Loading } from '../../ui/loading-screen.js';
import { SharedLinks } from '../../ui/links.js';
import { QrCode } from '../../ui/printing.js';
import { Copyable } from '../../ui/sharing.js';
import { type DeskProps, type NightProps, hostedNight, useRoster } from '../context.js';
import { useSharedKey } from '../shared-keys.js';

/** With more players than this, or a limit on places, someone may have to mind a door. */
const LIVING_ROOM = 24;

export function Handouts({
  children,
  client,
  club,
  night,
}: NightProps & { children?: ComponentChildren }): JSX.Element {
  const { value: roster = [] } = useRoster({ client, club });
  const hasDoor = night.capacity !== null || roster.length > LIVING_ROOM;
  return (
    <section class="card">
      <h2>For the room</h2>
      <div class="buttons">
        {children}
        {hostedNight() ? (
          <a class="button" href={`/board/${night.id}`}>
            The board
          </a>
        ) : (
          <DialogButton words="Board and leaderboard">
            {() => (
              <ScreenLinks client={client} club={club} season={night.seasonId} night={night.id} />
            )}
          </DialogButton>
        )}
        {hasDoor && !hostedNight() && (
          <DialogButton words="Link for the door">
            {() => <DoorLink {...{ client, club, night }} />}
          </DialogButton>
        )}
      </div>
    </section>
  );
}

function DoorLink({ night, ...at }: NightProps): JSX.Element {
  const { value: key, error } = useSharedKey(at, 'door', 'Door');
  if (!key) return <Loading error={error} />;

  return (
    <>
      <p>
        With this link a volunteer ticks people as here and paid, and adds walk-ins. She sees no
        contact details. It works until you revoke the key called "Door".
      </p>
      <SharedLinks forTheRoom>
        {(linkTo) => {
          const link = `${linkTo('/door', key)}&night=${night.id}`;
          return (
            <>
              <section class="slip">
                <QrCode text={link} label="QR code for the door" />
              </section>
              <Copyable what="door's link" text={link} />
            </>
          );
        }}
      </SharedLinks>
    </>
  );
}

/** The links carry a viewer's key, which reads no addresses and changes nothing. */
export function ScreenLinks({
  season,
  night,
  ...at
}: DeskProps & { season: string; night?: string }): JSX.Element {
  const { value: key, error } = useSharedKey(at, 'viewer', 'Board and leaderboard');
  if (!key) return <Loading error={error} />;

  const slip = (page: string, whose: string, link: string): JSX.Element => (
    <section class="slip">
      <h4>{whose}</h4>
      <QrCode text={link} label={`QR code for the ${page}`} />
      <a href={link} target="_blank">
        Open the {page}
      </a>
    </section>
  );
  return (
    <>
      <p>
        Whoever has a link sees names, scores and prizes. She sees no addresses, and can change
        nothing.
      </p>
      <SharedLinks>
        {(linkTo) => {
          const leaderboard = linkTo(`/standings/${season}`, at.club.public ? null : key);
          return (
            <>
              <div class="preview">
                {/* Even a public club's board has the key, or it could not show the prizes. */}
                {night && slip('board', 'For the television', linkTo(`/board/${night}`, key))}
                {slip('leaderboard', 'For everyone', leaderboard)}
              </div>
              <Copyable what="leaderboard's link" text={leaderboard} />
            </>
          );
        }}
      </SharedLinks>
    </>
  );
}
