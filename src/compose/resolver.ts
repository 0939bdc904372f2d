/**
 * Finds the file that a reference names: a path, a package, or whatever the host makes of it. `from` is the name
 * of the file that holds the reference. It gives nothing if there is no such file, and may throw to say why not.
 */
export type Resolver = (
  reference: string,
  from: string | undefined,
) => { name: string; text: string } | undefined;
