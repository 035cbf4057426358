/** Few `save` commands need these, so they stay out of its bundle, which every one of them must parse. */
export const RARE_PACKAGES = ['pngjs', 'yauzl', 'yazl'];
