// The web app. `scripts/web` builds its modules first, and says where they are.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { compileEagerly } from '../browsers/eagerly.ts';
import { WEB_APP } from '../browsers/oldest.ts';
import { forBrowsersFrom } from '../browsers/plugin.ts';

const SERVICE_WORKER = 'service-worker';

/** Tells the service worker what to keep. A change to any file changes it, which is how a phone learns of an update. */
const release: Plugin = {
  name: 'release',
  writeBundle({ dir = '' }) {
    const worker = join(dir, `${SERVICE_WORKER}.js`);
    const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(dir, file)).isFile())
      .sort();
    const hash = files.reduce((sum, file) => sum.update(readFileSync(join(dir, file))), createHash('sha256'));
    // Every browser that can run the app reads WOFF2.
    const kept = files.filter(
      (file) => file !== 'index.html' && join(dir, file) !== worker && !file.endsWith('.woff'),
    );
    const described = {
      id: hash.digest('hex').slice(0, 16),
      files: kept.map((file) => file.replaceAll(sep, '/')),
    };
    writeFileSync(worker, `const RELEASE = ${JSON.stringify(described)};\n${readFileSync(worker, 'utf8')}`);
  },
};

export default defineConfig({
  base: './',
  plugins: [svelte({ configFile: '../svelte.config.js' }), forBrowsersFrom(WEB_APP), compileEagerly, release],
  resolve: { alias: { $modules: process.env.MODULES ?? '' } },
  worker: { format: 'es' },
  build: {
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: 'index.html', [SERVICE_WORKER]: '../src/web/serviceWorker.ts' },
      output: {
        entryFileNames: ({ name }) => (name === SERVICE_WORKER ? '[name].js' : 'assets/[name]-[hash].js'),
      },
    },
  },
});
