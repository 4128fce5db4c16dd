import type { CallEvent, Design, Tile, Want } from "./index.js";

/** The words that <call-grid> shows, and gives to a screen reader. */
export interface Labels {
  you: string;
  /** After a name: "Ana (screen)". */
  screen: string;
  muted: string;
  cameraOff: string;
  hand: string;
  /** Of a camera that has sent no frame for 3 s. */
  stalled?: string;
  /** On a tile whose video you have stopped. */
  stopped?: string;
  /** On your own share. */
  presenting?: string;
  /** While you are out of the session. */
  disconnected?: string;
  /** For a screen reader, when you are back in it. */
  reconnected?: string;
  call: string;
  /** How the keys work. */
  hint: string;
  previous: string;
  next: string;
  /** On the button that shows while the browser holds the sound back. */
  sound: string;
  /** The buttons on a tile. */
  pin?: string;
  whole?: string;
  fullScreen?: string;
  stop?: string;
  putAway?: string;
  /** The words for a role, after a name; by default the role's own name. With "" it is neither shown nor spoken. */
  role?(name: string): string;
  more(count: number): string;
  page(page: number, pages: number): string;
  moved(name: string, seat: number): string;
  /** A raised hand's place in the order, from 1. */
  turn?(position: number): string;
  /** News for a screen reader. `who` is a name, or what `people` gives for a crowd. */
  people?(count: number): string;
  joined?(who: string): string;
  left?(who: string): string;
  raised?(who: string): string;
  shared?(who: string): string;
}

/**
 * A call screen. Each property that can be set may be set at any time, even before the element is defined.
 *
 * It fires "wants" whenever those change, with them as the detail, and "change" after `tiles`, `speaker`, `page`,
 * `pageCount` or `hands` has changed. "error" tells of a fault that no call of yours could throw.
 *
 * A child with slot="NAME" goes into the design's bar of that name, one with slot="tile:ID" over that tile, and one with
 * slot="avatar:ID" in place of its initials.
 */
export class CallGridElement extends HTMLElement {
  /** By default gridcall's `standard`. Without a `scale` of its own it takes the device's. */
  design: Readonly<Design>;
  /** The id of the person whose screen this is; "you" by default. The attribute `local` sets it too. */
  local: string;
  get labels(): Readonly<Required<Labels>>;
  /** Replaces some of them. One that is undefined keeps its English words. */
  set labels(labels: Partial<Labels>);
  /** The deviceId of the loudspeaker; "" for the system's own choice. */
  sinkId: string;

  readonly tiles: Tile[];
  readonly speaker: string | null;
  readonly page: number;
  readonly pageCount: number;
  readonly hands: string[];
  /** As on CallGrid, but larger for a share that is magnified, and empty while nobody can see the element. */
  readonly wants: Want[];

  /**
   * As on CallGrid. It may be called at once: events wait until the module has loaded. A time is in seconds, by
   * performance.now() or by a clock that is ahead of it, such as Date.now().
   */
  apply(events: CallEvent | readonly CallEvent[], time?: number): void;
  /**
   * Gives a tile its video and its sound, and with null takes them away. Call it again when the stream gains or loses a
   * track. The tile's shape then follows the video, and its owner's level the audio. Your own sound is not played,
   * and nor is that of anyone who is not in the call.
   */
  attach(tileId: string, stream: MediaStream | null): void;
  /** One stream's volume, from 0 to 1. It does not change who counts as speaking. */
  setVolume(tileId: string, level: number): void;
  /** Ends its sound and its timers, and lets go of every stream. The people stay, and a stream or a join wakes it. */
  close(): void;

  addEventListener<Type extends keyof CallGridEventMap>(
    type: Type, listener: (this: CallGridElement, event: CallGridEventMap[Type]) => void, options?: boolean | AddEventListenerOptions): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
  removeEventListener<Type extends keyof CallGridEventMap>(
    type: Type, listener: (this: CallGridElement, event: CallGridEventMap[Type]) => void, options?: boolean | EventListenerOptions): void;
  removeEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
}

/** The events of any element, and its own. */
export interface CallGridEventMap extends HTMLElementEventMap {
  wants: CustomEvent<Want[]>;
}

declare global {
  interface HTMLElementTagNameMap { "call-grid": CallGridElement }
}
