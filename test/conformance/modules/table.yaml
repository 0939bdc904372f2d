name: table
use: { base: base.yaml }
set: { base.n: 3 }
remove: [base.finish]
options:
  extra: { type: int, default: 7 }
rules: |
  rule extra on go.first
    event.log += option.extra
  end
