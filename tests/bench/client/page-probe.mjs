// Runs in the page ahead of its own scripts, and counts from outside, so that the product carries no meters.
{
  const probe = { frames: [], commits: 0, longestTaskMs: 0 };
  const since = { socketMs: 0, drawCalls: 0 };
  globalThis.probe = probe;

  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      since.drawCalls++;
      return draw.apply(this, args);
    };
  }

  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) =>
    request((time) => {
      const startedAt = performance.now();
      callback(time);
      if (since.drawCalls === 0) return;
      probe.frames.push({ scriptMs: performance.now() - startedAt + since.socketMs, drawCalls: since.drawCalls });
      Object.assign(since, { socketMs: 0, drawCalls: 0 });
    });

  // Confirmed ticks run as their messages arrive, and count towards the next frame.
  const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, 'onmessage');
  Object.defineProperty(WebSocket.prototype, 'onmessage', {
    set(listener) {
      set.call(this, (event) => {
        const startedAt = performance.now();
        listener(event);
        since.socketMs += performance.now() - startedAt;
      });
    },
  });

  globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => probe.commits++,
  };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) probe.longestTaskMs = Math.max(probe.longestTaskMs, duration);
  }).observe({ type: 'longtask' });
}
