// The library, which the build puts in index.html as compressed WebAssembly in base64.

import { byId } from "./dom.ts";

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

async function compile(): Promise<WebAssembly.Module> {
  // The library comes last in the file, after this script.
  await new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
  const compressed = new Response(fromBase64(byId("library").textContent));
  const stream = compressed.body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(stream, { headers: { "content-type": "application/wasm" } }));
}

export const library = compile();
