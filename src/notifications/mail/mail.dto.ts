import { Invitee } from '../../attendance/rsvps.dto.js';
import { MAX_PLAYERS } from '../../clubs/limits.js';
import { MayShow, Field, OptionalField, Shows, model } from '../../platform/http/models.js';
import { PageQuery } from '../../platform/http/paging.js';
import {
  count,
  displayName,
  email,
  flag,
  listOf,
  nullable,
  oneOf,
  prose,
  uuid,
  withExample,
} from '../../platform/http/shapes.js';
import { type Warning, warnings } from '../../platform/http/warnings.dto.js';
import { Retryable } from '../../platform/idempotency/retries.js';
import { time } from '../../platform/time/times.js';
import { phone } from '../../players/players.dto.js';
import { MAIL_KINDS, type MailKind } from '../../players/stopped-mail.js';

const MAIL_STATUSES = ['waiting', 'sending', 'sent', 'failed'] as const;
export type MailStatus = (typeof MAIL_STATUSES)[number];
const REASONS = ['no-email', 'stopped', 'mail-is-off'] as const;

const kinds = listOf(oneOf(MAIL_KINDS), { max: MAIL_KINDS.length, distinct: true });
const subject = prose('Maple Street: are you coming on Tuesday, January 12?');

export class NewInvitation extends Retryable {
  @OptionalField(flag, 'Also mails her an invitation, if she can be mailed.') send?: boolean;
}

export class Invitation {
  @Shows(uuid) playerId!: string;
  @Shows(
    nullable(prose('https://dice.example.org/me#key=ht_Zk3v9QmB7rT1xY5cW8nL2pD6sH0aJ4uE')),
    'Acts for her until its key is revoked. It is shown only once, so it is null in the answer to a repeat.',
  )
  link!: string | null;
  @Shows(prose('Maple Street: your own page')) subject!: string;
  @Shows(nullable(prose('Hello Dolores Vega, …')), 'Ready to paste, with the link.')
  text!: string | null;
  @Shows(flag) mailed!: boolean;
  @MayShow(warnings, 'Says so if no other device can open the link.') warnings?: Warning[];
}

export class NewInvitations extends Retryable {
  @OptionalField(listOf(uuid, { min: 1, max: MAX_PLAYERS }), 'Every active player by default.')
  playerIds?: string[];
}

export class NewReminder extends Retryable {}

export class MailRetry extends Retryable {}

export class NotMailed extends Invitee {
  @Shows(oneOf(REASONS)) reason!: (typeof REASONS)[number];
}

export class Mailing {
  @Shows(listOf(uuid), 'The players whose mail is on its way.') mailed!: string[];
  @Shows(listOf(model(NotMailed)), 'Those who must be told in another way.')
  notMailed!: NotMailed[];
}

export class Reader extends Invitee {
  @Shows(nullable(email)) email!: string | null;
  @Shows(nullable(phone)) phone!: string | null;
}

export class Message {
  @Shows(withExample(oneOf(MAIL_KINDS), 'reminder')) kind!: MailKind;
  @Shows(subject) subject!: string;
  @Shows(prose('Please say whether you are coming. …'), 'It has no link, so a group may read it.')
  text!: string;
  @Shows(listOf(model(Reader)), 'Whom it is for.') to!: Reader[];
}

export class MailQuery extends PageQuery {
  @OptionalField(oneOf(MAIL_STATUSES)) status?: MailStatus;
}

export class Mail {
  @Shows(uuid) id!: string;
  @Shows(nullable(uuid), 'Null once she has been erased.') playerId!: string | null;
  @Shows(nullable(displayName)) name!: string | null;
  @Shows(oneOf(MAIL_KINDS)) kind!: MailKind;
  @Shows(withExample(oneOf(MAIL_STATUSES), 'failed')) status!: MailStatus;
  @Shows(
    nullable(prose('The mail server refused it: 550 No such mailbox')),
    'Why it failed, or why it is still waiting.',
  )
  problem!: string | null;
  @Shows(time) queuedAt!: string;
  @Shows(withExample(nullable(time), null)) sentAt!: string | null;
}

export class MailSummary {
  @Shows(withExample(flag, true), 'Whether this server sends mail at all.') enabled!: boolean;
  @Shows(
    withExample(nullable(prose('The mail server could not be reached (ECONNREFUSED).')), null),
    'Why no mail goes just now. Mail is kept, and goes when that is put right.',
  )
  paused!: string | null;
  @Shows(withExample(count, 1000), 'In any 24 hours. Mail beyond it waits.') dailyLimit!: number;
  @Shows(count, 'In the last 24 hours.') sentToday!: number;
  @Shows(count) waiting!: number;
  @Shows(count) failed!: number;
}

export class NewMailChoices extends Retryable {
  @Field(kinds, 'The kinds that she does not want.') stopped!: MailKind[];
}

export class MailChoices {
  @Shows(uuid) playerId!: string;
  @Shows(kinds, 'The kinds that she does not want.') stopped!: MailKind[];
}
