import { EventEmitter } from 'node:events';
import type { GameWithPlayers } from '@/lib/game/state';

interface Payloads {
  gameSaved: GameWithPlayers;
  /** A user's id, after a change of name, kind or existence. */
  userChanged: number;
  /** A user's id. */
  endingSeen: number;
  /** A user's id. */
  userSuspended: number;
  credentialsEnded: number[];
  /** A tournament's code, after its start, a new stage, its end or Play again. */
  tournamentTurned: string;
  cheered: string;
}

export type SiteEvent = { [Kind in keyof Payloads]: { kind: Kind; payload: Payloads[Kind] } }[keyof Payloads];

/** Events are published after their commit. Between nodes they can be lost, so nothing depends on them alone. */
export class Events {
  private readonly emitter = new EventEmitter();

  publish(event: SiteEvent): void {
    this.deliver(event);
    this.emitter.emit('published', event);
  }

  /** Tells this node's listeners only. */
  deliver({ kind, payload }: SiteEvent): void {
    this.emitter.emit(kind, payload);
  }

  on<Kind extends keyof Payloads>(kind: Kind, listener: (payload: Payloads[Kind]) => void): void {
    this.emitter.on(kind, listener);
  }

  /** Hears the events that begin on this node. */
  onPublished(listener: (event: SiteEvent) => void): void {
    this.emitter.on('published', listener);
  }
}
