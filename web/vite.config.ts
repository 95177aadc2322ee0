import { defineConfig } from "vite";
import { gzipped, singleFile } from "./build/plugins.ts";

export default defineConfig({
  plugins: [gzipped(), singleFile()],
  build: { outDir: "../dist", emptyOutDir: true, assetsInlineLimit: Infinity, modulePreload: false },
  // Browsers refuse module workers on file://.
  worker: { format: "iife" },
});
