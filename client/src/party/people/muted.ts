import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** By player id: whose chat this browser hides. */
export const useMuted = create<Record<string, boolean>>()(persist(() => ({}), { name: 'tricade.muted', version: 1 }));
