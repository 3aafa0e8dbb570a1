# For new_exercises.py. A model wrote these, and said which solutions are right and wrong.
bioscoopkaartjes:
  statement.md: |
    Een bioscoopkaartje kost 11 euro. Kinderen onder de 12 betalen 6,50 euro; wie 65 of ouder is betaalt 8 euro.
    Groepen van 5 of meer personen krijgen 10% korting op het totaal.
    Lees (zonder prompt) eerst het aantal personen (1 tot en met 20) en daarna per regel een leeftijd (geheel, 0 tot en met 110).
    Druk het totaal af met twee decimalen. Bij de invoer `2`, `40`, `9` is de uitvoer `Totaal: 17.50 euro`.
  solution.py: |
    aantal = int(input())
    totaal = 0
    for _ in range(aantal):
        leeftijd = int(input())
        if leeftijd < 12:
            totaal += 6.5
        elif leeftijd >= 65:
            totaal += 8
        else:
            totaal += 11
    if aantal >= 5:
        totaal *= 0.9
    print(f"Totaal: {totaal:.2f} euro")
  right1.py: |
    def centen(jaren):
        return 650 if jaren < 12 else 1100 if jaren < 65 else 800

    groep = [int(input()) for _ in range(int(input()))]
    som = sum(map(centen, groep))
    if len(groep) > 4:
        som -= som // 10
    print("Totaal: %d.%02d euro" % divmod(som, 100))
  right2.py: |
    n = int(input())
    kind = senior = gelezen = 0
    while gelezen < n:
        x = int(input())
        kind += x <= 11
        senior += x > 64
        gelezen += 1
    prijs = (11 * n - 4.5 * kind - 3 * senior) * (1 if n < 5 else 0.9)
    print("Totaal:", format(prijs, ".2f"), "euro")
  wrong1.py: |
    n = int(input())
    t = 0
    for i in range(n):
        x = int(input())
        t += 6.5 if x < 12 else 8 if x > 65 else 11
    if n >= 5:
        t *= 0.9
    print(f"Totaal: {t:.2f} euro")
  wrong2.py: |
    n = int(input())
    t = 0
    for i in range(n):
        x = int(input())
        t += 6.5 if x < 12 else 8 if x >= 65 else 11
        if n >= 5:
            t *= 0.9
    print(f"Totaal: {t:.2f} euro")
  wrong3.py: |
    n = int(input())
    t = 0
    for i in range(n):
        x = int(input())
        t += 6.5 if x < 12 else 8 if x >= 65 else 11
    if n >= 5:
        t *= 0.9
    print("Totaal:", round(t, 2), "euro")
caesar_shift:
  statement.md: |
    Spies hide a message by moving each letter a number of places along the alphabet; after z comes a again.
    Write `encode(message, key)`. The message holds lowercase letters, spaces and punctuation; only the letters change.
    The key is a whole number from 0 to 25.
    For example, `encode("meet at six!", 3)` returns `"phhw dw vla!"`.
  solution.py: |
    def encode(message, key):
        secret = ""
        for ch in message:
            if ch.isalpha():
                secret += chr((ord(ch) - ord("a") + key) % 26 + ord("a"))
            else:
                secret += ch
        return secret
  right1.py: |
    from string import ascii_lowercase as abc

    def encode(message, key):
        return message.translate(str.maketrans(abc, abc[key:] + abc[:key]))
  right2.py: |
    def encode(message, key):
        letters = list(message)
        for i, c in enumerate(letters):
            if "a" <= c <= "z":
                code = ord(c) + key
                if code > 122:
                    code -= 26
                letters[i] = chr(code)
        return "".join(letters)
  wrong1.py: |
    def encode(message, key):
        return "".join(chr(ord(c) + key) if c.isalpha() else c for c in message)
  wrong2.py: |
    def encode(message, key):
        s = ""
        for c in message:
            if c == " ":
                s += c
            else:
                s += chr((ord(c) - 97 + key) % 26 + 97)
        return s
  wrong3.py: |
    def encode(message, key):
        s = ""
        for c in message:
            if c.isalpha():
                n = ord(c) + key
                if n >= ord("z"):
                    n -= 26
                c = chr(n)
            s += c
        return s
class_election:
  statement.md: |
    The class elects a president. Write `winner(votes)`, where `votes` is a non-empty list of lowercase names.
    Return a tuple of the name with the most votes and that number of votes. A tie goes to the name that comes first in the alphabet.
    For example, the votes `["zoe", "ali", "zoe"]` give `("zoe", 2)`.
  solution.py: |
    def winner(votes):
        tally = {}
        for name in votes:
            tally[name] = tally.get(name, 0) + 1
        top = max(tally.values())
        for name in sorted(tally):
            if tally[name] == top:
                return name, top
  right1.py: |
    def winner(votes):
        name = min(votes, key=lambda v: (-votes.count(v), v))
        return (name, votes.count(name))
  right2.py: |
    from collections import Counter

    def winner(votes):
        return Counter(sorted(votes)).most_common(1)[0]
  wrong1.py: |
    def winner(votes):
        name = max(votes, key=votes.count)
        return name, votes.count(name)
  wrong2.py: |
    def winner(votes):
        n, name = max((votes.count(v), v) for v in votes)
        return name, n
  wrong3.py: |
    def winner(votes):
        tally = {v: votes.count(v) for v in votes}
        return max(tally), tally[max(tally)]
column_totals:
  statement.md: |
    A bakery keeps its sales in a table: a list of rows, one row per day and one column per product.
    Write `column_totals(table)`, which returns a list with the total of each column.
    There is at least one row, and all rows have the same number of integers (at least one).

    ```python
    column_totals([[1, 2], [3, 4]])   # [4, 6]
    ```
  solution.py: |
    def column_totals(table):
        totals = [0] * len(table[0])
        for row in table:
            for col in range(len(row)):
                totals[col] += row[col]
        return totals
  right1.py: |
    def column_totals(table):
        return [sum(c) for c in zip(*table)]
  right2.py: |
    def column_totals(table):
        if len(table) == 1:
            return list(table[0])
        return [x + y for x, y in zip(table[0], column_totals(table[1:]))]
  wrong1.py: |
    def column_totals(table):
        return [sum(row) for row in table]
  wrong2.py: |
    def column_totals(table):
        return [sum(row[c] for row in table) for c in range(len(table))]
  wrong3.py: |
    def column_totals(table):
        out = []
        t = 0
        for c in range(len(table[0])):
            for row in table:
                t += row[c]
            out.append(t)
        return out
