// Prints the report of the WebAssembly build named on the command line.
import { readFile } from "node:fs/promises";

const { instance } = await WebAssembly.instantiate(await readFile(process.argv[2]));
const { memory, report_address, report_length } = instance.exports;
const [address, length] = [report_address() >>> 0, report_length()];
process.stdout.write(new Uint8Array(memory.buffer, address, length));
