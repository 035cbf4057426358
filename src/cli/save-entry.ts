// Where `gemtool save` starts. The build points this at a bundle: see scripts/bundle-save.js.
export { main } from './main.js';
