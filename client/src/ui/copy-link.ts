import copy from 'copy-to-clipboard';
import { toast } from './Toast.tsx';

/** The library also works on a LAN over plain HTTP, where browsers hide `navigator.clipboard`. */
export async function copyLink(link: string): Promise<void> {
  toast((await copy(link)) ? 'Link copied.' : link);
}
