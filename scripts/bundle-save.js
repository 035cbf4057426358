// Bundles `gemtool save` into one file. Node takes longer to load its many modules than any save command
// takes to run, and batch files call them in a row. The other commands load native code, and stay as they are.
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { licencesOf } from './licences.js';
import { RARE_PACKAGES } from './rare-packages.js';

const BUNDLE = 'dist/cli/save.cjs';

const { metafile } = buildSync({
  entryPoints: ['src/cli/main.ts'],
  outfile: BUNDLE,
  bundle: true,
  minifyWhitespace: true,
  minifySyntax: true,
  platform: 'node',
  target: 'node20',
  // As CommonJS, each of Node's own modules is loaded only when a command needs it.
  format: 'cjs',
  supported: { 'dynamic-import': false },
  mainFields: ['module', 'main'],
  external: [...RARE_PACKAGES, './launch.js', './blitz/command.js', './doctor.js', './completion/command.js'],
  define: { 'import.meta.url': 'bundleUrl' },
  banner: { js: "'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename);" },
  metafile: true,
});

writeFileSync(`${BUNDLE}.LICENSES.txt`, licencesOf(metafile));
