import { useEffect, useState } from 'react';

let isMissing: boolean | undefined;

/** Only asking for a context tells: a browser that has turned WebGL off still has its classes. */
function lacksWebGl(): boolean {
  if (isMissing === undefined) {
    const gl = document.createElement('canvas').getContext('webgl2');
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    isMissing = gl === null;
  }
  return isMissing;
}

/** Says that the games cannot be drawn here, before anyone has gathered a party or spent a daily try. */
export function WebGlWarning() {
  const [isShown, show] = useState(isMissing);
  // Making a context takes a moment, which must not delay the page's first paint.
  useEffect(() => {
    const timer = setTimeout(() => show(lacksWebGl()));
    return () => clearTimeout(timer);
  }, []);
  if (!isShown) return null;
  return (
    <p className="panel problem" role="alert">
      The games need WebGL 2, which this browser does not have or has turned off. Turn on hardware acceleration in its
      settings, or use another browser.
    </p>
  );
}
