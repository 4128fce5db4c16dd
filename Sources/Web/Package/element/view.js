import { Bars } from "./bars.js";
import { make, place, putInOrder, set, write } from "./dom.js";
import { STYLE } from "./style.js";
import { TileView } from "./tile.js";

/** @typedef {import("../index.js").Tile} Tile */
/** @typedef {import("../index.js").CallGrid} CallGrid */
/** @typedef {import("../index.js").Want} Want */
/** @typedef {import("./roster.js").Roster} Roster */
/** @typedef {import("./labels.js").Labels} Labels */

/** How often the pictures in view are looked at for a stall, in milliseconds. */
const WATCH_INTERVAL = 500;

/** @type {Record<string, number | undefined>} */
const LAYERS = { stage: -1, float: 1 };

/**
 * The tiles as they are read: the stage, then row by row, and a floating one last.
 * @param {Tile[]} tiles
 * @param {boolean} isMirrored
 */
function inReadingOrder(tiles, isMirrored) {
  /** @param {Tile} tile */
  const layer = ({ role }) => LAYERS[role] || 0;
  return [...tiles].sort((one, other) => {
    if (layer(one) !== layer(other)) return layer(one) - layer(other);
    if (Math.abs(one.y - other.y) >= 0.5) return one.y - other.y;
    return isMirrored ? other.x - one.x : one.x - other.x;
  });
}

/** The element's shadow tree. */
export class View {
  /**
   * @param {HTMLElement} host
   * @param {Labels} labels
   * @param {(event: import("../index.js").CallEvent) => void} apply
   * @param {() => void} onChange Asks for it to be drawn again.
   */
  constructor(host, labels, apply, onChange) {
    this.host = host;
    this.labels = labels;
    this.apply = apply;
    this.onChange = onChange;
    /** @type {Map<string, TileView>} */
    this.tiles = new Map();
    /**
     * The tiles that are in the call. They are kept while they are out of view, so that they come back quickly.
     * @type {Set<string>}
     */
    this.inCall = new Set();
    /**
     * What is on the screen: the tiles in seat order and in reading order, and the page.
     * @type {{ tiles: Tile[], order: Tile[], page: number, pages: number, firstSeat: number, isMirrored: boolean }}
     */
    this.shown = { tiles: [], order: [], page: 0, pages: 1, firstSeat: 0, isMirrored: false };
    /** The one tile that Tab stops at. */
    this.tabStop = "";
    this.watchTimer = 0;
    this.wasHidden = false;

    this.more = make("div", "tile more");
    this.list = make("div", "tiles");
    this.room = make("div", "", this.list, this.more);
    this.bars = new Bars();
    this.soundButton = make("button", "button sound");
    this.notice = make("div", "notice");
    this.hint = make("div", "");
    this.status = make("div", "");
    this.news = make("div", "");
    this.safeProbe = make("div", "");
    set(this.room, { id: "room" });
    set(this.list, { role: "group" });
    set(this.more, { "data-tile": "/more", role: "img", hidden: true });
    set(this.soundButton, { hidden: true });
    set(this.notice, { role: "alert", hidden: true });
    set(this.hint, { id: "hint", hidden: true });
    set(this.status, { class: "spoken", role: "status" });
    set(this.news, { class: "spoken", role: "status", "aria-live": "polite" });
    set(this.safeProbe, { id: "safe" });

    this.root = host.attachShadow({ mode: "open" });
    this.root.append(
      this.room, this.bars.element, this.soundButton, this.notice, this.hint, this.status, this.news, this.safeProbe);
    this.list.addEventListener("focusin", (event) => {
      const tile = this.tileOf(event);
      if (tile) this.setTabStop(tile.id);
    });
    this.setLabels(labels);
  }

  /**
   * A sheet belongs to one document, and is lost when the element moves to another. A content security policy allows a
   * sheet where it would refuse a <style>.
   */
  adoptStyle() {
    if (this.root.adoptedStyleSheets.length > 0) return;
    const sheet = new (this.host.ownerDocument.defaultView || window).CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.root.adoptedStyleSheets = [sheet];
  }

