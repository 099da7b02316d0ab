// The browser's half of companion/whosees/daemon/pairing.py and sealing.py.

const utf8 = new TextEncoder();
const CURVE = { name: "ECDH", namedCurve: "P-256" };

export type Bytes = Uint8Array<ArrayBuffer>;

export function toHex(bytes: Bytes): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Bytes {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

export function newNonce(): string {
  return toHex(crypto.getRandomValues(new Uint8Array(16)));
}

/** The key can sign, but no script can read it back. */
export function signingKey(secret: Bytes): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign", "verify"]);
}

export async function sign(key: CryptoKey, message: string): Promise<Bytes> {
  return new Uint8Array(await crypto.subtle.sign("HMAC", key, utf8.encode(message)));
}

export function verify(key: CryptoKey, message: string, proof: string): Promise<boolean> {
  return crypto.subtle.verify("HMAC", key, fromHex(proof), utf8.encode(message));
}

/** Encrypts text so that only the companion can read it. */
export async function seal(companionKey: string, text: string): Promise<string> {
  const { subtle } = crypto;
  const point = Uint8Array.from(atob(companionKey), (letter) => letter.charCodeAt(0));
  const theirs = await subtle.importKey("raw", point, CURVE, false, []);
  const ours = await subtle.generateKey(CURVE, false, ["deriveBits"]);
  const shared = await subtle.deriveBits({ name: "ECDH", public: theirs }, ours.privateKey, 256);
  const key = await subtle.deriveKey(
    { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: utf8.encode("whosees queue") },
    await subtle.importKey("raw", shared, "HKDF", false, ["deriveKey"]),
    { name: "AES-GCM", length: 256 },
    false,
    ["encrypt"],
  );
  // Each message has a key of its own, so one nonce serves.
  const secret = await subtle.encrypt({ name: "AES-GCM", iv: new Uint8Array(12) }, key, utf8.encode(text));
  return toBase64(new Blob([await subtle.exportKey("raw", ours.publicKey), secret]));
}

export function toBase64(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
