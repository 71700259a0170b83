import { createReadStream, openSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { InvalidArgumentError } from 'commander';
import { Refusal } from '#shared/engine/refusal.ts';

/** Data goes to stdout, one JSON value to a line. */
export function printLine(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Turns a failure of the file system into a sentence. Any other error passes through. */
export function refuseFile(path: string, verb: 'read' | 'written', error: unknown): never {
  const description = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  throw description ? new Refusal(`${path} cannot be ${verb}: ${description}.`, { cause: error }) : error;
}

/** `-` is standard input. */
export function openInput(path: string): Readable {
  if (path === '-') return process.stdin;
  try {
    if (statSync(path).isDirectory()) throw new Refusal(`${path} is a folder, not a file.`);
    return createReadStream(path, { fd: openSync(path, 'r') });
  } catch (error) {
    return refuseFile(path, 'read', error);
  }
}

/** Stops reading as soon as the file passes the limit. */
export async function readInput(path: string, maxBytes: number): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  try {
    for await (const piece of openInput(path)) {
      size += piece.length;
      if (size > maxBytes) throw new Refusal(`${path} is larger than the limit of ${maxBytes / 1024 / 1024} MB.`);
      pieces.push(piece);
    }
  } catch (error) {
    refuseFile(path, 'read', error);
  }
  return Buffer.concat(pieces);
}

/** A parser for an option's value. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** A parser for an option that gives a number for each seat, with commas between. */
export function numberForEachSeat(least: number, most: number): (text: string) => number[] {
  return (text) => text.split(',').map((each) => wholeNumber(least, most)(each));
}

/** A parser for an option that names a cell. */
export function place(text: string): [x: number, y: number] {
  const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (x === undefined) throw new InvalidArgumentError('It must be a column and a row from 0, such as 4,7.');
  return [Number(x), Number(y)];
}
