import { secret } from '../access/keys.dto.js';
import { Field, OptionalField, Shows, model } from '../platform/http/models.js';
import {
  displayName,
  email,
  flag,
  listOf,
  oneOf,
  prose,
  text,
  uuid,
  withExample,
} from '../platform/http/shapes.js';
import { Retryable } from '../platform/idempotency/retries.js';
import { timeZone } from '../platform/time/times.js';

const clubName = withExample(displayName, 'Maple Street Bunko');

export class SignInOptions {
  @Shows(flag, 'The server sends mail, so people can sign in.') byMail!: boolean;
  @Shows(flag, 'Anyone may start a club.') signUp!: boolean;
}

export class ClubToStart {
  @Field(clubName) name!: string;
  @Field(timeZone) timeZone!: string;
}

export class NewSignIn extends Retryable {
  @Field(email) email!: string;
  @OptionalField(displayName, 'Her own name, with `club`.') name?: string;
  @OptionalField(model(ClubToStart), 'The right code also makes this club, with her as organiser.')
  club?: ClubToStart;
}

export class SignIn {
  @Shows(uuid) id!: string;
}

export class SignInCode extends Retryable {
  @Field(text(100, '123456'), 'The six digits, or the secret in the link.') code!: string;
  @OptionalField(text(100, 'iPhone'), 'Names the device in her list of keys.') label?: string;
}

export class Membership {
  @Shows(uuid) clubId!: string;
  @Shows(clubName) clubName!: string;
  @Shows(uuid) playerId!: string;
  @Shows(oneOf(['organiser', 'member'])) role!: 'organiser' | 'member';
  @Shows(prose(String(secret.example)), 'The secret. It is shown only this once.') key!: string;
}

export class Memberships {
  @Shows(listOf(model(Membership))) items!: Membership[];
}
