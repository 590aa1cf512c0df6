// Files in and out: the picker, drops and downloads.

/** @import { Disk } from "./disk.js" */

/** The words of `picked-too-large` state this. */
const MOST_BYTES = 200_000_000;

/**
 * Puts a file of the player's where the game can read it, and gives its path.
 * @param {Disk} disk
 * @param {File} blob
 * @param {(key: string, why?: unknown) => void} report
 */
export async function bringIn(disk, blob, report) {
  if (blob.size > MOST_BYTES) return void report("picked-too-large", blob.name);
  try {
    const path = `/picked/${Date.now().toString(36)}/${blob.name}`;
    disk.put(path, { written: Date.now(), bytes: new Uint8Array(await blob.arrayBuffer()) });
    return path;
  } catch (error) {
    report("picked-unreadable", error);
  }
}

/** @param {(file: File) => void} take */
export function pick(take) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = () => input.files?.[0] && take(input.files[0]);
  input.click();
}

/** @param {(file: File) => void} take */
export function onDrop(take) {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    for (const file of event.dataTransfer?.files ?? []) take(file);
  });
}

/**
 * @param {string} path
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(path, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
