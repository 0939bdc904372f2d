/** Tells from a creature's type, such as "Medium undead (shapechanger)", whether it is undead. */

const TYPES =
  /\b(aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant)s?\b/;
/** Words that may stand beside "undead" without changing what it says. */
const HARMLESS =
  /\b(tiny|small|medium|large|huge|gargantuan|swarm( of)?|creatures?|monsters?|type|incorporeal|lawful|neutral|chaotic|good|evil|unaligned|an?)\b/g;
const UNDEAD = /(?<!\bnon\W?|\bnot )\bundead\b/;

export function readCreatureType(text: string): { undead: boolean; sure: boolean } {
  const type = text.toLowerCase();
  const isPlain = (part: string): boolean =>
    /^\W*undead\W*$/.test(part.replace(HARMLESS, '').replace(new RegExp(TYPES, 'g'), ''));
  if (type.split(/[,;/()[\]\n]|\b(?:and|or)\b/).some(isPlain)) return { undead: true, sure: true };
  // A longer remark in brackets, such as "undead hunter", does not change the type before it.
  const main = type.replace(/[([][^()[\]]*[)\]]/g, ' ');
  return UNDEAD.test(main) ? { undead: !TYPES.test(main), sure: false } : { undead: false, sure: true };
}
