// Runs in the page ahead of its own scripts, and counts from outside, so that the product carries no meters.
{
  const probe = { mostDrawCalls: 0, commits: 0 };
  let drawCalls = 0;
  globalThis.probe = probe;

  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      // Every call is made, but no pixel is filled, so that frames come as often as they would on a graphics card.
      if (drawCalls++ === 0) this.enable(this.RASTERIZER_DISCARD);
      return draw.apply(this, args);
    };
  }

  (function countFrame() {
    probe.mostDrawCalls = Math.max(probe.mostDrawCalls, drawCalls);
    drawCalls = 0;
    requestAnimationFrame(countFrame);
  })();

  globalThis.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot: () => probe.commits++,
  };
}
