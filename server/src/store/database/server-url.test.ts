import { expect, test } from 'vitest';
import { readServerUrl } from './server-url.ts';

test.each(['se#cret', 'se/cret', '12/cret', '12#cret', 'se?cret', 'a@b#cret', '/cret'])(
  'the password %s is refused with its spelling, and is not repeated',
  (password) => {
    const read = () => readServerUrl(`postgres://ann:${password}@db.example/tricade`);
    expect(read).toThrow('write # as %23, / as %2F');
    expect(read).not.toThrow('cret');
  },
);

test.each([
  'postgres://ann:se%23c%2Fr@t@db.example:5432/tricade',
  'postgres://ann@/tricade?host=/run/postgresql',
  'postgres:///tricade?host=/run/postgresql',
  'postgres://db.example:5432/tricade?user=ann@example',
  'postgres://db.example/tricade?uselibpqcompat=true&sslmode=require',
])('%s goes to the driver as it is', (url) => {
  expect(readServerUrl(url).connectionString).toBe(url);
});
