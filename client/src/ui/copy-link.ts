import copy from 'copy-to-clipboard';
import { toast } from './Toast.tsx';

/** The library also works on a LAN over plain HTTP, where browsers hide `navigator.clipboard`. */
export async function copyText(text: string, receipt: string): Promise<void> {
  toast((await copy(text)) ? receipt : text);
}

export const copyLink = (link: string) => copyText(link, 'Link copied.');
