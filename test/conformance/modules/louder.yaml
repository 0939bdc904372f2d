variant: louder
base: table.yaml
set: { base.n: 50 }
