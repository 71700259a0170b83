import { mutate } from 'swr';
import { callApi } from '../api/api.ts';
import { toast } from '../ui/Toast.tsx';

/** Makes a change to who is signed in, says so, and has every page look again. */
export async function changeAccount(done: string, method: string, path: string, body?: object): Promise<void> {
  await callApi(method, path, body);
  await mutate('me');
  toast(done);
}
