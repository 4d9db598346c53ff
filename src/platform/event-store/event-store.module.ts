import { Global, Module } from '@nestjs/common';
import { EventStore } from './event-store.js';
import { LiveFeed } from './live-feed.js';

@Global()
@Module({ providers: [EventStore, LiveFeed], exports: [EventStore, LiveFeed] })
export class EventStoreModule {}
