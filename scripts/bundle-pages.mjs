// Bundles the pages' scripts, styles and fonts into dist/pages/assets.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { PAGES } from '../dist/pages/list.js';

const SOURCE = 'src/web';
const OUT = 'dist/pages/assets';

const { metafile } = await build({
  entryPoints: {
    ...Object.fromEntries(
      Object.entries(PAGES).map(([script, { source }]) => [script, `${SOURCE}/${source}/main.tsx`]),
    ),
    'front-door': `${SOURCE}/front-door/main.tsx`,
    'home-screen': `${SOURCE}/ui/home-screen.png`,
    pages: `${SOURCE}/pages.css`,
    icon: `${SOURCE}/ui/icon.svg`,
    offline: 'src/web/worker/offline.ts',
  },
  outdir: OUT,
  assetNames: '[name]',
  loader: { '.woff2': 'file', '.svg': 'copy', '.png': 'copy' },
  external: ['*.woff'],
  // Televisions run Chromium 94.
  target: ['chrome94', 'firefox115', 'safari16'],
  bundle: true,
  minify: true,
  metafile: true,
  logLevel: 'warning',
});

// Whatever is bundled is passed on, and its licence must go with it.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  ),
);
const licences = [...packages]
  .sort()
  .map(
    (folder) =>
      `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`,
  );
writeFileSync(`${OUT}/licences.txt`, licences.join('\n\n'));
