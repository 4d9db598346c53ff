import { mount } from '../ui/page.js';
import { nightAddress } from './context.js';
import { SignIn } from './sign-in.js';

// Version 0.1.0 named the night and the match in the query, and people have bookmarks.
const query = new URLSearchParams(location.search);
const [night, match] = [query.get('night'), query.get('match')];
if (night !== null) {
  const address = match === null ? nightAddress(night) : nightAddress(night, 'matches', match);
  history.replaceState(null, '', address + location.hash);
}

mount(<SignIn />);
