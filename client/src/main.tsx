import './ui/fonts.css';
import './ui/base.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { preloadArcade } from './net/arcade.ts';
import { preparePage } from './page-wide.ts';

preloadArcade();
preparePage();
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
