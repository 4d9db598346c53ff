import { Module } from '@nestjs/common';
import { MailModule } from '../notifications/mail/mail.module.js';
import { SignInMail } from './sign-in-mail.js';
import { SignInsController } from './sign-ins.controller.js';
import { SignInsService } from './sign-ins.service.js';

@Module({
  imports: [MailModule],
  controllers: [SignInsController],
  providers: [SignInMail, SignInsService],
})
export class SignInModule {}
