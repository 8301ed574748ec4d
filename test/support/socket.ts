// Speaks graphql-transport-ws by hand, so that tests see every frame and close code.
import { once } from 'node:events';
import { WebSocket } from 'ws';

export class Socket {
  frames = [];
  #operations = new Map();
  #lastId = 0;

  constructor(url, headers) {
    this.ws = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers });
    this.closed = new Promise((resolve) =>
      this.ws.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
    );
    this.ws.on('error', () => undefined);
    this.ws.on('message', (frame) => {
      this.frames.push(String(frame));
      const { id, type, payload } = JSON.parse(frame);
      if (type === 'next' || type === 'error')
        this.#operations.get(id)?.(type === 'error' ? { errors: payload } : payload);
    });
  }

  /** Rejects with the close code and reason if the server does not accept the socket. */
  static async open(url, { token, headers } = {}) {
    const socket = new Socket(url, headers);
    await once(socket.ws, 'open');
    socket.ws.send(
      JSON.stringify({ type: 'connection_init', payload: token ? { authorization: `Bearer ${token}` } : {} }),
    );
    await socket.#unlessClosed(once(socket.ws, 'message'));
    return socket;
  }

  /** The answer to a query or mutation, or the first one to a subscription. */
  send(query, variables) {
    return this.#unlessClosed(new Promise((resolve) => this.#start(query, variables, resolve)));
  }

  /** Collects the values and errors of a subscription to one field. */
  subscribe(query, variables) {
    const feed = { socket: this, values: [], errors: [], latest: () => feed.values.at(-1) };
    const id = this.#start(query, variables, ({ data, errors }) =>
      errors ? feed.errors.push(...errors) : feed.values.push(Object.values(data)[0]),
    );
    feed.stop = () => this.ws.send(JSON.stringify({ id, type: 'complete' }));
    return feed;
  }

  close() {
    this.ws.close();
    return this.closed;
  }

  #start(query, variables, onAnswer) {
    const id = String((this.#lastId += 1));
    this.#operations.set(id, onAnswer);
    this.ws.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
    return id;
  }

  #unlessClosed(promise) {
    const closing = this.closed.then(({ code, reason }) =>
      Promise.reject(Object.assign(new Error(reason), { code })),
    );
    return Promise.race([promise, closing]);
  }
}
