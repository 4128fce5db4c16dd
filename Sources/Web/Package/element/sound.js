import { Meter, resumeMeters } from "./meter.js";

/** @typedef {import("../index.js").CallEvent} CallEvent */
/** @typedef {{ tracks: MediaStreamTrack[], player: HTMLAudioElement, meter: Meter | null, level: number }} Voice */

/** How often levels are taken, in milliseconds. */
const INTERVAL = 100;
/** At every so many of those, sound that has been interrupted is started again. */
const TICKS_BETWEEN_RETRIES = 10;

/** Plays everyone's audio, whether or not they are in view, and reports how loud each is. */
export class Sound {
  /**
   * @param {HTMLElement} button It is shown while the browser holds the sound back.
   * @param {(events: CallEvent[]) => void} apply
   * @param {(error: unknown) => void} reportError
   */
  constructor(button, apply, reportError) {
    this.button = button;
    this.apply = apply;
    this.reportError = reportError;
    /** @type {Map<string, Voice>} */
    this.voices = new Map();
    this.sinkId = "";
    this.timer = 0;
    this.ticks = 0;
    button.onclick = () => this.play();
  }

  /**
   * Plays these streams and no others.
   * @param {import("./roster.js").Entry[]} entries
   * @param {string} local
   */
  setStreams(entries, local) {
    const ended = new Map(this.voices);
    for (const { id, owner, stream, volume } of entries) {
      const tracks = stream ? stream.getAudioTracks() : [];
      if (tracks.length === 0) continue;
      let voice = this.voices.get(id);
      if (voice && voice.tracks.length === tracks.length && voice.tracks.every((track) => tracks.includes(track))) {
        ended.delete(id);
      } else {
        voice = this.makeVoice(tracks, id === owner);
        this.voices.set(id, voice);
      }
      // An iPhone ignores `volume`.
      voice.player.muted = owner === local || volume === 0;
      voice.player.volume = volume;
    }
    for (const [id, voice] of ended) this.end(id, voice);

    if (this.voices.size === 0) {
      clearInterval(this.timer);
      this.timer = 0;
    } else if (this.timer === 0) {
      this.timer = setInterval(() => this.tick(), INTERVAL);
    }
    this.play();
  }

  /**
   * @param {MediaStreamTrack[]} tracks
   * @param {boolean} isPerson A share's sound is played, but makes nobody the speaker.
   * @returns {Voice}
   */
  makeVoice(tracks, isPerson) {
    const audio = new MediaStream(tracks);
    const player = new Audio();
    player.srcObject = audio;
    if (this.sinkId) this.route(player);
    return { tracks, player, meter: isPerson ? new Meter(audio) : null, level: 0 };
  }

  /** @param {string} id @param {Voice} voice */
  end(id, voice) {
    voice.player.pause();
    voice.player.srcObject = null;
    if (voice.meter) voice.meter.end();
    if (this.voices.get(id) === voice) this.voices.delete(id);
    if (voice.level > 0) this.apply([{ type: "level", id, level: 0 }]);
  }

  /** @param {string} id */
  setSink(id) {
    this.sinkId = id;
    for (const { player } of this.voices.values()) this.route(player);
  }

  /** @param {any} player */
  async route(player) {
    try {
      await player.setSinkId(this.sinkId);
    } catch (error) {
      this.reportError(new Error(`gridcall: cannot play through the sinkId "${this.sinkId}": ${error}`));
    }
  }

  /** Starts whatever is not playing. If the browser wants a click first, the button asks for one. */
  play() {
    resumeMeters();
    const paused = [...this.voices.values()].filter(({ player }) => player.paused);
    if (paused.length === 0) this.button.hidden = true;
    for (const { player } of paused) {
      player.play().then(() => {
        if (!player.muted) this.button.hidden = true;
      }, (error) => {
        if (error.name === "NotAllowedError" && !player.muted && player.srcObject) this.button.hidden = false;
      });
    }
  }

  tick() {
    this.ticks += 1;
    if (this.ticks % TICKS_BETWEEN_RETRIES === 0) this.play();

    /** @type {CallEvent[]} */
    const events = [];
    for (const [id, voice] of this.voices) {
      const level = voice.meter ? voice.meter.level() : 0;
      if (level !== voice.level) events.push({ type: "level", id, level });
      voice.level = level;
    }
    if (events.length > 0) this.apply(events);
  }
}
