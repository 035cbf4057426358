#!/usr/bin/env node
import { createRequire } from 'node:module';

const args = process.argv.slice(2);
// `save` starts from a bundle, which loads in half the time: see scripts/bundle-save.js.
const { main } =
  args[0] === 'save'
    ? createRequire(import.meta.url)('../dist/cli/save.cjs')
    : await import('../dist/cli/main.js');

await main(args);
