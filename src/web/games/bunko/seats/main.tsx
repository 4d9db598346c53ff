import { clientWith, keyInAddress, mount } from '../../../ui/page.js';
import { pathParts } from '../../../ui/router.js';
import { SeatFinder } from './seat-finder.js';

const [night = ''] = pathParts();

mount(<SeatFinder client={clientWith(keyInAddress())} night={night} />);
