import { memberships } from '../ui/memberships.js';
import { clientWith, keyInAddress, mount } from '../ui/page.js';
import { lendKeyToSharedPages } from '../ui/shared-pages.js';
import { Entrance } from './entrance.js';
import { LeftOnPad } from './left-on-pad.js';
import { MemberPage } from './member-page.js';

const key = keyInAddress() ?? memberships()[0]?.key ?? null;
const client = clientWith(key);
lendKeyToSharedPages(key);
mount(
  <>
    <LeftOnPad client={client} />
    <Entrance client={client}>{(me) => <MemberPage client={client} me={me} />}</Entrance>
  </>,
);
