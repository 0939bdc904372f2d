import { gamePages } from './game-pages.ts';
import { writeIfChanged } from './project-files.ts';

for (const [name, text] of gamePages()) writeIfChanged(name, text);
