import { Module } from '@nestjs/common';
import { StandingsModule } from '../../standings/standings.module.js';
import { Composer } from './composer.js';
import { MailSender } from './mail-sender.js';
import { MailStops } from './mail-stops.js';
import { MailTriggers } from './mail-triggers.js';
import { MailController } from './mail.controller.js';
import { MessagesService } from './messages.service.js';
import { Outbox } from './outbox.js';

@Module({
  imports: [StandingsModule],
  controllers: [MailController],
  providers: [Composer, MailSender, MailStops, MailTriggers, MessagesService, Outbox],
  exports: [MailStops],
})
export class MailModule {}
