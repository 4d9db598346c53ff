import { clientWith, keyInAddress, mount } from '../ui/page.js';
import { lendKeyToSharedPages } from '../ui/shared-pages.js';
import { MemberPage } from './member-page.js';

lendKeyToSharedPages(keyInAddress());
mount(<MemberPage client={clientWith(keyInAddress())} />);
