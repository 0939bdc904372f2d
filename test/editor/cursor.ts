/** A file from a sample in which `‸` marks the cursor. */
export function withCursor(sample) {
  return [{ name: 'ours.yaml', text: sample.replace('‸', '') }, sample.indexOf('‸')];
}

export const inRules = (code) => `extends: grit
options:
  lives: { type: int, default: 3, about: How many falls are survived. }
fields:
  scars: { type: int, default: 0, about: Falls so far. }
rules: |
  function twice(n: int) gives int "Doubles it."
    return n * 2
  end

${code.replace(/^/gm, '  ')}`;

export const inRule = (body) => inRules(`rule scarred "A scar."\n  on damage\n${body.replace(/^/gm, '  ')}`);

export const inScenario = (rest) => `ruleset: grit\ncreatures:\n  mira: { max_hp: 10 }\n${rest}`;
