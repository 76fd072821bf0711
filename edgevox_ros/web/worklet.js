// Sends each 20 ms of the microphone with what was played meanwhile, which the echo canceller needs.
// It runs at the device's rate and interpolates, since the browser's own resamplers add 15 ms.
const FRAME = 320, BUFFER_FRAMES = 3, MOST_FRAMES = 10, STEP = 16000 / sampleRate;

registerProcessor("duplex", class extends AudioWorkletProcessor {
  constructor() {
    super();
    this.out = new Int16Array(2 * FRAME);
    this.at = this.waited = this.phase = this.lastHeard = this.lastPlayed = this.played = 0;
    this.queue = [];
    this.port.onmessage = ({data}) => {
      this.queue.push(new Int16Array(data));
      if (this.queue.length > MOST_FRAMES) this.queue.shift();
    };
  }

  // One sample at 16 kHz, each way.
  exchange(heard) {
    if (this.at === 0) {  // a reply starts a little late, so that jitter makes no gaps in it
      this.waited = this.queue.length ? this.waited + 1 : 0;
      this.playing = this.waited >= BUFFER_FRAMES ? this.queue.shift() : null;
    }
    this.lastPlayed = this.played;
    this.out[FRAME + this.at] = this.played = this.playing?.[this.at] ?? 0;
    this.out[this.at] = Math.max(-1, Math.min(1, heard)) * 32767;
    if (++this.at === FRAME) {
      this.port.postMessage(this.out.slice());
      this.at = 0;
    }
  }

  process([[heard]], [[speaker]]) {
    if (!heard) return true;
    for (let i = 0; i < heard.length; i++) {
      for (this.phase += STEP; this.phase >= 1;) {
        this.phase -= 1;
        this.exchange(heard[i] + (this.lastHeard - heard[i]) * this.phase / STEP);
      }
      this.lastHeard = heard[i];
      speaker[i] = (this.lastPlayed + (this.played - this.lastPlayed) * this.phase) / 32767;
    }
    return true;
  }
});
