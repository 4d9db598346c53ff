import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Unanswered } from '../../../client/index.js';
import { WriteButton } from '../../ui/actions.js';
import { DialogButton } from '../../ui/dialog.js';
import { FieldError, alreadyGone, needsKey } from '../../ui/errors.js';
import { type Entries, TextField } from '../../ui/form.js';
import { saveFile } from '../../ui/sharing.js';
import { say } from '../../ui/words.js';
import { WriteForm } from '../../ui/write-form.js';
import type { DeskProps } from '../context.js';
import { forgetKey } from '../own-key.js';

const APPEARS_DELETED =
  "The club appears to be deleted. The server's answer was lost, but your key has stopped working, as it does when its club is gone. You can close this page.";

export function TakeAway(at: DeskProps): JSX.Element {
  const download = (
    <WriteButton
      write={async () => (await at.client.exportClub({ club: at.club.id })).blob()}
      then={(file) => {
        saveFile(file, `${at.club.name}.headtable`);
      }}
    >
      Download everything
    </WriteButton>
  );
  const leave = (): void => {
    forgetKey();
    location.assign('/');
  };
  return (
    <section class="card">
      <h2>Take it away</h2>
      <p>
        One file holds every player, {say('night')}, roll and payment, and another Headtable server
        can take it in. It has everyone's contact details, so keep it safe.
      </p>
      <div class="buttons">
        {download}
        <DialogButton words="Delete the club">
          {() => (
            <>
              <p>Download it first. Only that file can bring the club back.</p>
              {download}
              <DeleteClub {...at} onDone={leave} />
            </>
          )}
        </DialogButton>
      </div>
    </section>
  );
}

export function DeleteClub({
  client,
  club,
  onDone,
}: DeskProps & { onDone: () => Promise<void> | void }): JSX.Element {
  const wasUnanswered = useRef(false);
  const remove = async ({ text }: Entries): Promise<void> => {
    if (text('name') !== club.name) throw new FieldError('name', `Type “${club.name}” exactly.`);
    try {
      await client.deleteClub({ club: club.id });
    } catch (error) {
      wasUnanswered.current ||= error instanceof Unanswered;
      // Her key goes with the club, so nothing is left that could confirm it.
      if (wasUnanswered.current && needsKey(error as Error))
        throw new Error(APPEARS_DELETED, { cause: error });
      alreadyGone(error);
    }
  };
  return (
    <WriteForm submit="Delete it for good" write={remove} then={onDone}>
      <p>Its players, {say('nights')}, results and keys all go. This cannot be undone.</p>
      <TextField label="To be sure, type the club's name" name="name" required />
    </WriteForm>
  );
}
