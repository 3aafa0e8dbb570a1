# yaml-language-server: $schema=../tests.schema.json
title: Scrabble
language: nl
functions:
  vullen:
  omschrijving:
  wegnemen:

# Elke groep test één functie. Daarom worden de zakjes bij omschrijving en wegnemen
# uitgeschreven, en niet met vullen gemaakt.
groups:
  - name: vullen
    points: 3
    cases:
      # Strings.
      - call: vullen('A')
        returns: {A: 1}
      - call: vullen('KAT')
        returns: {K: 1, A: 1, T: 1}
      - call: vullen('AAP')
        returns: {A: 2, P: 1}
      - call: vullen('BANAAN')
        returns: {B: 1, A: 3, N: 2}

      # Blanco's.
      - call: vullen('_')
        returns: {_: 1}
        hint: "Deze test gaat over een blanco (_): een blokje zoals alle andere."
      - call: vullen('_Z_EE__')
        returns: {_: 4, Z: 1, E: 2}

      # De andere collecties.
      - call: vullen(['L', 'E', 'P', 'E', 'L', '_', 'E'])
        returns: {L: 2, E: 3, P: 1, _: 1}
      - call: vullen(('_', 'O', 'T', 'T', 'O', '_', 'T'))
        returns: {_: 2, O: 2, T: 3}
      - call: vullen({'Q'})
        returns: {Q: 1}
      - call: vullen({'J', '_'})
        returns: {_: 1, J: 1}
      - call: vullen({'Q', 'A', '_', 'Z'})
        returns: {A: 1, Q: 1, Z: 1, _: 1}

      # Geen letters geeft een leeg zakje.
      - call: vullen('')
        returns: {}
      - call: vullen([])
        returns: {}
      - call: vullen(())
        returns: {}
      - call: vullen(set())
        returns: {}

      # Elke aanroep maakt een eigen zakje.
      - name: twee zakjes na elkaar
        hint: >-
          Deze test gaat over meerdere aanroepen na elkaar: elk zakje staat los van de vorige.
        steps:
          - run: eerste = vullen('AAB')
          - call: vullen('BC')
            returns: {B: 1, C: 1}
          - call: eerste
            returns: {A: 2, B: 1}
      - name: twee zakjes met dezelfde letters
        hint: >-
          Deze test gaat over meerdere aanroepen na elkaar: elk zakje staat los van de vorige.
        steps:
          - run: eerste = vullen('AAB')
          - run: eerste['A'] = 7
          - call: vullen('AAB')
            returns: {A: 2, B: 1}
          - call: eerste
            returns: {A: 7, B: 1}
      - name: twee lege zakjes
        hint: >-
          Deze test gaat over meerdere aanroepen na elkaar: elk zakje staat los van de vorige.
        steps:
          - run: eerste = vullen('')
          - run: eerste['A'] = 1
          - call: vullen('')
            returns: {}

      # Grote zakjes.
      - name: het voorbeeld uit de opgave
        transcript: |
          >>> zak = vullen('IAMDIETINGIEATQUINCEJELLYLOTSOFGROUNDMAIZEGIVESVARIETYICOOKRHUBARBANDSODAWEEPANEWORPUTONEXTRAFLESH__')
          >>> zak
          {'A': 9, 'B': 2, 'C': 2, 'D': 4, 'E': 12, 'F': 2, 'G': 3, 'H': 2, 'I': 9, 'J': 1, 'K': 1, 'L': 4, 'M': 2, 'N': 6, 'O': 8, 'P': 2, 'Q': 1, 'R': 6, 'S': 4, 'T': 6, 'U': 4, 'V': 2, 'W': 2, 'X': 1, 'Y': 2, 'Z': 1, '_': 2}
      - call: vullen('Q' * 260 + '_' * 30 + 'E' * 13)
        returns: {Q: 260, _: 30, E: 13}

  - name: omschrijving
    points: 3
    cases:
      # Elk aantal komt één keer voor.
      - call: "omschrijving({'A': 1})"
        returns: !py "{1: {'A'}}"
      - call: "omschrijving({'A': 3, 'B': 1, 'N': 2})"
        returns: !py "{1: {'B'}, 2: {'N'}, 3: {'A'}}"
      - call: "omschrijving({'_': 4})"
        returns: !py "{4: {'_'}}"

      # Letters met hetzelfde aantal horen samen.
      - call: "omschrijving({'K': 2, 'O': 2})"
        returns: !py "{2: {'K', 'O'}}"
      - call: "omschrijving({'Z': 2, 'E': 5, '_': 2, 'B': 1, 'R': 5, 'A': 2})"
        returns: !py "{1: {'B'}, 2: {'A', 'Z', '_'}, 5: {'E', 'R'}}"

      # Een leeg zakje.
      - call: omschrijving({})
        returns: {}

      # Het zakje blijft zoals het was, en elke omschrijving is nieuw.
      - name: het zakje blijft ongewijzigd
        steps:
          - run: "zak = {'A': 2, 'B': 1, 'C': 2, '_': 3}"
          - call: omschrijving(zak)
            returns: !py "{1: {'B'}, 2: {'A', 'C'}, 3: {'_'}}"
          - call: zak
            returns: {A: 2, B: 1, C: 2, _: 3}
      - name: twee zakjes na elkaar
        steps:
          - run: "eerste = omschrijving({'A': 1, 'B': 2})"
          - call: "omschrijving({'C': 1, 'D': 3})"
            returns: !py "{1: {'C'}, 3: {'D'}}"
          - call: eerste
            returns: !py "{1: {'A'}, 2: {'B'}}"
      - name: het zakje verandert tussen twee omschrijvingen
        steps:
          - run: "zak = {'A': 2, 'B': 1}"
          - call: omschrijving(zak)
            returns: !py "{1: {'B'}, 2: {'A'}}"
          - run: zak['A'] = 1
          - call: omschrijving(zak)
            returns: !py "{1: {'A', 'B'}}"
      - name: twee omschrijvingen van hetzelfde zakje
        steps:
          - run: "zak = {'A': 2, 'B': 1}"
          - run: eerste = omschrijving(zak)
          - run: eerste[2].add('Z')
          - call: omschrijving(zak)
            returns: !py "{1: {'B'}, 2: {'A'}}"
      - name: ook een leeg zakje krijgt een nieuwe dictionary
        steps:
          - run: zak = {}
          - run: eerste = omschrijving(zak)
          - run: eerste[1] = {'A'}
          - call: zak
            returns: {}
          - call: omschrijving(zak)
            returns: {}

      # Grote zakjes.
      - name: het voorbeeld uit de opgave
        transcript: |
          >>> zak = {'A': 9, 'B': 2, 'C': 2, 'D': 4, 'E': 12, 'F': 2, 'G': 3, 'H': 2, 'I': 9, 'J': 1, 'K': 1, 'L': 4, 'M': 2, 'N': 6, 'O': 8, 'P': 2, 'Q': 1, 'R': 6, 'S': 4, 'T': 6, 'U': 4, 'V': 2, 'W': 2, 'X': 1, 'Y': 2, 'Z': 1, '_': 2}
          >>> omschrijving(zak)
          {1: {'J', 'K', 'Q', 'X', 'Z'}, 2: {'B', 'C', 'F', 'H', 'M', 'P', 'V', 'W', 'Y', '_'}, 3: {'G'}, 4: {'D', 'L', 'S', 'U'}, 6: {'N', 'R', 'T'}, 8: {'O'}, 9: {'A', 'I'}, 12: {'E'}}
          >>> zak = {'A': 8, 'B': 1, 'C': 1, 'D': 4, 'E': 10, 'F': 2, 'G': 3, 'H': 2, 'I': 9, 'J': 1, 'K': 1, 'L': 4, 'M': 1, 'N': 5, 'O': 7, 'P': 2, 'Q': 1, 'R': 5, 'S': 3, 'T': 5, 'U': 4, 'V': 2, 'W': 2, 'Y': 1, 'Z': 1, '_': 1}
          >>> omschrijving(zak)
          {1: {'B', 'C', 'J', 'K', 'M', 'Q', 'Y', 'Z', '_'}, 2: {'F', 'H', 'P', 'V', 'W'}, 3: {'G', 'S'}, 4: {'D', 'L', 'U'}, 5: {'N', 'R', 'T'}, 7: {'O'}, 8: {'A'}, 9: {'I'}, 10: {'E'}}
      - call: "omschrijving({'A': 13, 'B': 27, 'C': 101, 'D': 1001, 'E': 12345, '_': 101})"
        returns: !py "{13: {'A'}, 27: {'B'}, 101: {'C', '_'}, 1001: {'D'}, 12345: {'E'}}"
        hint: Deze test gaat over aantallen die veel groter zijn dan in een echt spel.
      - name: twee letters komen op hetzelfde grote aantal uit
        steps:
          - run: "zak = {'A': 300, 'B': 299}"
          - run: zak['B'] += 1
          - call: omschrijving(zak)
            returns: !py "{300: {'A', 'B'}}"

  - name: wegnemen
    points: 4
    cases:
      # Alle letters zitten in het zakje. De functie past het zakje aan en geeft niets terug.
      - name: één letter
        steps:
          - run: "zak = {'A': 3, 'B': 1}"
          - call: wegnemen('A', zak)
          - call: zak
            returns: {A: 2, B: 1}
      - name: verschillende letters
        steps:
          - run: "zak = {'T': 4, 'B': 5, 'A': 2, 'K': 3}"
          - call: wegnemen('KAT', zak)
          - call: zak
            returns: {T: 3, B: 5, A: 1, K: 2}
      - name: dezelfde letter meer dan eens
        steps:
          - run: "zak = {'A': 5, 'I': 2, 'P': 3, 'Z': 4}"
          - call: wegnemen('PIZZA', zak)
          - call: zak
            returns: {A: 4, I: 1, P: 2, Z: 2}
      - name: blanco's
        steps:
          - run: "zak = {'A': 4, '_': 5}"
          - call: wegnemen('_A__A', zak)
          - call: zak
            returns: {A: 2, _: 2}

      # Een letter die op is, verdwijnt uit het zakje.
      - name: een letter raakt op
        hint: "Deze test gaat over een letter die opraakt: die verdwijnt uit het zakje."
        steps:
          - run: "zak = {'A': 1, 'B': 2}"
          - call: wegnemen('A', zak)
          - call: zak
            returns: {B: 2}
      - name: verschillende letters raken op
        steps:
          - run: "zak = {'A': 2, 'B': 1, 'C': 1, 'D': 3, 'E': 1, '_': 1}"
          - call: wegnemen('CA_DBA', zak)
          - call: zak
            returns: {D: 2, E: 1}
      - name: het zakje raakt leeg
        steps:
          - run: "zak = {'A': 2, 'P': 1}"
          - call: wegnemen('APA', zak)
          - call: zak
            returns: {}

      # De andere collecties.
      - name: een lijst
        steps:
          - run: "zak = {'P': 1, '_': 2, 'E': 4, 'S': 1, 'L': 2}"
          - call: wegnemen(['L', 'E', 'P', 'E', 'L', '_'], zak)
          - call: zak
            returns: {_: 1, E: 2, S: 1}
      - name: een tuple
        steps:
          - run: "zak = {'A': 1, 'O': 2, 'T': 5, '_': 1}"
          - call: wegnemen(('O', 'T', '_', 'T', 'O'), zak)
          - call: zak
            returns: {A: 1, T: 3}
      - name: een verzameling
        steps:
          - run: "zak = {'Z': 4, 'B': 1, 'Q': 1, 'A': 1, '_': 2}"
          - call: wegnemen({'Z', 'A', '_', 'Q'}, zak)
          - call: zak
            returns: {Z: 3, B: 1, _: 1}

      # Niets wegnemen kan altijd.
      - name: geen letters
        steps:
          - run: "zak = {'A': 2, 'B': 1}"
          - call: wegnemen('', zak)
          - call: zak
            returns: {A: 2, B: 1}
          - call: wegnemen([], zak)
          - call: zak
            returns: {A: 2, B: 1}
          - call: wegnemen((), zak)
          - call: zak
            returns: {A: 2, B: 1}
          - call: wegnemen(set(), zak)
          - call: zak
            returns: {A: 2, B: 1}
      - name: geen letters uit een leeg zakje
        steps:
          - run: zak = {}
          - call: wegnemen('', zak)
          - call: zak
            returns: {}

      # Een letter zit niet in het zakje: er volgt een fout, en het zakje blijft zoals het was.
      - name: de enige letter ontbreekt
        steps:
          - run: "zak = {'A': 2, 'B': 1}"
          - call: wegnemen('Z', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, B: 1}
      - name: de eerste letter ontbreekt
        steps:
          - run: "zak = {'B': 2, 'C': 1, 'D': 1}"
          - call: wegnemen('ABC', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {B: 2, C: 1, D: 1}
      - name: de middelste letter ontbreekt
        steps:
          - run: "zak = {'A': 2, 'B': 1, 'Z': 2}"
          - call: wegnemen('AMZ', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, B: 1, Z: 2}
      - name: de laatste letter ontbreekt
        hint: >-
          Deze test gaat over een tekort: er volgt een AssertionError en het zakje blijft zoals
          het was.
        steps:
          - run: "zak = {'A': 3, 'B': 1, 'C': 2}"
          - call: wegnemen('ABCZ', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 3, B: 1, C: 2}
      - name: twee letters ontbreken
        steps:
          - run: "zak = {'A': 2, 'B': 1, 'C': 4}"
          - call: wegnemen('AXBY', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, B: 1, C: 4}
      - name: het zakje is leeg
        steps:
          - run: zak = {}
          - call: wegnemen('A', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {}

      # Een letter zit wel in het zakje, maar niet vaak genoeg.
      - name: één blokje te weinig
        hint: >-
          Deze test gaat over een tekort: er volgt een AssertionError en het zakje blijft zoals
          het was.
        steps:
          - run: "zak = {'A': 2, 'B': 5}"
          - call: wegnemen('AAA', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, B: 5}
      - name: te weinig van de eerste letter
        steps:
          - run: "zak = {'A': 1, 'B': 3, 'C': 2}"
          - call: wegnemen('AAAABC', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 1, B: 3, C: 2}
      - name: te weinig van de middelste letter
        steps:
          - run: "zak = {'A': 3, 'M': 1, 'Z': 3}"
          - call: wegnemen('AMMZ', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 3, M: 1, Z: 3}
      - name: te weinig van de laatste letter
        steps:
          - run: "zak = {'A': 5, 'B': 2, 'C': 1, 'Z': 1}"
          - call: wegnemen('AABBCZZ', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 5, B: 2, C: 1, Z: 1}
      - name: te weinig van een letter die verspreid staat
        steps:
          - run: "zak = {'N': 4, 'V': 1, 'E': 2, 'L': 2, 'D': 1}"
          - call: wegnemen('LEVENDE', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {N: 4, V: 1, E: 2, L: 2, D: 1}
      - name: te weinig van elke letter
        steps:
          - run: "zak = {'A': 1, 'B': 1}"
          - call: wegnemen('ABAB', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 1, B: 1}
      - name: één letter meer dan het hele zakje
        steps:
          - run: "zak = {'A': 2, 'P': 1}"
          - call: wegnemen('AAPJ', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, P: 1}

      # Een blanco is in het zakje geen joker, en ook blanco's kunnen ontbreken.
      - name: een blanco vervangt geen letter
        steps:
          - run: "zak = {'A': 1, '_': 2}"
          - call: wegnemen('AB', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 1, _: 2}
          - call: wegnemen('AA', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 1, _: 2}
      - name: geen blanco's
        steps:
          - run: "zak = {'A': 2, 'B': 2}"
          - call: wegnemen('A_', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, B: 2}
      - name: te weinig blanco's
        steps:
          - run: "zak = {'A': 3, '_': 1}"
          - call: wegnemen('_A_', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 3, _: 1}

      # Ook met de andere collecties blijft het zakje bij een fout zoals het was.
      - name: een lijst met een letter die ontbreekt
        steps:
          - run: "zak = {'A': 2, 'B': 1, 'Z': 2}"
          - call: wegnemen(['A', 'B', 'M', 'Z'], zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, B: 1, Z: 2}
      - name: een lijst met een letter te veel
        steps:
          - run: "zak = {'A': 3, 'B': 1, 'C': 2}"
          - call: wegnemen(['A', 'B', 'C', 'B'], zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 3, B: 1, C: 2}
      - name: een tuple met een letter die ontbreekt
        steps:
          - run: "zak = {'A': 2, 'B': 1, 'Z': 2}"
          - call: wegnemen(('A', 'B', 'M', 'Z'), zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, B: 1, Z: 2}
      - name: een tuple met een letter te veel
        steps:
          - run: "zak = {'A': 3, 'B': 1, 'C': 2}"
          - call: wegnemen(('A', 'B', 'C', 'B'), zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 3, B: 1, C: 2}

      # Een verzameling heeft geen vaste volgorde, dus ontbreekt om beurten een andere letter.
      - name: een verzameling met een letter die ontbreekt
        steps:
          - run: "zak = {'A': 2, 'B': 1, 'D': 1}"
          - call: wegnemen({'A', 'B', 'C'}, zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 2, B: 1, D: 1}
          - run: "zak = {'B': 1, 'C': 2, 'D': 1}"
          - call: wegnemen({'A', 'B', 'C'}, zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {B: 1, C: 2, D: 1}

      # Een aanroep onthoudt niets van de vorige, ook niet na een fout.
      - name: dezelfde letters tot ze op zijn
        steps:
          - run: "zak = {'A': 3, 'B': 2}"
          - call: wegnemen('AB', zak)
          - call: zak
            returns: {A: 2, B: 1}
          - call: wegnemen('AB', zak)
          - call: zak
            returns: {A: 1}
          - call: wegnemen('AB', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 1}
      - name: verder spelen na een fout
        steps:
          - run: "zak = {'A': 3, 'B': 1, 'C': 1}"
          - call: wegnemen('ABZ', zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 3, B: 1, C: 1}
          - call: wegnemen('AC', zak)
          - call: zak
            returns: {A: 2, B: 1}
      - name: twee zakjes door elkaar
        steps:
          - run: "eerste = {'A': 2, 'B': 1}"
          - call: wegnemen('AB', eerste)
          - call: eerste
            returns: {A: 1}
          - run: "tweede = {'B': 3, 'C': 1}"
          - call: wegnemen('CC', tweede)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: tweede
            returns: {B: 3, C: 1}
          - call: wegnemen('B', tweede)
          - call: tweede
            returns: {B: 2, C: 1}
          - call: eerste
            returns: {A: 1}

      # Grote zakjes.
      - name: het voorbeeld uit de opgave
        transcript: |
          >>> zak = {'A': 9, 'B': 2, 'C': 2, 'D': 4, 'E': 12, 'F': 2, 'G': 3, 'H': 2, 'I': 9, 'J': 1, 'K': 1, 'L': 4, 'M': 2, 'N': 6, 'O': 8, 'P': 2, 'Q': 1, 'R': 6, 'S': 4, 'T': 6, 'U': 4, 'V': 2, 'W': 2, 'X': 1, 'Y': 2, 'Z': 1, '_': 2}
          >>> wegnemen('AEERTYOXMCNB_S', zak)
          >>> zak
          {'A': 8, 'B': 1, 'C': 1, 'D': 4, 'E': 10, 'F': 2, 'G': 3, 'H': 2, 'I': 9, 'J': 1, 'K': 1, 'L': 4, 'M': 1, 'N': 5, 'O': 7, 'P': 2, 'Q': 1, 'R': 5, 'S': 3, 'T': 5, 'U': 4, 'V': 2, 'W': 2, 'Y': 1, 'Z': 1, '_': 1}
          >>> wegnemen('XXX', zak)
          Traceback (most recent call last):
          AssertionError: niet alle letters zitten in het zakje
          >>> zak
          {'A': 8, 'B': 1, 'C': 1, 'D': 4, 'E': 10, 'F': 2, 'G': 3, 'H': 2, 'I': 9, 'J': 1, 'K': 1, 'L': 4, 'M': 1, 'N': 5, 'O': 7, 'P': 2, 'Q': 1, 'R': 5, 'S': 3, 'T': 5, 'U': 4, 'V': 2, 'W': 2, 'Y': 1, 'Z': 1, '_': 1}
      - name: het hele alfabet
        steps:
          - run: zak = dict.fromkeys('ABCDEFGHIJKLMNOPQRSTUVWXYZ_', 1)
          - call: wegnemen('ABCDEFGHIJKLMNOPQRSTUVWXYZ_', zak)
          - call: zak
            returns: {}
      - name: grote aantallen
        steps:
          - run: "zak = {'A': 1200, 'E': 260, '_': 30}"
          - call: wegnemen('E' * 261, zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 1200, E: 260, _: 30}
          - call: wegnemen('E' * 260 + '_' * 31, zak)
            raises: {type: AssertionError, message: niet alle letters zitten in het zakje}
          - call: zak
            returns: {A: 1200, E: 260, _: 30}
          - call: wegnemen('E' * 260 + 'A' * 13 + '_' * 27, zak)
          - call: zak
            returns: {A: 1187, _: 3}
