import type { JSX } from 'preact';
import { Tabs } from '../../ui/router.js';
import { WriteForm } from '../../ui/write-form.js';
import type { ScreenProps } from '../context.js';
import { Mail } from '../mail.js';
import { ClubFields, clubIn } from './club-fields.js';
import { Keys } from './keys.js';
import { TakeAway } from './take-away.js';
import { Webhooks } from './webhooks.js';

const TABS = [
  { name: '', title: 'Details', Screen: Details },
  { name: 'keys', title: 'Keys', Screen: Keys },
  { name: 'mail', title: 'Mail', Screen: Mail },
  { name: 'webhooks', title: 'Webhooks', Screen: Webhooks },
  { name: 'take-away', title: 'Take it away', Screen: TakeAway },
];

export function Club(props: ScreenProps): JSX.Element {
  const [shown = ''] = props.path;
  const { Screen = Details } = TABS.find(({ name }) => name === shown) ?? {};
  return (
    <>
      <h1>The club</h1>
      <Tabs
        label="The club"
        tabs={TABS.map(({ name, title }) => ({
          address: `/desk/club/${name}`,
          title,
          current: name === shown,
        }))}
      />
      <Screen {...props} />
    </>
  );
}

function Details({ client, club, onClubChanged }: ScreenProps): JSX.Element {
  return (
    <section class="card">
      <WriteForm
        submit="Save"
        edits
        write={(entries) => client.changeClub({ club: club.id }, entries.changes(clubIn(entries)))}
        then={onClubChanged}
      >
        <ClubFields club={club} />
      </WriteForm>
    </section>
  );
}
