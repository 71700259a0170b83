import { formatPlace } from '#shared/format.ts';
import type { Show } from '../../games/show.ts';
import { FONTS, PALETTE } from '../../palette.ts';
import { makeCanvas, type Pen } from '../../ui/elements.ts';
import { paintBadge, portraitOf } from './portrait.ts';
import { type Standing, stepHeightOf, stepOrderOf } from './standings.ts';
import { type Summary, scoreOf } from './summary.ts';

/** The shape that chat programs show uncropped. */
export const PICTURE = { width: 1200, height: 630, margin: 24 } as const;
const STEP = { widest: 240, gap: 6, lowest: 190, rise: 100, rim: 10, portrait: 128 } as const;
const METALS = [PALETTE.action, PALETTE.silver, PALETTE.bronze];

interface Scenery {
  show: Show | undefined;
  accent: string;
  /** The address of the level's picture, as the lobby shows it: never the board that was played. */
  backdrop: string;
}

/** Centred on `x`, and squeezed if it is wider than `room`. */
function write(pen: Pen, text: string, font: string, colour: string, x: number, y: number, room: number): void {
  Object.assign(pen, { font, fillStyle: colour, textAlign: 'center' });
  pen.fillText(text, x, y, room);
}

async function paintBackdrop(pen: Pen, address: string): Promise<void> {
  const { width, height } = PICTURE;
  const image = Object.assign(new Image(), { src: address });
  const hasCome = await image.decode().then(
    () => true,
    () => false,
  );
  const scaledHeight = (width * image.height) / image.width;
  if (hasCome) pen.drawImage(image, 0, (height - scaledHeight) / 2, width, scaledHeight);
  pen.fillStyle = hasCome ? `${PALETTE.ink}cc` : PALETTE.ink;
  pen.fillRect(0, 0, width, height);
}

function paintStep(pen: Pen, summary: Summary, standing: Standing, scenery: Scenery, x: number, width: number): void {
  const { place, badge, name, accolade } = standing;
  const top = PICTURE.height - STEP.lowest - STEP.rise * stepHeightOf(summary.standings, place);
  const metal = METALS[place - 1] ?? PALETTE.muted;
  const line = (text: string, font: string, colour: string, y: number) =>
    write(pen, text, font, colour, x, y, width - 2 * STEP.gap);
  pen.fillStyle = PALETTE.raised;
  pen.fillRect(x - width / 2, top, width, PICTURE.height - top);
  pen.fillStyle = metal;
  pen.fillRect(x - width / 2, top, width, STEP.rim);
  const { portrait } = STEP;
  pen.drawImage(portraitOf(scenery.show, standing), x - portrait / 2, top - portrait, portrait, portrait);
  line(name, `700 24px ${FONTS.reading}`, PALETTE.text, top + 40);
  const isRanked = summary.standings.some((other) => other.place > 1);
  paintBadge(pen, badge, x - (isRanked ? 44 : 12), top + 58, 24);
  if (isRanked) write(pen, formatPlace(place), `48px ${FONTS.title}`, metal, x + 18, top + 84, width);
  line(scoreOf(standing), `700 20px ${FONTS.reading}`, PALETTE.text, top + 114);
  line(accolade?.title ?? '', `700 19px ${FONTS.reading}`, scenery.accent, PICTURE.height - 40);
  line(accolade?.because ?? '', `15px ${FONTS.reading}`, PALETTE.muted, PICTURE.height - 18);
}

/** The podium as a PNG, to paste into a chat. */
export async function paintResult(summary: Summary, scenery: Scenery): Promise<Blob> {
  const { width, height, margin } = PICTURE;
  const pen = makeCanvas(width, height);
  await paintBackdrop(pen, scenery.backdrop);
  const room = width - 2 * margin;
  write(pen, summary.caption, `44px ${FONTS.title}`, scenery.accent, width / 2, 58, room);
  write(pen, summary.headline, `104px ${FONTS.title}`, PALETTE.action, width / 2, 146, room);
  write(pen, summary.note ?? '', `20px ${FONTS.reading}`, PALETTE.muted, width / 2, 188, room);

  const leftToRight = [...summary.standings.entries()].sort(([a], [b]) => stepOrderOf(a) - stepOrderOf(b));
  const pitch = Math.min(STEP.widest, room / leftToRight.length);
  for (const [column, [, standing]] of leftToRight.entries()) {
    const x = width / 2 + (column - (leftToRight.length - 1) / 2) * pitch;
    paintStep(pen, summary, standing, scenery, x, pitch - STEP.gap);
  }
  return new Promise((resolve, reject) =>
    pen.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The picture could not be made.')))),
  );
}
