import { Body, Controller, Get, Param, Post, Put, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS, OWN_AFFAIRS } from '../../access/caller.js';
import { Route } from '../../access/route.js';
import { type Address, LinkAddress } from '../../platform/http/addresses.js';
import { model } from '../../platform/http/models.js';
import { type Page, PageQuery, pageOf, slicePage } from '../../platform/http/paging.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Idempotency, Retries, type Written } from '../../platform/idempotency/retries.js';
import { OWN_PLAYER_ONLY } from '../../players/person.js';
import { MailStops } from './mail-stops.js';
import {
  Invitation,
  Mail,
  MailChoices,
  MailQuery,
  MailRetry,
  MailSummary,
  Mailing,
  Message,
  NewInvitation,
  NewInvitations,
  NewMailChoices,
  NewReminder,
} from './mail.dto.js';
import { MessagesService } from './messages.service.js';
import { Outbox } from './outbox.js';

@Controller('v1')
export class MailController {
  constructor(
    private readonly messages: MessagesService,
    private readonly outbox: Outbox,
    private readonly stops: MailStops,
    private readonly retries: Retries,
  ) {}

  @Post('players/:player/invitation')
  @Route({
    summary: "Make a link to a member's own page, with a message to paste",
    keys: ORGANISERS,
    example: {},
    status: 201,
    answer: model(Invitation),
    refusals: ['player-erased', 'too-many-keys'],
  })
  invitePlayer(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') player: string,
    @Body() invitation: NewInvitation,
    @LinkAddress() address: Address,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Written<Invitation>> {
    return this.messages.invite(caller, player, invitation, address, idempotencyKey);
  }

  @Post('clubs/:club/invitations')
  @Route({
    summary: 'Mail players the links to their own pages',
    keys: ORGANISERS,
    example: {},
    answer: model(Mailing),
  })
  invitePlayers(
    @CurrentCaller() caller: ClubCaller,
    @Body() { playerIds }: NewInvitations,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Mailing> {
    return this.messages.mailInvitations(caller, playerIds, idempotencyKey);
  }

  @Post('nights/:night/reminders')
  @Route({
    summary: 'Remind those who have not answered, now',
    description: "The club's feed gets `ReminderDue`, even on a server that sends no mail.",
    keys: ORGANISERS,
    example: {},
    answer: model(Mailing),
    refusals: ['night-cancelled', 'already-started'],
  })
  sendReminders(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Body() _: NewReminder,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<Mailing> {
    return this.messages.remind(caller, night, idempotencyKey);
  }

  @Get('nights/:night/messages')
  @Route({
    summary: 'List what there is to tell people of a night, ready to paste',
    keys: ORGANISERS,
    answer: pageOf(model(Message)),
  })
  async listMessages(
    @CurrentCaller() caller: ClubCaller,
    @Param('night') night: string,
    @Query() query: PageQuery,
  ): Promise<Page<Message>> {
    return slicePage(await this.messages.ofNight(caller, night), query);
  }

  @Get('clubs/:club/mail')
  @Route({
    summary: "List a club's mail, latest first",
    keys: ORGANISERS,
    answer: pageOf(model(Mail)),
  })
  listMail(@CurrentCaller() { club }: ClubCaller, @Query() query: MailQuery): Promise<Page<Mail>> {
    return this.outbox.list(club, query);
  }

  @Get('clubs/:club/mail/summary')
  @Route({
    summary: 'Say whether mail is sent, and how much has gone, waits or has failed',
    keys: ORGANISERS,
    answer: model(MailSummary),
  })
  readMailSummary(@CurrentCaller() { club }: ClubCaller): Promise<MailSummary> {
    return this.outbox.summary(club);
  }

  @Post('clubs/:club/mail/retry')
  @Route({
    summary: 'Try again now with the mail that failed or waits',
    description: 'Each goes to the address that its reader has now, if it is still news.',
    keys: ORGANISERS,
    example: {},
    answer: model(MailSummary),
  })
  async retryMail(
    @CurrentCaller() { club }: ClubCaller,
    @Body() _: MailRetry,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<MailSummary> {
    await this.retries.once(club, idempotencyKey, (work) => this.outbox.retryFailed(work, club));
    return this.outbox.summary(club);
  }

  @Get('players/:player/mail-choices')
  @Route({
    summary: 'Read which mail a player has stopped',
    description: OWN_PLAYER_ONLY,
    keys: OWN_AFFAIRS,
    answer: model(MailChoices),
  })
  readMailChoices(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') player: string,
  ): Promise<MailChoices> {
    return this.stops.read(caller, player);
  }

  @Put('players/:player/mail-choices')
  @Route({
    summary: 'Choose which mail a player gets',
    description: OWN_PLAYER_ONLY,
    keys: OWN_AFFAIRS,
    example: { stopped: ['results'] },
    answer: model(MailChoices),
  })
  chooseMail(
    @CurrentCaller() caller: ClubCaller,
    @Param('player') player: string,
    @Body() { stopped }: NewMailChoices,
    @Idempotency() idempotencyKey?: IdempotencyKey,
  ): Promise<MailChoices> {
    return this.stops.choose(caller, player, stopped, idempotencyKey);
  }
}
