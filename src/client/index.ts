export { type Client, createClient, everyItem } from './client.js';
export { DeviceQueue, type ListableStorage, type TableQueue, namesIn } from './device-queue.js';
export { type Problem, type ProblemCode, Refused, Unanswered } from './errors.js';
export type { operations } from './generated/api.js';
export { newId } from './ids.js';
export { type EventIn, type Feed, type FeedOptions, follow } from './live-feed.js';
export type { Dice, Models, Outcome, Seats, Side } from './models.js';
export { type OwnTally, ownTally } from './own-tally.js';
export { retry } from './retry.js';
export type { Connection } from './request.js';
export { type RollThrown, rollThrownIn } from './roll-events.js';
export { type QueueOptions, RollQueue } from './roll-queue.js';
export { partnerIn, sideOf, teamIn, turnOf } from './seats.js';
export { type ServerClock, serverClock } from './server-clock.js';
export { type DeviceStorage, StoredValue } from './stored-value.js';
export type { KnownRoll, Refusal, RollOrTurn, ScoredTurn, Tap, Thrown } from './taps.js';
export { type Scene, type WatchOptions, watchNight } from './watch-night.js';

// The names that these had in 0.1.0.
export { retry as insist } from './retry.js';
export { StoredValue as Shelf } from './stored-value.js';
