import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

const registry = new Registry();
const describe = (name: string, help: string) => ({ name: `tricade_${name}`, help, registers: [registry] });

/** For the whole process, like the matchmaker and the pulse that they measure. */
export const metrics = {
  parties: new Gauge(describe('parties', 'Parties that are open in this process.')),
  players: new Gauge(describe('players', 'People who are connected to this process, watchers included.')),
  load: new Gauge(describe('load', 'How full this process is. From 1 up, it turns new parties away.')),
  holdSeconds: new Gauge(describe('input_hold_seconds', 'How long this process holds inputs to save work: 0 to 0.05.')),
  waitingScores: new Gauge(describe('waiting_scores', 'Finished matches that are not in the database yet.')),
  resyncs: new Counter(
    describe('resyncs_total', 'Times that a client disagreed with its match, and was sent it anew.'),
  ),
  turnedAway: new Counter(describe('parties_turned_away_total', 'Parties that were refused for lack of room.')),
  tickSeconds: new Histogram({
    ...describe('tick_seconds', 'Time taken to step every match and send the updates, 20 to 60 times a second.'),
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1],
  }),
};

/** Node's own figures take a timer, so they are gathered only once somebody may read them. */
export function exposeMetrics(): Registry {
  if (!registry.getSingleMetric('nodejs_version_info')) collectDefaultMetrics({ register: registry });
  return registry;
}
