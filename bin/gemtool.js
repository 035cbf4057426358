#!/usr/bin/env node
const args = process.argv.slice(2);
// `save` starts from a bundle, which loads in half the time: see scripts/bundle-save.js.
const { main } = await import(args[0] === 'save' ? '../dist/cli/save-bundle.js' : '../dist/cli/main.js');

await main(args);
