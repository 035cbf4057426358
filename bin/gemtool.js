#!/usr/bin/env node
const args = process.argv.slice(2);
const { main } = await import(args[0] === 'save' ? '../dist/cli/save-entry.js' : '../dist/cli/main.js');

await main(args);
