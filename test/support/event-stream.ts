// Reads server-sent events by hand, so that tests see every byte and can stop reading.
import { once } from 'node:events';
import { request } from 'node:http';

export class EventStream {
  text = '';

  /** `body` is one operation or a list of them. */
  static async open({ url, token, headers }, body) {
    const sent = request(`${url}/graphql`, {
      method: 'POST',
      headers: {
        accept: 'text/event-stream',
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    return new EventStream(response);
  }

  constructor(response) {
    this.response = response.setEncoding('utf8').on('data', (text) => (this.text += text));
    this.ended = new Promise((resolve) => response.on('error', () => undefined).on('close', resolve));
  }

  get events() {
    return [...this.text.matchAll(/^event: (\w+)\ndata:(.*)\n\n/gm)].map(([, event, data]) => ({
      event,
      data: data ? JSON.parse(data) : null,
    }));
  }

  get results() {
    return this.events.filter(({ event }) => event === 'next').map(({ data }) => data);
  }

  /** The last value of a lone subscription to one field. */
  latest = () => Object.values(this.results.at(-1)?.data ?? {})[0];

  close() {
    this.response.destroy();
    return this.ended;
  }
}
