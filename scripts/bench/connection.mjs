import { connect } from 'node:net';

/**
 * One keep-alive HTTP connection, with one request at a time.
 * Node's own client would take as much of the processor as the server that it is measuring.
 */
class Connection {
  #socket;
  #unread = '';
  #waiting;

  constructor(port) {
    this.#socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1');
    this.#socket.on('data', (text) => this.#read(text));
    this.#socket.on('error', (error) => this.#waiting?.reject(error));
  }

  send(key, method, path, body) {
    const content = typeof body === 'string' ? body : (JSON.stringify(body) ?? '');
    const type = typeof body === 'string' ? 'text/csv' : 'application/json';
    this.#socket.write(
      `${method} ${path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${key}\r\n` +
        `Content-Type: ${type}\r\nContent-Length: ${content.length}\r\n\r\n${content}`,
    );
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  /** Insists on success, and gives the body. */
  async must(...request) {
    const { status, body } = await this.send(...request);
    if (status >= 300)
      throw new Error(`${request[1]} ${request[2]} answered ${status} ${JSON.stringify(body)}`);
    return body;
  }

  close() {
    this.#socket.destroy();
  }

  #read(text) {
    this.#unread += text;
    const start = this.#unread.indexOf('\r\n\r\n') + 4;
    if (
      start < 4 ||
      this.#unread.length < start + Number(/content-length: (\d+)/i.exec(this.#unread)[1])
    )
      return;
    const answer = {
      status: Number(this.#unread.slice(9, 12)),
      text: this.#unread.slice(start),
      // Parsing a season's standings would take longer than the server does to send them.
      get body() {
        return (this.parsed ??= JSON.parse(this.text));
      },
    };
    this.#unread = '';
    this.#waiting.resolve(answer);
  }
}

/** Runs `work` on so many connections at once. */
export function onConnections(port, count, work) {
  return Promise.all(
    Array.from({ length: count }, async (_, index) => {
      const connection = new Connection(port);
      try {
        return await work(connection, index);
      } finally {
        connection.close();
      }
    }),
  );
}

export async function onOneConnection(port, work) {
  const [result] = await onConnections(port, 1, work);
  return result;
}

/** A reader of a night's live feed, who remembers only the end of what she was sent. */
export async function readFeed(port, key, nightPath) {
  let tail = Buffer.alloc(0);
  let opened;
  const buffer = Buffer.alloc(2 ** 18);
  const callback = (length) => {
    tail = Buffer.concat([tail, buffer.subarray(Math.max(0, length - 500), length)]).subarray(
      -1000,
    );
    opened();
  };
  const socket = connect({ port, host: '127.0.0.1', onread: { buffer, callback } });
  socket.write(
    `GET ${nightPath}/live HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${key}\r\n\r\n`,
  );
  await new Promise((resolve) => (opened = resolve));
  return { has: (version) => tail.includes(`id: ${version}\n`), close: () => socket.destroy() };
}
