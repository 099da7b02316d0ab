// The worker's IndexedDB. Content scripts can read storage.local, but not this.
import { type DBSchema, openDB } from "idb";

export interface Pairing {
  port: number;
  browser: string;
  secret: CryptoKey;
  queueKey: string;
}

interface Vault extends DBSchema {
  pairing: { key: "current"; value: Pairing };
  outbox: { key: number; value: string };
  counts: { key: "queuedBytes" | "dropped"; value: number };
}

export const vault = openDB<Vault>("whosees", 1, {
  upgrade(db) {
    db.createObjectStore("pairing");
    db.createObjectStore("outbox", { autoIncrement: true });
    db.createObjectStore("counts");
  },
});
