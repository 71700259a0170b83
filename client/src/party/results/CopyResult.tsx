import copy from 'copy-to-clipboard';
import { Copy } from 'pixelarticons/react/Copy';
import { useEffect, useState } from 'react';
import { pictureOfLevel } from '../../games/level-pictures.ts';
import { cabinetOf } from '../../games/registry.ts';
import type { Show } from '../../games/show.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { toast, toastError } from '../../ui/Toast.tsx';
import { useParty } from '../party-context.ts';
import './copy-result.css';
import { PICTURE, paintResult } from './result-picture.ts';
import { type Summary, textOf } from './summary.ts';

interface Picture {
  png: Blob;
  address: string;
}

/** Copies the result's text at once, and offers its picture. Chat programs paste only one of the two at a time. */
export function CopyResult({ summary, show }: { summary: Summary; show: Show | undefined }) {
  const { game, lobby } = useParty();
  const [picture, setPicture] = useState<Picture | null>(null);
  useEffect(() => () => void (picture && URL.revokeObjectURL(picture.address)), [picture]);
  const text = textOf(summary);

  async function copyResult(): Promise<void> {
    const isCopied = await copy(text);
    const backdrop = pictureOfLevel(game.id, lobby.levelId);
    const png = await paintResult(summary, { show, backdrop, accent: cabinetOf(game.id).accent });
    setPicture({ png, address: URL.createObjectURL(png) });
    if (isCopied) toast('Text copied.');
  }
  async function copyPicture({ png }: Picture): Promise<void> {
    await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
    toast('Picture copied.');
  }

  return (
    <>
      <button type="button" className="choice" onClick={() => copyResult().catch(toastError)}>
        <Copy />
        Copy result
      </button>
      {picture && (
        <Dialog title="For the group's chat" className="copied-result" onClose={() => setPicture(null)}>
          <img src={picture.address} alt={summary.headline} width={PICTURE.width} height={PICTURE.height} />
          <div className="row">
            {/* Browsers hide the clipboard from a page on plain HTTP, as on a LAN. */}
            {'ClipboardItem' in window && (
              <Button isPrimary onClick={() => copyPicture(picture).catch(toastError)}>
                Copy picture
              </Button>
            )}
            <a className="button" href={picture.address} download="tricade-result.png">
              Save picture
            </a>
            <Button onClick={() => setPicture(null)}>Close</Button>
          </div>
          <pre>{text}</pre>
        </Dialog>
      )}
    </>
  );
}
