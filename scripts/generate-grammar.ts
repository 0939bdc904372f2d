/** The EBNF is committed, for readers. It is apart from `generate` because loading the parser is slow. */
import { grammarAsEbnf } from './ebnf.ts';
import { writeIfChanged } from './project-files.ts';

writeIfChanged('grammar/houserule.ebnf', grammarAsEbnf());