  /** @param {Labels} labels */
  setLabels(labels) {
    this.labels = labels;
    set(this.list, { "aria-label": labels.call });
    write(this.hint, labels.hint);
    write(this.soundButton, labels.sound);
    this.bars.setLabels(labels);
    for (const tile of this.tiles.values()) tile.forgetDrawing();
  }

  /** @param {string} id */
  tile(id) {
    let view = this.tiles.get(id);
    if (!view) {
      view = new TileView(id, (shape) => this.apply({ type: "shape", id, shape }), this.onChange);
      this.tiles.set(id, view);
      this.list.append(view.element);
    }
    return view;
  }

  /**
   * The tile that an event happened in. One in the app's own content there is the app's business.
   * @param {Event} event
   */
  tileOf(event) {
    const path = event.composedPath();
    return this.shown.tiles.find(({ id }) => {
      const { element, overlay } = this.tile(id);
      return path.includes(element) && !path.includes(overlay);
    });
  }

  /**
   * Shows the video of these streams and no others.
   * @param {import("./roster.js").Entry[]} entries
   */
  setStreams(entries) {
    this.inCall = new Set(entries.map(({ id }) => id));
    for (const { id, stream } of entries) {
      if (stream || this.tiles.has(id)) this.tile(id).picture.attach(stream);
    }
    for (const [id, view] of this.tiles) {
      if (!this.inCall.has(id)) view.release();
    }

    if (entries.every(({ stream }) => !stream)) {
      clearInterval(this.watchTimer);
      this.watchTimer = 0;
    } else if (this.watchTimer === 0) {
      this.watchTimer = setInterval(() => this.watchPictures(), WATCH_INTERVAL);
    }
  }

  watchPictures() {
    // A hidden tab draws no frames, and that is no stall.
    const isHidden = this.host.ownerDocument.hidden;
    for (const { picture, isShare, isInView } of this.tiles.values()) {
      if (isHidden || !isInView) continue;
      if (this.wasHidden) picture.comeIntoView(isShare);
      picture.watch(isShare);
    }
    this.wasHidden = isHidden;
  }

  /**
   * The grid's wants, for what the user can really see: larger for a share that is magnified, and in a hidden tab only
   * a video that has gone into picture-in-picture. A tile on the full screen hides the others in the same way.
   * @param {CallGrid} grid
   * @param {boolean} isHidden
   * @returns {Want[]}
   */
  wants({ wants, tiles }, isHidden) {
    const { fullScreenTile } = this;
    return wants.flatMap(({ id, width, height }) => {
      const view = this.tiles.get(id);
      const isOutOfSight = isHidden || (fullScreenTile && view !== fullScreenTile);
      if (isOutOfSight && !(view && view.picture.video === this.root.pictureInPictureElement)) return [];
      let scale = view ? view.zoom.scale : 1;
      const tile = view && view.isFullScreen && tiles.find((other) => other.id === id);
      if (view && tile) {
        const room = view.fullScreenSize;
        scale *= Math.min(room.width / tile.picture.width, room.height / tile.picture.height);
      }
      return [{ id, width: Math.round(width * scale), height: Math.round(height * scale) }];
    });
  }

  /**
   * Tiles would lag behind a window that is being resized.
   * @param {() => void} draw
   */
  withoutGliding(draw) {
    this.room.className = "still";
    draw();
    this.room.getBoundingClientRect();
    this.room.className = "";
    for (const { zoom } of this.tiles.values()) {
      if (zoom.scale > 1) zoom.magnify(1);
    }
  }

  get fullScreenTile() {
    return [...this.tiles.values()].find((view) => view.isFullScreen);
  }

