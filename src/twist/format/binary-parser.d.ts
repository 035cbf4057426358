// The package's ES module has no types of its own. Its CommonJS twin has, but takes 50 ms longer to import.
declare module 'binary-parser' {
  export { Parser } from 'binary-parser/dist/binary_parser.js';
}
