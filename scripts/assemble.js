import asc from 'assemblyscript/asc';

/** Compiles an AssemblyScript file of plain functions over an imported memory, and gives the WebAssembly. */
export async function assemble(file) {
  const options = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--importMemory', '--noAssert'];
  let code;
  const { error, stderr } = await asc.main([file, '--outFile', 'code.wasm', ...options], {
    writeFile: (_, bytes) => (code = bytes),
  });
  if (error) throw new Error(String(stderr));
  return Buffer.from(code);
}
