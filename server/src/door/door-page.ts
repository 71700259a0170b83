// The one page that a stranger sees. It has no script and loads no file, so everything else can stay behind the door.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FastifyReply } from 'fastify';
import { escapeHtml } from '../html.ts';
import { PATHS } from '../paths.ts';

interface DoorPage {
  basePath: string;
  /** The page that the visitor asked for. */
  next: string;
  problem: string;
}

/** Double doors at night, with the three cabinets lit behind the glass. One unit is one pixel of the drawing. */
const PICTURE = `<svg viewBox="0 0 80 56" shape-rendering="crispEdges" aria-hidden="true">
<path fill="#221d36" d="M4 2h72v48H4z"/>
<path fill="#332c4f" d="M6 6h6v2H6zm3 3h5v2H9zM5 30h5v2H5zm3 3h6v2H8zm-3 11h6v2H5zM68 5h6v2h-6zm-2 26h6v2h-6zm4 3h5v2h-5zm-3 9h6v2h-6zM0 50h80v3H0z"/>
<path fill="#07060d" d="M16 4h48v46H16zM2 53h78v2H2z"/>
<path fill="#7d73a8" d="M15 3h50v2H15zM15 5h2v45h-2zm48 0h2v45h-2zM12 50h56v1H12z"/>
<path fill="#332c4f" d="M18 6h44v43H18z"/>
<path fill="#14111f" d="M20 8h40v24H20z"/>
<path fill="#4fd6d0" d="M23 14h10v18H23z"/><path fill="#6aa5ff" d="M35 11h10v21H35z"/><path fill="#ff8a4c" d="M47 14h10v18H47z"/>
<path fill="#14111f" d="M24 17h8v7h-8zm12-3h8v10h-8zm12 3h8v7h-8zM24 28h8v4h-8zm12 0h8v4h-8zm12 0h8v4h-8z"/>
<path fill="#f6efe0" d="M27 18h1v5h-1zm10 3h2v2h-2zm4 0h2v2h-2zm8 0h2v2h-2zm2-2h2v3h-2z"/>
<path fill="#ff6b6b" d="M28 18h3v2h-3zm10-2h4v3h-4zm16 4h1v1h-1z"/>
<path fill="#ffc53d" d="M23 25h10v2H23zm12 0h10v2H35zm12 0h10v2H47zM18 49h44v1H18z"/>
<path fill="#221d36" d="M20 35h14v11H20zm26 0h14v11H46z"/>
<path fill="#07060d" d="M39 32h2v17h-2zM36 39h10v8H36z"/>
<path fill="#d2dce6" d="M38 33h4v1h1v4h-1v-3h-4v3h-1v-4h1z"/>
<path fill="#ffc53d" d="M35 38h10v8H35zM8 17h4v5H8zm60 0h4v5h-4z"/>
<path fill="#14111f" d="M39 40h2v4h-2z"/>
<path fill="#7d73a8" d="M7 16h6v1H7zm1 6h4v1H8zm59-6h6v1h-6zm1 6h4v1h-4z"/>
<path fill="#ffc53d" opacity=".14" d="M6 14h8v11H6zm60 0h8v11h-8zM15 51h50v2H15z"/>
</svg>`;

/** The colours and parts are those of the client's palette.ts and controls.css. */
const STYLE = `
* { box-sizing: border-box; margin: 0; }
body { display: grid; min-height: 100dvh; padding: 16px; place-items: center; background: #14111f; color: #f6efe0;
  font: 16px / 1.4 reading, sans-serif; }
main { display: grid; width: 100%; max-width: 400px; gap: 16px; justify-items: center; text-align: center; }
svg { width: 320px; max-width: 100%; max-height: 35dvh; }
h1 { color: #ffc53d; font: 400 48px / 1 title, sans-serif; }
p, label { color: #b3abd0; }
form { display: grid; width: 100%; padding: 16px; gap: 16px; border: 2px solid #7d73a8; background: #221d36;
  box-shadow: 4px 4px 0 #07060d; text-align: left; }
label { display: grid; gap: 8px; }
input, button { width: 100%; min-height: 44px; padding: 8px 12px; border: 2px solid #7d73a8; border-radius: 0; }
input { background: #14111f; color: #f6efe0; font: inherit; }
button { border-color: #ffc53d; background: #ffc53d; box-shadow: 4px 4px 0 #07060d; color: #14111f;
  font: 400 32px / 1 title, sans-serif; cursor: pointer; }
button:hover { border-color: #f6efe0; }
button:active { box-shadow: none; translate: 4px 4px; }
:focus-visible { outline: 3px solid #f6efe0; outline-offset: 2px; }
[role="alert"] { color: #ff6b6b; overflow-wrap: anywhere; }`;

/** How the file of each font's ASCII letters starts, among the client's built assets. */
const FONT_FILES = { title: 'jersey-10-400-', reading: 'atkinson-hyperlegible-next-400-' };

function fontFaces(): string[] {
  const folder = join(PATHS.client, 'assets');
  const files = existsSync(folder) ? readdirSync(folder) : [];
  return Object.entries(FONT_FILES).flatMap(([family, start]) => {
    const file = files.find((name) => name.startsWith(start));
    const data = file && readFileSync(join(folder, file), 'base64');
    return data ? `@font-face { font-family: ${family}; src: url(data:font/woff2;base64,${data}); }` : [];
  });
}

function prepareStyle() {
  const css = [...fontFaces(), STYLE].join('\n');
  const hash = createHash('sha256').update(css).digest('base64');
  const allowed = `style-src 'sha256-${hash}'; font-src data:; img-src data:; form-action 'self'`;
  return { css, policy: `default-src 'none'; base-uri 'none'; frame-ancestors 'none'; ${allowed}` };
}

let style: ReturnType<typeof prepareStyle> | undefined;

export function sendDoorPage(reply: FastifyReply, { basePath, next, problem }: DoorPage): FastifyReply {
  style ??= prepareStyle();
  reply.header('content-security-policy', style.policy).header('cache-control', 'no-store');
  return reply.type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>A private arcade · Tricade</title>
<style>${style.css}</style>
<main>
${PICTURE}
<h1>A private arcade</h1>
<p>Enter the passphrase, or open an invite link from a friend who is already in.</p>
<form method="post" action="${basePath}/door">
<input type="hidden" name="next" value="${escapeHtml(next)}">
<label>Passphrase <input type="password" name="passphrase" autocomplete="current-password" required autofocus></label>
${problem && `<p role="alert">${escapeHtml(problem)}</p>`}
<button>Come in</button>
</form>
</main>
</html>`);
}
