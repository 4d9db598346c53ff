import { mount } from '../ui/page.js';
import { pathParts } from '../ui/router.js';
import { keyOfSharedPage } from '../ui/shared-pages.js';
import { Leaderboard } from './leaderboard.js';
import { WithReader } from './reader.js';

const [season = ''] = pathParts();

mount(
  <WithReader
    givenKey={keyOfSharedPage()}
    page={(reader) => <Leaderboard reader={reader} id={season} />}
  />,
);
