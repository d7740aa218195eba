import { patch } from "./patch.js";

const { imul } = Math;
const Bytes = Uint8Array;
let seed = 0x5eed;

/** SplitMix32. */
function nextBits() {
  seed = (seed + 0x9e3779b9) | 0;
  let bits = imul(seed ^ (seed >>> 16), 0x21f0aaad);
  bits = imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

patch(Math, "random", () => nextBits() / 2 ** 32);
patch(Crypto.prototype, "getRandomValues", (call, _self, [array]) => {
  call(array);
  const bytes = new Bytes(array.buffer, array.byteOffset, array.byteLength);
  for (let i = 0; i < bytes.length; i++) bytes[i] = nextBits();
  return array;
});
patch(Crypto.prototype, "randomUUID", () =>
  "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => (nextBits() & 15).toString(16)),
);
