/**
 * The strongly connected components of a graph whose nodes are the indexes of `edges`. Each comes before all
 * that it leads to. This is Tarjan's algorithm with its own stack, since a chain can be far deeper than JavaScript's.
 */
export function componentsOf(edges: readonly (readonly number[])[]): number[][] {
  const UNSEEN = -1;
  const PLACED = edges.length;
  /** The lowest place on `open` that each node is known to reach. */
  const reaches = new Int32Array(edges.length).fill(UNSEEN);
  const open: number[] = [];
  const path: { node: number; place: number; nextEdge: number }[] = [];
  const components: number[][] = [];

  const enter = (node: number): void => {
    reaches[node] = open.length;
    path.push({ node, place: open.length, nextEdge: 0 });
    open.push(node);
  };

  for (let root = 0; root < edges.length; root++) {
    if (reaches[root] === UNSEEN) enter(root);
    for (let visit = path.at(-1); visit; visit = path.at(-1)) {
      const next = edges[visit.node]![visit.nextEdge];
      if (next === undefined) {
        path.pop();
        if (reaches[visit.node] !== visit.place) continue;
        const component = open.splice(visit.place);
        for (const node of component) reaches[node] = PLACED;
        components.push(component);
      } else if (reaches[next] === UNSEEN) {
        enter(next);
      } else {
        reaches[visit.node] = Math.min(reaches[visit.node]!, reaches[next]!);
        visit.nextEdge++;
      }
    }
  }
  return components.toReversed();
}
