// Writes docs/tiled from the game's own tables and art.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tiledTemplate } from '../client/src/games/worminator/editor/tiled-template.ts';

const FOLDER = 'docs/tiled';

mkdirSync(FOLDER, { recursive: true });
for (const [name, bytes] of Object.entries(tiledTemplate())) writeFileSync(join(FOLDER, name), bytes);
