import { format } from 'node:util';
import { type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.ts';

export type Log = Logger;

/** Libraries hang what they were doing on their errors: a row, a password, a whole connection. None of it is kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  return { type: name, message, code, stack, cause: cause instanceof Error ? cause.message : undefined };
}

/** JSON lines, on stderr unless told otherwise. */
export function createLog({ logLevel }: Config, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level: logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    destination,
  );
}

/** Colyseus logs each attempt to reach a Redis that is away, four times a second, so a repeat waits this long. */
const REPEAT_AFTER_MS = 60_000;

/** For Colyseus, which logs to a console. Any visitor can cause its errors, so they are only warnings here. */
export function asConsole(log: Log) {
  const recent = new Set<string>();
  const at =
    (level: 'debug' | 'warn') =>
    (...parts: unknown[]) => {
      const message = format(...parts.map((part) => (part instanceof Error ? part.stack : part)));
      if (recent.has(message)) return;
      recent.add(message);
      setTimeout(() => recent.delete(message), REPEAT_AFTER_MS).unref();
      log[level]({ from: 'colyseus' }, '%s', message);
    };
  return { trace: at('debug'), debug: at('debug'), info: at('debug'), warn: at('warn'), error: at('warn') };
}
