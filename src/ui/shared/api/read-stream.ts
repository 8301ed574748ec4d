import { noop } from 'es-toolkit';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { FormattedExecutionResult } from 'graphql';
import { Observable } from 'rxjs';

/** `id` is an operation's place in the list. An event without a payload ends it. */
export type StreamEvent = { id: string; payload?: FormattedExecutionResult } | 'alive';

/** Sends operations together, and gives their events. It fails when the stream ends, for whatever reason. */
export function readStream(operations: object[], credentials: RequestCredentials): Observable<StreamEvent> {
  return new Observable((observer) => {
    const hangUp = new AbortController();
    addEventListener('offline', () => hangUp.abort(), { signal: hangUp.signal });
    async function read(): Promise<void> {
      const { ok, body } = await fetch('/graphql', {
        method: 'POST',
        headers: { 'content-type': 'application/json', accept: 'text/event-stream' },
        body: JSON.stringify(operations),
        credentials,
        signal: hangUp.signal,
      });
      if (!ok || !body) return;
      const parser = new EventSourceParserStream({ onComment: () => observer.next('alive') });
      const reader = body.pipeThrough(new TextDecoderStream()).pipeThrough(parser).getReader();
      for (let event = await reader.read(); !event.done; event = await reader.read())
        observer.next(JSON.parse(event.value.data) as StreamEvent);
    }
    void read()
      .catch(noop)
      .then(() => observer.error(new Error('The stream has ended.')));
    return () => hangUp.abort();
  });
}