  /**
   * @param {CallGrid} grid @param {Tile[]} tiles @param {Roster} roster @param {boolean} isConnected
   * @param {boolean} isRunning Whether the call's clock goes on. Without it, whoever last spoke would seem to go on.
   */
  draw(grid, tiles, roster, isConnected, isRunning) {
    const { page, pageCount: pages, firstSeat, contentSize, screen } = grid;
    const isMirrored = grid.designInForce.direction === "rtl";
    const focused = /** @type {HTMLElement | null} */ (this.root.activeElement);
    const oldPlace = this.shown.order.findIndex(({ id }) => id === this.tabStop);
    const isNewPage = page !== this.shown.page;
    const order = inReadingOrder(tiles, isMirrored);
    if (isNewPage) write(this.status, this.labels.page(page + 1, pages));
    this.shown = { tiles, order, page, pages, firstSeat, isMirrored };

    this.drawTiles(grid, roster, isRunning);
    this.drawMore(grid.more);
    this.bars.draw(grid.bars, page, pages, isMirrored);
    set(this.notice, { hidden: isConnected });
    write(this.notice, isConnected ? "" : this.labels.disconnected);

    // A screen reader is told nothing of what lies outside the full screen.
    const newsHome = this.fullScreenTile ? this.fullScreenTile.element : this.root;
    if (this.news.parentNode !== newsHome) newsHome.append(this.news);

    const scrolls = contentSize.height > screen.height;
    this.list.style.height = scrolls ? `${contentSize.height}px` : "";
    set(this.room, { "data-page": page + 1, "data-pages": pages, "data-scrolls": scrolls });
    set(this.room, { dir: isMirrored ? "rtl" : "ltr" });

    // If the tile that Tab stops at has gone, the one that is now in its place takes over.
    const heir = order[isNewPage ? 0 : Math.max(0, Math.min(oldPlace, order.length - 1))];
    if (heir && !tiles.some(({ id }) => id === this.tabStop)) this.setTabStop(heir.id);
    if (focused) this.keepFocus(focused);
  }

  /** @param {CallGrid} grid @param {Roster} roster @param {boolean} isRunning */
  drawTiles(grid, roster, isRunning) {
    const { tiles, order } = this.shown;
    const { local, hands } = grid;
    const ids = new Set(tiles.map(({ id }) => id));
    for (const [id, view] of this.tiles) {
      if (ids.has(id)) continue;
      view.hide();
      if (this.inCall.has(id)) continue;
      view.release();
      view.element.remove();
      this.tiles.delete(id);
    }
    putInOrder(this.list, order.map(({ id }) => this.tile(id).element));

    for (const tile of tiles) {
      const { id, owner } = tile;
      const person = owner === local ? this.labels.you : roster.nameOf(owner) || owner;
      const about = {
        name: id === owner ? person : `${person} (${tile.name || this.labels.screen})`,
        ownersName: roster.nameOf(owner) || person,
        isSpeaking: isRunning && grid.isSpeaking(owner),
        isLocal: owner === local,
        turn: hands.indexOf(owner) + 1,
        handCount: tile.hand ? hands.length : 0,
      };
      this.tile(id).draw(tile, about, this.labels);
    }
  }

  /** @param {CallGrid["more"]} more */
  drawMore(more) {
    set(this.more, { hidden: !more });
    if (!more) return;
    set(this.more, { "data-count": more.count, "aria-label": this.labels.more(more.count) });
    write(this.more, `+${more.count}`);
    place(this.more, more);
  }

  /** @param {string} id */
  setTabStop(id) {
    const old = this.tiles.get(this.tabStop);
    if (old) old.element.tabIndex = -1;
    this.tabStop = id;
    this.tile(id).element.tabIndex = 0;
  }

  /**
   * The keyboard must not be left nowhere when what it was on has moved or gone.
   * @param {HTMLElement} focused
   */
  keepFocus(focused) {
    const isStillThere = focused.isConnected && !focused.closest("[hidden]");
    const heir = this.tiles.get(this.tabStop);
    const wanted = isStillThere ? focused : heir && heir.element;
    if (wanted && this.root.activeElement !== wanted) wanted.focus({ preventScroll: true });
  }
}
