// Runs in the page ahead of its own scripts, and counts from outside, so that the product carries no meters.
{
  const probe = { mostDrawCalls: 0, commits: 0 };
  let drawCalls = 0;
  globalThis.probe = probe;

  // They are counted and not carried out, so that frames come as often as they would on a graphics card.
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    WebGL2RenderingContext.prototype[name] = () => void drawCalls++;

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
