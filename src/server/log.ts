import { type DestinationStream, type Logger, pino } from 'pino';
import pretty from 'pino-pretty';
import type { Settings } from './settings';

/** Only these parts of an error are logged: the rest can hold a statement's values, hidden weapons among them. */
function safeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return {
    type: error.name,
    message: error.message,
    code: (error as NodeJS.ErrnoException).code,
    stack: error.stack,
  };
}

export function createLog({ LOG_LEVEL, LOG_FORMAT }: Settings, destination?: DestinationStream): Logger {
  const readable = LOG_FORMAT === 'auto' ? process.stdout.isTTY : LOG_FORMAT === 'pretty';
  return pino(
    { level: LOG_LEVEL, serializers: { err: safeError } },
    destination ??
      (readable
        ? pretty({ ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss', sync: true })
        : process.stdout),
  );
}
