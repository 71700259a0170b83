// `JSON.parse` reads the files. Its errors differ between engines, and Safari's give no position, so a text that it
// rejects is walked once more here to find the line.
import { Refusal } from '../engine/refusal.ts';

const SPACE = /[ \t\r\n]*/y;
const SIMPLE_TOKEN = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|[[\]{}:,]/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids them in a string.
const STRING_PIECE = /[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4}/y;

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? '';
}

/** Empty where none can be read. A string is taken piece by piece, since one pattern would overflow on a long one. */
function tokenAt(text: string, at: number): string {
  if (text[at] !== '"') return matchAt(SIMPLE_TOKEN, text, at);
  let end = at;
  for (let piece = '"'; piece; piece = matchAt(STRING_PIECE, text, end)) end += piece.length;
  return text[end] === '"' ? text.slice(at, end + 1) : '';
}

type Expected = 'value' | 'key' | 'colon' | 'comma';

/** The offset of the first token that does not belong, which is the text's length if it stops early. Null for JSON. */
export function findJsonFault(text: string): number | null {
  const closers: string[] = [];
  let expected = 'value' as Expected;
  let previous = '';
  for (let at = 0; ; at += previous.length) {
    at += matchAt(SPACE, text, at).length;
    const token = tokenAt(text, at);
    const closer = closers.at(-1);
    if (!token) return at === text.length && expected === 'comma' && !closer ? null : at;
    if (token === closer && (expected === 'comma' || previous === '[' || previous === '{')) {
      closers.pop();
      expected = 'comma';
    } else if (expected === 'value' && (token === '[' || token === '{')) {
      closers.push(token === '[' ? ']' : '}');
      expected = token === '[' ? 'value' : 'key';
    } else if (expected === 'value' && !']}:,'.includes(token)) expected = 'comma';
    else if (expected === 'key' && token.startsWith('"')) expected = 'colon';
    else if (expected === 'colon' && token === ':') expected = 'value';
    else if (expected === 'comma' && token === ',' && closer) expected = closer === ']' ? 'value' : 'key';
    else return at;
    previous = token;
  }
}

/** Where a text that is not JSON goes wrong, as in "goes wrong on line 3, column 7". */
export function describeJsonFault(text: string, firstLine = 1): string {
  const at = findJsonFault(text) ?? text.length;
  const stopsEarly = at === text.length;
  const lines = (stopsEarly ? text.trimEnd() : text.slice(0, at)).split(/\r\n?|\n/);
  const line = firstLine + lines.length - 1;
  if (stopsEarly) return `stops short on line ${line}`;
  return `goes wrong on line ${line}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}

export function parseJson(text: string, fileName: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Refusal(`${fileName} is cut short or damaged: its JSON ${describeJsonFault(text)}.`, { cause });
  }
}
