module: ant
slot: ant
needs: [base]
rules: |
  rule mark on go
    event.log += 10
  end
