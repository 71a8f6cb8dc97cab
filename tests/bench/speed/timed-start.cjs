// Starts the app, or with --blank a bare full-screen window, and prints a line each time its page can be used.
require('../../support/old-node.cjs');
const { app, BrowserWindow } = require('electron');

const isBlank = process.argv.includes('--blank');
const usable = `new Promise((resolve) => {
  const look = () => document.querySelector('a[href="/booking/index"]') ? requestAnimationFrame(() => setTimeout(resolve)) : setTimeout(look, 4);
  look();
})`;

app.on('web-contents-created', (_event, contents) => {
  contents.on(
    'dom-ready',
    () => void contents.mainFrame.executeJavaScript(usable).then(() => console.log(`usable ${Date.now()}`)),
  );
});

if (isBlank) {
  void app
    .whenReady()
    .then(() =>
      new BrowserWindow({ fullscreen: true, frame: false }).loadURL('data:text/html,<a href="/booking/index">Book</a>'),
    );
} else {
  require('../../../out/main/index.cjs');
}
