import { clientWith, keyInAddress, pathParts } from '../common/address.js';
import { mount } from '../common/mount.js';
import { Leaderboard } from './leaderboard.js';

const [season = ''] = pathParts();

mount(<Leaderboard client={clientWith(keyInAddress())} id={season} />);
