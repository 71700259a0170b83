// What several processes share, at the size of 100,000 players: PostgreSQL for results, and Redis for the parties.
//   --against FOLDER   a built checkout of another commit, whose results are measured in turn with this one's
//   --seconds N        the length of each of the three turns that results get
//   --only PART        `results` or `listing`
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { startPostgres } from '../support/postgres.ts';
import { measureListing } from './shared-parts/listing.ts';
import { measureResults } from './shared-parts/results.ts';

const { against, seconds, only } = parseArgs({
  options: { against: { type: 'string' }, seconds: { type: 'string', default: '6' }, only: { type: 'string' } },
}).values;

const postgres = await startPostgres({ syncsToDisk: true });
try {
  const other = against && resolve(against);
  const results = only === 'listing' ? undefined : await measureResults(postgres.url, Number(seconds), other);
  const listing = only === 'results' ? undefined : await measureListing(postgres.url);
  console.log(JSON.stringify({ results, listing }, null, 2));
} finally {
  await postgres.remove();
}
