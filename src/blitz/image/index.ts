export { decodeImage } from './decode-image.js';
export { loadImage, savePng } from './image-file.js';
export { drawOverlay } from './overlay.js';
