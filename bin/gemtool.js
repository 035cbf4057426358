#!/usr/bin/env node
// CommonJS, by the package.json beside it, since starting Node's module loader takes as long as a save command.
const args = process.argv.slice(2);
// `save` starts from a bundle, which loads in half the time: see scripts/bundle-save.js.
const loading = args[0] === 'save' ? require('../dist/cli/save.cjs') : import('../dist/cli/main.js');

Promise.resolve(loading).then(({ main }) => main(args));
