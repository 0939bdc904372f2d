import { readFileSync } from 'node:fs';
import { outcomeOf, play } from './games.ts';

// The other process of resume.test.ts: it plays the games on standard input, and prints how they went.
const games = JSON.parse(readFileSync(0, 'utf8'));
process.stdout.write(JSON.stringify(games.map((game) => play(game).map(outcomeOf))));
