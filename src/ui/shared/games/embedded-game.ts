import type { ReactNode } from 'react';

/** Features cannot import each other, so a route passes the game's component to a page that shows one. */
export interface EmbeddedGameProps {
  id: string;
  /** The tournament's code, which lets someone who is not an entrant see the game. */
  code?: string;
  /** Even a player only watches here. */
  watching?: boolean;
  /** Called once its last round has been played out on screen. */
  onShown: (id: string) => void;
}

export type EmbeddedGame = (props: EmbeddedGameProps) => ReactNode;
