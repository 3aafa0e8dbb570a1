groups:
  - name: beste
    cases:
      - given: |
          import pandas as pd
          tabel = pd.DataFrame({"bollen": [3, 8, 5], "dag": "do", "smaak": ["peer", "kers", "noot"]})
        steps:
          - call: beste(tabel, 2)
            returns: !frame {smaak: [kers, noot], bollen: [8, 5]}
          - call: list(tabel.bollen)
            returns: [3, 8, 5]
