import type { ComponentType, ReactNode } from 'react';
import type { OwnEntryFragment, RoomFragment } from '@/ui/shared/api/generated/graphql';
import type { EmbeddedGame } from '@/ui/shared/games/embedded-game';

export interface RoomProps {
  room: RoomFragment;
}

export interface ScreenProps extends RoomProps {
  Game: EmbeddedGame;
}

export interface PlayerProps extends RoomProps {
  me: OwnEntryFragment;
  /** The game of their latest match, if it has one. */
  game: ReactNode;
  /** How that match ended. Null until its last round has been shown. */
  outcome: NonNullable<RoomFragment['myMatch']>['outcome'];
}

export type Column = 'points' | 'wins' | 'draws' | 'losses' | 'netRounds';

/** All that the pages show differently for one format. */
export interface FormatView {
  /** What the form suggests, if not the usual. */
  showUpSeconds?: number;
  /** Those of the standings. */
  columns: Column[];
  /** Whether each pair meets once, so that the results make a cross table. */
  hasCrossTable?: boolean;
  /** Its own fields in the form. */
  Fields?: ComponentType;
  /** A few words beside the title on how far play has come. */
  Progress: ComponentType<RoomProps>;
  /** An entrant's phone during play. */
  Player: ComponentType<PlayerProps>;
  /** The big screen during play. */
  Screen: ComponentType<ScreenProps>;
  /** Shown with the podium. */
  PodiumNote?: ComponentType<RoomProps>;
}
