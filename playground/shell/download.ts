import { strToU8, zipSync } from 'fflate';
import type { SourceFile } from '../../grammar/source.ts';
import { baseName } from '../work/files.ts';

/** Hands the browser one file as it is, or several as a zip. */
export function downloadFiles(files: readonly SourceFile[]): void {
  // A link's author chose these names, so none may lead out of the folder.
  const named = files.map(({ name, text }) => [baseName(name.replaceAll('\\', '/')), strToU8(text)] as const);
  const [name, bytes] = (named.length === 1 && named[0]) || [
    'houserule.zip',
    zipSync(Object.fromEntries(named)),
  ];
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
