import './app/head-start';
import './app/load-fonts';
import 'virtual:fonts.css';
import '@mantine/core/styles.layer.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { createRoot } from 'react-dom/client';
import { App } from './app/app';
import { errorLog } from './lib/error-log';
import { isKiosk } from './lib/platform';
import { WithReader } from './lib/reader';
import { followOtherTabs } from './lib/sign-out';
import { guardTaps } from './lib/tap-guard';
import { hidePointerUnderTouch } from './lib/touch-pointer';

errorLog.watchWindow();
guardTaps();
if (isKiosk) hidePointerUnderTouch();
followOtherTabs();
createRoot(document.getElementById('root') ?? document.body).render(
  <WithReader>
    <App />
  </WithReader>,
);
