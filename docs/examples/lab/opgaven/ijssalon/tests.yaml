# yaml-language-server: $schema=../../../../../opgaven/tests.schema.json
title: De ijssalon
language: nl
load: once
packages: [matplotlib, pandas]
files: [verkoop.csv]
groups:
  - name: totaal
    cases:
      - call: totaal
        returns: 96
  - name: per_smaak
    cases:
      - call: per_smaak
        returns: !series {"mango": 13.0, "munt": 5.0, "vanille": 14.0}
  - name: beste
    cases:
      - call: beste(verkoop, 3)
        returns: !frame {"smaak": ["vanille", "mango", "mango"], "bollen": [21, 17, 14]}
  - name: figuur
    cases:
      - figure:
          title: "Bollen per dag"
          kind: bar
          x: ["mango", "munt", "vanille"]
          y: [13.0, 5.0, 14.0]
