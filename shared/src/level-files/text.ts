import { strFromU8 } from 'fflate';
import * as z from 'zod';
import { Refusal } from '../engine/refusal.ts';

export function textOf(bytes: Uint8Array): string {
  return strFromU8(bytes);
}

export function parseJson(text: string, fileName: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Refusal(`${fileName} is cut short or damaged: it is not valid JSON.`, { cause });
  }
}

/** The first thing that a schema found wrong, as one sentence. */
export function describeIssue({ issues: [issue] }: z.ZodError): string {
  const place = z.core.toDotPath(issue?.path ?? []).slice(0, 80);
  const message = issue?.message.slice(0, 200) ?? '';
  // A game's own messages are whole sentences. The validator's need to be told what they are about.
  if (message.endsWith('.')) return place ? `${message.slice(0, -1)} (${place}).` : message;
  return `${place ? `"${place}"` : 'The file'} is wrong: ${message.replace(/^Invalid input: /, '')}.`;
}

/** `what` names the file, or the part of it, in the refusal. */
export function readAs<Shape>(schema: z.ZodType<Shape>, value: unknown, what: string): Shape {
  const { data, error } = schema.safeParse(value);
  if (error)
    throw new Refusal(
      `${what} cannot be read: ${describeIssue(error).replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase())}`,
    );
  return data;
}
