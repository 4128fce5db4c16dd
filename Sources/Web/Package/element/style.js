export const STYLE = `
:host {
  display: block; position: relative; height: 100%; overflow: hidden; isolation: isolate;
  background: var(--call-background, #121418); color: var(--call-text, #f2f4f7); font: 14px/1.3 system-ui, sans-serif;
  --accent: var(--call-accent, #4cc38a); --glide: var(--call-glide, 280ms) cubic-bezier(.2, .7, .2, 1);
}
:host([hidden]), [hidden] { display: none !important; }
svg {
  display: block; width: 16px; height: 16px; fill: none;
  stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round;
}
#room { position: absolute; inset: 0; isolation: isolate; touch-action: none; }
#room[data-scrolls] { overflow: hidden auto; touch-action: pan-y; }
#safe {
  position: fixed; inset: 0; visibility: hidden;
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
}
.spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

/* Tiles */
[part~=tile], [part=bar] { position: absolute; left: 0; top: 0; box-sizing: border-box; }
[part~=tile] {
  contain: strict; border-radius: var(--call-radius, 10px); background: var(--call-tile, #23272f); outline: none;
  user-select: none; -webkit-user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent;
  touch-action: none; animation: enter var(--glide);
  transition: translate var(--glide), transform var(--glide), width var(--glide), height var(--glide);
}
[data-scrolls] [part~=tile] { touch-action: pan-y; }
.still [part~=tile], [part~=tile][data-dragged], [part~=tile]:fullscreen { transition: none; }
[part~=tile][data-dragged] { z-index: 9 !important; opacity: .85; cursor: grabbing; }
[part~=float], [data-dragged] { box-shadow: 0 0 0 1px #fff3, 0 4px 16px #0008; }
[part~=speaking]::after, [part~=tile]:focus-visible::after {
  content: ""; position: absolute; inset: 0; border: 3px solid var(--accent); border-radius: inherit;
  pointer-events: none;
}
[part~=tile]:focus-visible::after { border-color: #fff; box-shadow: inset 0 0 0 2px #000; }
[part~=more] { display: grid; place-items: center; font-size: 22px; font-weight: 600; }
[part~=tile]:fullscreen { translate: none !important; border-radius: 0; background: #000; }
[part~=tile]:fullscreen video {
  inset: 0 !important; width: 100% !important; height: 100% !important; object-fit: contain !important;
}

/* The picture, and what stands in for it */
video { position: absolute; visibility: hidden; }
[data-mirrored] video { scale: -1 1; }
[data-playing] video { visibility: inherit; }
[part~=stalled] video { filter: grayscale(1) brightness(.55); }
[data-playing] [part=placeholder] { display: none; }
[part=placeholder] { position: absolute; inset: 0; display: grid; place-items: center; container-type: size; }
[part=avatar] {
  display: grid; place-items: center; width: min(42cqmin, 128px); height: min(42cqmin, 128px); overflow: hidden;
  border-radius: 50%; background: hsl(var(--hue) 38% 36%); color: #fff;
  font-size: min(17cqmin, 50px); font-weight: 500; text-transform: uppercase;
}
[part=avatar] ::slotted(img) {
  width: min(42cqmin, 128px); height: min(42cqmin, 128px); object-fit: cover; pointer-events: none;
}
[part=presenting] { display: none; padding: 8px; font-size: clamp(12px, 7cqmin, 22px); text-align: center; }
[data-own-share] [part=presenting] { display: block; }
[part=stopped-note] { display: none; padding: 8px 8px 24px; font-size: clamp(11px, 6cqmin, 20px); text-align: center; }
[part~=stopped] [part=stopped-note] { display: block; }
:is([data-own-share], [part~=stopped]) [part=avatar] { display: none; }

/* A tile's label, marks and buttons */
[part=label], [part=hand] {
  position: absolute; inset-inline-start: 6px; display: flex; gap: 4px; align-items: center; box-sizing: border-box;
  border-radius: 6px; font-size: 13px;
}
[part=label] { bottom: 6px; max-width: calc(100% - 12px); padding: 2px 7px; background: #000a; color: #fff; }
[part=hand] { display: none; top: 6px; padding: 3px 6px 3px 4px; background: #ffd24d; color: #111; font-weight: 600; }
[part~=raised] [part=hand] { display: flex; }
[part=name] { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
[part=role] { flex-shrink: 1000; overflow: hidden; opacity: .8; text-overflow: ellipsis; white-space: nowrap; }
[part=role]:empty { display: none; }
[part=role]::before { content: "· "; }
[part=muted], [part=frozen] { display: none; margin-inline-start: -2px; }
[part~=is-muted] [part=muted] { display: block; color: #ff9592; }
[part~=stalled] [part=frozen] { display: block; color: #ffd24d; }
[part~=share][data-playing]:not([data-active], :focus-visible) [part=label] { visibility: hidden; }
[part~=tile] > slot { display: block; position: absolute; inset: 0; pointer-events: none; }
[part~=tile] > slot::slotted(*) { pointer-events: auto; }
[part=actions] {
  position: absolute; inset-inline-end: 0; top: 0; max-width: 100%; max-height: 100%;
  display: flex; flex-flow: row-reverse wrap; visibility: hidden;
}
[part~=raised] [part=actions] { flex-flow: column wrap-reverse; }
[part=actions] button {
  padding: 6px; border: 8px solid transparent; border-radius: 14px; background: #000a padding-box; color: #fff;
}
[part=actions] [aria-pressed=true] { background: #fff padding-box; color: #111; }
[part~=tile]:is([data-active], :focus-visible) [part=actions] { visibility: inherit; }
[part~=pinned]:not([part~=share]) [part=pin] { visibility: visible; }
/* A mouse needs less room than a finger, and the middle of a small tile stays free for a double click. */
@media (pointer: fine) {
  [part=actions] { padding: 3px; box-sizing: border-box; }
  [part=actions] button { min-width: 30px; min-height: 30px; padding: 5px; border-width: 2px; border-radius: 9px; }
}
@media (hover: hover) { [part~=tile]:not([part~=share]):hover [part=actions] { visibility: inherit; } }

/* Bars and the pager. Content that is too wide for its bar can be scrolled to. */
[part=bar], [part=pager] { display: flex; align-items: center; justify-content: center; }
:is([part=bar], [part=overlay]) > slot {
  display: flex; flex: 1; align-items: center; gap: 10px; min-width: 0; overflow: auto hidden; scrollbar-width: thin;
}
[part=bar] > slot { height: 100%; }
[part=bar][data-tight] > slot { gap: 4px; }
:is([part=bar], [part=overlay]) > slot::before, :is([part=bar], [part=overlay]) > slot::after {
  content: ""; margin: auto;
}
[part=pager] { flex: none; font-variant-numeric: tabular-nums; }
[part=overlay] {
  position: absolute; inset: 0; box-sizing: border-box; padding: 6px; display: flex; flex-direction: column-reverse;
  align-items: center; gap: 6px; opacity: 0; pointer-events: none;
}
[part=overlay] > slot { flex: none; flex-wrap: wrap; justify-content: center; gap: 4px; max-width: 100%; }
[part=overlay] > slot::before, [part=overlay] > slot::after { display: none; }
[part=overlay] [part=pager] { align-self: end; border-radius: 22px; background: #000b; color: #fff; }
[part=overlay]:is([data-above-bar], [data-active], :focus-within) { opacity: 1; }
[part=overlay]:is([data-above-bar], [data-active], :focus-within) > * { pointer-events: auto; }
@media (hover: hover) {
  :host(:hover) [part=overlay] { opacity: 1; }
  :host(:hover) [part=overlay] > * { pointer-events: auto; }
}

button {
  box-sizing: border-box; min-width: 44px; min-height: 44px; padding: 14px; border: 0; border-radius: 22px;
  background: none; color: inherit; font: inherit; cursor: pointer;
}
[part=pager][dir=rtl] svg { scale: -1 1; }
[part~=next] span, [data-short] :is([part~=previous], [part=page], svg) { display: none; }
[data-short] [part~=next] { margin-inline-end: 4px; padding: 0 6px; border: 1px solid #8886; }
[data-short] [part~=next] span { display: inline; }
[part=pager] button:hover { background: #8884; }
[part=pager] button[aria-disabled=true] { opacity: .35; background: none; cursor: default; }
button[part~=sound], [part=notice] {
  position: absolute; left: 50%; top: max(16px, env(safe-area-inset-top)); translate: -50%; box-sizing: border-box;
  width: max-content; max-width: 90%; padding: 12px 18px; border-radius: 22px; background: #fff; color: #111;
  font-weight: 600; text-align: center; box-shadow: 0 2px 12px #0008;
}

@keyframes enter { from { opacity: 0; } }
@media (prefers-reduced-motion: reduce) { [part~=tile] { transition: none; animation: none; } }
@media (forced-colors: active) { [part~=tile] { outline: 1px solid; } }
`;
