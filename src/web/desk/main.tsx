import { mount } from '../ui/page.js';
import { SignIn } from './sign-in.js';

mount(<SignIn />);
