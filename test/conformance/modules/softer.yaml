variant: softer
base: table.yaml
set: { base.n: 0 }
