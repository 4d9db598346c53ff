import { Global, Module } from '@nestjs/common';
import { EventFeeds } from './event-feeds.js';

@Global()
@Module({
  providers: [EventFeeds],
  exports: [EventFeeds],
})
export class FeedsModule {}
