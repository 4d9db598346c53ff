import { clientWith, mount } from '../../../ui/page.js';
import { pathParts } from '../../../ui/router.js';
import { keyOfSharedPage } from '../../../ui/shared-pages.js';
import { SeatFinder } from './seat-finder.js';

const [night = ''] = pathParts();

mount(<SeatFinder client={clientWith(keyOfSharedPage())} night={night} />);