crafting:
  statement.md: |
    In a game, a recipe and your inventory are both dictionaries from material to amount (a positive integer).
    Write `how_many(recipe, inventory)`: how many times can you craft the recipe?
    The recipe has at least one material. A material that is not in the inventory is one you do not have.

    ```python
    >>> how_many({"wood": 2, "iron": 3}, {"wood": 9, "iron": 7, "gold": 1})
    2
    ```
  solution.py: |
    def how_many(recipe, inventory):
        options = []
        for material, needed in recipe.items():
            options.append(inventory.get(material, 0) // needed)
        return min(options)
  right1.py: |
    def how_many(recipe, inventory):
        n = 0
        while all(m in inventory and inventory[m] >= recipe[m] * (n + 1) for m in recipe):
            n += 1
        return n
  right2.py: |
    def how_many(recipe, inventory):
        if set(recipe) - set(inventory):
            return 0
        return sorted(inventory[m] // recipe[m] for m in recipe)[0]
  wrong1.py: |
    def how_many(recipe, inventory):
        return min([inventory[m] // recipe[m] for m in recipe if m in inventory], default=0)
  wrong2.py: |
    def how_many(recipe, inventory):
        return round(min(inventory.get(m, 0) / recipe[m] for m in recipe))
  wrong3.py: |
    def how_many(recipe, inventory):
        best = 0
        for m in recipe:
            n = inventory.get(m, 0) // recipe[m]
            if best == 0 or n < best:
                best = n
        return best
digital_root:
  statement.md: |
    Add up the digits of a number, and repeat with the result until a single digit is left: that is its digital root.
    Write `digital_root(number)` for any integer that is 0 or more.
    For 493 we get 4 + 9 + 3 = 16 and then 1 + 6 = 7, so `digital_root(493)` returns 7.
  solution.py: |
    def digital_root(number):
        while number >= 10:
            total = 0
            while number > 0:
                total += number % 10
                number //= 10
            number = total
        return number
  right1.py: |
    def digital_root(number):
        return 0 if number == 0 else 1 + (number - 1) % 9
  right2.py: |
    def digital_root(number):
        if len(str(number)) == 1:
            return number
        return digital_root(sum(map(int, str(number))))
  wrong1.py: |
    def digital_root(number):
        return sum(int(d) for d in str(number))
  wrong2.py: |
    def digital_root(number):
        while number > 10:
            number = sum(int(d) for d in str(number))
        return number
  wrong3.py: |
    def digital_root(number):
        return number % 9
dna_motif:
  statement.md: |
    A biologist wants to know how often a motif occurs in a strand of DNA. Occurrences may overlap.
    Write `count_motif(dna, motif)`. Both are non-empty strings made of the capitals A, C, G and T.

    | dna | motif | result |
    |---|---|---|
    | `"GATATATC"` | `"ATA"` | 2 |
    | `"ACGT"` | `"GG"` | 0 |
  solution.py: |
    def count_motif(dna, motif):
        count = 0
        for i in range(len(dna) - len(motif) + 1):
            if dna[i:i + len(motif)] == motif:
                count += 1
        return count
  right1.py: |
    def count_motif(dna, motif):
        return sum(dna.startswith(motif, i) for i in range(len(dna)))
  right2.py: |
    def count_motif(dna, motif):
        n = 0
        pos = dna.find(motif)
        while pos != -1:
            n += 1
            pos = dna.find(motif, pos + 1)
        return n
  wrong1.py: |
    def count_motif(dna, motif):
        return dna.count(motif)
  wrong2.py: |
    def count_motif(dna, motif):
        k = len(motif)
        return len([i for i in range(len(dna) - k) if dna[i:i + k] == motif])
  wrong3.py: |
    def count_motif(dna, motif):
        n = 0
        pos = dna.find(motif)
        while pos > 0:
            n += 1
            pos = dna.find(motif, pos + 1)
        return n
drie_halen:
  statement.md: |
    Een boekhandel heeft de actie "3 halen, 2 betalen". De boeken worden van duur naar goedkoop gelegd en elk derde boek is gratis.
    Schrijf `te_betalen(prijzen)`, die het totaalbedrag teruggeeft.
    De prijzen zijn positieve gehele getallen in willekeurige volgorde; de lijst mag leeg zijn.

    | prijzen | resultaat |
    |---|---|
    | `[10, 25, 15]` | 40 |
    | `[8, 12]` | 20 |
  solution.py: |
    def te_betalen(prijzen):
        gesorteerd = sorted(prijzen, reverse=True)
        totaal = 0
        for i in range(len(gesorteerd)):
            if i % 3 != 2:
                totaal += gesorteerd[i]
        return totaal
  right1.py: |
    def te_betalen(prijzen):
        return sum(prijzen) - sum(sorted(prijzen)[-3::-3])
  right2.py: |
    def te_betalen(prijzen):
        stapel = list(prijzen)
        bedrag = teller = 0
        while stapel:
            duurste = max(stapel)
            stapel.remove(duurste)
            teller += 1
            if teller == 3:
                teller = 0
            else:
                bedrag += duurste
        return bedrag
  wrong1.py: |
    def te_betalen(prijzen):
        return sum(sorted(prijzen)[len(prijzen) // 3:])
  wrong2.py: |
    def te_betalen(prijzen):
        return sum(prijzen) - sum(prijzen[2::3])
  wrong3.py: |
    def te_betalen(prijzen):
        p = sorted(prijzen, reverse=True)
        if len(p) >= 3:
            del p[2]
        return sum(p)
drop_faulty:
  statement.md: |
    A rain gauge reports a negative number when a measurement has failed.
    Write `drop_faulty(readings)`, which removes all negative numbers from the list **in place** and returns nothing.
    The list holds integers and may be empty; the remaining readings keep their order.
    If `data = [3, -1, 0, 5]`, then after `drop_faulty(data)` the list `data` is `[3, 0, 5]`.
  solution.py: |
    def drop_faulty(readings):
        i = 0
        while i < len(readings):
            if readings[i] < 0:
                del readings[i]
            else:
                i += 1
  right1.py: |
    def drop_faulty(readings):
        readings[:] = [r for r in readings if r >= 0]
  right2.py: |
    def drop_faulty(readings):
        while readings and min(readings) < 0:
            readings.remove(min(readings))
  wrong1.py: |
    def drop_faulty(readings):
        for r in readings:
            if r < 0:
                readings.remove(r)
  wrong2.py: |
    def drop_faulty(readings):
        readings = [r for r in readings if r >= 0]
  wrong3.py: |
    def drop_faulty(readings):
        for i in range(len(readings) - 1, 0, -1):
            if readings[i] < 0:
                readings.pop(i)
fizzbuzz:
  statement.md: |
    Write a program that reads one integer n (1 to 100), without a prompt, and prints the numbers 1 to n, one per line.
    For multiples of 3 print `Fizz` instead, for multiples of 5 `Buzz`, and for multiples of both `FizzBuzz`.
    With input 5, the five lines are `1`, `2`, `Fizz`, `4` and `Buzz`.
  solution.py: |
    n = int(input())
    for i in range(1, n + 1):
        if i % 15 == 0:
            print("FizzBuzz")
        elif i % 3 == 0:
            print("Fizz")
        elif i % 5 == 0:
            print("Buzz")
        else:
            print(i)
  right1.py: |
    print("\n".join("Fizz" * (i % 3 == 0) + "Buzz" * (i % 5 == 0) or str(i) for i in range(1, int(input()) + 1)))
  right2.py: |
    def main():
        lines = list(range(int(input()) + 1))
        for step, word in (3, "Fizz"), (5, "Buzz"), (15, "FizzBuzz"):
            for i in range(step, len(lines), step):
                lines[i] = word
        print(*lines[1:], sep="\n")

    if __name__ == "__main__":
        main()
  wrong1.py: |
    for i in range(1, int(input()) + 1):
        if i % 3 == 0:
            print("Fizz")
        elif i % 5 == 0:
            print("Buzz")
        elif i % 15 == 0:
            print("FizzBuzz")
        else:
            print(i)
  wrong2.py: |
    for i in range(1, int(input())):
        s = ""
        if i % 3 == 0:
            s += "Fizz"
        if i % 5 == 0:
            s += "Buzz"
        print(s or i)
  wrong3.py: |
    for i in range(1, int(input()) + 1):
        if i % 3 == 0:
            print("Fizz")
        if i % 5 == 0:
            print("Buzz")
        if i % 3 != 0 and i % 5 != 0:
            print(i)
galgje:
  statement.md: |
    Bij galgje zie je alleen de letters die al geraden zijn; op de andere plaatsen staat een `_`.
    Schrijf `toon(woord, geraden)`, die deze weergave teruggeeft met één spatie tussen de tekens.
    Beide argumenten zijn strings van kleine letters; `geraden` mag leeg zijn, `woord` niet.

        >>> toon("banaan", "nxb")
        'b _ n _ _ n'
  solution.py: |
    def toon(woord, geraden):
        tekens = []
        for letter in woord:
            if letter in geraden:
                tekens.append(letter)
            else:
                tekens.append("_")
        return " ".join(tekens)
  right1.py: |
    def toon(woord, geraden):
        for c in set(woord) - set(geraden):
            woord = woord.replace(c, "_")
        return " ".join(woord)
  right2.py: |
    def toon(woord, geraden):
        kop = woord[0] if woord[0] in geraden else "_"
        if len(woord) == 1:
            return kop
        return kop + " " + toon(woord[1:], geraden)
  wrong1.py: |
    def toon(woord, geraden):
        s = ""
        for c in woord:
            s += c + " " if c in geraden else "_ "
        return s
  wrong2.py: |
    def toon(woord, geraden):
        uit = ["_"] * len(woord)
        for c in geraden:
            if c in woord:
                uit[woord.index(c)] = c
        return " ".join(uit)
  wrong3.py: |
    def toon(woord, geraden):
        uit = []
        for c in woord:
            uit.append(c if geraden.find(c) > 0 else "_")
        return " ".join(uit)
group_by_grade:
  statement.md: |
    Write `by_grade(grades)`. It takes a dictionary from student name (lowercase) to grade (an integer from 1 to 10), possibly empty,
    and returns a dictionary from each grade that occurs to the alphabetical list of students with that grade.

    ```python
    by_grade({"tom": 7, "amy": 7, "raj": 9})
    # {7: ['amy', 'tom'], 9: ['raj']}
    ```
  solution.py: |
    def by_grade(grades):
        groups = {}
        for name in sorted(grades):
            g = grades[name]
            if g not in groups:
                groups[g] = []
            groups[g].append(name)
        return groups
  right1.py: |
    def by_grade(grades):
        return {g: sorted(n for n in grades if grades[n] == g) for g in grades.values()}
  right2.py: |
    from itertools import groupby

    def by_grade(grades):
        names = sorted(grades, key=lambda n: (grades[n], n))
        return {g: list(ns) for g, ns in groupby(names, grades.get)}
  wrong1.py: |
    def by_grade(grades):
        return {g: [n] for n, g in grades.items()}
  wrong2.py: |
    def by_grade(grades):
        d = {}
        for n, g in grades.items():
            d.setdefault(g, []).append(n)
        return d
  wrong3.py: |
    def by_grade(grades):
        d = {}
        for g in range(1, 10):
            names = sorted(n for n in grades if grades[n] == g)
            if names:
                d[g] = names
        return d
guessing_game:
  statement.md: |
    The first input line is a secret number; the following lines are guesses, the last of which is the first correct one.
    All are integers from 1 to 100, read without prompts. Answer each wrong guess with `Higher` or `Lower` (where the secret lies),
    and the right one with `Correct! Guesses: N`, where N counts all guesses.

    | input lines | output lines |
    |---|---|
    | `42`, `50`, `30`, `42` | `Lower`, `Higher`, `Correct! Guesses: 3` |
  solution.py: |
    secret = int(input())
    guess = int(input())
    tries = 1
    while guess != secret:
        if guess < secret:
            print("Higher")
        else:
            print("Lower")
        guess = int(input())
        tries += 1
    print("Correct! Guesses:", tries)
  right1.py: |
    from itertools import count

    target = int(input())
    for n in count(1):
        diff = target - int(input())
        if not diff:
            print(f"Correct! Guesses: {n}")
            break
        print("Higher" if diff > 0 else "Lower")
  right2.py: |
    def play(secret, turn):
        g = int(input())
        if g == secret:
            return turn
        print("Lower" if g > secret else "Higher")
        return play(secret, turn + 1)

    print("Correct! Guesses: " + str(play(int(input()), 1)))
  wrong1.py: |
    secret = input()
    guess = input()
    n = 1
    while guess != secret:
        print("Higher" if guess < secret else "Lower")
        guess = input()
        n += 1
    print("Correct! Guesses:", n)
  wrong2.py: |
    secret = int(input())
    n = 0
    while True:
        g = int(input())
        if g == secret:
            break
        n += 1
        print("Higher" if g < secret else "Lower")
    print("Correct! Guesses:", n)
  wrong3.py: |
    secret = int(input())
    g = n = 0
    while g != secret:
        g = int(input())
        n += 1
        if g < secret:
            print("Higher")
        else:
            print("Lower")
    print("Correct! Guesses:", n)
holiday_choice:
  statement.md: |
    Two friends each have a set of countries they would like to visit; a third set holds the countries they have been to already.
    Write `candidates(mine, yours, visited)`, which returns an alphabetical list of the countries both want to see and that are not yet visited.
    All three arguments are sets of lowercase names, possibly empty.
    With `{"peru", "italy", "japan"}`, `{"japan", "peru"}` and `{"peru"}` the answer is `["japan"]`.
  solution.py: |
    def candidates(mine, yours, visited):
        return sorted((mine & yours) - visited)
  right1.py: |
    def candidates(mine, yours, visited):
        out = []
        for c in mine:
            if c in yours and c not in visited:
                out.append(c)
        out.sort()
        return out
  right2.py: |
    def candidates(mine, yours, visited):
        return list(filter(lambda c: c in mine, sorted(yours.difference(visited))))
  wrong1.py: |
    def candidates(mine, yours, visited):
        return sorted((mine | yours) - visited)
  wrong2.py: |
    def candidates(mine, yours, visited):
        return sorted((mine & yours) ^ visited)
  wrong3.py: |
    def candidates(mine, yours, visited):
        both = sorted(mine & yours)
        for c in both:
            if c in visited:
                both.remove(c)
        return both
initialen:
  statement.md: |
    Schrijf een functie `initialen(naam)` die de initialen teruggeeft: hoofdletters, elk gevolgd door een punt.
    De woorden `van`, `de` en `der` (altijd klein geschreven) sla je over.
    De naam bestaat uit een of meer woorden van letters, met telkens één spatie ertussen.
    Zo geeft `initialen("Anna van der Berg")` de string `"A.B."` en `initialen("piet smit")` geeft `"P.S."`.
  solution.py: |
    def initialen(naam):
        resultaat = ""
        for woord in naam.split():
            if woord not in ["van", "de", "der"]:
                resultaat += woord[0].upper() + "."
        return resultaat
  right1.py: |
    def initialen(naam):
        return "".join(f"{w[0]}." for w in naam.split(" ") if w not in {"van", "de", "der"}).upper()
  right2.py: |
    def initialen(naam):
        if naam == "":
            return ""
        eerste, _, rest = naam.partition(" ")
        if eerste == "van" or eerste == "de" or eerste == "der":
            return initialen(rest)
        return eerste.capitalize()[0] + "." + initialen(rest)
  wrong1.py: |
    def initialen(naam):
        uit = ""
        for c in naam:
            if c.isupper():
                uit += c + "."
        return uit
  wrong2.py: |
    def initialen(naam):
        return ".".join(w[0].upper() for w in naam.split() if w not in ("van", "de", "der"))
  wrong3.py: |
    def initialen(naam):
        uit = ""
        for w in naam.split():
            if not w.startswith(("van", "de")):
                uit += w[0].upper() + "."
        return uit
jurycijfer:
  statement.md: |
    Bij het schoonspringen vallen één hoogste en één laagste cijfer van de jury weg.
    Schrijf `eindscore(cijfers)`, die het gemiddelde van de overige cijfers teruggeeft (niet afronden).
    De lijst bevat minstens drie gehele getallen van 1 tot en met 10.
    Voorbeeld: `eindscore([7, 9, 4, 8])` geeft `7.5`.
  solution.py: |
    def eindscore(cijfers):
        totaal = sum(cijfers) - max(cijfers) - min(cijfers)
        return totaal / (len(cijfers) - 2)
  right1.py: |
    def eindscore(cijfers):
        midden = sorted(cijfers)[1:-1]
        return sum(midden) / len(midden)
  right2.py: |
    def eindscore(cijfers):
        laag, hoog, som, aantal = 10, 1, 0, -2
        for c in cijfers:
            som += c
            aantal += 1
            if c < laag:
                laag = c
            if c > hoog:
                hoog = c
        return (som - laag - hoog) / aantal
  wrong1.py: |
    def eindscore(cijfers):
        rest = [c for c in cijfers if c != max(cijfers) and c != min(cijfers)]
        return sum(rest) / len(rest)
  wrong2.py: |
    def eindscore(cijfers):
        return (sum(cijfers) - max(cijfers) - min(cijfers)) / len(cijfers)
  wrong3.py: |
    def eindscore(cijfers):
        sorted(cijfers)
        midden = cijfers[1:-1]
        return sum(midden) / len(midden)
league_points:
  statement.md: |
    Each match is a tuple `(home, away, home_goals, away_goals)`: two different team names and two integers, 0 or more.
    A win earns 3 points, a draw 1, a loss 0. Write `standings(matches)`, which takes a list of matches
    and returns a dictionary with the points of every team that played.

        >>> standings([("Leeds", "York", 2, 0), ("York", "Hull", 1, 1)])
        {'Leeds': 3, 'York': 1, 'Hull': 1}
  solution.py: |
    def standings(matches):
        points = {}
        for home, away, hg, ag in matches:
            points.setdefault(home, 0)
            points.setdefault(away, 0)
            if hg > ag:
                points[home] += 3
            elif hg < ag:
                points[away] += 3
            else:
                points[home] += 1
                points[away] += 1
        return points
  right1.py: |
    def standings(matches):
        sides = [(m[0], m[2] - m[3]) for m in matches] + [(m[1], m[3] - m[2]) for m in matches]
        return {team: sum(3 * (d > 0) + (d == 0) for t, d in sides if t == team) for team, _ in sides}
  right2.py: |
    def earned(ours, theirs):
        if ours == theirs:
            return 1
        return 3 if ours > theirs else 0

    def standings(matches):
        table = {}
        for m in matches:
            table[m[0]] = table.get(m[0], 0) + earned(m[2], m[3])
            table[m[1]] = table.get(m[1], 0) + earned(m[3], m[2])
        return table
  wrong1.py: |
    def standings(matches):
        p = {}
        for h, a, x, y in matches:
            if x == y:
                p[h] = p.get(h, 0) + 1
                p[a] = p.get(a, 0) + 1
            else:
                w = h if x > y else a
                p[w] = p.get(w, 0) + 3
        return p
  wrong2.py: |
    def standings(matches):
        p = {}
        for h, a, x, y in matches:
            p[h] = 3 if x > y else 1 if x == y else 0
            p[a] = 3 if y > x else 1 if x == y else 0
        return p
  wrong3.py: |
    def standings(matches):
        p = {t: 0 for m in matches for t in m[:2]}
        for h, a, x, y in matches:
            if x > y:
                p[h] += 3
            if y > x:
                p[a] += 3
            else:
                p[h] += 1
                p[a] += 1
        return p
longest_word:
  statement.md: |
    Write a function `longest_word(line)` that returns the longest word in a line. In case of a tie, return the first.
    The line has at least one word; words are made of letters and are separated by spaces.
    Example: the longest word of "we like green apples" is "apples".
  solution.py: |
    def longest_word(line: str) -> str:
        best = ""
        for word in line.split():
            if len(word) > len(best):
                best = word
        return best
  right1.py: |
    def longest_word(line):
        return max(line.split(), key=len)
  right2.py: |
    def longest_word(line):
        best = now = ""
        for c in line:
            now = "" if c == " " else now + c
            if len(now) > len(best):
                best = now
        return best
  wrong1.py: |
    def longest_word(line):
        return max(line.split())
  wrong2.py: |
    def longest_word(line):
        return sorted(line.split(), key=len)[-1]
  wrong3.py: |
    def longest_word(line):
        best = now = ""
        for c in line:
            if c == " ":
                if len(now) > len(best):
                    best = now
                now = ""
            else:
                now += c
        return best
merge_sorted:
  statement.md: |
    You are given two lists of integers, each already sorted from small to large. Either may be empty.
    Write `merge(a, b)`, which returns one sorted list with all elements of both, duplicates included.
    For instance, merging `[1, 4, 7]` and `[2, 4]` gives `[1, 2, 4, 4, 7]`.
  solution.py: |
    def merge(a, b):
        out = []
        i = j = 0
        while i < len(a) and j < len(b):
            if a[i] <= b[j]:
                out.append(a[i])
                i += 1
            else:
                out.append(b[j])
                j += 1
        return out + a[i:] + b[j:]
  right1.py: |
    def merge(a, b):
        return sorted(a + b)
  right2.py: |
    from bisect import insort

    def merge(a, b):
        result = list(a)
        for x in b:
            insort(result, x)
        return result
  wrong1.py: |
    def merge(a, b):
        return sorted(set(a + b))
  wrong2.py: |
    def merge(a, b):
        out = []
        while a and b:
            if a[0] < b[0]:
                out.append(a[0])
                a = a[1:]
            else:
                out.append(b[0])
                b = b[1:]
        return out + a
  wrong3.py: |
    def merge(a, b):
        out = []
        for x, y in zip(a, b):
            out += [min(x, y), max(x, y)]
        return out + a[len(b):] + b[len(a):]
molecule_mass:
  statement.md: |
    Write `mass(molecule, weights)`, which returns the mass of a molecule.
    `molecule` is a non-empty list of tuples `(element, count)` with positive counts; an element may appear more than once.
    `weights` maps elements to whole-number masses, and contains every element of the molecule (perhaps others too).

    ```
    >>> mass([("H", 2), ("O", 1)], {"H": 1, "C": 12, "O": 16})
    18
    ```
  solution.py: |
    def mass(molecule, weights):
        """Return the total mass of the molecule."""
        total = 0
        for element, count in molecule:
            total += weights[element] * count
        return total
  right1.py: |
    def mass(molecule, weights):
        return sum(w * n for e, w in weights.items() for x, n in molecule if x == e)
  right2.py: |
    def mass(molecule, weights):
        if molecule == []:
            return 0
        first = molecule[0]
        return first[1] * weights.get(first[0]) + mass(molecule[1:], weights)
  wrong1.py: |
    def mass(molecule, weights):
        counts = dict(molecule)
        return sum(weights[e] * counts[e] for e in counts)
  wrong2.py: |
    def mass(molecule, weights):
        return sum(weights[e] for e, n in molecule)
  wrong3.py: |
    def mass(molecule, weights):
        total = 0
        for e, n in molecule:
            total = weights[e] * n
        return total
mountain_peaks:
  statement.md: |
    A hiker's watch records her altitude in whole metres. A peak is a reading strictly higher than both its neighbours.
    The first and last readings are never peaks. Write `peaks(heights)`, returning the list of indexes of the peaks in order.
    The list can have any length.

    >>> peaks([100, 140, 120, 180, 160])
    [1, 3]
  solution.py: |
    def peaks(heights):
        found = []
        for i in range(1, len(heights) - 1):
            if heights[i] > heights[i - 1] and heights[i] > heights[i + 1]:
                found.append(i)
        return found
  right1.py: |
    def peaks(heights):
        triples = zip(heights, heights[1:], heights[2:])
        return [i for i, (a, b, c) in enumerate(triples, 1) if a < b > c]
  right2.py: |
    def peaks(heights):
        out = []
        climbing = False
        i = 1
        while i < len(heights):
            step = heights[i] - heights[i - 1]
            if climbing and step < 0:
                out.append(i - 1)
            climbing = step > 0
            i += 1
        return out
  wrong1.py: |
    def peaks(heights):
        return [i for i in range(len(heights) - 1) if heights[i - 1] < heights[i] > heights[i + 1]]
  wrong2.py: |
    def peaks(heights):
        return [i for i in range(1, len(heights) - 1) if heights[i - 1] <= heights[i] >= heights[i + 1]]
  wrong3.py: |
    def peaks(heights):
        out = []
        for a, b, c in zip(heights, heights[1:], heights[2:]):
            if b > a and b > c:
                out.append(heights.index(b))
        return out
palindrome_sentence:
  statement.md: |
    Write `is_palindrome(sentence)`, which tells whether a sentence reads the same backwards.
    Only letters count, and case is ignored. The sentence is plain English text (no digits) with at least one letter.

    ```python
    is_palindrome("Never odd or even.")   # True
    is_palindrome("Hello")                # False
    ```
  solution.py: |
    def is_palindrome(sentence):
        letters = ""
        for c in sentence.lower():
            if c.isalpha():
                letters += c
        return letters == letters[::-1]
  right1.py: |
    def is_palindrome(sentence):
        lo, hi = 0, len(sentence) - 1
        while lo < hi:
            if not sentence[lo].isalpha():
                lo += 1
            elif not sentence[hi].isalpha():
                hi -= 1
            elif sentence[lo].upper() != sentence[hi].upper():
                return False
            else:
                lo += 1
                hi -= 1
        return True
  right2.py: |
    import re

    def is_palindrome(sentence):
        s = re.findall("[a-z]", sentence.lower())
        return all(a == b for a, b in zip(s, reversed(s)))
  wrong1.py: |
    def is_palindrome(sentence):
        s = [c for c in sentence if c.isalpha()]
        return s == s[::-1]
  wrong2.py: |
    def is_palindrome(sentence):
        s = [c for c in sentence.lower() if c.isalpha()]
        for i in range(len(s)):
            if s[i] == s[-i - 1]:
                return True
            else:
                return False
  wrong3.py: |
    def is_palindrome(sentence):
        s = sentence.lower()
        for c in " .,!?":
            s = s.replace(c, "")
        return s == s[::-1]
parking_fee:
  statement.md: |
    At the airport, parking for up to and including 15 minutes is free. Stay longer and you pay 3 euros for every started hour, counted from arrival, with a maximum of 20 euros.
    Write `fee(minutes)`, returning whole euros. `minutes` is an integer from 0 to 1440.

    | minutes | fee |
    |---|---|
    | 10 | 0 |
    | 130 | 9 |
  solution.py: |
    import math


    def fee(minutes):
        if minutes <= 15:
            return 0
        hours = math.ceil(minutes / 60)
        return min(hours * 3, 20)
  right1.py: |
    def fee(minutes):
        cost = 0
        if minutes > 15:
            while minutes > 0:
                cost += 3
                minutes -= 60
        if cost > 20:
            cost = 20
        return cost
  right2.py: |
    def fee(minutes):
        return 0 if minutes < 16 else 20 if minutes > 360 else (minutes + 59) // 60 * 3
  wrong1.py: |
    def fee(minutes):
        if minutes <= 15:
            return 0
        return min((minutes // 60 + 1) * 3, 20)
  wrong2.py: |
    def fee(minutes):
        if minutes < 15:
            return 0
        return min((minutes + 59) // 60 * 3, 20)
  wrong3.py: |
    import math

    def fee(minutes):
        return min(math.ceil((minutes - 15) / 60) * 3, 20)
prime_test:
  statement.md: |
    A prime is a whole number greater than 1 that is divisible only by 1 and itself.
    Write `is_prime(n)` for integers n from 0 to 100000.

    >>> is_prime(13)
    True
    >>> is_prime(15)
    False
  solution.py: |
    def is_prime(n):
        if n < 2:
            return False
        d = 2
        while d * d <= n:
            if n % d == 0:
                return False
            d += 1
        return True
  right1.py: |
    def is_prime(n):
        return len([d for d in range(1, n + 1) if n % d == 0]) == 2
  right2.py: |
    from math import isqrt

    def is_prime(n):
        if n % 2 == 0:
            return n == 2
        return n > 1 and all(n % d for d in range(3, isqrt(n) + 1, 2))
  wrong1.py: |
    def is_prime(n):
        for d in range(2, n):
            if n % d == 0:
                return False
        return True
  wrong2.py: |
    import math

    def is_prime(n):
        return n > 1 and all(n % d != 0 for d in range(2, math.ceil(math.sqrt(n))))
  wrong3.py: |
    def is_prime(n):
        if n in (2, 3, 5, 7):
            return True
        return n > 1 and n % 2 != 0 and n % 3 != 0 and n % 5 != 0 and n % 7 != 0
robot_walk:
  statement.md: |
    A robot stands on a grid at `start`, a tuple `(x, y)` of integers. N adds 1 to y, S subtracts 1; E adds 1 to x, W subtracts 1.
    Write `walk(start, moves)`, which returns the final position as a tuple.
    `moves` is a string of the capitals N, E, S and W, and may be empty.

        >>> walk((0, 0), "NNES")
        (1, 1)
  solution.py: |
    STEPS = {"N": (0, 1), "S": (0, -1), "E": (1, 0), "W": (-1, 0)}


    def walk(start, moves):
        x, y = start
        for m in moves:
            dx, dy = STEPS[m]
            x += dx
            y += dy
        return x, y
  right1.py: |
    def walk(start, moves):
        n = moves.count
        return (start[0] + n("E") - n("W"), start[1] + n("N") - n("S"))
  right2.py: |
    def walk(start, moves):
        pos = list(start)
        for m in moves:
            axis = 1 if m in "NS" else 0
            pos[axis] += 1 if m in "NE" else -1
        return tuple(pos)
  wrong1.py: |
    def walk(start, moves):
        return (moves.count("E") - moves.count("W"), moves.count("N") - moves.count("S"))
  wrong2.py: |
    def walk(start, moves):
        x, y = start
        for m in moves:
            if m == "N":
                y += 1
            elif m == "S":
                y -= 1
            elif m == "E":
                x += 1
            else:
                x =- 1
        return (x, y)
  wrong3.py: |
    def walk(start, moves):
        x, y = start
        if "N" in moves:
            y += 1
        if "S" in moves:
            y -= 1
        if "E" in moves:
            x += 1
        if "W" in moves:
            x -= 1
        return (x, y)
rock_paper_scissors:
  statement.md: |
    Ask two players for their move, with the prompts `Player 1: ` and `Player 2: `.
    Each types `rock`, `paper` or `scissors`, in any mix of capitals and small letters.
    Rock beats scissors, scissors beats paper, paper beats rock. Print `Player 1 wins`, `Player 2 wins` or `Draw`.
    If the first types `rock` and the second `Paper`, the program prints `Player 2 wins`.
  solution.py: |
    p1 = input("Player 1: ").lower()
    p2 = input("Player 2: ").lower()
    beats = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
    if p1 == p2:
        print("Draw")
    elif beats[p1] == p2:
        print("Player 1 wins")
    else:
        print("Player 2 wins")
  right1.py: |
    a, b = ["rps".index(input(f"Player {i}: ")[0].lower()) for i in (1, 2)]
    print(["Draw", "Player 1 wins", "Player 2 wins"][(a - b) % 3])
  right2.py: |
    def wins(x, y):
        return (x, y) in [("ROCK", "SCISSORS"), ("SCISSORS", "PAPER"), ("PAPER", "ROCK")]

    one = input("Player 1: ").upper()
    two = input("Player 2: ").upper()
    message = "Draw"
    if wins(one, two):
        message = "Player 1 wins"
    if wins(two, one):
        message = "Player 2 wins"
    print(message)
  wrong1.py: |
    order = ["rock", "paper", "scissors"]
    a = order.index(input("Player 1: ").lower())
    b = order.index(input("Player 2: ").lower())
    if a == b:
        print("Draw")
    elif a > b:
        print("Player 1 wins")
    else:
        print("Player 2 wins")
  wrong2.py: |
    a = input("Player 1: ")
    b = input("Player 2: ")
    if a == b:
        print("Draw")
    elif (a + b).lower() in ["rockscissors", "scissorspaper", "paperrock"]:
        print("Player 1 wins")
    else:
        print("Player 2 wins")
  wrong3.py: |
    a = input("Player 1: ").lower()
    b = input("Player 2: ").lower()
    if a == b:
        print("Draw")
    if (a, b) in [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]:
        print("Player 1 wins")
    else:
        print("Player 2 wins")
rotate_list:
  statement.md: |
    Write `rotate(items, k)`, which returns a new list with all items moved k places to the right; what falls off the end comes back at the front.
    The list is not empty and must not be changed. k is an integer, 0 or more, and may exceed the length of the list.

        >>> rotate([1, 2, 3, 4, 5], 2)
        [4, 5, 1, 2, 3]
  solution.py: |
    def rotate(items, k):
        k = k % len(items)
        return items[len(items) - k:] + items[:len(items) - k]
  right1.py: |
    def rotate(items, k):
        return [items[(i - k) % len(items)] for i in range(len(items))]
  right2.py: |
    from collections import deque

    def rotate(items, k):
        d = deque(items)
        d.rotate(k)
        return list(d)
  wrong1.py: |
    def rotate(items, k):
        return items[-k:] + items[:-k]
  wrong2.py: |
    def rotate(items, k):
        k %= len(items)
        return items[k:] + items[:k]
  wrong3.py: |
    def rotate(items, k):
        new = items[:]
        for x in items:
            new[(items.index(x) + k) % len(items)] = x
        return new
run_length:
  statement.md: |
    Write a function `compress(text)` that replaces every run of equal letters by the letter followed by the length of the run.
    The text consists of lowercase letters only and may be empty.

        >>> compress("aaabcc")
        'a3b1c2'
  solution.py: |
    def compress(text):
        result = ""
        i = 0
        while i < len(text):
            j = i
            while j < len(text) and text[j] == text[i]:
                j += 1
            result += text[i] + str(j - i)
            i = j
        return result
  right1.py: |
    from itertools import groupby

    def compress(text):
        return "".join(f"{k}{len(list(g))}" for k, g in groupby(text))
  right2.py: |
    def compress(text):
        if not text:
            return ""
        rest = text.lstrip(text[0])
        return text[0] + str(len(text) - len(rest)) + compress(rest)
  wrong1.py: |
    def compress(text):
        out = ""
        for c in text:
            if c not in out:
                out += c + str(text.count(c))
        return out
  wrong2.py: |
    def compress(text):
        out = ""
        n = 1
        for i in range(1, len(text)):
            if text[i] == text[i - 1]:
                n += 1
            else:
                out += text[i - 1] + str(n)
                n = 1
        return out
  wrong3.py: |
    def compress(text):
        out = ""
        n = 0
        for i in range(len(text)):
            n += 1
            if i == len(text) - 1 or text[i] != text[i + 1]:
                out += text[i] + str(n)
        return out
schrikkeljaar:
  statement.md: |
    Een jaar is een schrikkeljaar als het deelbaar is door 4. Eeuwjaren zijn dat alleen als ze deelbaar zijn door 400.
    Schrijf `is_schrikkeljaar(jaar)`, die True of False teruggeeft. Het jaar is een geheel getal van 1583 tot en met 9999.
    2024 is bijvoorbeeld een schrikkeljaar, 1900 niet.
  solution.py: |
    def is_schrikkeljaar(jaar):
        if jaar % 400 == 0:
            return True
        if jaar % 100 == 0:
            return False
        return jaar % 4 == 0
  right1.py: |
    import calendar

    def is_schrikkeljaar(jaar):
        return calendar.isleap(jaar)
  right2.py: |
    def is_schrikkeljaar(jaar):
        deler = 400 if str(jaar).endswith("00") else 4
        return not jaar % deler
  wrong1.py: |
    def is_schrikkeljaar(jaar):
        return jaar % 4 == 0
  wrong2.py: |
    def is_schrikkeljaar(jaar):
        if jaar % 100 == 0:
            return False
        elif jaar % 400 == 0:
            return True
        return jaar % 4 == 0
  wrong3.py: |
    def is_schrikkeljaar(jaar):
        return jaar % 4 == 0 or jaar % 100 != 0 and jaar % 400 == 0
second_largest:
  statement.md: |
    Write `second_largest(numbers)`, which returns the second largest *different* value in a list of integers.
    You may assume that the list contains at least two different values.

    >>> second_largest([4, 9, 2, 9])
    4
  solution.py: |
    def second_largest(numbers):
        biggest = max(numbers)
        rest = [n for n in numbers if n != biggest]
        return max(rest)
  right1.py: |
    def second_largest(numbers):
        return sorted(set(numbers))[-2]
  right2.py: |
    def second_largest(numbers):
        first = second = float("-inf")
        for x in numbers:
            if x > first:
                first, second = x, first
            elif second < x < first:
                second = x
        return second
  wrong1.py: |
    def second_largest(numbers):
        return sorted(numbers)[-2]
  wrong2.py: |
    def second_largest(numbers):
        first = second = 0
        for x in numbers:
            if x > first:
                first, second = x, first
            elif second < x < first:
                second = x
        return second
  wrong3.py: |
    def second_largest(numbers):
        first = second = min(numbers)
        for x in numbers:
            if x > first:
                second = first
                first = x
        return second
snail_well:
  statement.md: |
    A snail sits at the bottom of a well. Each day it climbs `up` metres and each night it slips back `down` metres.
    Write `days_to_escape(depth, up, down)`: on which day does it first reach the top?
    All three are integers of at most 1000, with depth >= 1 and up > down >= 0.

        days_to_escape(10, 3, 2)  ->  8
  solution.py: |
    def days_to_escape(depth, up, down):
        height = 0
        day = 0
        while True:
            day += 1
            height += up
            if height >= depth:
                return day
            height -= down
  right1.py: |
    import math

    def days_to_escape(depth, up, down):
        return 1 + max(0, math.ceil((depth - up) / (up - down)))
  right2.py: |
    def days_to_escape(depth, up, down):
        return len(range(up, depth, up - down)) + 1
  wrong1.py: |
    def days_to_escape(depth, up, down):
        h = days = 0
        while h < depth:
            h += up - down
            days += 1
        return days
  wrong2.py: |
    import math

    def days_to_escape(depth, up, down):
        return math.ceil((depth - up) / (up - down)) + 1
  wrong3.py: |
    def days_to_escape(depth, up, down):
        h = up
        days = 1
        while h <= depth:
            h += up - down
            days += 1
        return days
star_pyramid:
  statement.md: |
    Read a height from 1 to 20 (no prompt) and print a centred pyramid of stars, with no spaces after the stars.
    The bottom row starts at the left margin. For input 3:

    ```
      *
     ***
    *****
    ```
  solution.py: |
    height = int(input())
    for row in range(1, height + 1):
        print(" " * (height - row) + "*" * (2 * row - 1))
  right1.py: |
    h = int(input())
    for stars in range(1, 2 * h, 2):
        print(("*" * stars).center(2 * h - 1).rstrip())
  right2.py: |
    h = int(input())
    for r in range(h):
        for c in range(h + r):
            print("*" if c >= h - r - 1 else " ", end="")
        print()
  wrong1.py: |
    h = int(input())
    for r in range(h):
        print(" " * (h - r) + "*" * (2 * r + 1))
  wrong2.py: |
    h = int(input())
    for r in range(1, h + 1):
        print(" " * (h - r) + "*" * r)
  wrong3.py: |
    h = int(input())
    for r in range(h):
        print(" " * (2 - r) + "*" * (2 * r + 1))
strong_password:
  statement.md: |
    A password is strong if it has at least 8 characters and contains a capital, a lowercase letter and a digit.
    Write `is_strong(pw)`, returning True or False. Any string of ordinary keyboard (ASCII) characters may be given.

    >>> is_strong("Sunshine42")
    True
    >>> is_strong("abc")
    False
  solution.py: |
    def is_strong(pw):
        upper = lower = digit = False
        for ch in pw:
            if ch.isupper():
                upper = True
            elif ch.islower():
                lower = True
            elif ch.isdigit():
                digit = True
        return len(pw) >= 8 and upper and lower and digit
  right1.py: |
    def is_strong(pw):
        if len(pw) < 8 or pw == pw.lower() or pw == pw.upper():
            return False
        return bool(set(pw) & set("0123456789"))
  right2.py: |
    import re

    def is_strong(pw):
        return len(pw) > 7 and all(re.search(p, pw) for p in ("[A-Z]", "[a-z]", "[0-9]"))
  wrong1.py: |
    def is_strong(pw):
        return len(pw) > 8 and pw != pw.lower() and pw != pw.upper() and any(c.isdigit() for c in pw)
  wrong2.py: |
    def is_strong(pw):
        kinds = set()
        for c in pw:
            if c.isupper():
                kinds.add("upper")
            elif c.islower():
                kinds.add("lower")
            else:
                kinds.add("digit")
        return len(pw) >= 8 and len(kinds) == 3
  wrong3.py: |
    def is_strong(pw):
        big = any(c.isupper() for c in pw)
        small = any(c.islower() for c in pw)
        num = any(c.isdigit() for c in pw)
        return len(pw) >= 8 and (big or small) and num
temperature_log:
  statement.md: |
    Read whole-number temperatures (-50 to 50), one per line and without prompts, until the line `stop`. At least one temperature is given.
    Then print the lowest, the highest and the average (with one decimal). For the lines `12`, `7`, `15`, `stop` the output is:

    ```
    Lowest: 7
    Highest: 15
    Average: 11.3
    ```
  solution.py: |
    temps = []
    line = input()
    while line != "stop":
        temps.append(int(line))
        line = input()

    print("Lowest:", min(temps))
    print("Highest:", max(temps))
    print(f"Average: {sum(temps) / len(temps):.1f}")
  right1.py: |
    t = sorted(map(int, iter(input, "stop")))
    print("Lowest: %d\nHighest: %d\nAverage: %.1f" % (t[0], t[-1], sum(t) / len(t)))
  right2.py: |
    low = high = total = int(input())
    n = 1
    while True:
        s = input()
        if s == "stop":
            break
        x = int(s)
        low, high = min(low, x), max(high, x)
        total += x
        n += 1
    print("Lowest: " + str(low))
    print("Highest: " + str(high))
    print("Average: " + str(round(total / n, 1)))
  wrong1.py: |
    t = []
    s = input()
    while s != "stop":
        t.append(s)
        s = input()
    print("Lowest:", min(t))
    print("Highest:", max(t))
    print("Average:", round(sum(int(x) for x in t) / len(t), 1))
  wrong2.py: |
    low, high, total, n = 100, 0, 0, 0
    s = input()
    while s != "stop":
        low = min(low, int(s))
        high = max(high, int(s))
        total += int(s)
        n += 1
        s = input()
    print("Lowest:", low)
    print("Highest:", high)
    print(f"Average: {total / n:.1f}")
  wrong3.py: |
    t = []
    while (s := input()) != "stop":
        t.append(int(s))
    print("Lowest:", min(t))
    print("Highest:", max(t))
    print(f"Average: {sum(t) // len(t):.1f}")
train_journey:
  statement.md: |
    Write `duration(depart, arrive)`, which returns the length of a train journey in minutes.
    Both times are strings `"HH:MM"` on the 24-hour clock (00:00 to 23:59), and they are never equal.
    A journey takes less than a day, but night trains do run past midnight.
    So `duration("09:15", "10:05")` is 50 and `duration("23:30", "01:00")` is 90.
  solution.py: |
    def to_minutes(t):
        h, m = t.split(":")
        return int(h) * 60 + int(m)


    def duration(depart, arrive):
        diff = to_minutes(arrive) - to_minutes(depart)
        if diff < 0:
            diff += 24 * 60
        return diff
  right1.py: |
    from datetime import datetime

    def duration(depart, arrive):
        gap = datetime.strptime(arrive, "%H:%M") - datetime.strptime(depart, "%H:%M")
        return gap.seconds // 60
  right2.py: |
    def duration(depart, arrive):
        hours = int(arrive[:2]) - int(depart[:2])
        mins = int(arrive[3:]) - int(depart[3:])
        return (hours * 60 + mins) % 1440
  wrong1.py: |
    def duration(depart, arrive):
        return abs(int(arrive[:2]) * 60 + int(arrive[3:]) - int(depart[:2]) * 60 - int(depart[3:]))
  wrong2.py: |
    def duration(depart, arrive):
        hours = int(arrive[:2]) - int(depart[:2])
        if hours < 0:
            hours += 24
        return hours * 60 + int(arrive[3:]) - int(depart[3:])
  wrong3.py: |
    def duration(depart, arrive):
        hours = (int(arrive[:2]) - int(depart[:2])) % 24
        mins = (int(arrive[3:]) - int(depart[3:])) % 60
        return hours * 60 + mins
voorraad:
  statement.md: |
    Een winkel bewaart de voorraad als dictionary van product naar aantal (een positief geheel getal). Een levering heeft dezelfde vorm.
    Schrijf `aanvullen(voorraad, levering)`, die een nieuwe dictionary teruggeeft met de opgetelde aantallen.
    Beide dictionaries mogen leeg zijn, en je mag ze niet wijzigen.

    >>> aanvullen({"appel": 3, "peer": 1}, {"peer": 4, "kiwi": 2})
    {'appel': 3, 'peer': 5, 'kiwi': 2}
  solution.py: |
    def aanvullen(voorraad, levering):
        nieuw = voorraad.copy()
        for product, aantal in levering.items():
            nieuw[product] = nieuw.get(product, 0) + aantal
        return nieuw
  right1.py: |
    from collections import Counter

    def aanvullen(voorraad, levering):
        return dict(Counter(voorraad) + Counter(levering))
  right2.py: |
    def aanvullen(voorraad, levering):
        return {p: voorraad.get(p, 0) + levering.get(p, 0) for p in set(voorraad) | set(levering)}
  wrong1.py: |
    def aanvullen(voorraad, levering):
        return {**voorraad, **levering}
  wrong2.py: |
    def aanvullen(voorraad, levering):
        return {p: voorraad[p] + levering.get(p, 0) for p in voorraad}
  wrong3.py: |
    def aanvullen(voorraad, levering):
        nieuw = voorraad
        for p in levering:
            nieuw[p] = nieuw.get(p, 0) + levering[p]
        return nieuw
wind_chill:
  statement.md: |
    Weather services compute the wind chill as 13.12 + 0.6215 T - 11.37 V^0.16 + 0.3965 T V^0.16, with T in °C and V in km/h.
    Write `wind_chill(temp, speed)`, which returns it rounded to one decimal. Below 5 km/h, return the temperature itself, also rounded to one decimal.
    `temp` is a number from -40 to 10 and `speed` a number from 0 to 120; both may have decimals.
    At -10.0 °C with a wind of 20.0 km/h it feels like -17.9.
  solution.py: |
    def wind_chill(temp, speed):
        if speed < 5:
            return round(temp, 1)
        v = speed ** 0.16
        return round(13.12 + 0.6215 * temp - 11.37 * v + 0.3965 * temp * v, 1)
  right1.py: |
    import math

    def wind_chill(temp, speed):
        feels = temp
        if speed >= 5:
            feels = 13.12 + 0.6215 * temp + (0.3965 * temp - 11.37) * math.pow(speed, 0.16)
        return float(f"{feels:.1f}")
  right2.py: |
    def wind_chill(temp, speed):
        terms = [13.12, 0.6215 * temp, -11.37 * speed ** 0.16, 0.3965 * temp * speed ** 0.16]
        return round(temp if speed < 5 else sum(terms), 1)
  wrong1.py: |
    def wind_chill(temp, speed):
        if speed <= 5:
            return round(temp, 1)
        return round(13.12 + 0.6215 * temp - 11.37 * speed ** 0.16 + 0.3965 * temp * speed ** 0.16, 1)
  wrong2.py: |
    def wind_chill(temp, speed):
        if speed < 5:
            return round(temp, 1)
        v = speed * 0.16
        return round(13.12 + 0.6215 * temp - 11.37 * v + 0.3965 * temp * v, 1)
  wrong3.py: |
    def wind_chill(temp, speed):
        if speed < 5:
            return round(temp, 1)
        v = round(speed ** 0.16, 1)
        return round(13.12 + 0.6215 * temp - 11.37 * v + 0.3965 * temp * v, 1)
winning_streak:
  statement.md: |
    A football team's season is a list of results, each `"W"`, `"D"` or `"L"` (win, draw, loss). The list may be empty.
    Write `best_streak(results)`, which returns the greatest number of wins in a row.

    ```
    best_streak(["W", "L", "W", "W", "D"])  ->  2
    ```
  solution.py: |
    def best_streak(results):
        best = 0
        current = 0
        for r in results:
            if r == "W":
                current += 1
                best = max(best, current)
            else:
                current = 0
        return best
  right1.py: |
    def best_streak(results):
        return max(map(len, "".join(results).replace("D", "L").split("L")))
  right2.py: |
    def best_streak(results):
        season = "".join(results)
        n = 0
        while "W" * (n + 1) in season:
            n += 1
        return n
  wrong1.py: |
    def best_streak(results):
        best = run = 0
        for r in results:
            if r == "W":
                run += 1
            else:
                best = max(best, run)
                run = 0
        return best
  wrong2.py: |
    def best_streak(results):
        best = run = 0
        for r in results:
            if r == "W":
                run += 1
            elif r == "L":
                run = 0
            best = max(best, run)
        return best
  wrong3.py: |
    def best_streak(results):
        return results.count("W")
wisselgeld:
  statement.md: |
    Een automaat geeft wisselgeld met zo weinig mogelijk munten van 50, 20, 10, 5, 2 en 1 cent.
    Vraag met `Bedrag in cent: ` om een geheel getal van 1 tot en met 500. Druk de gebruikte munten af, van groot naar klein:

        Bedrag in cent: 75
        1 x 50 cent
        1 x 20 cent
        1 x 5 cent
  solution.py: |
    bedrag = int(input("Bedrag in cent: "))
    for munt in [50, 20, 10, 5, 2, 1]:
        aantal = bedrag // munt
        if aantal > 0:
            print(aantal, "x", munt, "cent")
        bedrag = bedrag % munt
  right1.py: |
    rest = int(input("Bedrag in cent: "))
    gegeven = {}
    while rest:
        m = max(x for x in (1, 2, 5, 10, 20, 50) if x <= rest)
        gegeven[m] = gegeven.get(m, 0) + 1
        rest -= m
    for m, n in gegeven.items():
        print(f"{n} x {m} cent")
  right2.py: |
    def wissel(rest, munten):
        if rest > 0:
            n, rest = divmod(rest, munten[0])
            if n:
                print("{} x {} cent".format(n, munten[0]))
            wissel(rest, munten[1:])

    wissel(int(input("Bedrag in cent: ")), (50, 20, 10, 5, 2, 1))
  wrong1.py: |
    b = int(input("Bedrag in cent: "))
    for m in [50, 20, 10, 5, 2, 1]:
        print(b // m, "x", m, "cent")
        b %= m
  wrong2.py: |
    b = int(input("Bedrag in cent: "))
    for m in [50, 20, 10, 5, 2, 1]:
        if b > m:
            print(b // m, "x", m, "cent")
            b %= m
  wrong3.py: |
    b = int(input("Bedrag in cent: "))
    for m in [50, 20, 10, 5, 2, 1]:
        if b >= m:
            print(b // m, "x", m, "cent")
            b -= m
word_counts:
  statement.md: |
    Write `word_counts(text)`, which returns a dictionary with each word (in lowercase) and how often it occurs.
    The text contains only letters and spaces, and may be empty.

        >>> word_counts("The cat saw the dog")
        {'the': 2, 'cat': 1, 'saw': 1, 'dog': 1}
  solution.py: |
    def word_counts(text):
        counts = {}
        for w in text.lower().split():
            if w in counts:
                counts[w] += 1
            else:
                counts[w] = 1
        return counts
  right1.py: |
    from collections import Counter

    def word_counts(text):
        return dict(Counter(map(str.lower, text.split())))
  right2.py: |
    def word_counts(text):
        words = text.lower().split()
        return {w: words.count(w) for w in set(words)}
  wrong1.py: |
    def word_counts(text):
        text = text.lower()
        return {w: text.count(w) for w in text.split()}
  wrong2.py: |
    def word_counts(text):
        d = {}
        text.lower()
        for w in text.split():
            d[w] = d.get(w, 0) + 1
        return d
  wrong3.py: |
    def word_counts(text):
        d = {}
        for w in text.split():
            if w in d:
                d[w.lower()] += 1
            else:
                d[w.lower()] = 1
        return d
