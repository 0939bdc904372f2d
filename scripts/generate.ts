/** Writes the git-ignored sources: the shipped rulesets as text, and the schemas' validators. */
import { generateShipped } from './generate-shipped.ts';
import { generateValidators } from './generate-validators.ts';

generateShipped();
await generateValidators();
