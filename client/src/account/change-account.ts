import { mutate } from 'swr';
import type { Me } from '#shared/protocol/api.ts';
import { callApi } from '../api/api.ts';
import { eraseOwnItems } from '../personal/owner.ts';
import { syncNow } from '../personal/sync.ts';
import { toast } from '../ui/Toast.tsx';

/** Makes a change to who is signed in, says so, and has every page look again. */
export async function changeAccount(done: string, method: string, path: string, body?: object): Promise<void> {
  // After a sign-out, this browser could no longer send the player's last changes.
  await syncNow();
  try {
    await callApi(method, path, body);
  } catch (error) {
    // The form that would show this refusal leaves the page if another device has signed this one out.
    if (path.startsWith('me') && !(await mutate<Me>('me'))?.player)
      toast('You were signed out, so nothing was changed.');
    throw error;
  }
  await mutate('me');
  toast(done);
}

/** Deletes all that the arcade and this browser keep of the player. */
export async function deleteAccount(body: object): Promise<void> {
  await callApi('DELETE', 'me', body);
  await eraseOwnItems();
  await mutate('me');
  toast('Everything is deleted.');
}
