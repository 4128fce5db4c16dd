// Lengths are in CSS pixels, times are in seconds, and pages count from 0. A bad argument throws an error that names it.
import type { PlainSettings } from "./settings.js";

/**
 * Compiles the module: by default the gridcall.wasm beside this file, or in a bundle its copy there. Load it once.
 * @param source Its address, its bytes, or a WebAssembly.Module.
 */
export function load(source?: string | URL | BufferSource | WebAssembly.Module): Promise<Gridcall>;

/** The built-in design `standard`: even tiles that hold still, a stage for shares and pins, and a floating self view. */
export const standard: Design;

export interface Gridcall {
  /** A frame for each stream, all on one page. It has no memory, so seats, pages and the self view play no part. */
  layout(design: Design, streams: readonly Stream[], screen: Size): Rect[];
  CallGrid: new (options: GridOptions) => CallGrid;
}

export interface Size { width: number; height: number }
export interface Insets { top?: number; right?: number; bottom?: number; left?: number }
export interface Rect extends Size { x: number; y: number }

/** A stream's proportions or pixels. 0 by 0, as before a video's first frame, reads as 16:9. */
export interface Stream extends Size {
  /** Whether it gets the stage of the spotlight or the grid. */
  featured?: boolean;
  /** Whether the grid is to allow for its never being cropped, as for a screen share. */
  whole?: boolean;
  /** The room below it in the waterfall; 25 by default. */
  captionHeight?: number;
}

/** gridcall's settings, in camel case. `gridcall export` writes them from a design. Null, where allowed, is the default. */
export interface Settings extends PlainSettings {
  bars?: readonly (Bar | { name: string; off: true })[];
  /** A role that is named again, as in a `when`, keeps what is left out. */
  roles?: readonly Role[];
}

/** How the people with a role are shown: on the stage, never cropped, or before those of a lower rank. */
export interface Role { name: string; stage?: boolean; whole?: boolean; rank?: number }

export interface Bar { name: string; edge: "top" | "bottom" | "left" | "right"; size: number; over?: boolean }

export interface Design extends Settings {
  /** Settings that are in force while a condition such as "people <= 2 and /host >= 1" holds. The later wins. */
  when?: readonly { if: string; then: Settings }[];
}

/**
 * An event as an SDK reports it.
 *
 * With a `name`, `camera` and `share` start or end a further stream of that person, such as "desk" or "board". For
 * `shape`, `pinned`, `whole`, `receive`, `subject` and `moved` the id is a tile's, such as "ana/share", or a person's with the `name`.
 * Someone who joins with `tile: false`, as a recorder or a viewer would, has no tile of their own and is not counted.
 * The `name` of someone who joins is for <call-grid> to show.
 * Higher ranks sit first. A `whole` picture is never cropped. A seat is counted from 0 over all pages.
 * Someone has one `role`, or with null none. A share that is unpinned is put away, until it is pinned or starts again.
 * A stream that you do not `receive` keeps its seat, and leaves `wants`.
 * A `subject` says where the people are in a picture, in shares of its sides from 0 to 1, before any mirroring.
 */
export type CallEvent =
  | { type: "joined"; id: string; name?: string; shape?: Size; tile?: boolean; rank?: number; role?: string | null }
  | { type: "role"; id: string; role: string | null }
  | { type: "left"; id: string }
  | { type: "level"; id: string; level: number }
  | { type: "dominant"; id: string | null }
  | { type: "muted" | "hand"; id: string; on: boolean }
  | { type: "camera" | "share" | "pinned" | "whole" | "receive"; id: string; name?: string | null; on: boolean }
  | { type: "shape"; id: string; name?: string | null; shape: Size }
  | { type: "subject"; id: string; name?: string | null; box: Rect | null }
  | { type: "moved"; id: string; name?: string | null; seat: number }
  | { type: "caption"; id: string; height: number }
  | { type: "connected"; on: boolean }
  | { type: "turned"; page: number };

export interface Tile extends Rect {
  /** The owner's id, with "/share" after it for their screen, or a slash and the name of a further stream. */
  id: string;
  owner: string;
  kind: "camera" | "share";
  /** The name of a further stream. */
  name: string | null;
  /** Where the whole picture goes. It reaches past the tile when it is cropped. */
  picture: Rect;
  /** The share of the picture that is cropped away. */
  crop: number;
  role: "grid" | "stage" | "strip" | "float";
  reason: string;
  z: number;
  /** Whether there is video to show. Only someone's first camera keeps its tile while it is off. */
  camera: boolean;
  /** The owner's microphone and hand. */
  muted: boolean;
  hand: boolean;
  pinned: boolean;
  /** Whether it is never cropped, as every share is. */
  whole: boolean;
  /** The owner's role. */
  ownerRole: string | null;
  /** Whether it is a share that the viewer has taken off the stage. */
  putAway: boolean;
  /** False once the viewer has stopped its video. Show that they did. */
  receive: boolean;
}

/** A stream's tile, and the pixels that are worth receiving for its whole picture, the cropped part included. */
export interface Want extends Size { id: string }

export interface GridOptions { local: string; design?: Design; screen?: Size; safeArea?: Insets }

/** Seats a call: events, a design and a screen go in, and tiles come out. */
export interface CallGrid {
  /** The person whose screen this is. */
  readonly local: string;
  /** To change either, assign a new one. Seats carry over. */
  design: Readonly<Design>;
  screen: Readonly<Size>;
  /** The device's own insets. They lie outside every bar, and are never mirrored. */
  safeArea: Readonly<Insets>;
  /** Changes the screen and its safe area as one, as when a phone is turned. Without a safe area, that stays as it is. */
  resize(screen: Size, safeArea?: Insets): void;
  /** The design as it applies at this moment, with the settings of every `when` that holds. */
  readonly designInForce: Readonly<Settings>;

  /** Takes events as they come: repeated, late or early. The time is on any one clock; by default performance.now's. */
  apply(events: CallEvent | readonly CallEvent[], time?: number): void;
  /** Lets time pass, which matters at `nextDeadline`. */
  advance(time?: number): void;
  readonly nextDeadline: number | null;

  /** The tiles of the current page, in seat order, with a floating self view first. It is one array until it changes. */
  readonly tiles: Tile[];
  /**
   * The remote video that is worth receiving. Pause every other stream's video, but never its audio. A need that grows
   * counts at once, and one that shrinks or ends after 2 s. It too is one array until it changes.
   */
  readonly wants: Want[];
  /** When `wants` may next change by itself. `nextDeadline` covers it. */
  readonly wantsDeadline: number | null;
  /** The "+N" tile. */
  readonly more: (Rect & { count: number }) | null;
  readonly bars: (Rect & { name: string; over: boolean })[];
  /** It exceeds the screen only in a layout that scrolls. */
  readonly contentSize: Size;
  readonly page: number;
  /** The seat of this page's first tile. The others that neither float nor hold the stage follow in order. */
  readonly firstSeat: number;
  readonly pageCount: number;
  pageOf(tile: string): number | null;
  /** Whose a tile is, while it is in the call on any page; otherwise null. Someone without a tile is their own owner. */
  ownerOf(tile: string): string | null;
  readonly speaker: string | null;
  isSpeaking(id: string): boolean;
  /** Those who have a hand raised, in the order in which they raised it. It is one array until it changes. */
  readonly hands: string[];
  /** The ids of the tiles that have changed since this was last called: what to add, remove and animate. */
  takeChanges(): { entered: string[]; left: string[]; moved: string[] };

  /** Gives the grid's memory back now, rather than when it is collected. It cannot be used afterwards. */
  free(): void;
}
