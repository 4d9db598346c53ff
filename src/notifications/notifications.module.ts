import { Module } from '@nestjs/common';
import { deletable, ownerFinder } from '../access/owners.js';
import { ClubFeedController } from './feed/club-feed.controller.js';
import { MailModule } from './mail/mail.module.js';
import { Deliveries } from './webhooks/deliveries.js';
import { WebhooksController } from './webhooks/webhooks.controller.js';
import { WebhooksService } from './webhooks/webhooks.service.js';

@Module({
  imports: [MailModule],
  controllers: [ClubFeedController, WebhooksController],
  providers: [
    Deliveries,
    WebhooksService,
    ownerFinder(
      'webhook',
      deletable((prisma, id) => prisma.webhook.findUnique({ where: { id } })),
    ),
    ownerFinder(
      'delivery',
      deletable((prisma, id) => prisma.webhookDelivery.findUnique({ where: { id } }).webhook()),
    ),
  ],
})
export class NotificationsModule {}
