import { keyInAddress, mount } from '../ui/page.js';
import { pathParts } from '../ui/router.js';
import { Leaderboard } from './leaderboard.js';

const [season = ''] = pathParts();

mount(<Leaderboard givenKey={keyInAddress()} id={season} />);
