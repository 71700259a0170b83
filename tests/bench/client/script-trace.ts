import type { Browser, Page } from 'playwright-core';

interface TraceEvent {
  name: string;
  tid: number;
  /** In microseconds: the start and the length by the wall clock, and the length by the thread's own. */
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { functionName?: string } };
}

const SCRIPT_EVENTS = ['FunctionCall', 'RunMicrotasks', 'EvaluateScript', 'v8.evaluateModule'];
/** The probe's callback, which runs once in every frame. */
const FRAME_MARK = 'countFrame';

/**
 * The processor time of a page's scripts during `work`, by Chromium's own trace. A frame is charged with all that ran
 * since the last: drawing, messages, timers, React, and any garbage collection that they set off.
 */
export async function traceScripts(browser: Browser, page: Page, work: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await work();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const isMark = (event: TraceEvent) => event.args?.data?.functionName === FRAME_MARK;
  const mainThread = events.find(isMark)?.tid;
  const scripts = events
    .filter(({ name, tid }) => tid === mainThread && SCRIPT_EVENTS.includes(name))
    .sort((a, b) => a.ts - b.ts);

  const framesMs: number[] = [];
  let [frameMs, longestMs, busyUntil] = [0, 0, 0];
  for (const event of scripts) {
    const { ts, dur = 0, tdur = 0 } = event;
    if (isMark(event)) {
      framesMs.push(frameMs);
      frameMs = 0;
    } else if (ts >= busyUntil) {
      busyUntil = ts + dur;
      frameMs += tdur / 1000;
      longestMs = Math.max(longestMs, tdur / 1000);
    }
  }
  return { framesMs, longestMs };
}
