// The build steps that turn the page into one small file.

import { createHash } from "node:crypto";
import { readFile, readdir } from "node:fs/promises";
import zopfli from "@gfx/zopfli";
import type { Plugin } from "vite";

const LIBRARY = new URL("../generated/knights_wasm_bg.wasm", import.meta.url);

/** Puts the WebAssembly in the page as base64 in `#library`, compressed: no server does that for a page on disk. */
export function library(): Plugin {
  return {
    name: "library",
    transformIndexHtml: {
      order: "post",
      async handler(page: string): Promise<string> {
        // Zopfli's gzip is 5% smaller than zlib's. More iterations would take long and gain little.
        const compressed = await zopfli.gzipAsync(await readFile(LIBRARY), { numiterations: 1 });
        const text = Buffer.from(compressed).toString("base64");
        return page.replace("<!-- library -->", () => `<script id="library" type="text/plain">${text}</script>`);
      },
    },
  };
}

const SHAPES = new URL("../../crates/knights-write/src/svg/shapes/", import.meta.url);

/** Puts the diagrams' pieces in the page, each as a `<symbol id="shape-NAME">`. */
export function shapes(): Plugin {
  return {
    name: "shapes",
    async transformIndexHtml(page: string): Promise<string> {
      const symbols = (await readdir(SHAPES)).sort().map(async (file) => {
        const markup = (await readFile(new URL(file, SHAPES), "utf8")).replace(/<\/?svg[^>]*>|\n */g, "");
        return `<symbol id="shape-${file.replace(".svg", "")}" viewBox="0 0 100 100">${markup}</symbol>`;
      });
      return page.replace("<!-- shapes -->", (await Promise.all(symbols)).join(""));
    },
  };
}

/** Moves the script and the style sheet into the page, under a policy that allows those two and no request. */
export function singleFile(): Plugin {
  return {
    name: "single-file",
    enforce: "post",
    generateBundle(_, bundle): void {
      const take = (extension: string): string => {
        const [file, ...others] = Object.values(bundle).filter(({ fileName }) => fileName.endsWith(extension));
        if (!file || others.length > 0) this.error(`expected one ${extension} file`);
        Reflect.deleteProperty(bundle, file.fileName);
        return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
      };
      // The HTML parser would act on these inside a script.
      const code = take(".js").replace(/<(?=\/script|!--)/gi, "\\x3C");
      // A module would wait for the whole file. This runs first, so that its workers start while the library is read.
      const script = `(() => {"use strict";${code}\n})()`;
      const style = take(".css");
      const policy = [
        "default-src 'none'",
        `script-src ${hash(script)} 'wasm-unsafe-eval'`,
        `style-src ${hash(style)}`,
        "worker-src blob:",
        "img-src data:",
        "font-src data:",
        "base-uri 'none'",
        "form-action 'none'",
      ].join("; ");
      const source = take(".html")
        // No text of index.html depends on its indentation.
        .replace(/\n +/g, "\n")
        .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${policy}" />`)
        .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
        .replace(/<script type="module"[^>]*><\/script>/, "")
        .replace("<!-- script -->", () => `<script>${script}</script>`);
      this.emitFile({ type: "asset", fileName: "index.html", source });
    },
  };
}

function hash(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}
