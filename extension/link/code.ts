import type { Bytes } from "./crypto";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const LETTERS = 29;

/** Reads a pairing code however it was spaced or cased. Null if it cannot be one. */
export function readCode(typed: string): { port: number; secret: Bytes } | null {
  const digits = Array.from(typed.toUpperCase().replace(/[\s\p{Pd}]/gu, ""), (letter) =>
    ALPHABET.indexOf(letter),
  );
  if (digits.length !== LETTERS || digits.includes(-1)) return null;
  const bits = digits.map((digit) => digit.toString(2).padStart(5, "0")).join("");
  return {
    port: Number.parseInt(bits.slice(0, 16), 2),
    secret: Uint8Array.from(bits.slice(16).match(/.{8}/g) ?? [], (byte) => Number.parseInt(byte, 2)),
  };
}
