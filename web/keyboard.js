// A phone's keyboard. It types into an unseen field, whose changes reach the game as keys.

const MARGIN = 70;
/** What the field begins with, so that there is something for Backspace to take. */
const PADDING = " ".repeat(200);

/**
 * Gives the function by which the game says whether one of its fields has the focus.
 * @param {HTMLElement} game
 * @param {HTMLInputElement} field
 */
export function connectKeyboard(game, field) {
  let [isWanted, isTouch, touched, known] = [false, false, 0, [...PADDING]];
  /** @param {string} key */
  const press = (key) => {
    for (const type of ["keydown", "keyup"]) game.dispatchEvent(new KeyboardEvent(type, { key }));
  };
  const follow = () => {
    if (!(isWanted && isTouch)) return game.focus();
    [field.value, known] = [PADDING, [...PADDING]];
    field.focus();
  };

  // Comparing values copes with keyboards that compose and correct whole words.
  field.addEventListener("input", () => {
    const now = [...field.value];
    let same = 0;
    while (same < known.length && known[same] === now[same]) same++;
    for (const _ of known.slice(same)) press("Backspace");
    for (const letter of now.slice(same)) press(letter);
    known = now;
  });
  field.addEventListener("keydown", ({ key }) => key === "Enter" && press(key));
  game.addEventListener("pointerdown", (event) => {
    [isTouch, touched] = [event.pointerType !== "mouse", event.offsetY];
  });
  // Safari shows its keyboard only from within a touch.
  game.addEventListener("touchend", follow);
  game.addEventListener("mousedown", (event) => isWanted && isTouch && event.preventDefault());
  // The game must not think that it has been left.
  window.addEventListener("blur", (it) => it.relatedTarget === field && it.stopPropagation(), true);

  // Resizing the game for the keyboard would change its layout under the player's finger.
  visualViewport?.addEventListener("resize", () => {
    const seen = visualViewport?.height ?? innerHeight;
    const covered = Math.min(touched + MARGIN, game.clientHeight) - seen;
    game.style.translate = document.activeElement === field && covered > 0 ? `0 ${-covered}px` : "";
  });

  /** @param {boolean} wanted */
  return (wanted) => {
    isWanted = wanted;
    follow();
  };
}
