import { clientWith, keyInAddress, pathParts } from '../common/address.js';
import { mount } from '../common/mount.js';
import { Board } from './board.js';

const [night = ''] = pathParts();

mount(<Board client={clientWith(keyInAddress())} id={night} />);
