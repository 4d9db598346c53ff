import { WithReader } from '../leaderboard/reader.js';
import { mount } from '../ui/page.js';
import { pathParts } from '../ui/router.js';
import { keyOfSharedPage } from '../ui/shared-pages.js';
import { ReviewPage } from './review-page.js';

const [season = ''] = pathParts();
const player = new URLSearchParams(location.search).get('player') ?? undefined;

mount(
  <WithReader
    givenKey={keyOfSharedPage()}
    page={(reader) => <ReviewPage reader={reader} season={season} player={player} />}
  />,
);
