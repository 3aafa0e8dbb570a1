# yaml-language-server: $schema=../tests.schema.json
# Fase 10: de openbare tests.
#
# Een test vraagt alleen wat de opgave vastlegt. Blijf bij nieuwe tests dus weg van alles onder
# "Wat niet beoordeeld wordt" in README.md. Elke groep roept alleen haar eigen functie aan.

title: {nl: Fase 10, en: Phase 10}
language: nl

functions:
  iskaart:
  iskaarten:
  ishand:
  is_structuur1: {aliases: [isstructuur1]}
  is_structuur2: {aliases: [isstructuur2]}
  is_structuur3: {aliases: [isstructuur3]}
  is_structuur: {aliases: [isstructuur]}
  volgt_structuur1:
  volgt_structuur2:
  sorteer_op_getalwaarde:
  volgt_structuur3:
  volgt_structuur:
  structuur2aantal:
  afleggen:

groups:
  - name: iskaart
    points: 2
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> iskaart((5, 'Blauw'))
          True
          >>> iskaart((7, 'Oranje'))
          False

      # De getalwaarde loopt van 1 tot en met 12.
      - call: iskaart((1, 'Rood'))
        returns: True
      - call: iskaart((12, 'Geel'))
        returns: True
      - name:
          nl: de waarden daartussen, in alle kleuren
          en: the values in between, in all colours
        transcript: |
          >>> iskaart((2, 'Groen'))
          True
          >>> iskaart((3, 'Blauw'))
          True
          >>> iskaart((4, 'Geel'))
          True
          >>> iskaart((6, 'Rood'))
          True
          >>> iskaart((7, 'Groen'))
          True
          >>> iskaart((8, 'Blauw'))
          True
          >>> iskaart((9, 'Geel'))
          True
          >>> iskaart((10, 'Rood'))
          True
          >>> iskaart((11, 'Groen'))
          True
      - call: iskaart((0, 'Blauw'))
        returns: False
      - call: iskaart((13, 'Groen'))
        returns: False
      - call: iskaart((14, 'Geel'))
        returns: False
      - call: iskaart((-3, 'Rood'))
        returns: False
      - call: iskaart((5.5, 'Geel'))
        returns: False
        hint:
          nl: Deze test gaat over een getalwaarde die geen geheel getal is.
          en: This test is about a card value that is not an integer.
      - call: iskaart(('5', 'Blauw'))
        returns: False
        hint:
          nl: Deze test gaat over een getalwaarde die geen geheel getal is.
          en: This test is about a card value that is not an integer.

      # De kleur moet precies kloppen.
      - call: iskaart((5, 'blauw'))
        returns: False
        hint:
          nl: Deze test gaat over een kleur die anders geschreven is dan in de opgave.
          en: This test is about a colour that is written differently than in the assignment.
      - call: iskaart((5, 'ROOD'))
        returns: False
      - call: iskaart((5, 'Gro'))
        returns: False
      - call: iskaart((5, ''))
        returns: False
      - call: iskaart((5, 'Geel '))
        returns: False
      - call: iskaart((5, 'BlauwRood'))
        returns: False
      - name: {nl: andere kleuren, en: other colours}
        transcript: |
          >>> iskaart((5, 'Grijs'))
          False
          >>> iskaart((5, 'Paars'))
          False
          >>> iskaart((5, 'Zwart'))
          False
          >>> iskaart((5, 'Wit'))
          False
          >>> iskaart((5, 'Bruin'))
          False

      # Een kaart is een tuple van twee elementen. Al de rest geeft False, en geen foutmelding.
      - call: iskaart([5, 'Blauw'])
        returns: False
        hint:
          nl: Deze test gaat over een waarde die op een kaart lijkt, maar geen tuple is.
          en: This test is about a value that looks like a card but is not a tuple.
      - call: iskaart(())
        returns: False
      - call: iskaart((5,))
        returns: False
      - call: iskaart((5, 'Blauw', 'Rood'))
        returns: False
        hint:
          nl: Deze test gaat over een tuple met meer dan twee elementen.
          en: This test is about a tuple with more than two elements.
      - call: iskaart(('Blauw', 5))
        returns: False
      - call: iskaart((5, 5))
        returns: False
      - call: iskaart((None, 'Rood'))
        returns: False
      - call: iskaart(([5], 'Rood'))
        returns: False
      - call: iskaart((5, ['Rood']))
        returns: False
      - call: iskaart(5)
        returns: False
      - call: iskaart(None)
        returns: False
      - call: iskaart('5B')
        returns: False
      - call: iskaart({5, 'Blauw'})
        returns: False
      - call: "iskaart({0: 5, 1: 'Blauw'})"
        returns: False

  - name: iskaarten
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> h1 = [(4, 'Geel'), (12, 'Groen'), (5, 'Blauw'), (1, 'Geel'), (1, 'Blauw'),
          ...       (1, 'Blauw'), (1, 'Rood'), (7, 'Blauw'), (12, 'Blauw'), (5, 'Groen')]
          >>> iskaarten(h1[:-1])
          True

      # Geldige kaarten: het aantal speelt geen rol en dubbels mogen.
      - call: iskaarten([(1, 'Rood')])
        returns: True
      - call: iskaarten([(12, 'Groen'), (12, 'Groen')])
        returns: True
      - call: >-
          iskaarten([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel'), (11, 'Groen'),
          (12, 'Rood')])
        returns: True

      # Eén ongeldige kaart is genoeg, waar ze ook zit.
      - call: iskaarten([(13, 'Rood')])
        returns: False
      - call: iskaarten([(3, 'Paars'), (4, 'Geel'), (5, 'Rood')])
        returns: False
        hint:
          nl: Deze test gaat over één ongeldige kaart in een lijst met verder geldige kaarten.
          en: This test is about one invalid card in a list of otherwise valid cards.
      - call: iskaarten([(3, 'Blauw'), (0, 'Geel'), (5, 'Rood')])
        returns: False
        hint:
          nl: Deze test gaat over één ongeldige kaart in een lijst met verder geldige kaarten.
          en: This test is about one invalid card in a list of otherwise valid cards.
      - call: iskaarten([(3, 'Blauw'), (4, 'Geel'), (5, 'rood')])
        returns: False
        hint:
          nl: Deze test gaat over één ongeldige kaart in een lijst met verder geldige kaarten.
          en: This test is about one invalid card in a list of otherwise valid cards.
      - call: iskaarten([(0, 'Blauw'), (13, 'Geel')])
        returns: False
      - call: >-
          iskaarten([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel'), (13, 'Groen')])
        returns: False

      # In de lijst kan van alles zitten.
      - call: iskaarten([(3, 'Blauw'), [4, 'Geel']])
        returns: False
      - call: iskaarten([(3, 'Blauw'), ('4', 'Geel')])
        returns: False
      - call: iskaarten([(3, 'Blauw'), (4.5, 'Geel')])
        returns: False
      - call: iskaarten([(3, 'Blauw'), (4, 'Geel', 4)])
        returns: False
      - call: iskaarten([(3, 'Blauw'), None])
        returns: False
      - call: iskaarten([5, 'Blauw'])
        returns: False
      - name: {nl: elke aanroep staat op zichzelf, en: each call is independent}
        transcript: |
          >>> iskaarten([(2, 'Rood'), (6, 'Groen')])
          True
          >>> iskaarten([(2, 'Rood'), (6,)])
          False
          >>> iskaarten([(2, 'Rood'), (6, 'Groen')])
          True

  - name: ishand
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> h1 = [(4, 'Geel'), (12, 'Groen'), (5, 'Blauw'), (1, 'Geel'), (1, 'Blauw'),
          ...       (1, 'Blauw'), (1, 'Rood'), (7, 'Blauw'), (12, 'Blauw'), (5, 'Groen')]
          >>> h2 = [(4, 'Grijs'), (14, 'Groen'), (5, 'Blauw'), (1, 'Geel'), (1, 'Blauw'),
          ...       (1, 'Blauw'), (1, 'Rood'), (7, 'Blauw'), (12, 'Blauw'), (5, 'Groen')]
          >>> ishand(h1)
          True
          >>> ishand(h2)
          False

      # Een hand telt precies tien kaarten.
      - call: ishand([])
        returns: False
      - call: ishand([(5, 'Blauw')])
        returns: False
      - call: >-
          ishand([(3, 'Blauw'), (4, 'Geel'), (5, 'Groen'), (6, 'Rood'), (7, 'Blauw'),
          (8, 'Geel'), (9, 'Groen'), (10, 'Rood'), (11, 'Blauw'), (2, 'Geel')])
        returns: True
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw')])
        returns: False
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel'), (11, 'Groen')])
        returns: False
        hint:
          nl: Deze test gaat over een lijst met meer dan tien kaarten.
          en: This test is about a list with more than ten cards.
      - call: >-
          ishand([(7, 'Rood'), (7, 'Rood'), (7, 'Rood'), (7, 'Rood'), (7, 'Rood'), (7, 'Rood'),
          (7, 'Rood'), (7, 'Rood'), (7, 'Rood'), (7, 'Rood')])
        returns: True
        hint:
          nl: Deze test gaat over een hand waar dezelfde kaart meer dan eens in zit; dat mag.
          en: This test is about a hand that holds the same card more than once; that is allowed.
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel'), (10, 'Geel')])
        returns: False

      # Ze moeten alle tien geldig zijn.
      - call: >-
          ishand([(0, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')])
        returns: False
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Paars'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')])
        returns: False
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (13, 'Geel')])
        returns: False
      - call: >-
          ishand([(1, 'Blauw'), [2, 'Geel'], (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')])
        returns: False
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), ('3', 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')])
        returns: False
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), None, (10, 'Geel')])
        returns: False
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood', 4), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')])
        returns: False

      # Tien geldige kaarten en een ongeldige erbij.
      - call: >-
          ishand([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel'), (13, 'Groen')])
        returns: False

  - name: is_structuur1
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> is_structuur1('3A')
          True
          >>> is_structuur1('10A')
          False

      # Het cijfer loopt van 1 tot en met 9.
      - call: is_structuur1('1A')
        returns: True
      - call: is_structuur1('9A')
        returns: True
      - name: {nl: de cijfers daartussen, en: the digits in between}
        transcript: |
          >>> is_structuur1('2A')
          True
          >>> is_structuur1('4A')
          True
          >>> is_structuur1('5A')
          True
          >>> is_structuur1('6A')
          True
          >>> is_structuur1('7A')
          True
          >>> is_structuur1('8A')
          True
      - call: is_structuur1('0A')
        returns: False
      - call: is_structuur1('11A')
        returns: False
      - call: is_structuur1('12A')
        returns: False
      - call: is_structuur1('12K')
        returns: False
      - call: is_structuur1('.A')
        returns: False
      - call: is_structuur1(':A')
        returns: False
      - call: is_structuur1('-3A')
        returns: False

      # Eerst het cijfer, dan de hoofdletter A.
      - call: is_structuur1('3K')
        returns: False
      - call: is_structuur1('3B')
        returns: False
      - call: is_structuur1('3a')
        returns: False
      - call: is_structuur1('A3')
        returns: False
      - call: is_structuur1('33')
        returns: False
      - call: is_structuur1('AA')
        returns: False
        hint:
          nl: Deze test gaat over een string die niet met een cijfer begint.
          en: This test is about a string that does not start with a digit.
      - call: is_structuur1('BA')
        returns: False
        hint:
          nl: Deze test gaat over een string die niet met een cijfer begint.
          en: This test is about a string that does not start with a digit.

      # Niets minder en niets meer.
      - call: is_structuur1('')
        returns: False
      - call: is_structuur1('3')
        returns: False
      - call: is_structuur1('3AA')
        returns: False
      - call: is_structuur1('3AK')
        returns: False
      - name: {nl: witruimte hoort er niet bij, en: whitespace is not allowed}
        hint:
          nl: "Deze test gaat over spaties en regeleinden: die horen niet in een structuur."
          en: "This test is about spaces and line breaks: they do not belong in a structure."
        transcript: |
          >>> is_structuur1(' 3A')
          False
          >>> is_structuur1('3 A')
          False
          >>> is_structuur1('3A ')
          False
          >>> is_structuur1(' A')
          False
          >>> is_structuur1('3 ')
          False
          >>> is_structuur1('  ')
          False
          >>> is_structuur1('3A\n')
          False

  - name: is_structuur2
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> is_structuur2('3K')
          True
          >>> is_structuur2('5J')
          False

      # Het cijfer loopt van 1 tot en met 9.
      - call: is_structuur2('1K')
        returns: True
      - call: is_structuur2('9K')
        returns: True
      - name: {nl: de cijfers daartussen, en: the digits in between}
        transcript: |
          >>> is_structuur2('2K')
          True
          >>> is_structuur2('4K')
          True
          >>> is_structuur2('5K')
          True
          >>> is_structuur2('6K')
          True
          >>> is_structuur2('7K')
          True
          >>> is_structuur2('8K')
          True
      - call: is_structuur2('0K')
        returns: False
      - call: is_structuur2('10K')
        returns: False
      - call: is_structuur2('11K')
        returns: False
      - call: is_structuur2('12K')
        returns: False
      - call: is_structuur2('12A')
        returns: False
      - call: is_structuur2(':K')
        returns: False
      - call: is_structuur2(':A')
        returns: False
      - call: is_structuur2('-3K')
        returns: False

      # Eerst het cijfer, dan de hoofdletter K.
      - call: is_structuur2('3A')
        returns: False
      - call: is_structuur2('3L')
        returns: False
      - call: is_structuur2('3k')
        returns: False
      - call: is_structuur2('K3')
        returns: False
      - call: is_structuur2('BK')
        returns: False
        hint:
          nl: Deze test gaat over een string die niet met een cijfer begint.
          en: This test is about a string that does not start with a digit.

      # Niets minder en niets meer.
      - call: is_structuur2('')
        returns: False
      - call: is_structuur2('3')
        returns: False
      - call: is_structuur2('K')
        returns: False
      - call: is_structuur2('KK')
        returns: False
      - call: is_structuur2('3KK')
        returns: False
      - call: is_structuur2('3KA')
        returns: False
      - name: {nl: witruimte hoort er niet bij, en: whitespace is not allowed}
        hint:
          nl: "Deze test gaat over spaties en regeleinden: die horen niet in een structuur."
          en: "This test is about spaces and line breaks: they do not belong in a structure."
        transcript: |
          >>> is_structuur2(' 3K')
          False
          >>> is_structuur2('3 K')
          False
          >>> is_structuur2('3K ')
          False
          >>> is_structuur2(' K')
          False
          >>> is_structuur2('3 ')
          False
          >>> is_structuur2('  ')
          False
          >>> is_structuur2('3K\n')
          False

  - name: is_structuur3
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> is_structuur3('ABCD')
          True
          >>> is_structuur3('ABCE')
          False

      # Elk begin van het alfabet, tot en met Z.
      - call: is_structuur3('AB')
        returns: True
      - call: is_structuur3('ABC')
        returns: True
      - call: is_structuur3('ABCDEFGHIJKLM')
        returns: True
      - call: is_structuur3('ABCDEFGHIJKLMNOPQRSTUVWXYZ')
        returns: True
        hint:
          nl: Deze test gaat over de langste structuur van type 3, tot en met Z.
          en: This test is about the longest structure of type 3, up to and including Z.

      # Ze begint bij A.
      - call: is_structuur3('')
        returns: False
      - call: is_structuur3('B')
        returns: False
      - call: is_structuur3('BCD')
        returns: False
      - call: is_structuur3('BBC')
        returns: False
      - call: is_structuur3('3A')
        returns: False
      - call: is_structuur3('123')
        returns: False

      # Geen letter overgeslagen, herhaald of verwisseld.
      - call: is_structuur3('AC')
        returns: False
      - call: is_structuur3('ACB')
        returns: False
      - call: is_structuur3('CBA')
        returns: False
      - call: is_structuur3('AABC')
        returns: False
      - call: is_structuur3('ABCC')
        returns: False
      - call: is_structuur3('ABBD')
        returns: False
      - call: is_structuur3('ACBD')
        returns: False
      - call: is_structuur3('ABCDEFGHIJKLMNOPQRSTUVWYXZ')
        returns: False

      # Alleen hoofdletters, en na Z houdt het op.
      - call: is_structuur3('abc')
        returns: False
      - call: is_structuur3('ABc')
        returns: False
      - name: {nl: witruimte hoort er niet bij, en: whitespace is not allowed}
        hint:
          nl: "Deze test gaat over spaties en regeleinden: die horen niet in een structuur."
          en: "This test is about spaces and line breaks: they do not belong in a structure."
        transcript: |
          >>> is_structuur3(' ABC')
          False
          >>> is_structuur3('ABC ')
          False
          >>> is_structuur3('  ')
          False
          >>> is_structuur3('ABC\n')
          False
      - call: is_structuur3('ABCDEFGHIJKLMNOPQRSTUVWXYZ[')
        returns: False
        hint:
          nl: Deze test gaat over een string die na de Z nog verdergaat.
          en: This test is about a string that carries on after the Z.
      - name:
          nl: na de Z begint het alfabet niet opnieuw
          en: the alphabet does not start again after Z
        hint:
          nl: Deze test gaat over een string die na de Z nog verdergaat.
          en: This test is about a string that carries on after the Z.
        transcript: |
          >>> is_structuur3('ABCDEFGHIJKLMNOPQRSTUVWXYZA')
          False
          >>> is_structuur3('ABCDEFGHIJKLMNOPQRSTUVWXYZB')
          False

  - name: is_structuur
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> is_structuur('3A')
          True
          >>> is_structuur('ABCE')
          False

      # De drie types, met hun grenzen.
      - call: is_structuur('1A')
        returns: True
      - call: is_structuur('9A')
        returns: True
      - call: is_structuur('1K')
        returns: True
      - call: is_structuur('9K')
        returns: True
      - call: is_structuur('AB')
        returns: True
      - call: is_structuur('ABCDEFGHIJK')
        returns: True
      - call: is_structuur('ABCDEFGHIJKLMNOPQRSTUVWXYZ')
        returns: True
      - name: {nl: de cijfers daartussen, en: the digits in between}
        transcript: |
          >>> is_structuur('2A')
          True
          >>> is_structuur('3K')
          True
          >>> is_structuur('4A')
          True
          >>> is_structuur('5K')
          True
          >>> is_structuur('6A')
          True
          >>> is_structuur('7K')
          True
          >>> is_structuur('8A')
          True

      # Net geen type 1 of 2.
      - call: is_structuur('')
        returns: False
      - call: is_structuur('0A')
        returns: False
      - call: is_structuur('0K')
        returns: False
      - call: is_structuur('10A')
        returns: False
      - call: is_structuur('12K')
        returns: False
      - call: is_structuur('5J')
        returns: False
      - call: is_structuur('3B')
        returns: False
      - call: is_structuur('3a')
        returns: False
      - call: is_structuur('3k')
        returns: False
      - call: is_structuur('3AK')
        returns: False
      - call: is_structuur('3KA')
        returns: False
      - name: {nl: een cijfer of een letter ontbreekt, en: a digit or a letter is missing}
        transcript: |
          >>> is_structuur('3')
          False
          >>> is_structuur('K')
          False
          >>> is_structuur('10')
          False
          >>> is_structuur('3-')
          False
          >>> is_structuur('AA')
          False
          >>> is_structuur('BA')
          False
          >>> is_structuur('AK')
          False
          >>> is_structuur('A3')
          False
      - name: {nl: witruimte hoort er niet bij, en: whitespace is not allowed}
        hint:
          nl: "Deze test gaat over spaties en regeleinden: die horen niet in een structuur."
          en: "This test is about spaces and line breaks: they do not belong in a structure."
        transcript: |
          >>> is_structuur(' 3A')
          False
          >>> is_structuur(' 3K')
          False
          >>> is_structuur('3 K')
          False
          >>> is_structuur('3 ')
          False
          >>> is_structuur('  ')
          False
          >>> is_structuur('ABC ')
          False
          >>> is_structuur('3A\n')
          False

      # Net geen type 3.
      - call: is_structuur('BCD')
        returns: False
      - call: is_structuur('ACB')
        returns: False
      - call: is_structuur('abc')
        returns: False
      - call: is_structuur('ABCDEFGHIJKLMNOPQRSTUVWXYZ[')
        returns: False

  - name: volgt_structuur1
    points: 2
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> volgt_structuur1([(5, 'Blauw'), (5, 'Groen'), (5, 'Groen')], '3A')
          True
          >>> volgt_structuur1([(5, 'Blauw'), (10, 'Groen'), (5, 'Groen')], '3A')
          False

      # Dezelfde getalwaarde, in om het even welke kleur.
      - call: volgt_structuur1([(7, 'Rood')], '1A')
        returns: True
      - call: volgt_structuur1([(12, 'Geel'), (12, 'Blauw')], '2A')
        returns: True
      - call: volgt_structuur1([(1, 'Rood'), (1, 'Rood'), (1, 'Rood'), (1, 'Rood')], '4A')
        returns: True
      - call: >-
          volgt_structuur1([(6, 'Blauw'), (6, 'Geel'), (6, 'Groen'), (6, 'Rood'), (6, 'Blauw'),
          (6, 'Geel'), (6, 'Groen'), (6, 'Rood'), (6, 'Blauw')], '9A')
        returns: True

      # Eén afwijkende kaart is genoeg, waar ze ook zit.
      - call: volgt_structuur1([(1, 'Rood'), (11, 'Rood')], '2A')
        returns: False
      - call: volgt_structuur1([(9, 'Blauw'), (2, 'Geel')], '2A')
        returns: False
      - call: volgt_structuur1([(4, 'Blauw'), (5, 'Geel'), (5, 'Groen')], '3A')
        returns: False
      - call: volgt_structuur1([(5, 'Blauw'), (5, 'Geel'), (4, 'Groen')], '3A')
        returns: False
      - call: volgt_structuur1([(5, 'Blauw'), (4, 'Geel'), (6, 'Groen')], '3A')
        returns: False
      - call: volgt_structuur1([(3, 'Blauw'), (3, 'Geel'), (8, 'Groen'), (8, 'Rood')], '4A')
        returns: False
      - call: >-
          volgt_structuur1([(6, 'Blauw'), (6, 'Geel'), (6, 'Groen'), (6, 'Rood'), (6, 'Blauw'),
          (6, 'Geel'), (6, 'Groen'), (6, 'Rood'), (7, 'Blauw')], '9A')
        returns: False

      # Te weinig kaarten.
      - call: volgt_structuur1([(5, 'Blauw'), (5, 'Groen')], '3A')
        returns: False
        hint:
          nl: Deze test gaat over minder kaarten dan de structuur vraagt.
          en: This test is about fewer cards than the structure requires.
      - call: volgt_structuur1([(5, 'Blauw')], '2A')
        returns: False
        hint:
          nl: Deze test gaat over minder kaarten dan de structuur vraagt.
          en: This test is about fewer cards than the structure requires.
      - call: volgt_structuur1([], '1A')
        returns: False

      # De kaarten zouden passen, maar de structuur is niet van type 1.
      - call: volgt_structuur1([(5, 'Blauw'), (5, 'Blauw'), (5, 'Blauw')], '3K')
        returns: False
        hint:
          nl: Deze test gaat over een structuur die niet van het gevraagde type is.
          en: This test is about a structure that is not of the required type.
      - call: volgt_structuur1([(5, 'Blauw'), (5, 'Groen')], 'AB')
        returns: False
        hint:
          nl: Deze test gaat over een structuur die niet van het gevraagde type is.
          en: This test is about a structure that is not of the required type.
      - call: volgt_structuur1([(4, 'Blauw'), (5, 'Groen')], 'AB')
        returns: False
      - name: {nl: net geen type 1, en: not quite type 1}
        transcript: |
          >>> volgt_structuur1([(5, 'Blauw'), (5, 'Groen')], '2a')
          False
          >>> volgt_structuur1([(5, 'Blauw'), (5, 'Groen')], '2AA')
          False
          >>> volgt_structuur1([(5, 'Blauw'), (5, 'Groen')], ' 2A')
          False
      - call: volgt_structuur1([], '0A')
        returns: False
      - call: volgt_structuur1([(5, 'Blauw')], '')
        returns: False
      - call: >-
          volgt_structuur1([(2, 'Blauw'), (2, 'Geel'), (2, 'Groen'), (2, 'Rood'), (2, 'Blauw'),
          (2, 'Geel'), (2, 'Groen'), (2, 'Rood'), (2, 'Blauw'), (2, 'Geel')], '10A')
        returns: False

  - name: volgt_structuur2
    points: 2
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> volgt_structuur2([(7, 'Groen'), (5, 'Groen'), (4, 'Groen')], '3K')
          True
          >>> volgt_structuur2([(7, 'Groen'), (5, 'Groen'), (4, 'Geel')], '3K')
          False

      # Dezelfde kleur, met om het even welke getalwaarden.
      - call: volgt_structuur2([(7, 'Rood')], '1K')
        returns: True
      - call: volgt_structuur2([(12, 'Geel'), (1, 'Geel')], '2K')
        returns: True
      - call: volgt_structuur2([(3, 'Blauw'), (3, 'Blauw'), (3, 'Blauw'), (3, 'Blauw')], '4K')
        returns: True
      - call: >-
          volgt_structuur2([(9, 'Rood'), (2, 'Rood'), (12, 'Rood'), (4, 'Rood'), (4, 'Rood'),
          (1, 'Rood'), (7, 'Rood'), (10, 'Rood'), (6, 'Rood')], '9K')
        returns: True

      # Eén afwijkende kaart is genoeg, waar ze ook zit.
      - call: volgt_structuur2([(5, 'Rood'), (5, 'Blauw')], '2K')
        returns: False
      - call: volgt_structuur2([(1, 'Blauw'), (4, 'Rood'), (9, 'Rood')], '3K')
        returns: False
      - call: volgt_structuur2([(1, 'Geel'), (4, 'Groen'), (9, 'Geel')], '3K')
        returns: False
      - call: volgt_structuur2([(2, 'Blauw'), (8, 'Blauw'), (3, 'Rood'), (6, 'Rood')], '4K')
        returns: False
      - call: >-
          volgt_structuur2([(9, 'Rood'), (2, 'Rood'), (12, 'Rood'), (4, 'Rood'), (4, 'Rood'),
          (1, 'Rood'), (7, 'Rood'), (10, 'Rood'), (6, 'Blauw')], '9K')
        returns: False

      # Te weinig kaarten.
      - call: volgt_structuur2([(7, 'Groen'), (5, 'Groen')], '3K')
        returns: False
        hint:
          nl: Deze test gaat over minder kaarten dan de structuur vraagt.
          en: This test is about fewer cards than the structure requires.
      - call: volgt_structuur2([(7, 'Groen')], '2K')
        returns: False
        hint:
          nl: Deze test gaat over minder kaarten dan de structuur vraagt.
          en: This test is about fewer cards than the structure requires.
      - call: volgt_structuur2([], '1K')
        returns: False

      # De kaarten zouden passen, maar de structuur is niet van type 2.
      - call: volgt_structuur2([(5, 'Blauw'), (5, 'Blauw'), (5, 'Blauw')], '3A')
        returns: False
        hint:
          nl: Deze test gaat over een structuur die niet van het gevraagde type is.
          en: This test is about a structure that is not of the required type.
      - call: volgt_structuur2([(4, 'Blauw'), (5, 'Blauw')], 'AB')
        returns: False
        hint:
          nl: Deze test gaat over een structuur die niet van het gevraagde type is.
          en: This test is about a structure that is not of the required type.
      - name: {nl: net geen type 2, en: not quite type 2}
        transcript: |
          >>> volgt_structuur2([(4, 'Blauw'), (9, 'Blauw')], '2k')
          False
          >>> volgt_structuur2([(4, 'Blauw'), (9, 'Blauw')], '2KK')
          False
          >>> volgt_structuur2([(4, 'Blauw'), (9, 'Blauw')], ' 2K')
          False
      - call: volgt_structuur2([], '0K')
        returns: False
      - call: volgt_structuur2([(5, 'Blauw')], '')
        returns: False
      - call: >-
          volgt_structuur2([(1, 'Geel'), (2, 'Geel'), (3, 'Geel'), (4, 'Geel'), (5, 'Geel'),
          (6, 'Geel'), (7, 'Geel'), (8, 'Geel'), (9, 'Geel'), (10, 'Geel')], '10K')
        returns: False

  - name: sorteer_op_getalwaarde
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> sorteer_op_getalwaarde([(7, 'Groen'), (5, 'Groen'), (4, 'Groen'), (6, 'Rood')])
          [(4, 'Groen'), (5, 'Groen'), (6, 'Rood'), (7, 'Groen')]

      # Van laag naar hoog.
      - call: sorteer_op_getalwaarde([])
        returns: []
      - call: sorteer_op_getalwaarde([(5, 'Blauw')])
        returns: !py "[(5, 'Blauw')]"
      - call: sorteer_op_getalwaarde([(8, 'Blauw'), (3, 'Rood')])
        returns: !py "[(3, 'Rood'), (8, 'Blauw')]"
      - call: sorteer_op_getalwaarde([(1, 'Rood'), (2, 'Groen'), (3, 'Blauw')])
        returns: !py "[(1, 'Rood'), (2, 'Groen'), (3, 'Blauw')]"
      - call: >-
          sorteer_op_getalwaarde([(5, 'Blauw'), (4, 'Geel'), (3, 'Groen'), (2, 'Rood'),
          (1, 'Blauw')])
        returns: !py "[(1, 'Blauw'), (2, 'Rood'), (3, 'Groen'), (4, 'Geel'), (5, 'Blauw')]"
      - call: >-
          sorteer_op_getalwaarde([(10, 'Rood'), (9, 'Rood'), (12, 'Rood'), (2, 'Rood'),
          (1, 'Rood')])
        returns: !py "[(1, 'Rood'), (2, 'Rood'), (9, 'Rood'), (10, 'Rood'), (12, 'Rood')]"
        hint:
          nl: "Deze test gaat over getalwaarden van één en van twee cijfers: 9 komt voor 10."
          en: "This test is about card values with one and with two digits: 9 comes before 10."

      # Bij een gelijke waarde beslist de kleur.
      - call: sorteer_op_getalwaarde([(5, 'Groen'), (5, 'Geel')])
        returns: !py "[(5, 'Geel'), (5, 'Groen')]"
        hint:
          nl: >-
            Deze test gaat over kaarten met dezelfde getalwaarde: die staan alfabetisch op kleur.
          en: >-
            This test is about cards with the same value: they go in alphabetical order of their
            Dutch colour names.
      - call: sorteer_op_getalwaarde([(5, 'Rood'), (5, 'Groen'), (5, 'Geel'), (5, 'Blauw')])
        returns: !py "[(5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (5, 'Rood')]"
        hint:
          nl: >-
            Deze test gaat over kaarten met dezelfde getalwaarde: die staan alfabetisch op kleur.
          en: >-
            This test is about cards with the same value: they go in alphabetical order of their
            Dutch colour names.
      - call: sorteer_op_getalwaarde([(5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (5, 'Rood')])
        returns: !py "[(5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (5, 'Rood')]"
      - call: >-
          sorteer_op_getalwaarde([(8, 'Rood'), (3, 'Groen'), (8, 'Blauw'), (3, 'Blauw'),
          (8, 'Geel')])
        returns: !py "[(3, 'Blauw'), (3, 'Groen'), (8, 'Blauw'), (8, 'Geel'), (8, 'Rood')]"

      # Dubbele kaarten blijven.
      - call: sorteer_op_getalwaarde([(6, 'Rood'), (2, 'Geel'), (6, 'Rood')])
        returns: !py "[(2, 'Geel'), (6, 'Rood'), (6, 'Rood')]"
        hint:
          nl: "Deze test gaat over dubbele kaarten: die blijven in het resultaat."
          en: "This test is about duplicate cards: they stay in the result."
      - call: >-
          sorteer_op_getalwaarde([(10, 'Groen'), (6, 'Groen'), (1, 'Groen'), (7, 'Groen'),
          (7, 'Groen'), (12, 'Groen'), (7, 'Groen'), (2, 'Groen')])
        returns: !py >-
          [(1, 'Groen'), (2, 'Groen'), (6, 'Groen'), (7, 'Groen'), (7, 'Groen'), (7, 'Groen'),
          (10, 'Groen'), (12, 'Groen')]
      - call: >-
          sorteer_op_getalwaarde([(4, 'Geel'), (12, 'Groen'), (5, 'Blauw'), (1, 'Geel'),
          (1, 'Blauw'), (1, 'Blauw'), (1, 'Rood'), (7, 'Blauw'), (12, 'Blauw'), (5, 'Groen'),
          (11, 'Rood'), (10, 'Geel'), (2, 'Blauw'), (1, 'Blauw'), (9, 'Rood'), (1, 'Geel')])
        returns: !py >-
          [(1, 'Blauw'), (1, 'Blauw'), (1, 'Blauw'), (1, 'Geel'), (1, 'Geel'), (1, 'Rood'),
          (2, 'Blauw'), (4, 'Geel'), (5, 'Blauw'), (5, 'Groen'), (7, 'Blauw'), (9, 'Rood'),
          (10, 'Geel'), (11, 'Rood'), (12, 'Blauw'), (12, 'Groen')]
      - name: {nl: elke aanroep staat op zichzelf, en: each call is independent}
        transcript: |
          >>> sorteer_op_getalwaarde([(9, 'Rood'), (2, 'Blauw')])
          [(2, 'Blauw'), (9, 'Rood')]
          >>> sorteer_op_getalwaarde([(6, 'Geel'), (4, 'Groen')])
          [(4, 'Groen'), (6, 'Geel')]

  - name: volgt_structuur3
    points: 2
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> volgt_structuur3([(7, 'Groen'), (5, 'Groen'), (4, 'Groen'),
          ...     (6, 'Rood')], 'ABCD')
          True
          >>> volgt_structuur3([(7, 'Groen'), (5, 'Groen'), (4, 'Geel')], 'ABCD')
          False

      # Opeenvolgende waarden, in om het even welke kleur en volgorde.
      - call: volgt_structuur3([(1, 'Rood'), (2, 'Rood')], 'AB')
        returns: True
      - call: volgt_structuur3([(7, 'Groen'), (8, 'Rood')], 'AB')
        returns: True
      - call: volgt_structuur3([(12, 'Blauw'), (11, 'Geel')], 'AB')
        returns: True
      - call: volgt_structuur3([(6, 'Blauw'), (5, 'Geel'), (4, 'Rood')], 'ABC')
        returns: True
        hint:
          nl: Deze test gaat over een reeks waarvan de kaarten niet van laag naar hoog liggen.
          en: This test is about a run whose cards are not in order from low to high.
      - call: volgt_structuur3([(10, 'Geel'), (9, 'Rood'), (11, 'Blauw')], 'ABC')
        returns: True
      - call: >-
          volgt_structuur3([(3, 'Rood'), (7, 'Blauw'), (5, 'Geel'), (4, 'Groen'),
          (6, 'Blauw')], 'ABCDE')
        returns: True
      - call: >-
          volgt_structuur3([(8, 'Blauw'), (2, 'Geel'), (11, 'Groen'), (5, 'Rood'),
          (3, 'Blauw'), (9, 'Geel'), (7, 'Groen'), (4, 'Rood'), (10, 'Blauw'), (6, 'Geel'),
          (12, 'Groen')], 'ABCDEFGHIJK')
        returns: True
      - call: >-
          volgt_structuur3([(6, 'Rood'), (5, 'Blauw'), (11, 'Groen'), (2, 'Geel'),
          (10, 'Rood'), (3, 'Blauw'), (9, 'Groen'), (4, 'Geel'), (8, 'Rood'), (12, 'Blauw'),
          (7, 'Groen'), (1, 'Geel')], 'ABCDEFGHIJKL')
        returns: True

      # Geen gaten, waar ook.
      - call: volgt_structuur3([(3, 'Rood'), (5, 'Rood')], 'AB')
        returns: False
      - call: volgt_structuur3([(2, 'Blauw'), (4, 'Geel'), (6, 'Groen')], 'ABC')
        returns: False
      - call: volgt_structuur3([(1, 'Blauw'), (3, 'Geel'), (4, 'Groen'), (5, 'Rood')], 'ABCD')
        returns: False
      - call: volgt_structuur3([(3, 'Blauw'), (4, 'Geel'), (6, 'Groen'), (7, 'Rood')], 'ABCD')
        returns: False
      - call: volgt_structuur3([(3, 'Blauw'), (4, 'Geel'), (5, 'Groen'), (7, 'Rood')], 'ABCD')
        returns: False
      - call: >-
          volgt_structuur3([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel'),
          (12, 'Groen')], 'ABCDEFGHIJK')
        returns: False

      # Geen dubbele waarden, ook niet als de uitersten of de som kloppen.
      - call: volgt_structuur3([(5, 'Blauw'), (5, 'Rood')], 'AB')
        returns: False
      - call: volgt_structuur3([(4, 'Blauw'), (5, 'Geel'), (5, 'Geel')], 'ABC')
        returns: False
      - call: volgt_structuur3([(4, 'Blauw'), (4, 'Geel'), (6, 'Groen')], 'ABC')
        returns: False
        hint:
          nl: >-
            Deze test gaat over kaarten waarbij een waarde dubbel voorkomt en een andere ontbreekt.
          en: This test is about cards in which one value appears twice and another is missing.
      - call: volgt_structuur3([(3, 'Blauw'), (3, 'Geel'), (6, 'Groen'), (6, 'Rood')], 'ABCD')
        returns: False
        hint:
          nl: >-
            Deze test gaat over kaarten waarbij een waarde dubbel voorkomt en een andere ontbreekt.
          en: This test is about cards in which one value appears twice and another is missing.
      - call: >-
          volgt_structuur3([(2, 'Blauw'), (4, 'Geel'), (4, 'Groen'), (4, 'Rood'),
          (6, 'Blauw')], 'ABCDE')
        returns: False

      # Na 12 houdt het op.
      - call: volgt_structuur3([(12, 'Blauw'), (1, 'Geel')], 'AB')
        returns: False
        hint:
          nl: "Deze test gaat over de waarden 12 en 1: een reeks loopt daar niet door."
          en: "This test is about the values 12 and 1: a run does not wrap around there."
      - call: volgt_structuur3([(11, 'Blauw'), (12, 'Geel'), (1, 'Groen')], 'ABC')
        returns: False
        hint:
          nl: "Deze test gaat over de waarden 12 en 1: een reeks loopt daar niet door."
          en: "This test is about the values 12 and 1: a run does not wrap around there."
      - call: >-
          volgt_structuur3([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel'), (11, 'Groen'),
          (12, 'Rood')], 'ABCDEFGHIJKLM')
        returns: False

      # Te weinig kaarten.
      - call: volgt_structuur3([], 'AB')
        returns: False
      - call: volgt_structuur3([(5, 'Blauw')], 'AB')
        returns: False
      - call: volgt_structuur3([(4, 'Blauw'), (6, 'Geel')], 'ABC')
        returns: False
        hint:
          nl: Deze test gaat over minder kaarten dan de structuur vraagt.
          en: This test is about fewer cards than the structure requires.

      # De kaarten zouden passen, maar de structuur is niet van type 3.
      - call: volgt_structuur3([(4, 'Blauw'), (5, 'Blauw')], '2K')
        returns: False
        hint:
          nl: Deze test gaat over een structuur die niet van het gevraagde type is.
          en: This test is about a structure that is not of the required type.
      - call: volgt_structuur3([(4, 'Blauw'), (5, 'Geel'), (6, 'Groen')], 'ABD')
        returns: False
        hint:
          nl: Deze test gaat over een structuur die niet van het gevraagde type is.
          en: This test is about a structure that is not of the required type.
      - call: volgt_structuur3([(4, 'Blauw'), (4, 'Geel')], '2A')
        returns: False
      - call: volgt_structuur3([(4, 'Blauw'), (5, 'Geel'), (6, 'Groen')], 'BCD')
        returns: False
      - call: volgt_structuur3([(4, 'Blauw'), (5, 'Geel'), (6, 'Groen')], 'abc')
        returns: False
      - name: {nl: geen kaarten en geen geldige structuur, en: no cards and no valid structure}
        transcript: |
          >>> volgt_structuur3([], '')
          False
          >>> volgt_structuur3([], 'ABD')
          False
          >>> volgt_structuur3([], 'ABCDEFGHIJL')
          False
      - call: >-
          volgt_structuur3([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel'),
          (11, 'Groen')], 'ABCDEFGHIJL')
        returns: False

  - name: volgt_structuur
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> volgt_structuur([(5, 'Blauw'), (5, 'Groen'), (5, 'Groen')], '3A')
          True
          >>> volgt_structuur([(7, 'Groen'), (5, 'Groen'), (4, 'Geel')], 'ABCD')
          False

      # Elk type krijgt zijn eigen regel.
      - call: volgt_structuur([(8, 'Rood')], '1A')
        returns: True
      - call: volgt_structuur([(8, 'Rood')], '1K')
        returns: True
      - call: volgt_structuur([(2, 'Geel'), (9, 'Geel'), (6, 'Geel')], '3K')
        returns: True
      - call: volgt_structuur([(8, 'Rood'), (7, 'Blauw')], 'AB')
        returns: True
      - call: volgt_structuur([(5, 'Rood'), (5, 'Rood')], '2K')
        returns: True
      - call: volgt_structuur([(11, 'Blauw'), (9, 'Rood'), (10, 'Geel')], 'ABC')
        returns: True
      - call: volgt_structuur([(4, 'Blauw'), (5, 'Blauw'), (6, 'Blauw')], '3A')
        returns: False
      - call: volgt_structuur([(4, 'Blauw'), (4, 'Geel'), (4, 'Groen')], '3K')
        returns: False
      - call: volgt_structuur([(4, 'Blauw'), (4, 'Blauw'), (4, 'Blauw')], 'ABC')
        returns: False
      - call: volgt_structuur([(4, 'Blauw'), (5, 'Geel'), (6, 'Groen')], '3K')
        returns: False
      - call: volgt_structuur([(4, 'Blauw'), (4, 'Geel'), (6, 'Groen')], 'ABC')
        returns: False
      - call: volgt_structuur([(3, 'Blauw'), (4, 'Geel'), (6, 'Groen')], 'ABC')
        returns: False
      - call: volgt_structuur([(12, 'Blauw'), (1, 'Geel')], 'AB')
        returns: False
      - call: >-
          volgt_structuur([(8, 'Blauw'), (2, 'Geel'), (11, 'Groen'), (5, 'Rood'), (3, 'Blauw'),
          (1, 'Geel'), (7, 'Groen'), (4, 'Rood'), (10, 'Blauw'), (6, 'Geel'),
          (9, 'Groen')], 'ABCDEFGHIJK')
        returns: True
        hint:
          nl: Deze test gaat over een structuur van type 3 waar een A en een K in staan.
          en: This test is about a structure of type 3 that contains an A and a K.
      - name: {nl: negen kaarten, en: nine cards}
        transcript: |
          >>> volgt_structuur([(3, 'Blauw'), (3, 'Geel'), (3, 'Groen'), (3, 'Rood'),
          ...     (3, 'Blauw'), (3, 'Geel'), (3, 'Groen'), (3, 'Rood'), (3, 'Blauw')], '9A')
          True
          >>> volgt_structuur([(1, 'Groen'), (3, 'Groen'), (5, 'Groen'), (7, 'Groen'),
          ...     (9, 'Groen'), (11, 'Groen'), (2, 'Groen'), (4, 'Groen'), (6, 'Groen')], '9K')
          True

      # Te weinig kaarten.
      - call: volgt_structuur([(4, 'Blauw'), (4, 'Geel')], '3A')
        returns: False
      - call: volgt_structuur([(4, 'Blauw'), (9, 'Blauw')], '3K')
        returns: False
      - call: >-
          volgt_structuur([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')], 'ABCDEFGHIJK')
        returns: False
      - name: {nl: helemaal geen kaarten, en: no cards at all}
        transcript: |
          >>> volgt_structuur([], '1A')
          False
          >>> volgt_structuur([], '1K')
          False
          >>> volgt_structuur([], 'AB')
          False

      # De kaarten zouden passen, maar de structuur is ongeldig.
      - call: volgt_structuur([(5, 'Blauw'), (5, 'Blauw')], '2J')
        returns: False
        hint:
          nl: Deze test gaat over een ongeldige structuur.
          en: This test is about an invalid structure.
      - call: volgt_structuur([(4, 'Blauw'), (5, 'Geel'), (6, 'Groen')], 'ABD')
        returns: False
        hint:
          nl: Deze test gaat over een ongeldige structuur.
          en: This test is about an invalid structure.
      - call: volgt_structuur([(5, 'Blauw'), (5, 'Blauw')], '2a')
        returns: False
      - call: volgt_structuur([(5, 'Blauw'), (5, 'Blauw')], '2AK')
        returns: False
      - call: volgt_structuur([(5, 'Blauw'), (5, 'Blauw')], ' 2A')
        returns: False
      - call: volgt_structuur([(5, 'Blauw'), (5, 'Blauw')], 'K2K')
        returns: False
      - call: volgt_structuur([(4, 'Blauw'), (5, 'Geel'), (6, 'Groen')], 'BCD')
        returns: False
      - call: volgt_structuur([], '')
        returns: False
      - call: volgt_structuur([], '0A')
        returns: False
      - call: >-
          volgt_structuur([(2, 'Blauw'), (2, 'Blauw'), (2, 'Blauw'), (2, 'Blauw'),
          (2, 'Blauw'), (2, 'Blauw'), (2, 'Blauw'), (2, 'Blauw'), (2, 'Blauw'),
          (2, 'Blauw')], '10K')
        returns: False

  - name: structuur2aantal
    points: 1
    cases:
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> structuur2aantal('3A')
          3
          >>> structuur2aantal('ABCD')
          4

      # Type 1 en 2: het cijfer.
      - call: structuur2aantal('1A')
        returns: 1
      - call: structuur2aantal('9A')
        returns: 9
      - call: structuur2aantal('1K')
        returns: 1
      - call: structuur2aantal('9K')
        returns: 9
      - name: {nl: de cijfers daartussen, en: the digits in between}
        transcript: |
          >>> structuur2aantal('2K')
          2
          >>> structuur2aantal('4A')
          4
          >>> structuur2aantal('5K')
          5
          >>> structuur2aantal('6A')
          6
          >>> structuur2aantal('7K')
          7
          >>> structuur2aantal('8A')
          8

      # Type 3: één kaart per letter.
      - call: structuur2aantal('AB')
        returns: 2
      - call: structuur2aantal('ABC')
        returns: 3
      - call: structuur2aantal('ABCDEFGHIJ')
        returns: 10
      - call: structuur2aantal('ABCDEFGHIJK')
        returns: 11
        hint:
          nl: Deze test gaat over een structuur van type 3 waar een A en een K in staan.
          en: This test is about a structure of type 3 that contains an A and a K.
      - call: structuur2aantal('ABCDEFGHIJKLMNOPQRSTUVWXYZ')
        returns: 26

  - name: afleggen
    points: 3
    cases:
      # Een geldige hand met antwoord False vraagt hier nooit zes tot tien kaarten: zo haalt ook
      # een trage oplossing, die alle volgordes probeert, de tijdslimiet.
      - name: {nl: het voorbeeld uit de opgave, en: the example from the assignment}
        transcript: |
          >>> h1 = [(4, 'Geel'), (12, 'Groen'), (5, 'Blauw'), (1, 'Geel'), (1, 'Blauw'),
          ...       (1, 'Blauw'), (1, 'Rood'), (7, 'Blauw'), (12, 'Blauw'), (5, 'Groen')]
          >>> h2 = [(4, 'Grijs'), (14, 'Groen'), (5, 'Blauw'), (1, 'Geel'), (1, 'Blauw'),
          ...       (1, 'Blauw'), (1, 'Rood'), (7, 'Blauw'), (12, 'Blauw'), (5, 'Groen')]
          >>> afleggen(h1, '3K')
          True
          >>> afleggen(h2, '3K')
          False

      # Type 1: precies genoeg, één te weinig en meer dan nodig.
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')], '1A')
        returns: True
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')], '2A')
        returns: False
      - call: >-
          afleggen([(1, 'Blauw'), (1, 'Geel'), (1, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')], '3A')
        returns: True
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (12, 'Rood'), (12, 'Blauw'), (12, 'Geel')], '3A')
        returns: True
      - call: >-
          afleggen([(8, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (8, 'Geel'),
          (6, 'Geel'), (7, 'Groen'), (1, 'Rood'), (9, 'Blauw'), (8, 'Groen')], '3A')
        returns: True
        hint:
          nl: Deze test gaat over passende kaarten die niet naast elkaar zitten.
          en: This test is about matching cards that are not next to each other.
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Blauw'), (3, 'Blauw'), (4, 'Blauw'), (5, 'Blauw'),
          (1, 'Geel'), (2, 'Geel'), (3, 'Geel'), (4, 'Geel'), (5, 'Geel')], '3A')
        returns: False
      - call: >-
          afleggen([(6, 'Blauw'), (2, 'Geel'), (6, 'Groen'), (4, 'Rood'), (6, 'Rood'),
          (6, 'Geel'), (7, 'Groen'), (6, 'Blauw'), (9, 'Blauw'), (10, 'Geel')], '3A')
        returns: True
        hint:
          nl: Deze test gaat over een hand met meer passende kaarten dan de structuur vraagt.
          en: This test is about a hand with more matching cards than the structure requires.
      - call: >-
          afleggen([(7, 'Rood'), (2, 'Geel'), (7, 'Rood'), (4, 'Rood'), (5, 'Blauw'),
          (7, 'Rood'), (1, 'Groen'), (8, 'Rood'), (7, 'Rood'), (10, 'Geel')], '4A')
        returns: True
        hint:
          nl: Deze test gaat over een kaart die meer dan eens in de hand zit, en telkens meetelt.
          en: This test is about a card that is in the hand more than once, and counts each time.
      - call: >-
          afleggen([(7, 'Rood'), (2, 'Geel'), (7, 'Blauw'), (2, 'Rood'), (2, 'Blauw'),
          (7, 'Groen'), (2, 'Groen'), (8, 'Rood'), (7, 'Geel'), (10, 'Geel')], '5A')
        returns: False
      - call: >-
          afleggen([(4, 'Blauw'), (4, 'Geel'), (4, 'Groen'), (4, 'Rood'), (4, 'Blauw'),
          (9, 'Geel'), (4, 'Geel'), (4, 'Groen'), (4, 'Rood'), (4, 'Blauw')], '9A')
        returns: True

      # Type 2: precies genoeg, één te weinig en meer dan nodig.
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')], '1K')
        returns: True
      - call: >-
          afleggen([(1, 'Rood'), (2, 'Geel'), (3, 'Groen'), (12, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Rood'), (8, 'Groen'), (9, 'Blauw'), (4, 'Rood')], '4K')
        returns: True
      - call: >-
          afleggen([(5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (5, 'Rood'), (1, 'Blauw'),
          (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (6, 'Blauw'), (7, 'Geel')], '4K')
        returns: False
      - call: >-
          afleggen([(3, 'Geel'), (1, 'Blauw'), (3, 'Geel'), (2, 'Rood'), (8, 'Geel'),
          (4, 'Groen'), (8, 'Geel'), (6, 'Blauw'), (11, 'Geel'), (9, 'Rood')], '5K')
        returns: True
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Groen'), (3, 'Blauw'), (4, 'Groen'), (5, 'Blauw'),
          (6, 'Groen'), (7, 'Blauw'), (8, 'Groen'), (9, 'Rood'), (10, 'Geel')], '5K')
        returns: False
      - call: >-
          afleggen([(1, 'Blauw'), (3, 'Blauw'), (5, 'Blauw'), (7, 'Blauw'), (9, 'Blauw'),
          (11, 'Blauw'), (2, 'Blauw'), (4, 'Blauw'), (6, 'Blauw'), (8, 'Blauw')], '2K')
        returns: True
      - call: >-
          afleggen([(1, 'Groen'), (3, 'Groen'), (5, 'Groen'), (7, 'Groen'), (9, 'Groen'),
          (11, 'Groen'), (2, 'Rood'), (2, 'Groen'), (4, 'Groen'), (6, 'Groen')], '9K')
        returns: True

      # Type 3: de reeks kan overal beginnen en zit verspreid over de hand.
      - call: >-
          afleggen([(1, 'Blauw'), (3, 'Geel'), (5, 'Groen'), (7, 'Rood'), (9, 'Blauw'),
          (11, 'Geel'), (1, 'Groen'), (3, 'Rood'), (5, 'Blauw'), (8, 'Geel')], 'AB')
        returns: True
      - call: >-
          afleggen([(2, 'Blauw'), (4, 'Geel'), (6, 'Groen'), (8, 'Rood'), (10, 'Blauw'),
          (12, 'Geel'), (2, 'Groen'), (4, 'Rood'), (6, 'Blauw'), (8, 'Geel')], 'AB')
        returns: False
      - call: >-
          afleggen([(3, 'Blauw'), (5, 'Geel'), (7, 'Groen'), (1, 'Rood'), (9, 'Blauw'),
          (11, 'Geel'), (5, 'Groen'), (7, 'Rood'), (9, 'Geel'), (2, 'Groen')], 'ABC')
        returns: True
      - call: >-
          afleggen([(12, 'Blauw'), (1, 'Geel'), (3, 'Groen'), (10, 'Rood'), (5, 'Blauw'),
          (7, 'Geel'), (1, 'Groen'), (3, 'Rood'), (5, 'Geel'), (11, 'Groen')], 'ABC')
        returns: True
      - call: >-
          afleggen([(4, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (6, 'Rood'), (6, 'Blauw'),
          (7, 'Geel'), (1, 'Groen'), (1, 'Rood'), (10, 'Blauw'), (12, 'Geel')], 'ABCD')
        returns: True
        hint:
          nl: >-
            Deze test gaat over een reeks in een hand met dubbele waarden; die hoef je niet allemaal
            af te leggen.
          en: >-
            This test is about a run in a hand with duplicate values; you do not have to lay them
            all down.
      - call: >-
          afleggen([(9, 'Blauw'), (1, 'Geel'), (7, 'Groen'), (2, 'Rood'), (12, 'Blauw'),
          (2, 'Geel'), (4, 'Groen'), (8, 'Rood'), (5, 'Blauw'), (10, 'Geel')], 'ABCD')
        returns: True
      - call: >-
          afleggen([(9, 'Blauw'), (1, 'Geel'), (7, 'Groen'), (2, 'Rood'), (12, 'Blauw'),
          (6, 'Geel'), (4, 'Groen'), (8, 'Rood'), (11, 'Blauw'), (10, 'Geel')], 'ABCDE')
        returns: True
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (5, 'Rood'), (6, 'Blauw'),
          (7, 'Geel'), (9, 'Groen'), (10, 'Rood'), (11, 'Blauw'), (11, 'Geel')], 'ABCD')
        returns: False
      - call: >-
          afleggen([(3, 'Blauw'), (4, 'Geel'), (4, 'Groen'), (6, 'Rood'), (8, 'Blauw'),
          (8, 'Geel'), (11, 'Groen'), (11, 'Rood'), (1, 'Blauw'), (1, 'Geel')], 'ABCD')
        returns: False
      - call: >-
          afleggen([(11, 'Blauw'), (12, 'Geel'), (1, 'Groen'), (2, 'Rood'), (4, 'Blauw'),
          (5, 'Geel'), (7, 'Groen'), (8, 'Rood'), (4, 'Groen'), (7, 'Geel')], 'ABC')
        returns: False
        hint:
          nl: "Deze test gaat over de waarden 12 en 1: een reeks loopt daar niet door."
          en: "This test is about the values 12 and 1: a run does not wrap around there."
      - call: >-
          afleggen([(5, 'Blauw'), (5, 'Blauw'), (5, 'Blauw'), (5, 'Blauw'), (5, 'Blauw'),
          (5, 'Blauw'), (5, 'Blauw'), (5, 'Blauw'), (5, 'Blauw'), (5, 'Blauw')], 'AB')
        returns: False

      # Lange reeksen: tien kaarten kan nog net.
      - call: >-
          afleggen([(9, 'Blauw'), (2, 'Geel'), (7, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (8, 'Geel'), (12, 'Groen'), (3, 'Rood'), (6, 'Blauw'), (1, 'Geel')], 'ABCDEFGHI')
        returns: True
      - call: >-
          afleggen([(12, 'Blauw'), (3, 'Geel'), (10, 'Groen'), (5, 'Rood'), (8, 'Blauw'),
          (7, 'Geel'), (6, 'Groen'), (9, 'Rood'), (4, 'Blauw'), (11, 'Geel')], 'ABCDEFGHIJ')
        returns: True
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Blauw'), (3, 'Blauw'), (4, 'Blauw'), (5, 'Blauw'),
          (6, 'Blauw'), (7, 'Blauw'), (8, 'Blauw'), (9, 'Blauw'),
          (10, 'Blauw')], 'ABCDEFGHIJK')
        returns: False
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'),
          (10, 'Geel')], 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')
        returns: False

      # De gevraagde kaarten zitten erin, maar de hand is ongeldig.
      - call: afleggen([(5, 'Blauw'), (5, 'Geel'), (5, 'Groen')], '3A')
        returns: False
      - call: >-
          afleggen([(5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (1, 'Rood'), (2, 'Blauw'),
          (3, 'Geel'), (4, 'Groen'), (6, 'Rood'), (7, 'Blauw')], '3A')
        returns: False
      - call: >-
          afleggen([(5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (1, 'Rood'), (2, 'Blauw'),
          (3, 'Geel'), (4, 'Groen'), (6, 'Rood'), (7, 'Blauw'), (8, 'Geel'),
          (9, 'Groen')], '3A')
        returns: False
        hint:
          nl: "Deze test gaat over een ongeldige hand: daarmee kun je nooit afleggen."
          en: "This test is about an invalid hand: you can never lay down with one."
      - call: >-
          afleggen([(5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (1, 'Rood'), (2, 'Blauw'),
          (3, 'Geel'), (4, 'Groen'), (6, 'Rood'), (7, 'Blauw'), (13, 'Geel')], '3A')
        returns: False
        hint:
          nl: "Deze test gaat over een ongeldige hand: daarmee kun je nooit afleggen."
          en: "This test is about an invalid hand: you can never lay down with one."
      - call: >-
          afleggen([(9, 'Paars'), (1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (5, 'Rood'),
          (5, 'Blauw'), (7, 'Geel'), (7, 'Groen'), (11, 'Rood'), (12, 'Blauw')], 'ABC')
        returns: False
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (5, 'Rood'), (5, 'Blauw'),
          (7, 'Geel'), (7, 'Groen'), (11, 'Rood'), (12, 'Blauw')], 'ABC')
        returns: False
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Blauw'), (3, 'Blauw'), (5, 'Rood'), (5, 'Blauw'),
          (7, 'Geel'), (7, 'Groen'), (11, 'Rood'), (12, 'Blauw'), (8, 'Geel'),
          (9, 'Groen')], '3K')
        returns: False
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Blauw'), (3, 'Blauw'), (5, 'Rood'),
          [5, 'Geel'], (7, 'Geel'), (7, 'Groen'), (11, 'Rood'), (12, 'Blauw'),
          (8, 'Geel')], '3K')
        returns: False
      - call: >-
          afleggen([(1, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (5, 'Rood'), (5, 'Blauw'),
          ('7', 'Geel'), (7, 'Groen'), (11, 'Rood'), (12, 'Blauw'), (8, 'Geel')], 'ABC')
        returns: False
      - call: >-
          afleggen([([5], 'Rood'), (5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (1, 'Rood'),
          (2, 'Blauw'), (3, 'Geel'), (4, 'Groen'), (7, 'Blauw'), (8, 'Geel')], '3A')
        returns: False
      - call: >-
          afleggen([(5, 'Blauw'), (5, 'Geel'), (5, 'Groen'), (1, 'Rood'), (2, 'Blauw'),
          (3, 'Geel'), (4, 'Groen'), None, (7, 'Blauw'), (8, 'Geel')], '3A')
        returns: False
      - call: afleggen([], '1A')
        returns: False
      - name: {nl: elke aanroep staat op zichzelf, en: each call is independent}
        transcript: |
          >>> afleggen([(2, 'Blauw'), (2, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          ...     (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')], '2A')
          True
          >>> afleggen([(2, 'Blauw'), (1, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          ...     (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')], '2A')
          False
          >>> afleggen([(2, 'Blauw'), (1, 'Geel'), (3, 'Groen'), (4, 'Rood'), (5, 'Blauw'),
          ...     (6, 'Geel'), (7, 'Groen'), (8, 'Rood'), (9, 'Blauw'), (10, 'Geel')], 'AB')
          True
