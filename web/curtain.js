// What covers the game while it loads, or once it cannot go on.

const WORDS = {
  en: {
    noWebgl:
      "Starburro needs WebGL2 and WebAssembly, and this browser lacks one or has it switched off. Try another browser, or switch on its hardware acceleration.",
    noDownload:
      "The game could not be loaded. Check your connection, and that the browser is up to date.",
    stopped: "The game has stopped. What was saved is safe.",
    again: "Load it again",
  },
  es: {
    noWebgl:
      "Starburro necesita WebGL2 y WebAssembly, y a este navegador le falta uno o lo tiene desactivado. Prueba otro navegador o activa su aceleración por hardware.",
    noDownload: "No se pudo cargar el juego. Revisa tu conexión y que el navegador esté al día.",
    stopped: "El juego se ha detenido. Lo guardado está a salvo.",
    again: "Cargarlo otra vez",
  },
};

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} share */
export function showProgress(share) {
  part("progress").setAttribute("value", String(share));
}

export function raise() {
  part("curtain").hidden = part("failure").hidden;
}

/**
 * The first failure is the cause, so it stays.
 * @param {"noWebgl" | "noDownload" | "stopped"} what
 * @param {unknown} [why]
 */
export function fail(what, why = "") {
  if (!part("failure").hidden) return;
  const words = WORDS[navigator.language.startsWith("es") ? "es" : "en"];
  part("what").textContent = words[what];
  part("why").textContent = String(why);
  part("again").textContent = words.again;
  part("again").onclick = () => location.reload();
  part("progress").hidden = true;
  part("failure").hidden = part("curtain").hidden = false;
}
