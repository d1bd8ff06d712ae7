// The page's markup and styles, for the tools to fill in.

/** Marks a page as one that the tools wrote, and may write again. */
export const GENERATOR_TAG = '<meta name="generator" content="mode13h">';

const STYLES = `
html { height: 100%; background: #000; color: #aaa; color-scheme: dark }
body { height: 100%; margin: 0; display: grid; place-items: center; overflow: hidden;
  font: 15px/1.4 ui-monospace, monospace }
canvas { --aspect: calc(4 / 3); width: min(100vw, 100dvh * var(--aspect)); aspect-ratio: var(--aspect);
  image-rendering: pixelated; cursor: none }
canvas, nav { touch-action: none; -webkit-user-select: none; user-select: none }
textarea { position: fixed; top: 0; width: 1px; height: 1px; opacity: 0; caret-color: transparent;
  pointer-events: none }
progress { position: fixed; width: 40%; accent-color: #5ff }
button { border: 0; background: none; color: inherit; font: inherit; cursor: pointer }
a { color: #5ff }
aside { position: fixed; inset: auto 0 0; z-index: 1; pointer-events: none }
aside button, aside:has(.error, a) { pointer-events: auto }
aside div { display: flex; align-items: start; padding: 8px 12px; border-top: 1px solid #555; background: #111e }
pre { flex: 1; max-height: 30vh; margin: 0; overflow: auto; font: inherit; white-space: pre-wrap; color: #fff }
aside .error, aside .saves { background: #700 }
.error pre { max-height: 70vh }
#full { position: fixed; top: 6px; right: 6px; width: 24px; height: 18px; border: 2px dashed; opacity: .35 }
#full:hover, #full:focus-visible { opacity: 1 }
`;

const escapeText = (text: string): string => text.replace(/[&<]/g, (char) => `&#${char.charCodeAt(0)};`);

/** A whole page. `script` is our own, and has no `</script` in it. */
export function pageHtml(title: string, settings: object, script: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${GENERATOR_TAG}
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeText(title)}</title>
<style>${STYLES.replace(/\s*\n\s*/g, ' ')}</style>
<body>
<noscript>This game needs JavaScript.</noscript>
<script id="settings" type="application/json">${JSON.stringify(settings).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
`;
}
