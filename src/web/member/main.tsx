import { clientWith, keyInAddress, mount } from '../ui/page.js';
import { MemberPage } from './member-page.js';

mount(<MemberPage client={clientWith(keyInAddress())} />);
