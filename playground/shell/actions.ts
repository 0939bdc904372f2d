import type { SourceFile } from '../../grammar/source.ts';
import { counted } from '../../src/scenario/wording.ts';
import type { Stores } from '../state/context.ts';
import { type Draft, draftOf } from '../state/session.ts';
import { decodeLink } from '../work/link.ts';
import type { Work } from '../work/work.ts';

/** The importer's own limit is lower. This one only keeps a film from being read into memory. */
const MOST_BYTES = 50_000_000;

export function takeUp({ session, desk }: Stores, draft: Draft): void {
  desk.clear();
  session.open(draft);
}

export function startFrom(stores: Stores, work: Work): void {
  takeUp(stores, draftOf(work, stores.session.shelf));
}

/** Opens the link in the address, if there is one, beside whatever work there was. */
export async function followLink(stores: Stores): Promise<void> {
  const fragment = location.hash.slice(1);
  if (fragment === '') return;
  const opened = await decodeLink(fragment);
  // The address would go stale at the first edit, and a reload would bring the old work back.
  history.replaceState(null, '', location.pathname + location.search);
  if ('fault' in opened)
    return stores.desk.tell({ tone: 'bad', text: `${opened.fault} Your own work is as you left it.` });
  const hadWork = stores.session.shelf.list().length > 0;
  startFrom(stores, opened.work);
  if (hadWork)
    stores.desk.tell({ tone: 'good', text: 'Link opened. Your earlier work is kept in the Gallery.' });
}

export async function openFromDisk(stores: Stores, chosen: readonly File[]): Promise<void> {
  const files: SourceFile[] = [];
  try {
    for (const file of chosen) files.push({ name: file.name, text: await textIn(file) });
    const { openFiles } = await import('../work/open-files.ts');
    const { work, remarks } = openFiles(stores.session.work, files);
    const isNew = work !== stores.session.work;
    if (isNew) startFrom(stores, work);
    const text = isNew ? `${counted(files.length, 'file')} opened.` : 'Nothing new was found.';
    stores.desk.tell({ tone: isNew ? 'good' : 'bad', text, details: remarks });
  } catch (error) {
    stores.desk.tell({
      tone: 'bad',
      text: `Nothing was opened: ${error instanceof Error ? error.message : String(error)}`,
    });
  }
}

async function textIn(file: File): Promise<string> {
  if (file.size > MOST_BYTES)
    throw new Error(`${file.name} is larger than the limit of ${MOST_BYTES / 1e6} MB.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(
      `${file.name} is not UTF-8 text. Save it again as UTF-8, and a spreadsheet as “CSV UTF-8”.`,
    );
  }
}
