// Runs the bundle that scripts/bundle-save.js makes, from V8's compiled form of it where there is one.
import { createRequire } from 'node:module';
import type { main as Main } from './main.js';

// Importing one of Node's modules loads all that it exports, which `require` puts off.
const require = createRequire(import.meta.url);
const { existsSync, readFileSync, writeFileSync } = require('node:fs') as typeof import('node:fs');
const { Script } = require('node:vm') as typeof import('node:vm');

const bundle = new URL('save.cjs', import.meta.url);
// Compiled code fits one build of Node. Under any other, the bundle is compiled afresh.
const cache = new URL(`save-${process.version}-${process.platform}-${process.arch}.cache`, import.meta.url);

const script = new Script(`(function (module, require, bundleUrl) {${readFileSync(bundle, 'utf8')}\n})`, {
  filename: bundle.href,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
const loaded = { exports: {} as { main: typeof Main } };
(script.runInThisContext() as (...scope: unknown[]) => void)(loaded, require, bundle);

export const { main } = loaded.exports;

export function writeCodeCache(): void {
  writeFileSync(cache, script.createCachedData());
}
