// Bundles the practice game into one page that needs no other file.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

const SOURCE = 'src/blitz/practice/page';
const TARGET = 'dist/blitz/practice';

const bundle = (file) =>
  buildSync({ entryPoints: [`${SOURCE}/${file}`], bundle: true, write: false, target: 'es2022' })
    .outputFiles[0].text;

const page = readFileSync(`${SOURCE}/page.html`, 'utf8')
  .replace(/<link rel="stylesheet" href="(.+?)" \/>/, (_, file) => `<style>\n${bundle(file)}</style>`)
  .replace(/<script src="(.+?)">/, (_, file) => `<script>\n${bundle(file)}`);

mkdirSync(TARGET, { recursive: true });
writeFileSync(`${TARGET}/practice.html`, page);
