import { clientWith, keyInAddress, mount } from '../ui/page.js';
import { DoorPage } from './door.js';

const night = new URLSearchParams(location.hash.slice(1)).get('night');

mount(<DoorPage client={clientWith(keyInAddress())} night={night} />);
