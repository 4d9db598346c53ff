import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { type ClubCaller, CurrentCaller, ORGANISERS } from '../../access/caller.js';
import { Route } from '../../access/route.js';
import { model } from '../../platform/http/models.js';
import { type Page, PageQuery, pageOf } from '../../platform/http/paging.js';
import type { IdempotencyKey } from '../../platform/idempotency/idempotency-key.js';
import { Idempotency, type Written } from '../../platform/idempotency/retries.js';
import {
  Delivery,
  NewWebhook,
  QueuedMessage,
  Webhook,
  WebhookAction,
  WebhookChanges,
  WebhookWithSecret,
} from './webhooks.dto.js';
import { WebhooksService } from './webhooks.service.js';

@Controller('v1')
export class WebhooksController {
  constructor(private readonly webhooks: WebhooksService) {}

  @Post('clubs/:club/webhooks')
  @Route({
    summary: "Have the club's later events sent to an address",
    description: 'Each is POSTed at least once, signed by the Standard Webhooks specification.',
    keys: ORGANISERS,
    example: { url: 'https://bot.example.org/headtable', types: ['NightFinished'] },
    status: 201,
    answer: model(WebhookWithSecret),
    refusals: ['too-many-webhooks'],
  })
  makeWebhook(
    @CurrentCaller() caller: ClubCaller,
    @Body() webhook: NewWebhook,
    @Idempotency() key?: IdempotencyKey,
  ): Promise<Written<WebhookWithSecret>> {
    return this.webhooks.make(caller, webhook, key);
  }

  @Get('clubs/:club/webhooks')
  @Route({ summary: "List a club's webhooks", keys: ORGANISERS, answer: pageOf(model(Webhook)) })
  listWebhooks(
    @CurrentCaller() { club }: ClubCaller,
    @Query() query: PageQuery,
  ): Promise<Page<Webhook>> {
    return this.webhooks.list(club, query);
  }

  @Get('webhooks/:webhook')
  @Route({
    summary: 'Read a webhook, without its secret',
    keys: ORGANISERS,
    answer: model(Webhook),
  })
  readWebhook(
    @CurrentCaller() { club }: ClubCaller,
    @Param('webhook') id: string,
  ): Promise<Webhook> {
    return this.webhooks.read(club, id);
  }

  @Patch('webhooks/:webhook')
  @Route({
    summary: 'Change a webhook, or switch it on or off',
    keys: ORGANISERS,
    example: { active: true },
    answer: model(Webhook),
  })
  changeWebhook(
    @CurrentCaller() caller: ClubCaller,
    @Param('webhook') id: string,
    @Body() changes: WebhookChanges,
  ): Promise<Webhook> {
    return this.webhooks.change(caller, id, changes);
  }

  @Delete('webhooks/:webhook')
  @Route({
    summary: 'Delete a webhook with its deliveries',
    keys: ORGANISERS,
    status: 204,
    answer: null,
  })
  deleteWebhook(
    @CurrentCaller() { club }: ClubCaller,
    @Param('webhook') id: string,
  ): Promise<void> {
    return this.webhooks.remove(club, id);
  }

  @Post('webhooks/:webhook/secret')
  @Route({
    summary: "Replace a webhook's secret",
    description:
      'Every try from now on is signed with the new one, and for 24 hours with the old one too.',
    keys: ORGANISERS,
    example: {},
    answer: model(WebhookWithSecret),
  })
  replaceWebhookSecret(
    @CurrentCaller() { club }: ClubCaller,
    @Param('webhook') id: string,
    @Body() _: WebhookAction,
    @Idempotency() key?: IdempotencyKey,
  ): Promise<WebhookWithSecret> {
    return this.webhooks.replaceSecret(club, id, key);
  }

  @Post('webhooks/:webhook/test')
  @Route({
    summary: 'Send a test event',
    description: 'Its type is `WebhookTested` and its version 0. It is not in the feed.',
    keys: ORGANISERS,
    example: {},
    status: 201,
    answer: model(QueuedMessage),
    refusals: ['webhook-off'],
  })
  testWebhook(
    @CurrentCaller() { club }: ClubCaller,
    @Param('webhook') id: string,
    @Body() _: WebhookAction,
    @Idempotency() key?: IdempotencyKey,
  ): Promise<Written<QueuedMessage>> {
    return this.webhooks.test(club, id, key);
  }

  @Get('webhooks/:webhook/deliveries')
  @Route({
    summary: 'List the tries at sending to a webhook, newest first',
    keys: ORGANISERS,
    answer: pageOf(model(Delivery)),
  })
  listDeliveries(
    @CurrentCaller() { club }: ClubCaller,
    @Param('webhook') id: string,
    @Query() query: PageQuery,
  ): Promise<Page<Delivery>> {
    return this.webhooks.listDeliveries(club, id, query);
  }

  @Post('webhooks/:webhook/deliveries/:delivery/resend')
  @Route({
    summary: "Send a delivery's message again, under the same id",
    keys: ORGANISERS,
    example: {},
    status: 201,
    answer: model(QueuedMessage),
    refusals: ['webhook-off'],
  })
  resendDelivery(
    @CurrentCaller() { club }: ClubCaller,
    @Param('webhook') id: string,
    @Param('delivery') delivery: string,
    @Body() _: WebhookAction,
    @Idempotency() key?: IdempotencyKey,
  ): Promise<Written<QueuedMessage>> {
    return this.webhooks.resend(club, id, delivery, key);
  }
}
