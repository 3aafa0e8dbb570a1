# Fase 10: de verborgen tests. Dezelfde regels als in tests.yaml, met andere gegevens, zodat
# een oplossing die de openbare antwoorden uit het hoofd kent niet slaagt.

groups:
  - name: iskaart
    cases:
      - call: iskaart((12, 'Blauw'))
        returns: True
      - call: iskaart((1, 'Groen'))
        returns: True
      - call: iskaart((8, 'Rood'))
        returns: True
      - call: iskaart((20, 'Geel'))
        returns: False
      - call: iskaart((-1, 'Blauw'))
        returns: False
      - call: iskaart((9, 'groen'))
        returns: False
      - call: iskaart([11, 'Rood'])
        returns: False
      - call: iskaart(('12', 'Geel'))
        returns: False
      - call: iskaart((2, 'Geel', 2))
        returns: False

  - name: iskaarten
    cases:
      - call: iskaarten([(9, 'Geel'), (2, 'Blauw'), (11, 'Rood')])
        returns: True
      - call: iskaarten([(6, 'Groen'), (6, 'Groen'), (6, 'Groen'), (10, 'Blauw')])
        returns: True
      - call: iskaarten([(9, 'Geel'), (2, 'Blauw'), (15, 'Rood'), (4, 'Groen')])
        returns: False
      - call: iskaarten([(8, 'Rood'), (8, 'Roze')])
        returns: False
      - call: iskaarten([(7,), (7, 'Blauw')])
        returns: False

  - name: ishand
    cases:
      - call: >-
          ishand([(12, 'Rood'), (12, 'Rood'), (9, 'Geel'), (3, 'Groen'), (6, 'Blauw'),
          (1, 'Geel'), (8, 'Groen'), (2, 'Rood'), (11, 'Blauw'), (6, 'Blauw')])
        returns: True
      - call: >-
          ishand([(2, 'Groen'), (4, 'Groen'), (6, 'Groen'), (8, 'Groen'), (10, 'Groen'),
          (12, 'Groen'), (1, 'Rood'), (3, 'Rood'), (5, 'Rood'), (7, 'Rood')])
        returns: True
      - call: >-
          ishand([(12, 'Rood'), (12, 'Rood'), (9, 'Geel'), (3, 'Groen'), (6, 'Blauw'),
          (1, 'Geel'), (8, 'Groen'), (2, 'Rood'), (11, 'Blauw')])
        returns: False
      - call: >-
          ishand([(12, 'Rood'), (12, 'Rood'), (9, 'Geel'), (3, 'Groen'), (6, 'Blauw'),
          (1, 'Geel'), (8, 'Groen'), (2, 'Rood'), (11, 'Blauw'), (6, 'Blauw'), (4, 'Geel'),
          (5, 'Geel')])
        returns: False
      - call: >-
          ishand([(12, 'Rood'), (12, 'Rood'), (9, 'Geel'), (3, 'Groen'), (6, 'Blauw'),
          (1, 'Geel'), (8, 'Groe'), (2, 'Rood'), (11, 'Blauw'), (6, 'Blauw')])
        returns: False

  - name: is_structuur1
    cases:
      - call: is_structuur1('6A')
        returns: True
      - call: is_structuur1('21A')
        returns: False
      - call: is_structuur1('7K')
        returns: False
      - call: is_structuur1('8a')
        returns: False
      - call: is_structuur1('XA')
        returns: False
      - call: is_structuur1('4A4')
        returns: False

  - name: is_structuur2
    cases:
      - call: is_structuur2('7K')
        returns: True
      - call: is_structuur2('25K')
        returns: False
      - call: is_structuur2('6A')
        returns: False
      - call: is_structuur2('8k')
        returns: False
      - call: is_structuur2('XK')
        returns: False
      - call: is_structuur2('4K4')
        returns: False

  - name: is_structuur3
    cases:
      - call: is_structuur3('ABCDE')
        returns: True
      - call: is_structuur3('ABCDEFGHIJKLMNOPQRST')
        returns: True
      - call: is_structuur3('CDEF')
        returns: False
      - call: is_structuur3('ABCDF')
        returns: False
      - call: is_structuur3('ABDCE')
        returns: False
      - call: is_structuur3('abcde')
        returns: False

  - name: is_structuur
    cases:
      - call: is_structuur('7A')
        returns: True
      - call: is_structuur('4K')
        returns: True
      - call: is_structuur('ABCDEFG')
        returns: True
      - call: is_structuur('13A')
        returns: False
      - call: is_structuur('6B')
        returns: False
      - call: is_structuur('ABCDEG')
        returns: False

  - name: volgt_structuur1
    cases:
      - call: volgt_structuur1([(11, 'Rood'), (11, 'Geel'), (11, 'Blauw')], '3A')
        returns: True
      - call: >-
          volgt_structuur1([(9, 'Groen'), (9, 'Blauw'), (9, 'Groen'), (9, 'Rood'),
          (9, 'Geel')], '5A')
        returns: True
      - call: >-
          volgt_structuur1([(9, 'Groen'), (9, 'Blauw'), (9, 'Groen'), (8, 'Rood'),
          (9, 'Geel')], '5A')
        returns: False
      - call: volgt_structuur1([(2, 'Rood'), (2, 'Geel'), (2, 'Blauw')], '4A')
        returns: False
      - call: volgt_structuur1([(10, 'Geel'), (10, 'Geel')], '2K')
        returns: False

  - name: volgt_structuur2
    cases:
      - call: volgt_structuur2([(11, 'Rood'), (2, 'Rood'), (8, 'Rood')], '3K')
        returns: True
      - call: >-
          volgt_structuur2([(6, 'Blauw'), (1, 'Blauw'), (6, 'Blauw'), (12, 'Blauw'),
          (9, 'Blauw')], '5K')
        returns: True
      - call: >-
          volgt_structuur2([(6, 'Groen'), (1, 'Groen'), (6, 'Groen'), (12, 'Geel'),
          (9, 'Groen')], '5K')
        returns: False
      - call: volgt_structuur2([(2, 'Rood'), (7, 'Rood'), (11, 'Rood')], '4K')
        returns: False
      - call: volgt_structuur2([(10, 'Geel'), (10, 'Geel')], '2A')
        returns: False

  - name: sorteer_op_getalwaarde
    cases:
      - call: sorteer_op_getalwaarde([(11, 'Geel'), (3, 'Rood'), (10, 'Blauw'), (9, 'Groen')])
        returns: !py "[(3, 'Rood'), (9, 'Groen'), (10, 'Blauw'), (11, 'Geel')]"
      - call: sorteer_op_getalwaarde([(12, 'Rood'), (12, 'Geel'), (12, 'Groen'), (12, 'Blauw')])
        returns: !py "[(12, 'Blauw'), (12, 'Geel'), (12, 'Groen'), (12, 'Rood')]"
      - call: >-
          sorteer_op_getalwaarde([(7, 'Groen'), (2, 'Rood'), (7, 'Geel'), (2, 'Rood'),
          (10, 'Blauw'), (1, 'Groen')])
        returns: !py >-
          [(1, 'Groen'), (2, 'Rood'), (2, 'Rood'), (7, 'Geel'), (7, 'Groen'), (10, 'Blauw')]
      - call: >-
          sorteer_op_getalwaarde([(3, 'Geel'), (9, 'Rood'), (6, 'Blauw'), (9, 'Blauw'),
          (3, 'Groen'), (11, 'Geel'), (6, 'Blauw'), (2, 'Rood'), (12, 'Groen'), (8, 'Geel')])
        returns: !py >-
          [(2, 'Rood'), (3, 'Geel'), (3, 'Groen'), (6, 'Blauw'), (6, 'Blauw'), (8, 'Geel'),
          (9, 'Blauw'), (9, 'Rood'), (11, 'Geel'), (12, 'Groen')]

  - name: volgt_structuur3
    cases:
      - call: volgt_structuur3([(9, 'Groen'), (8, 'Blauw')], 'AB')
        returns: True
      - call: >-
          volgt_structuur3([(12, 'Rood'), (8, 'Geel'), (10, 'Blauw'), (9, 'Groen'),
          (11, 'Rood')], 'ABCDE')
        returns: True
      - call: >-
          volgt_structuur3([(2, 'Geel'), (6, 'Rood'), (1, 'Blauw'), (4, 'Groen'), (3, 'Rood'),
          (5, 'Blauw')], 'ABCDEF')
        returns: True
      - call: volgt_structuur3([(7, 'Blauw'), (8, 'Geel'), (8, 'Groen'), (10, 'Rood')], 'ABCD')
        returns: False
      - call: volgt_structuur3([(12, 'Rood'), (1, 'Geel'), (2, 'Blauw')], 'ABC')
        returns: False
      - call: volgt_structuur3([(8, 'Blauw'), (9, 'Geel'), (10, 'Groen'), (11, 'Rood')], 'ABCDE')
        returns: False
      - call: volgt_structuur3([(6, 'Blauw'), (7, 'Geel'), (8, 'Groen'), (9, 'Rood')], 'ABCE')
        returns: False

  - name: volgt_structuur
    cases:
      - call: volgt_structuur([(10, 'Rood'), (10, 'Blauw'), (10, 'Geel'), (10, 'Rood')], '4A')
        returns: True
      - call: volgt_structuur([(12, 'Blauw'), (3, 'Blauw')], '2K')
        returns: True
      - call: volgt_structuur([(3, 'Groen'), (1, 'Geel'), (4, 'Blauw'), (2, 'Rood')], 'ABCD')
        returns: True
      - call: volgt_structuur([(7, 'Rood'), (8, 'Rood')], '2A')
        returns: False
      - call: volgt_structuur([(9, 'Geel'), (9, 'Groen')], '2K')
        returns: False
      - call: volgt_structuur([(6, 'Rood'), (8, 'Rood'), (9, 'Rood')], 'ABC')
        returns: False
      - call: volgt_structuur([(7, 'Geel'), (7, 'Geel'), (7, 'Geel')], '3B')
        returns: False

  - name: structuur2aantal
    cases:
      - call: structuur2aantal('7A')
        returns: 7
      - call: structuur2aantal('4K')
        returns: 4
      - call: structuur2aantal('ABCDEF')
        returns: 6
      - call: structuur2aantal('ABCDEFGHIJKLMNO')
        returns: 15

  - name: afleggen
    cases:
      - call: >-
          afleggen([(9, 'Rood'), (3, 'Geel'), (11, 'Groen'), (9, 'Blauw'), (2, 'Blauw'),
          (6, 'Geel'), (9, 'Rood'), (12, 'Groen'), (1, 'Rood'), (9, 'Geel')], '4A')
        returns: True
      - call: >-
          afleggen([(2, 'Geel'), (11, 'Rood'), (6, 'Geel'), (6, 'Geel'), (9, 'Groen'),
          (12, 'Geel'), (3, 'Blauw'), (1, 'Geel'), (8, 'Rood'), (4, 'Geel')], '6K')
        returns: True
      - call: >-
          afleggen([(10, 'Groen'), (3, 'Rood'), (8, 'Blauw'), (12, 'Geel'), (6, 'Rood'),
          (9, 'Geel'), (1, 'Blauw'), (7, 'Groen'), (8, 'Rood'), (3, 'Geel')], 'ABCDE')
        returns: True
      - call: >-
          afleggen([(5, 'Rood'), (10, 'Geel'), (2, 'Groen'), (7, 'Blauw'), (11, 'Rood'),
          (4, 'Geel'), (9, 'Groen'), (6, 'Blauw'), (3, 'Rood'), (8, 'Geel')], 'ABCDEFGHIJ')
        returns: True
      - call: >-
          afleggen([(9, 'Rood'), (3, 'Geel'), (11, 'Groen'), (9, 'Blauw'), (3, 'Blauw'),
          (6, 'Geel'), (9, 'Rood'), (12, 'Groen'), (3, 'Rood'), (8, 'Geel')], '4A')
        returns: False
      - call: >-
          afleggen([(2, 'Geel'), (11, 'Rood'), (6, 'Geel'), (6, 'Groen'), (9, 'Groen'),
          (12, 'Geel'), (3, 'Blauw'), (1, 'Blauw'), (8, 'Rood'), (4, 'Rood')], '4K')
        returns: False
      - call: >-
          afleggen([(10, 'Groen'), (3, 'Rood'), (8, 'Blauw'), (12, 'Geel'), (6, 'Rood'),
          (5, 'Geel'), (1, 'Blauw'), (2, 'Groen'), (8, 'Rood'), (11, 'Geel')], 'ABCD')
        returns: False
      - call: >-
          afleggen([(9, 'Rood'), (3, 'Geel'), (11, 'Groen'), (9, 'Blauw'), (2, 'Blauw'),
          (6, 'Geel'), (9, 'Rood'), (0, 'Groen'), (1, 'Rood'), (9, 'Geel')], '4A')
        returns: False
      - call: >-
          afleggen([(2, 'Geel'), (11, 'Rood'), (6, 'Geel'), (6, 'Geel'), (9, 'Groen'),
          (12, 'Geel'), (3, 'Blauw'), (1, 'Geel'), (8, 'Rood')], '2K')
        returns: False
