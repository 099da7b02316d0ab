// The files that the user chose or dropped. They stay where they are, and are read a range at a time.
import { toBase64 } from "../../../link/crypto";
import type { ByteRange } from "../../../link/protocol";

export interface Dropped {
  /** With its folders, if a folder was chosen. */
  path: string;
  file: File;
}

export function chosen(files: FileList | null): Dropped[] {
  return [...(files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

/** Call it during the drop event: the browser empties the transfer afterwards. */
export async function dropped(transfer: DataTransfer): Promise<Dropped[]> {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter((entry) => !!entry);
  if (!entries.length) return chosen(transfer.files);
  return (await Promise.all(entries.map(filesIn))).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Dropped[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Dropped[][] = [];
  for (;;) {
    // A folder gives up its entries a hundred at a time.
    const some = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!some.length) return found.flat();
    found.push(...(await Promise.all(some.map(filesIn))));
  }
}

/** In base 64. */
export function readRange(files: Dropped[], { file, start, length }: ByteRange): Promise<string> {
  const source = files[file] as Dropped;
  return toBase64(source.file.slice(start, start + length)).catch(() => {
    throw new Error(`${source.path} cannot be read. It may have been moved or changed.`);
  });
}
