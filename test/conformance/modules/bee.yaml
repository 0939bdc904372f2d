module: bee
slot: bee
needs: [base]
rules: |
  rule mark on go
    event.log += 20
  end
