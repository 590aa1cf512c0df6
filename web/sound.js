// Browsers keep a page silent until it is touched. A hidden tab should be silent too.
// This must be imported before `game.js`, which takes hold of `AudioContext` as it loads.

/** @type {AudioContext[]} */
const opened = [];

globalThis.AudioContext = class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    opened.push(this);
  }
};

function follow() {
  for (const audio of opened) void (document.hidden ? audio.suspend() : audio.resume());
}

for (const name of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
  document.addEventListener(name, follow, { capture: true });
}
