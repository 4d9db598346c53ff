import { mount } from '../common/mount.js';
import { SignIn } from './sign-in.js';

mount(<SignIn />);
