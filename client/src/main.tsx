import './no-eval.ts';
import './ui/fonts.css';
import './ui/base.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { preloadGames } from './api/arcade.ts';
import { preparePage } from './page-wide.ts';
import { openPersonalItems } from './personal/owner.ts';

preloadGames();
openPersonalItems();
preparePage();
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
