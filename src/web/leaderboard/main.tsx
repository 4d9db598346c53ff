import { mount } from '../ui/page.js';
import { pathParts } from '../ui/router.js';
import { keyOfSharedPage } from '../ui/shared-pages.js';
import { Leaderboard } from './leaderboard.js';

const [season = ''] = pathParts();

mount(<Leaderboard givenKey={keyOfSharedPage()} id={season} />);
