// A phone's keyboard, which types into a hidden field that bevy_egui makes.

const MARGIN = 70;
/** bevy_egui listens to its field only on these. */
const HAS_KEYBOARD = /Android|iPhone|iPad|iPod/.test(navigator.userAgent);

/**
 * bevy_egui decides as the finger lifts, which is too soon for a quick tap or a number.
 * @param {boolean} isWanted
 */
export function wantKeyboard(isWanted) {
  const field = document.getElementById("egui_text_agent");
  if (!field || !HAS_KEYBOARD) return;
  field.hidden = !isWanted;
  const game = /** @type {HTMLElement} */ (document.getElementById("game"));
  field.onkeydown = ({ key }) => {
    if (key !== "Enter") return;
    for (const type of ["keydown", "keyup"])
      game.dispatchEvent(new KeyboardEvent(type, { key, code: key }));
  };
  (isWanted ? field : game).focus();
}

/**
 * Slides the game up while the keyboard would cover the field that was touched. Resizing it
 * instead would change its layout under the player's finger.
 * @param {HTMLElement} game
 */
export function keepFieldInSight(game) {
  let touched = 0;
  game.addEventListener("pointerdown", (event) => {
    touched = event.offsetY;
  });
  visualViewport?.addEventListener("resize", () => {
    const seen = visualViewport?.height ?? innerHeight;
    const covered = Math.min(touched + MARGIN, game.clientHeight) - seen;
    const isTyping = document.activeElement instanceof HTMLInputElement;
    game.style.translate = isTyping && covered > 0 ? `0 ${-covered}px` : "";
  });
}
