// Runs errands, one at a time. Its first message is the compiled planners.

import { Disk } from "./disk.js";
import { initSync, serve } from "./planners.js";

const disk = new Disk((path, file) => postMessage({ path, file }));
const page = {
  /** @param {Uint8Array} news */
  carry: (news) => postMessage({ news: news.slice() }),
  /** @param {string} failure */
  stopped: (failure) => postMessage({ failure }),
};
Object.assign(globalThis, { disk, page });

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) return initSync({ module: data });
  const known = disk.files;
  disk.files = new Map(data.files);
  // What has been read once is not read again.
  for (const [path, file] of known) if (disk.written(path) === file.written) disk.put(path, file);
  const result = serve(data.name, data.packed);
  postMessage({ result }, { transfer: [result.buffer] });
};
