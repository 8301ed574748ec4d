import { MEMORY_MB, STEPS_A_MATCH, STEPS_A_THROW } from './limits';

export type FaultReason =
  | 'BOT_SYNTAX'
  | 'BOT_WITHOUT_CHOOSE'
  | 'BOT_THREW'
  | 'BOT_BAD_WEAPON'
  | 'BOT_THROW_BUDGET'
  | 'BOT_MATCH_BUDGET'
  | 'BOT_MEMORY'
  | 'BOT_STACK'
  | 'BOT_TOO_SLOW';

/** Why a bot stopped playing. */
export interface Fault {
  reason: FaultReason;
  /** Counted from 1. */
  round: number;
  line: number | null;
  /** The error, or what was returned in place of a weapon. The bot's own text, and empty for other reasons. */
  detail: string;
}

export type FaultValues = Omit<Fault, 'reason'> & { max: number | null };

const LIMITS: Partial<Record<FaultReason, number>> = {
  BOT_THROW_BUDGET: STEPS_A_THROW,
  BOT_MATCH_BUDGET: STEPS_A_MATCH,
  BOT_MEMORY: MEMORY_MB,
};

/** The values that go with the reason's words. */
export function faultValues({ reason, ...values }: Fault): FaultValues {
  return { ...values, max: LIMITS[reason] ?? null };
}

/** For a bot whose worker had to be ended. How far it got depends on the machine, so it loses the whole match. */
export const TOO_SLOW: Fault = { reason: 'BOT_TOO_SLOW', round: 1, line: null, detail: '' };
