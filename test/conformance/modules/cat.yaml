module: cat
slot: cat
needs: [base]
rules: |
  rule mark on go before ant after absent
    event.log += 30
  end
