import './ui/fonts.css';
import './ui/base.css';
import './ui/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { preparePage } from './page-wide.ts';

preparePage();
createRoot(document.getElementById('app') as HTMLElement).render(<App />);
