// Browsers keep a page silent until it is touched. A hidden tab should be silent too.

/** Must be called before the game opens its audio. */
export function soundOnTouch() {
  /** @type {AudioContext[]} */
  const opened = [];
  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      opened.push(this);
    }
  };
  const follow = () => {
    for (const audio of opened) void (document.hidden ? audio.suspend() : audio.resume());
  };
  for (const name of ["pointerup", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(name, follow, { capture: true });
  }
}
