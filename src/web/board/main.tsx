import './old-televisions.js';
import { clientWith, keyInAddress, mount } from '../ui/page.js';
import { pathParts } from '../ui/router.js';
import { Board } from './board.js';

const [night = ''] = pathParts();

mount(<Board client={clientWith(keyInAddress())} id={night} />);
