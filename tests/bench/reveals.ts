// How many of the opening clicks in the recorded human wins show their numbers at once, at several round trips.
import { HAS_MINEFIELD_DATA, MINEFIELD_DATA, RECORDED_WINS } from '../support/minefield-data.ts';
import { countInstantReveals } from '../support/minefield-latency.ts';

const ROUND_TRIPS_MS = [50, 150, 300];

if (!HAS_MINEFIELD_DATA) {
  console.error(`This benchmark needs the recorded wins in ${MINEFIELD_DATA}.`);
  process.exit(1);
}
const rows = ROUND_TRIPS_MS.map((roundTripMs) => {
  const { opening, instant } = countInstantReveals(RECORDED_WINS, roundTripMs);
  return { roundTripMs, opening, instant, percent: Math.round((1000 * instant) / opening) / 10 };
});
console.log(JSON.stringify({ wins: RECORDED_WINS.length, rows }));
