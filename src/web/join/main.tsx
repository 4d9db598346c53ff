import { clientWith, keyInAddress, mount } from '../ui/page.js';
import { JoinPage } from './join-page.js';

mount(<JoinPage client={clientWith(keyInAddress())} />);
