import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { FastifyReply } from 'fastify';

/** A reader this far behind is dropped. It loses nothing: it can resume from its last id. */
const MAX_UNSENT_BYTES = 4 * 2 ** 20;

/** One reader's connection for server-sent events. */
export class EventSocket {
  private readonly response: ServerResponse;
  private stalled = false;

  constructor(reply: FastifyReply) {
    this.response = reply.hijack().raw;
    this.response.writeHead(200, {
      ...(reply.getHeaders() as OutgoingHttpHeaders),
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store',
      // Stops nginx from holding events back.
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    this.response.on('drain', () => (this.stalled = false));
  }

  get closed(): boolean {
    return this.response.destroyed || this.response.writableEnded;
  }

  onClose(listener: () => void): void {
    if (this.closed) listener();
    else this.response.once('close', listener);
  }

  write(messages: Buffer | string): void {
    if (this.closed || messages.length === 0) return;
    if (this.response.writableLength > MAX_UNSENT_BYTES) this.drop();
    else this.response.write(messages);
  }

  /** Drops a reader whose socket has stayed full from one heartbeat to the next. */
  heartbeat(): void {
    if (this.stalled) this.drop();
    this.stalled = this.response.writableNeedDrain;
    this.write(': heartbeat\n\n');
  }

  async drained(): Promise<void> {
    if (this.closed || !this.response.writableNeedDrain) return;
    await new Promise<void>((resolve) => {
      const settle = (): void => {
        this.response.off('drain', settle).off('close', settle);
        resolve();
      };
      this.response.on('drain', settle).on('close', settle);
    });
  }

  end(): void {
    // Ending politely waits for the reader to take what is unsent, which a stalled one never does.
    if (this.response.writableLength > 0) this.drop();
    else this.response.end();
  }

  private drop(): void {
    this.response.destroy();
  }
}
