import { mount } from '../ui/page.js';
import { FrontDoor } from './front-door.js';

mount(<FrontDoor />);
