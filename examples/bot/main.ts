// One message a process: npx tsx examples/bot/main.ts table.json add mira max_hp=30
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { loadRuleset } from 'houserule/node';
import { reply, type Table } from './bot.ts';

const [store = 'table.json', ...words] = process.argv.slice(2);
const rules = loadRuleset(fileURLToPath(new URL('rules.yaml', import.meta.url)));
const before: Table = existsSync(store) ? JSON.parse(readFileSync(store, 'utf8')) : { creatures: {} };

const { table, text } = reply(rules, before, words.join(' '));

// A crash halfway through a write must not cost the table its creatures.
writeFileSync(`${store}.new`, JSON.stringify(table));
renameSync(`${store}.new`, store);
// A player's name for a creature must not be able to drive the terminal.
console.log(text.replace(/[^\P{Cc}\n]/gu, '?'));
