/** @typedef {{ tracks: MediaStreamTrack[], player: HTMLAudioElement, level: number, meter?: Meter }} Voice */
/** @typedef {{ source: MediaStreamAudioSourceNode, analyser: AnalyserNode }} Meter */

/** How often levels are taken, in milliseconds, and over how many samples: 85 ms of them, at 48 kHz. */
const [INTERVAL, SAMPLES] = [100, 4096];

/** Plays everyone's audio, whether or not they are in view, and reports how loud each is. */
export class Sound {
  /**
   * @param {HTMLElement} button It is shown while the browser holds the sound back.
   * @param {(events: import("../index.js").CallEvent[]) => void} apply
   */
  constructor(button, apply) {
    this.button = button;
    this.apply = apply;
    /** @type {Map<string, Voice>} */
    this.voices = new Map();
    /** @type {AudioContext | null} */
    this.context = null;
    this.samples = new Float32Array(SAMPLES);
    this.timer = 0;
    this.isOn = false;
    button.onclick = () => this.start();
  }

  /** @param {string} id @param {MediaStream | null} stream @param {{ isPlayed: boolean, isVoice: boolean }} use */
  attach(id, stream, { isPlayed, isVoice }) {
    const tracks = stream ? stream.getAudioTracks() : [];
    const old = this.voices.get(id);
    if (old && old.tracks.length === tracks.length && old.tracks.every((track) => tracks.includes(track))) return;
    if (old) {
      old.player.srcObject = null;
      if (old.meter) old.meter.source.disconnect();
      this.voices.delete(id);
      if (old.level > 0) this.apply([{ type: "level", id, level: 0 }]);
    }

    if (tracks.length > 0) {
      const audio = new MediaStream(tracks);
      /** @type {Voice} */
      const voice = { tracks, level: 0, player: Object.assign(new Audio(), { srcObject: audio, muted: !isPlayed }) };
      if (isVoice) {
        this.context = this.context || new AudioContext();
        const analyser = new AnalyserNode(this.context, { fftSize: SAMPLES });
        voice.meter = { source: this.context.createMediaStreamSource(audio), analyser };
        voice.meter.source.connect(analyser);
      }
      this.voices.set(id, voice);
    }
    if (this.isOn && (old || tracks.length > 0)) this.start();
  }

  start() {
    this.isOn = true;
    this.button.hidden = true;
    for (const { player } of this.voices.values()) {
      player.play().catch((error) => error.name === "NotAllowedError" && (this.button.hidden = false));
    }
    if (this.context) this.context.resume();
    if (this.voices.size === 0) clearInterval(this.timer);
    this.timer = this.voices.size === 0 ? 0 : this.timer || setInterval(() => this.measure(), INTERVAL);
  }

  stop() {
    this.isOn = false;
    clearInterval(this.timer);
    this.timer = 0;
    for (const { player } of this.voices.values()) player.pause();
    if (this.context) this.context.suspend();
  }

  /** A level is the root mean square of the samples, in steps of 0.05% so that silence sends nothing. */
  measure() {
    /** @type {import("../index.js").CallEvent[]} */
    const events = [];
    for (const [id, voice] of this.voices) {
      if (!voice.meter) continue;
      voice.meter.analyser.getFloatTimeDomainData(this.samples);
      const power = this.samples.reduce((sum, sample) => sum + sample * sample, 0) / SAMPLES;
      const level = Math.min(1, Math.floor(2000 * Math.sqrt(power)) / 2000);
      if (level !== voice.level) events.push({ type: "level", id, level });
      voice.level = level;
    }
    if (events.length > 0) this.apply(events);
  }
}
