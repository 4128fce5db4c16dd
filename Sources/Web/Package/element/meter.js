/** A level is taken over so many samples: 85 ms of them, at 48 kHz. */
const SAMPLES = 4096;
/** Levels come in steps of 0.05%. That tells a quiet voice from its noise, and silence sends no events. */
const STEPS = 2000;

const samples = new Float32Array(SAMPLES);

/**
 * A browser allows only a few of these, so all meters share one, and the last to end closes it.
 * @type {AudioContext | null}
 */
let context = null;
let meterCount = 0;

/** Starts the meters again after the browser or a phone call has suspended them. */
export function resumeMeters() {
  if (context && context.state !== "running") context.resume().catch(() => {});
}

/** Measures how loud a stream is. */
export class Meter {
  /** @param {MediaStream} audio */
  constructor(audio) {
    context = context || new AudioContext();
    meterCount += 1;
    this.analyser = new AnalyserNode(context, { fftSize: SAMPLES });
    this.source = context.createMediaStreamSource(audio);
    this.source.connect(this.analyser);
  }

  /** The root mean square of the latest samples, from 0 to 1. */
  level() {
    // A suspended analyser keeps giving its last samples.
    if (this.analyser.context.state !== "running") return 0;
    this.analyser.getFloatTimeDomainData(samples);
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / SAMPLES;
    return Math.min(1, Math.floor(STEPS * Math.sqrt(power)) / STEPS);
  }

  end() {
    this.source.disconnect();
    meterCount -= 1;
    if (meterCount > 0 || !context) return;
    context.close();
    context = null;
  }
}
