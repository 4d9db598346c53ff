import { Module } from '@nestjs/common';
import { StandingsModule } from '../../standings/standings.module.js';
import { Composer } from './composer.js';
import { MailLinks } from './mail-links.js';
import { MailSender } from './mail-sender.js';
import { MailStops } from './mail-stops.js';
import { MailTriggers } from './mail-triggers.js';
import { MailController } from './mail.controller.js';
import { MessagesService } from './messages.service.js';
import { Outbox } from './outbox.js';
import { SmtpAccount } from './smtp-account.js';

@Module({
  imports: [StandingsModule],
  controllers: [MailController],
  providers: [
    Composer,
    MailLinks,
    MailSender,
    MailStops,
    MailTriggers,
    MessagesService,
    Outbox,
    SmtpAccount,
  ],
  exports: [MailStops, SmtpAccount],
})
export class MailModule {}
