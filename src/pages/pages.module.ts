import { Module, type OnModuleInit } from '@nestjs/common';
import { APP_FILTER, HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import { MailStops } from '../notifications/mail/mail-stops.js';
import { MailModule } from '../notifications/mail/mail.module.js';
import { NoSuchPageFilter } from './no-such-page.filter.js';
import { servePages } from './serve-pages.js';
import { serveStopLinks } from './stop-mail.js';

/** The pages hold no data and need no key, so they stand outside the API's guard and document. */
@Module({ imports: [MailModule], providers: [{ provide: APP_FILTER, useClass: NoSuchPageFilter }] })
export class PagesModule implements OnModuleInit {
  constructor(
    private readonly host: HttpAdapterHost<FastifyAdapter>,
    private readonly stops: MailStops,
  ) {}

  onModuleInit(): void {
    void this.host.httpAdapter
      .getInstance()
      .register(servePages)
      .register(serveStopLinks(this.stops));
  }
}
