// What the page in Chromium, and the Rust behind it, are holding.

import { readFileSync } from "node:fs";

/** Taking a snapshot collects the garbage first. */
async function heapBytesByKind(devtools) {
  let text = "";
  const hear = ({ chunk }) => (text += chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", hear);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", hear);
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [kindAt, sizeAt] = ["type", "self_size"].map((name) => fields.indexOf(name));
  const bytes = { data: 0, code: 0, native: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const kind = types[kindAt][nodes[at + kindAt]];
    bytes[kind in bytes ? kind : "data"] += nodes[at + sizeAt];
  }
  return bytes;
}

/** In MiB. Code is apart from the page's data, since it grows as more of it is optimised. */
export async function memoryOf({ devtools, bridge }) {
  const { data, code, native } = await heapBytesByKind(devtools);
  const { nodes } = await devtools.send("Memory.getDOMCounters");
  const status = process.platform === "linux" && readFileSync(`/proc/${bridge.pid}/status`, "utf8");
  const mib = (bytes) => (bytes / 2 ** 20).toFixed(2);
  const rust = status ? mib(status.match(/RssAnon:\s+(\d+)/)[1] * 1024) : "not measured";
  return `data ${mib(data)}, code ${mib(code)}, browser ${mib(native)}, Rust ${rust}; ${nodes} nodes`;
}
