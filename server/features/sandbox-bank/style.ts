/** Deliberately unlike the hotel's own look: the guest has left the portal for a bank's page. */
export const STYLE = `
:root { color-scheme: light dark; --page: #eef1f7; --sheet: #fff; --ink: #171c2b; --soft: #545d73; --line: #7d869b;
  --accent: #2f4bd1; --on-accent: #fff; --tint: #eaeefc; --bad: #b3261e; }
@media (prefers-color-scheme: dark) { :root { --page: #10131c; --sheet: #1b2030; --ink: #eef1f7; --soft: #aab3c8;
  --accent: #a5b5ff; --on-accent: #10131c; --tint: #262d45; --bad: #ffb4ab; } }
* { box-sizing: border-box; }
body { margin: 0; min-height: 100vh; display: grid; place-items: center; padding: 16px; background: var(--page);
  color: var(--ink); font: 17px/1.4 system-ui, sans-serif; }
main { width: 100%; max-width: 520px; display: grid; gap: 20px; padding: clamp(20px, 5vw, 32px); border-radius: 24px;
  background: var(--sheet); box-shadow: 0 20px 60px rgb(23 28 43 / 12%); }
header { display: grid; gap: 6px; padding: 22px 24px; border-radius: 18px; color: #fff;
  background: radial-gradient(circle at 105% -10%, #ffffff26 0 28%, transparent 28.2%), #263a9e; }
h1, h2, p { margin: 0; }
h1 { font-size: 34px; line-height: 1.15; }
h2 { font-size: 22px; }
form, aside { display: grid; gap: 14px; }
aside { padding-top: 18px; border-top: 1px dashed var(--line); }
label { display: block; margin-bottom: 4px; font-size: 15px; color: var(--soft); }
input { width: 100%; height: 56px; padding: 0 14px; border: 1px solid var(--line); border-radius: 12px;
  background: transparent; color: inherit; font: inherit; font-size: 19px; letter-spacing: 0.04em; }
input[aria-invalid] { border: 2px solid var(--bad); }
button, a { min-height: 56px; display: grid; place-items: center; padding: 6px 12px; border: 0; border-radius: 12px;
  background: var(--tint); color: var(--accent); font: inherit; font-weight: 600; text-align: center;
  text-decoration: none; cursor: pointer; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.main { background: var(--accent); color: var(--on-accent); font-size: 19px; }
.row { display: grid; grid-auto-flow: column; grid-auto-columns: minmax(0, 1fr); gap: 10px; align-items: start; }
.row a { font-size: 15px; padding: 6px; }
.bank { margin-bottom: 10px; font-size: 14px; font-weight: 700; letter-spacing: 0.1em; text-transform: uppercase; }
.note { font-size: 15px; color: var(--soft); }
/* Above a kiosk's keyboard the page is wide and low. */
@media (min-width: 900px) {
  main:has(aside) { max-width: 960px; grid-template-columns: 1fr 1fr; gap: 20px 36px; }
  main:has(aside) form { grid-area: 1 / 2 / 3; }
  aside { align-content: end; }
}
.problem { margin-top: 4px; font-size: 15px; color: var(--bad); }
`;
