export const STYLE = `
:host {
  display: block; position: relative; height: 100%; overflow: hidden; isolation: isolate;
  background: var(--call-background, #121418); color: var(--call-text, #f2f4f7); font: 14px/1.3 system-ui, sans-serif;
  --accent: var(--call-accent, #4cc38a); --glide: var(--call-glide, 280ms) cubic-bezier(.2, .7, .2, 1);
}
:host([hidden]), [hidden] { display: none !important; }
svg { display: block; width: 16px; height: 16px; fill: none; stroke: currentColor; stroke-width: 2;
  stroke-linecap: round; stroke-linejoin: round; }
#room { position: absolute; inset: 0; isolation: isolate; }
#room[data-scrolls] { overflow: hidden auto; }
#safe { position: fixed; inset: 0; visibility: hidden; padding: env(safe-area-inset-top) env(safe-area-inset-right)
  env(safe-area-inset-bottom) env(safe-area-inset-left); }
#status { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

[part~=tile], [part=bar] { position: absolute; left: 0; top: 0; box-sizing: border-box; }
[part~=tile] {
  contain: strict; border-radius: var(--call-radius, 10px); background: var(--call-tile, #23272f);
  outline: none; user-select: none; -webkit-user-select: none; touch-action: none; animation: enter var(--glide);
  transition: translate var(--glide), transform var(--glide), width var(--glide), height var(--glide);
}
[data-scrolls] [part~=tile] { touch-action: pan-y; }
.still [part~=tile], [part~=tile][data-dragged] { transition: none; }
[part~=tile][data-dragged] { z-index: 9 !important; opacity: .85; cursor: grabbing; }
[part~=float], [data-dragged] { box-shadow: 0 0 0 1px #fff3, 0 4px 16px #0008; }
[part~=speaking]::after, [part~=tile]:focus-visible::after {
  content: ""; position: absolute; inset: 0; border: 3px solid var(--accent); border-radius: inherit;
  pointer-events: none;
}
[part~=tile]:focus-visible::after { border-color: #fff; box-shadow: inset 0 0 0 2px #000; }
[part~=more] { display: grid; place-items: center; font-size: 22px; font-weight: 600; }

video { position: absolute; visibility: hidden; }
[part~=local] video { scale: -1 1; }
[data-playing]:not([part~=camera-off]) video { visibility: inherit; }
[data-playing]:not([part~=camera-off]) [part=placeholder] { display: none; }
[part=placeholder] { position: absolute; inset: 0; display: grid; place-items: center; container-type: size; }
[part=avatar] {
  display: grid; place-items: center; width: min(42cqmin, 128px); aspect-ratio: 1; border-radius: 50%;
  background: hsl(var(--hue) 38% 36%); color: #fff; font-size: min(17cqmin, 50px); font-weight: 500;
  text-transform: uppercase;
}

[part=label], [part=hand], [part=pin] { position: absolute; border-radius: 6px; background: #000a; color: #fff; }
[part=label] {
  inset-inline-start: 6px; bottom: 6px; display: flex; gap: 4px; align-items: center; box-sizing: border-box;
  max-width: calc(100% - 12px); padding: 2px 7px; font-size: 13px;
}
[part=name] { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
[part=muted], [part=hand] { display: none; }
[part~=is-muted] [part=muted] { display: block; margin-inline-start: -2px; color: #ff9592; }
[part~=raised] [part=hand] { display: block; inset-inline-start: 6px; top: 6px; padding: 4px; background: #ffd24d;
  color: #111; }
[part=pin] { inset-inline-end: 6px; top: 6px; padding: 6px; cursor: pointer; visibility: hidden; }
:is([part~=tile]:hover, [part~=tile]:focus, [part~=pinned]) [part=pin] { visibility: inherit; }
[part~=pinned] [part=pin] { background: #fff; color: #111; }

[part=bar], slot, [part=pager] { display: flex; align-items: center; justify-content: center; }
slot { flex: 1; min-width: 0; height: 100%; gap: 10px; }
[part=pager] { margin-inline: 4px; font-variant-numeric: tabular-nums; }
:host > [part=pager] { position: absolute; right: 6px; bottom: 6px; border-radius: 22px; background: #000a; color: #fff;
  opacity: 0; }
:host(:hover) > [part=pager], :host(:focus-within) > [part=pager] { opacity: 1; }
button { padding: 12px; border: 0; border-radius: 22px; background: none; color: inherit; font: inherit;
  cursor: pointer; }
button:hover { background: #8884; }
button[aria-disabled=true] { opacity: .35; background: none; cursor: default; }
button[part~=sound] { position: absolute; left: 50%; top: max(16px, env(safe-area-inset-top)); translate: -50%;
  padding: 10px 18px; background: #fff; color: #111; font-weight: 600; box-shadow: 0 2px 12px #0008; }

@keyframes enter { from { opacity: 0; } }
@media (prefers-reduced-motion: reduce) { [part~=tile] { transition: none; animation: none; } }
@media (forced-colors: active) { [part~=tile] { outline: 1px solid; } }
`;
