import './old-televisions.js';
import { clientWith, mount } from '../ui/page.js';
import { pathParts } from '../ui/router.js';
import { keyOfSharedPage } from '../ui/shared-pages.js';
import { Board } from './board.js';

const [night = ''] = pathParts();

mount(<Board client={clientWith(keyOfSharedPage())} id={night} />);
