// Checks a value against a schema, and says what is wrong in an author's words and not in the validator's.
import * as z from 'zod';
import { Refusal } from '../engine/refusal.ts';
import { clip, quoted } from './text.ts';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a group of named fields',
  record: 'a group of named fields',
};
const UNITS: Record<string, string> = { string: 'character', array: 'item' };
/** A longer list of choices would bury the rest of the sentence. */
const MOST_CHOICES_NAMED = 6;

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value !== 'object' || value === null) return String(value);
  return KINDS[Array.isArray(value) ? 'array' : 'object'] as string;
}

function describeBound(side: string, bound: number | bigint, origin: string, input: unknown): string {
  const unit = UNITS[origin];
  if (unit) return `must have ${side} ${bound} ${unit}${bound === 1 ? '' : 's'}`;
  return `must be ${side} ${bound}, not ${describeValue(input)}`;
}

function describeChoices(choices: readonly unknown[], input: unknown): string {
  if (input === undefined) return 'is missing';
  if (choices.length === 0 || choices.length > MOST_CHOICES_NAMED) return `cannot be ${describeValue(input)}`;
  return `must be ${choices.map(describeValue).join(' or ')}, not ${describeValue(input)}`;
}

/** What follows a field's name. It is asked only where the schema has no sentence of its own. */
function describeRule(issue: z.core.$ZodRawIssue): string {
  const { input } = issue;
  if (input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? 'something else'}, not ${describeValue(input)}`;
    case 'too_small':
      return describeBound(issue.inclusive === false ? 'over' : 'at least', issue.minimum, issue.origin, input);
    case 'too_big':
      return describeBound(issue.inclusive === false ? 'under' : 'at most', issue.maximum, issue.origin, input);
    case 'invalid_value':
      return describeChoices(issue.values, input);
    case 'invalid_union':
      return describeChoices([], issue.discriminator ? (input as Record<string, unknown>)[issue.discriminator] : input);
    case 'unrecognized_keys':
      return `has an unknown field, ${quoted(issue.keys[0] ?? '')}`;
    default:
      return `cannot be ${describeValue(input)}`;
  }
}

/** `fault` is the first thing that the schema found wrong, as one sentence. */
export function validate<Shape>(
  schema: z.ZodType<Shape>,
  value: unknown,
): { data: Shape; fault: null } | { data: null; fault: string } {
  const { data, error } = schema.safeParse(value, { error: describeRule });
  if (!error) return { data, fault: null };
  const [issue] = error.issues;
  const place = clip(z.core.toDotPath(issue?.path ?? []), 80);
  const message = clip(issue?.message ?? '', 200);
  // A game's own messages are whole sentences. The others need to be told what they are about.
  if (!message.endsWith('.')) return { data: null, fault: `${place ? `"${place}"` : 'It'} ${message}.` };
  return { data: null, fault: place ? `${message.slice(0, -1)} (${place}).` : message };
}

/** `what` names the file, or the part of it, in the refusal. */
export function readAs<Shape>(schema: z.ZodType<Shape>, value: unknown, what: string): Shape {
  const { data, fault } = validate(schema, value);
  if (fault === null) return data;
  throw new Refusal(`${what} cannot be read: ${fault.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase())}`);
}
