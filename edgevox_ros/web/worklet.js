// Sends each 20 ms of the microphone with what was played meanwhile, which the echo canceller needs.
const FRAME = 320, BUFFER_FRAMES = 3, MOST_FRAMES = 10;

registerProcessor("duplex", class extends AudioWorkletProcessor {
  constructor() {
    super();
    this.out = new Int16Array(2 * FRAME);
    this.at = this.waited = 0;
    this.queue = [];
    this.port.onmessage = ({data}) => {
      this.queue.push(new Int16Array(data));
      if (this.queue.length > MOST_FRAMES) this.queue.shift();
    };
  }

  process([[heard]], [[speaker]]) {
    if (!heard) return true;
    for (let i = 0; i < heard.length; i++) {
      if (this.at === 0) {  // a reply starts a little late, so that jitter makes no gaps in it
        this.waited = this.queue.length ? this.waited + 1 : 0;
        this.playing = this.waited >= BUFFER_FRAMES ? this.queue.shift() : null;
      }
      const played = this.playing?.[this.at] ?? 0;
      speaker[i] = played / 32767;
      this.out[this.at] = Math.max(-1, Math.min(1, heard[i])) * 32767;
      this.out[FRAME + this.at] = played;
      if (++this.at === FRAME) {
        this.port.postMessage(this.out.slice());
        this.at = 0;
      }
    }
    return true;
  }
});
