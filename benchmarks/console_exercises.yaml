# For new_exercises.py. A model wrote these, and said which solutions are right and wrong.
ritkosten:
  statement.md: |
    # Ritkosten

    Vraag de afstand van een autorit (km), het verbruik (liter per 100 km) en de prijs van een liter benzine. Alle drie kunnen kommagetallen zijn (getypt met een punt). Toon het aantal liter met één decimaal en de kosten met twee decimalen. Rond tussendoor niet af.

    Voorbeeld:

    ```
    Afstand in km: 250
    Verbruik per 100 km: 6
    Prijs per liter: 1.95
    Benzine: 15.0 l
    Kosten: 29.25 euro
    ```
  solution.py: |
    afstand = float(input("Afstand in km: "))
    verbruik = float(input("Verbruik per 100 km: "))
    prijs = float(input("Prijs per liter: "))
    liters = afstand * verbruik / 100
    print(f"Benzine: {liters:.1f} l")
    print(f"Kosten: {liters * prijs:.2f} euro")
  right1.py: |
    a = input("Afstand in km: ")
    v = input("Verbruik per 100 km: ")
    p = input("Prijs per liter: ")
    l = float(a) * float(v) / 100
    k = l * float(p)
    print("Benzine:", "%.1f" % l, "l")
    print("Kosten:", "%.2f" % k, "euro")
  right2.py: |
    km = float(input("Afstand in km: "))
    per100 = float(input("Verbruik per 100 km: "))
    euro = float(input("Prijs per liter: "))
    tekst = "Benzine: {:.1f} l\nKosten: {:.2f} euro"
    print(tekst.format(km * per100 / 100, km * per100 / 100 * euro))
  wrong1.py: |
    afstand = float(input("Afstand in km: "))
    verbruik = float(input("Verbruik per 100 km: "))
    prijs = float(input("Prijs per liter: "))
    liters = afstand * verbruik / 100
    print(f"Benzine: {liters:.2f} l")
    print(f"Kosten: {liters * prijs:.2f} euro")
  wrong2.py: |
    a = input("Afstand in km: ")
    v = input("Verbruik per 100 km: ")
    p = input("Prijs per liter: ")
    l = float(a) * float(v) / 100
    k = l * float(p)
    print("Benzine:", "%.1f" % l, "l")
    print("Kosten:", round(k, 2), "euro")
  wrong3.py: |
    afstand = float(input("Afstand in km: "))
    verbruik = float(input("Verbruik per 100 km: "))
    prijs = float(input("Prijs per liter: "))
    liters = round(afstand * verbruik / 100, 1)
    print(f"Benzine: {liters:.1f} l")
    print(f"Kosten: {liters * prijs:.2f} euro")
race_time:
  statement.md: |
    A stopwatch gives a runner's time as a whole number of seconds (0 to 86399). Read that number, without a prompt, and print the time as `H:MM:SS`. Minutes and seconds always have two digits; hours have no leading zero.

    | Input | Output |
    |---|---|
    | `4530` | `1:15:30` |
    | `8145` | `2:15:45` |
  solution.py: |
    t = int(input())
    print(f"{t // 3600}:{t % 3600 // 60:02d}:{t % 60:02d}")
  right1.py: |
    s = int(input())
    h = 0
    m = 0
    while s >= 3600:
        s -= 3600
        h += 1
    while s >= 60:
        s -= 60
        m += 1
    print(str(h) + ":" + str(m).zfill(2) + ":" + str(s).zfill(2))
  right2.py: |
    total = int(input())
    mins, secs = divmod(total, 60)
    hours, mins = divmod(mins, 60)
    if mins < 10:
        mins = "0" + str(mins)
    if secs < 10:
        secs = "0" + str(secs)
    print(hours, mins, secs, sep=":")
  wrong1.py: |
    t = int(input())
    print(f"{t // 3600}:{t // 60:02d}:{t % 60:02d}")
  wrong2.py: |
    s = int(input())
    h = 0
    m = 0
    while s >= 3600:
        s -= 3600
        h += 1
    while s > 60:
        s -= 60
        m += 1
    print(str(h) + ":" + str(m).zfill(2) + ":" + str(s).zfill(2))
  wrong3.py: |
    total = int(input())
    mins, secs = divmod(total, 60)
    hours, mins = divmod(mins, 60)
    if mins < 10:
        mins = "0" + str(mins)
    elif secs < 10:
        secs = "0" + str(secs)
    print(hours, mins, secs, sep=":")
verfblikken:
  statement.md: |
    ## Opdracht 4: muur verven

    Met één blik verf schilder je 8 m2. Vraag de breedte en de hoogte van een muur in meters (positieve kommagetallen, met een punt). Druk de oppervlakte af met twee decimalen en het aantal hele blikken dat je minstens moet kopen. Wat de gebruiker typt staat **vet**.

    > Breedte (m): **4.5**<br>
    > Hoogte (m): **2.5**<br>
    > Oppervlakte: 11.25 m2<br>
    > Aantal blikken: 2
  solution.py: |
    import math

    b = float(input("Breedte (m): "))
    h = float(input("Hoogte (m): "))
    opp = b * h
    print(f"Oppervlakte: {opp:.2f} m2")
    print(f"Aantal blikken: {math.ceil(opp / 8)}")
  right1.py: |
    breedte = float(input("Breedte (m): "))
    hoogte = float(input("Hoogte (m): "))
    muur = breedte * hoogte
    blikken = int(muur // 8)
    if muur % 8 > 0:
        blikken = blikken + 1
    print("Oppervlakte:", format(muur, ".2f"), "m2")
    print("Aantal blikken:", blikken)
  right2.py: |
    x = float(input("Breedte (m): "))
    y = float(input("Hoogte (m): "))
    print("Oppervlakte: %.2f m2" % (x * y))
    n = 0
    while n * 8 < x * y:
        n += 1
    print("Aantal blikken: " + str(n))
  wrong1.py: |
    import math

    b = float(input("Breedte (m): "))
    h = float(input("Hoogte (m): "))
    opp = b * h
    print(f"Oppervlakte: {opp:.2f} m2")
    print(f"Aantal blikken: {round(opp / 8)}")
  wrong2.py: |
    x = float(input("Breedte (m): "))
    y = float(input("Hoogte (m): "))
    print("Oppervlakte: %.2f m2" % (x * y))
    n = 0
    while n * 8 <= x * y:
        n += 1
    print("Aantal blikken: " + str(n))
  wrong3.py: |
    breedte = float(input("Breedte (m): "))
    hoogte = float(input("Hoogte (m): "))
    muur = breedte * hoogte
    blikken = int(muur // 8)
    if int(muur) % 8 > 0:
        blikken = blikken + 1
    print("Oppervlakte:", format(muur, ".2f"), "m2")
    print("Aantal blikken:", blikken)
coin_change:
  statement.md: |
    ### Change machine

    A machine pays out change in coins of 50, 20, 10, 5, 2 and 1 cents, using as few coins as possible. Ask for the amount in cents (1 to 500). Print one line for each kind of coin that is used, largest first, and then the number of coins.

        Amount in cents: 87
        1 x 50c
        1 x 20c
        1 x 10c
        1 x 5c
        1 x 2c
        Coins: 5
  solution.py: |
    amount = int(input("Amount in cents: "))
    total = 0
    for coin in [50, 20, 10, 5, 2, 1]:
        n = amount // coin
        amount = amount % coin
        if n > 0:
            print(f"{n} x {coin}c")
            total += n
    print("Coins:", total)
  right1.py: |
    left = int(input("Amount in cents: "))
    coins = [50, 20, 10, 5, 2, 1]
    used = []
    for c in coins:
        while left >= c:
            used.append(c)
            left -= c
    for c in coins:
        if c in used:
            print(used.count(c), "x", str(c) + "c")
    print("Coins:", len(used))
  right2.py: |
    x = int(input("Amount in cents: "))
    a = x // 50
    b = x % 50 // 20
    c = x % 50 % 20 // 10
    d = x % 10 // 5
    e = x % 5 // 2
    f = x % 5 % 2
    if a != 0:
        print(a, "x 50c")
    if b != 0:
        print(b, "x 20c")
    if c != 0:
        print(c, "x 10c")
    if d != 0:
        print(d, "x 5c")
    if e != 0:
        print(e, "x 2c")
    if f != 0:
        print(f, "x 1c")
    print("Coins:", a + b + c + d + e + f)
  wrong1.py: |
    amount = int(input("Amount in cents: "))
    total = 0
    for coin in [50, 20, 10, 5, 2, 1]:
        n = amount // coin
        amount = amount % coin
        if n >= 0:
            print(f"{n} x {coin}c")
            total += n
    print("Coins:", total)
  wrong2.py: |
    left = int(input("Amount in cents: "))
    coins = [50, 20, 10, 5, 2, 1]
    used = []
    for c in coins:
        if left >= c:
            used.append(c)
            left -= c
    for c in coins:
        if c in used:
            print(used.count(c), "x", str(c) + "c")
    print("Coins:", len(used))
  wrong3.py: |
    amount = int(input("Amount in cents: "))
    total = 0
    for coin in [50, 20, 10, 5, 2, 1]:
        n = amount // coin
        amount = amount % coin
        if n > 0:
            print(f"{n} x {coin}c")
            total += 1
    print("Coins:", total)
trajectcontrole:
  statement.md: |
    # Trajectcontrole

    Op een traject mag je 100 km/u. Lees de lengte van het traject in meters en de rijtijd in seconden (positieve gehele getallen). De snelheid in km/u is `meters * 18 / (seconden * 5)`. Toon die met één decimaal en daaronder het oordeel. Het oordeel hangt af van de niet-afgeronde snelheid:

    | snelheid | oordeel |
    |---|---|
    | tot en met 100 | `In orde` |
    | boven 100, tot en met 108 | `Waarschuwing` |
    | boven 108, onder 150 | `Boete` |
    | 150 of meer | `Rijbewijs inleveren` |

    ```
    Lengte (m): 3000
    Tijd (s): 90
    Snelheid: 120.0 km/u
    Boete
    ```
  solution.py: |
    m = int(input("Lengte (m): "))
    s = int(input("Tijd (s): "))
    v = m * 18 / (s * 5)
    print(f"Snelheid: {v:.1f} km/u")
    if v <= 100:
        print("In orde")
    elif v <= 108:
        print("Waarschuwing")
    elif v < 150:
        print("Boete")
    else:
        print("Rijbewijs inleveren")
  right1.py: |
    lengte = int(input("Lengte (m): "))
    tijd = int(input("Tijd (s): "))
    snelheid = lengte * 18 / (tijd * 5)
    oordeel = "In orde"
    if snelheid > 100:
        oordeel = "Waarschuwing"
    if snelheid > 108:
        oordeel = "Boete"
    if snelheid >= 150:
        oordeel = "Rijbewijs inleveren"
    print("Snelheid:", round(snelheid, 1), "km/u")
    print(oordeel)
  right2.py: |
    a = float(input("Lengte (m): ")) * 18
    b = float(input("Tijd (s): ")) * 5
    print("Snelheid: %.1f km/u" % (a / b))
    if a >= 150 * b:
        print("Rijbewijs inleveren")
    else:
        if a > 108 * b:
            print("Boete")
        elif a > 100 * b:
            print("Waarschuwing")
        else:
            print("In orde")
  wrong1.py: |
    lengte = int(input("Lengte (m): "))
    tijd = int(input("Tijd (s): "))
    snelheid = lengte * 18 / (tijd * 5)
    oordeel = "In orde"
    if snelheid > 100:
        oordeel = "Waarschuwing"
    elif snelheid > 108:
        oordeel = "Boete"
    if snelheid >= 150:
        oordeel = "Rijbewijs inleveren"
    print("Snelheid:", round(snelheid, 1), "km/u")
    print(oordeel)
  wrong2.py: |
    m = int(input("Lengte (m): "))
    s = int(input("Tijd (s): "))
    v = m * 18 / (s * 5)
    print(f"Snelheid: {v:.1f} km/u")
    if v <= 100:
        print("In orde")
    elif v <= 108:
        print("Waarschuwing")
    elif v <= 150:
        print("Boete")
    else:
        print("Rijbewijs inleveren")
  wrong3.py: |
    m = int(input("Lengte (m): "))
    s = int(input("Tijd (s): "))
    v = round(m * 18 / (s * 5), 1)
    print(f"Snelheid: {v:.1f} km/u")
    if v < 100:
        print("In orde")
    elif v <= 108:
        print("Waarschuwing")
    elif v < 150:
        print("Boete")
    else:
        print("Rijbewijs inleveren")
parcel_postage:
  statement.md: |
    Write a program that asks `Weight in grams: ` (a positive whole number) and then `Express (y/n): ` (the answer is always `y` or `n`). A parcel of up to and including 100 g costs 1.50, up to and including 500 g costs 3.20, and up to and including 2000 g costs 6.75. Express adds 4.00. Print the price with two decimals, in the form `Postage: 7.20 EUR` (that is what 300 g by express costs). For anything heavier than 2000 g both questions are still asked, but the program prints only `Too heavy`.
  solution.py: |
    w = int(input("Weight in grams: "))
    express = input("Express (y/n): ")
    if w > 2000:
        print("Too heavy")
    else:
        if w <= 100:
            price = 1.5
        elif w <= 500:
            price = 3.2
        else:
            price = 6.75
        if express == "y":
            price += 4
        print(f"Postage: {price:.2f} EUR")
  right1.py: |
    grams = int(input("Weight in grams: "))
    extra = 0
    if input("Express (y/n): ") != "n":
        extra = 4
    if 0 < grams <= 100:
        print("Postage: %.2f EUR" % (1.5 + extra))
    elif 100 < grams <= 500:
        print("Postage: %.2f EUR" % (3.2 + extra))
    elif 500 < grams <= 2000:
        print("Postage: %.2f EUR" % (6.75 + extra))
    else:
        print("Too heavy")
  right2.py: |
    weight = int(input("Weight in grams: "))
    fast = input("Express (y/n): ")
    limits = [100, 500, 2000]
    prices = ["1.50", "3.20", "6.75"]
    if fast == "y":
        prices = ["5.50", "7.20", "10.75"]
    for i in range(3):
        if weight <= limits[i]:
            print("Postage:", prices[i], "EUR")
            break
    else:
        print("Too heavy")
  wrong1.py: |
    w = int(input("Weight in grams: "))
    express = input("Express (y/n): ")
    if w > 2000:
        print("Too heavy")
    else:
        if w <= 100:
            price = 1.5
        elif w <= 500:
            price = 3.2
        else:
            price = 6.75
        if express == "y":
            price += 4
        print(f"Postage: {price} EUR")
  wrong2.py: |
    w = int(input("Weight in grams: "))
    express = input("Express (y/n): ")
    if w > 2000:
        print("Too heavy")
    else:
        if w <= 100:
            price = 1.5
        elif w <= 500:
            price = 3.2
        else:
            price = 6.75
        if express == "y" or "Y":
            price += 4
        print(f"Postage: {price:.2f} EUR")
  wrong3.py: |
    grams = int(input("Weight in grams: "))
    extra = 0
    if input("Express (y/n): ") != "n":
        extra = 4
    if 0 < grams <= 100:
        print("Postage: %.2f EUR" % (1.5 + extra))
    elif 100 < grams < 500:
        print("Postage: %.2f EUR" % (3.2 + extra))
    elif 500 < grams <= 2000:
        print("Postage: %.2f EUR" % (6.75 + extra))
    else:
        print("Too heavy")
dagen_in_maand:
  statement.md: |
    Lees een maandnummer (1 t/m 12) en daarna een jaartal, elk op een eigen regel en zonder vraagtekst. Schrijf uit hoeveel dagen die maand heeft. Een jaar is een schrikkeljaar als het deelbaar is door 4, behalve als het deelbaar is door 100 maar niet door 400.

    | Invoer | Uitvoer |
    |---|---|
    | `2`<br>`2024` | `29 dagen` |
    | `4`<br>`2023` | `30 dagen` |
    | `1`<br>`1999` | `31 dagen` |
  solution.py: |
    maand = int(input())
    jaar = int(input())
    if maand == 2:
        if jaar % 4 == 0 and (jaar % 100 != 0 or jaar % 400 == 0):
            dagen = 29
        else:
            dagen = 28
    elif maand in (4, 6, 9, 11):
        dagen = 30
    else:
        dagen = 31
    print(dagen, "dagen")
  right1.py: |
    m = int(input())
    j = int(input())
    lengtes = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    if j % 400 == 0:
        lengtes[1] = 29
    elif j % 100 == 0:
        lengtes[1] = 28
    elif j % 4 == 0:
        lengtes[1] = 29
    print(f"{lengtes[m - 1]} dagen")
  right2.py: |
    import calendar
    m = int(input())
    j = int(input())
    if m == 2:
        print(28 + calendar.isleap(j), "dagen")
    elif (m <= 7 and m % 2 == 1) or (m >= 8 and m % 2 == 0):
        print("31 dagen")
    else:
        print("30 dagen")
  wrong1.py: |
    m = int(input())
    j = int(input())
    lengtes = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    if j % 400 == 0:
        lengtes[1] = 29
    elif j % 100 == 0:
        lengtes[1] = 28
    elif j % 4 == 0:
        lengtes[1] = 29
    print(f"{lengtes[m]} dagen")
  wrong2.py: |
    maand = int(input())
    jaar = int(input())
    if maand == 2:
        if jaar % 4 == 0 and jaar % 100 != 0:
            dagen = 29
        else:
            dagen = 28
    elif maand in (4, 6, 9, 11):
        dagen = 30
    else:
        dagen = 31
    print(dagen, "dagen")
  wrong3.py: |
    import calendar
    m = int(input())
    j = int(input())
    if m == 2:
        print(28 + calendar.isleap(j), "dagen")
    elif m % 2 == 1:
        print("31 dagen")
    else:
        print("30 dagen")
triangle_kind:
  statement.md: |
    **Exercise 2.6** Read three positive whole numbers, the sides of a triangle, in any order. If some side is at least as long as the other two together, print `Not a triangle`. Otherwise print `Equilateral` (three equal sides), `Isosceles` (exactly two) or `Scalene` (all different).

    ```
    Side a: 5
    Side b: 5
    Side c: 8
    Isosceles
    ```

    ```
    Side a: 4
    Side b: 4
    Side c: 4
    Equilateral
    ```
  solution.py: |
    a = int(input("Side a: "))
    b = int(input("Side b: "))
    c = int(input("Side c: "))
    if a + b <= c or a + c <= b or b + c <= a:
        print("Not a triangle")
    elif a == b == c:
        print("Equilateral")
    elif a == b or b == c or a == c:
        print("Isosceles")
    else:
        print("Scalene")
  right1.py: |
    sides = []
    for letter in "abc":
        sides.append(int(input("Side " + letter + ": ")))
    sides.sort()
    if sides[0] + sides[1] > sides[2]:
        names = ["Equilateral", "Isosceles", "Scalene"]
        print(names[len(set(sides)) - 1])
    else:
        print("Not a triangle")
  right2.py: |
    x = int(input("Side a: "))
    y = int(input("Side b: "))
    z = int(input("Side c: "))
    kind = "Isosceles"
    if x != y and y != z and x != z:
        kind = "Scalene"
    if x == y and y == z:
        kind = "Equilateral"
    if 2 * max(x, y, z) >= x + y + z:
        kind = "Not a triangle"
    print(kind)
  wrong1.py: |
    a = int(input("Side a: "))
    b = int(input("Side b: "))
    c = int(input("Side c: "))
    if a + b <= c or a + c <= b or b + c <= a:
        print("Not a triangle")
    elif a == b == c:
        print("Equilateral")
    if a == b or b == c or a == c:
        print("Isosceles")
    else:
        print("Scalene")
  wrong2.py: |
    sides = []
    for letter in "abc":
        sides.append(int(input("Side " + letter + ": ")))
    sides.sort()
    if sides[0] + sides[1] >= sides[2]:
        names = ["Equilateral", "Isosceles", "Scalene"]
        print(names[len(set(sides)) - 1])
    else:
        print("Not a triangle")
  wrong3.py: |
    x = int(input("Side a: "))
    y = int(input("Side b: "))
    z = int(input("Side c: "))
    kind = "Isosceles"
    if x != y != z:
        kind = "Scalene"
    if x == y and y == z:
        kind = "Equilateral"
    if 2 * max(x, y, z) >= x + y + z:
        kind = "Not a triangle"
    print(kind)
echte_delers:
  statement.md: |
    # Perfect, gebrekkig of overvloedig

    De echte delers van n zijn de positieve delers die kleiner zijn dan n. Vraag een geheel getal n (2 ≤ n ≤ 10000). Toon de echte delers van klein naar groot, gescheiden door een spatie, en dan hun som. Is de som gelijk aan n, dan is n `perfect`; is ze kleiner, dan `gebrekkig`; is ze groter, dan `overvloedig`.

        Getal: 12
        Delers: 1 2 3 4 6
        Som: 16
        12 is overvloedig
  solution.py: |
    n = int(input("Getal: "))
    som = 0
    regel = "Delers:"
    for d in range(1, n):
        if n % d == 0:
            regel += " " + str(d)
            som += d
    print(regel)
    print("Som:", som)
    if som == n:
        print(n, "is perfect")
    elif som < n:
        print(n, "is gebrekkig")
    else:
        print(n, "is overvloedig")
  right1.py: |
    getal = int(input("Getal: "))
    delers = [1]
    i = 2
    while i * i <= getal:
        if getal % i == 0:
            delers.append(i)
            if i != getal // i:
                delers.append(getal // i)
        i += 1
    print("Delers:", *sorted(delers))
    print("Som:", sum(delers))
    soort = "perfect"
    if sum(delers) > getal:
        soort = "overvloedig"
    if sum(delers) < getal:
        soort = "gebrekkig"
    print(getal, "is", soort)
  right2.py: |
    n = int(input("Getal: "))
    print("Delers: 1", end="")
    totaal = 1
    for k in range(2, n // 2 + 1):
        if n % k == 0:
            print("", k, end="")
            totaal = totaal + k
    print()
    print(f"Som: {totaal}")
    if totaal > n:
        print(f"{n} is overvloedig")
    elif totaal < n:
        print(f"{n} is gebrekkig")
    else:
        print(f"{n} is perfect")
  wrong1.py: |
    n = int(input("Getal: "))
    som = 0
    regel = "Delers:"
    for d in range(1, n + 1):
        if n % d == 0:
            regel += " " + str(d)
            som += d
    print(regel)
    print("Som:", som)
    if som == n:
        print(n, "is perfect")
    elif som < n:
        print(n, "is gebrekkig")
    else:
        print(n, "is overvloedig")
  wrong2.py: |
    getal = int(input("Getal: "))
    delers = [1]
    i = 2
    while i * i < getal:
        if getal % i == 0:
            delers.append(i)
            if i != getal // i:
                delers.append(getal // i)
        i += 1
    print("Delers:", *sorted(delers))
    print("Som:", sum(delers))
    soort = "perfect"
    if sum(delers) > getal:
        soort = "overvloedig"
    if sum(delers) < getal:
        soort = "gebrekkig"
    print(getal, "is", soort)
  wrong3.py: |
    n = int(input("Getal: "))
    print("Delers: 1", end="")
    totaal = 1
    for k in range(2, n // 2 + 1):
        if n % k == 0:
            print("", k, end="")
            totaal = totaal + k
    print()
    print(f"Som: {totaal}")
    if totaal >= n:
        print(f"{n} is overvloedig")
    elif totaal < n:
        print(f"{n} is gebrekkig")
    else:
        print(f"{n} is perfect")
hailstone:
  statement.md: |
    # Hailstone numbers

    Start with a positive whole number. If it is even, halve it; if it is odd, multiply it by 3 and add 1. Stop as soon as you have 1 (so a start of 1 takes no steps). Report the number of steps and the highest value in the sequence, the start included. User input is in bold.

    > Start: **6**<br>
    > Steps: 8<br>
    > Highest: 16
  solution.py: |
    n = int(input("Start: "))
    steps = 0
    peak = n
    while n != 1:
        if n % 2 == 0:
            n = n // 2
        else:
            n = 3 * n + 1
        steps += 1
        if n > peak:
            peak = n
    print("Steps:", steps)
    print("Highest:", peak)
  right1.py: |
    seq = [int(input("Start: "))]
    while seq[-1] > 1:
        last = seq[-1]
        if last % 2 == 1:
            seq.append(last * 3 + 1)
        else:
            seq.append(last // 2)
    print(f"Steps: {len(seq) - 1}")
    print(f"Highest: {max(seq)}")
  right2.py: |
    x = int(input("Start: "))
    count = 0
    best = 0
    while True:
        best = max(best, x)
        if x == 1:
            break
        x = x * 3 + 1 if x % 2 else int(x / 2)
        count = count + 1
    print("Steps: " + str(count))
    print("Highest: " + str(best))
  wrong1.py: |
    seq = [int(input("Start: "))]
    while seq[-1] > 1:
        last = seq[-1]
        if last % 2 == 1:
            seq.append(last * 3 + 1)
        else:
            seq.append(last / 2)
    print(f"Steps: {len(seq) - 1}")
    print(f"Highest: {max(seq)}")
  wrong2.py: |
    n = int(input("Start: "))
    steps = 0
    peak = 0
    while n != 1:
        if n % 2 == 0:
            n = n // 2
        else:
            n = 3 * n + 1
        steps += 1
        if n > peak:
            peak = n
    print("Steps:", steps)
    print("Highest:", peak)
  wrong3.py: |
    x = int(input("Start: "))
    count = 0
    best = 0
    while True:
        best = max(best, x)
        x = x * 3 + 1 if x % 2 else int(x / 2)
        count = count + 1
        if x == 1:
            break
    print("Steps: " + str(count))
    print("Highest: " + str(best))
cijferwortel:
  statement.md: |
    Schrijf een programma dat met de vraag `Geef een getal: ` een natuurlijk getal inleest (0 mag ook). Tel de cijfers van het getal op, en herhaal dat met de uitkomst tot er een getal van één cijfer overblijft. Druk elke berekende som op een eigen regel af. Sluit af met `Cijferwortel: ` gevolgd door het overgebleven cijfer. Voor 987 verschijnen dus de drie regels `24`, `6` en `Cijferwortel: 6`. Heeft het getal meteen al één cijfer, dan verschijnt alleen de slotregel.
  solution.py: |
    n = int(input("Geef een getal: "))
    while n >= 10:
        som = 0
        while n > 0:
            som += n % 10
            n //= 10
        n = som
        print(n)
    print("Cijferwortel:", n)
  right1.py: |
    getal = input("Geef een getal: ")
    while len(getal) > 1:
        totaal = 0
        for teken in getal:
            totaal = totaal + int(teken)
        getal = str(totaal)
        print(getal)
    print("Cijferwortel: " + getal)
  right2.py: |
    g = int(input("Geef een getal: "))
    while g > 9:
        g = sum([int(c) for c in str(g)])
        print(g)
    print(f"Cijferwortel: {g}")
  wrong1.py: |
    getal = input("Geef een getal: ")
    if len(getal) > 1:
        totaal = 0
        for teken in getal:
            totaal = totaal + int(teken)
        getal = str(totaal)
        print(getal)
    print("Cijferwortel: " + getal)
  wrong2.py: |
    n = int(input("Geef een getal: "))
    while n > 10:
        som = 0
        while n > 0:
            som += n % 10
            n //= 10
        n = som
        print(n)
    print("Cijferwortel:", n)
  wrong3.py: |
    g = int(input("Geef een getal: "))
    while True:
        g = sum([int(c) for c in str(g)])
        print(g)
        if g < 10:
            break
    print(f"Cijferwortel: {g}")
prime_factors:
  statement.md: |
    ## Prime factors

    **Input:** one integer n, 2 <= n <= 5000. Do not print a prompt.

    **Output:** n, an equals sign, and its prime factors in ascending order, repeated as often as they occur, in the format shown.

    | Input | Output |
    |---|---|
    | `60` | `60 = 2 * 2 * 3 * 5` |
    | `35` | `35 = 5 * 7` |
  solution.py: |
    n = int(input())
    rest = n
    factors = []
    d = 2
    while rest > 1:
        if rest % d == 0:
            factors.append(str(d))
            rest //= d
        else:
            d += 1
    print(n, "=", " * ".join(factors))
  right1.py: |
    num = int(input())
    print(num, "= ", end="")
    for p in range(2, num + 1):
        while num % p == 0:
            num = num // p
            if num == 1:
                print(p)
            else:
                print(p, end=" * ")
  right2.py: |
    n = int(input())
    text = str(n) + " = "
    f = 2
    while f * f <= n:
        if n % f == 0:
            text += str(f) + " * "
            n = n // f
        else:
            f = f + 1
    print(text + str(n))
  wrong1.py: |
    num = int(input())
    print(num, "= ", end="")
    for p in range(2, num + 1):
        if num % p == 0:
            num = num // p
            if num == 1:
                print(p)
            else:
                print(p, end=" * ")
  wrong2.py: |
    n = int(input())
    text = str(n) + " = "
    f = 2
    while f * f < n:
        if n % f == 0:
            text += str(f) + " * "
            n = n // f
        else:
            f = f + 1
    print(text + str(n))
  wrong3.py: |
    n = int(input())
    rest = n
    factors = []
    d = 2
    while rest > 1 and d < n:
        if rest % d == 0:
            factors.append(str(d))
            rest //= d
        else:
            d += 1
    print(n, "=", " * ".join(factors))
breuk_vereenvoudigen:
  statement.md: |
    ### Breuken

    Vraag een teller en een noemer (allebei geheel, van 1 tot en met 1000) en vereenvoudig de breuk zo ver mogelijk. Wordt de noemer 1, schrijf dan rechts van het isgelijkteken alleen de teller, zoals in `8/4 = 2`. Helen haal je er verder niet uit.

    ```
    Teller: 12
    Noemer: 18
    12/18 = 2/3
    ```
  solution.py: |
    t = int(input("Teller: "))
    n = int(input("Noemer: "))
    a, b = t, n
    while b != 0:
        a, b = b, a % b
    if n // a == 1:
        print(f"{t}/{n} = {t // a}")
    else:
        print(f"{t}/{n} = {t // a}/{n // a}")
  right1.py: |
    teller = int(input("Teller: "))
    noemer = int(input("Noemer: "))
    ggd = 1
    for i in range(1, min(teller, noemer) + 1):
        if teller % i == 0 and noemer % i == 0:
            ggd = i
    uit = str(teller) + "/" + str(noemer) + " = " + str(teller // ggd)
    if noemer != ggd:
        uit += "/" + str(noemer // ggd)
    print(uit)
  right2.py: |
    boven = int(input("Teller: "))
    onder = int(input("Noemer: "))
    print(f"{boven}/{onder} = ", end="")
    for d in range(2, 1001):
        while boven % d == 0 and onder % d == 0:
            boven //= d
            onder //= d
    if onder > 1:
        print(boven, onder, sep="/")
    else:
        print(boven)
  wrong1.py: |
    t = int(input("Teller: "))
    n = int(input("Noemer: "))
    a, b = t, n
    while b != 0:
        a, b = b, a % b
    if n // a == 1:
        print(f"{t}/{n} = {t // a}")
    else:
        print(f"{t}/{n} = {t / a}/{n / a}")
  wrong2.py: |
    teller = int(input("Teller: "))
    noemer = int(input("Noemer: "))
    ggd = 1
    for i in range(1, min(teller, noemer)):
        if teller % i == 0 and noemer % i == 0:
            ggd = i
    uit = str(teller) + "/" + str(noemer) + " = " + str(teller // ggd)
    if noemer != ggd:
        uit += "/" + str(noemer // ggd)
    print(uit)
  wrong3.py: |
    boven = int(input("Teller: "))
    onder = int(input("Noemer: "))
    print(f"{boven}/{onder} = ", end="")
    for d in range(2, 1001):
        if boven % d == 0 and onder % d == 0:
            boven //= d
            onder //= d
    if onder > 1:
        print(boven, onder, sep="/")
    else:
        print(boven)
weather_station:
  statement.md: |
    # Weather station

    Ask how many days were measured (at least 1), then ask for each day's temperature in whole degrees. Print the average to one decimal place, the warmest day (the first one if there is a tie) and the number of days below zero.

    A run should look exactly like this:

    ```
    How many days? 4
    Day 1: 3
    Day 2: -2
    Day 3: 8
    Day 4: 5
    Average: 3.5 C
    Warmest: day 3 (8 C)
    Frost days: 1
    ```
  solution.py: |
    n = int(input("How many days? "))
    total = 0
    frost = 0
    best = -1000
    for day in range(1, n + 1):
        t = int(input(f"Day {day}: "))
        total += t
        if t < 0:
            frost += 1
        if day == 1 or t > best:
            best = t
            best_day = day
    print(f"Average: {total / n:.1f} C")
    print(f"Warmest: day {best_day} ({best} C)")
    print(f"Frost days: {frost}")
  right1.py: |
    days = int(input("How many days? "))
    temps = []
    while len(temps) < days:
        temps.append(int(input("Day " + str(len(temps) + 1) + ": ")))
    print("Average:", round(sum(temps) / days, 1), "C")
    print("Warmest: day", temps.index(max(temps)) + 1, "(" + str(max(temps)), "C)")
    print("Frost days:", len([t for t in temps if t < 0]))
  right2.py: |
    n = int(input("How many days? "))
    values = [int(input("Day %d: " % (i + 1))) for i in range(n)]
    w = 0
    cold = 0
    for i in range(n):
        if values[i] > values[w]:
            w = i
        if values[i] < 0:
            cold += 1
    print("Average: %.1f C" % (sum(values) / n))
    print("Warmest: day %d (%d C)" % (w + 1, values[w]))
    print("Frost days: %d" % cold)
  wrong1.py: |
    days = int(input("How many days? "))
    temps = []
    while len(temps) < days:
        temps.append(int(input("Day " + str(len(temps) + 1) + ": ")))
    print("Average:", round(sum(temps) / days, 1), "C")
    print("Warmest: day", temps.index(max(temps)), "(" + str(max(temps)), "C)")
    print("Frost days:", len([t for t in temps if t < 0]))
  wrong2.py: |
    n = int(input("How many days? "))
    total = 0
    frost = 0
    best = 0
    best_day = 0
    for day in range(1, n + 1):
        t = int(input(f"Day {day}: "))
        total += t
        if t < 0:
            frost += 1
        if t > best:
            best = t
            best_day = day
    print(f"Average: {total / n:.1f} C")
    print(f"Warmest: day {best_day} ({best} C)")
    print(f"Frost days: {frost}")
  wrong3.py: |
    n = int(input("How many days? "))
    values = [int(input("Day %d: " % (i + 1))) for i in range(n)]
    w = 0
    cold = 0
    for i in range(n):
        if values[i] >= values[w]:
            w = i
        if values[i] < 0:
            cold += 1
    print("Average: %.1f C" % (sum(values) / n))
    print("Warmest: day %d (%d C)" % (w + 1, values[w]))
    print("Frost days: %d" % cold)
jurypunten:
  statement.md: |
    Bij het schoonspringen geven vijf juryleden elk een geheel aantal punten van 0 tot en met 10. Eén hoogste en één laagste score vallen af. De eindscore is het gemiddelde van de andere drie, met twee cijfers na de punt. Maak dit gesprek precies na (invoer is vetgedrukt):

    > Jurylid 1: **7**<br>
    > Jurylid 2: **9**<br>
    > Jurylid 3: **4**<br>
    > Jurylid 4: **8**<br>
    > Jurylid 5: **5**<br>
    > Geschrapt: 4 en 9<br>
    > Eindscore: 6.67
  solution.py: |
    punten = []
    for i in range(1, 6):
        punten.append(int(input(f"Jurylid {i}: ")))
    print(f"Geschrapt: {min(punten)} en {max(punten)}")
    rest = sum(punten) - min(punten) - max(punten)
    print(f"Eindscore: {rest / 3:.2f}")
  right1.py: |
    laag = 10
    hoog = 0
    som = 0
    for nr in range(5):
        p = int(input("Jurylid " + str(nr + 1) + ": "))
        som += p
        if p > hoog:
            hoog = p
        if p < laag:
            laag = p
    print("Geschrapt:", laag, "en", hoog)
    print("Eindscore:", format((som - laag - hoog) / 3, ".2f"))
  right2.py: |
    a = int(input("Jurylid 1: "))
    b = int(input("Jurylid 2: "))
    c = int(input("Jurylid 3: "))
    d = int(input("Jurylid 4: "))
    e = int(input("Jurylid 5: "))
    rij = sorted([a, b, c, d, e])
    print("Geschrapt:", rij[0], "en", rij[4])
    print("Eindscore: %.2f" % ((rij[1] + rij[2] + rij[3]) / 3))
  wrong1.py: |
    punten = []
    for i in range(1, 6):
        punten.append(int(input(f"Jurylid {i}: ")))
    print(f"Geschrapt: {min(punten)} en {max(punten)}")
    rest = sum(punten) - min(punten) - max(punten)
    print(f"Eindscore: {rest / 5:.2f}")
  wrong2.py: |
    laag = 10
    hoog = 0
    som = 0
    for nr in range(5):
        p = int(input("Jurylid " + str(nr + 1) + ": "))
        som += p
        if p > hoog:
            hoog = p
        elif p < laag:
            laag = p
    print("Geschrapt:", laag, "en", hoog)
    print("Eindscore:", format((som - laag - hoog) / 3, ".2f"))
  wrong3.py: |
    punten = []
    for i in range(1, 6):
        punten.append(int(input(f"Jurylid {i}: ")))
    print(f"Geschrapt: {min(punten)} en {max(punten)}")
    rest = 0
    for p in punten:
        if p != min(punten) and p != max(punten):
            rest += p
    print(f"Eindscore: {rest / 3:.2f}")
till_receipt:
  statement.md: |
    # At the till

    Keep asking for prices in whole cents until the user enters 0. Then print the number of items and the amount to pay in euros, with two decimals. A total of 5000 cents or more gets 500 cents off. If no items were entered, print only `Nothing bought`.

        Price (0 to stop): 250
        Price (0 to stop): 1299
        Price (0 to stop): 80
        Price (0 to stop): 0
        Items: 3
        To pay: 16.29 EUR
  solution.py: |
    count = 0
    total = 0
    price = int(input("Price (0 to stop): "))
    while price != 0:
        count += 1
        total += price
        price = int(input("Price (0 to stop): "))
    if count == 0:
        print("Nothing bought")
    else:
        if total >= 5000:
            total -= 500
        print("Items:", count)
        print(f"To pay: {total / 100:.2f} EUR")
  right1.py: |
    prices = []
    while True:
        p = input("Price (0 to stop): ")
        if p == "0":
            break
        prices.append(int(p))
    if prices:
        pay = sum(prices)
        if pay > 4999:
            pay = pay - 500
        print("Items:", len(prices))
        print(f"To pay: {pay // 100}.{pay % 100:02d} EUR")
    else:
        print("Nothing bought")
  right2.py: |
    items = -1
    cents = 0
    x = 1
    while x > 0:
        x = int(input("Price (0 to stop): "))
        cents += x
        items += 1
    if cents >= 5000:
        cents -= 500
    if items > 0:
        print("Items: %d" % items)
        print("To pay: %.2f EUR" % (cents / 100))
    else:
        print("Nothing bought")
  wrong1.py: |
    items = 0
    cents = 0
    x = 1
    while x > 0:
        x = int(input("Price (0 to stop): "))
        cents += x
        items += 1
    if cents >= 5000:
        cents -= 500
    if items > 0:
        print("Items: %d" % items)
        print("To pay: %.2f EUR" % (cents / 100))
    else:
        print("Nothing bought")
  wrong2.py: |
    count = 0
    total = 0
    price = int(input("Price (0 to stop): "))
    while price != 0:
        count += 1
        total += price
        price = int(input("Price (0 to stop): "))
    if count == 0:
        print("Nothing bought")
    else:
        if total > 5000:
            total -= 500
        print("Items:", count)
        print(f"To pay: {total / 100:.2f} EUR")
  wrong3.py: |
    prices = []
    while True:
        p = input("Price (0 to stop): ")
        if p == "0":
            break
        prices.append(int(p))
    if prices:
        pay = sum(prices)
        if pay > 4999:
            pay = pay - 500
        print("Items:", len(prices))
        print(f"To pay: {pay // 100}.{pay % 100} EUR")
    else:
        print("Nothing bought")
langste_woord:
  statement.md: |
    ## Woorden verzamelen

    De gebruiker typt woorden in kleine letters, één per keer, en eindigt met `stop`. Dat woord telt zelf niet mee en er komt altijd minstens één ander woord aan vooraf. Toon het aantal woorden en het langste woord. Bij gelijke lengte wint het woord dat het eerst is getypt.

    ```
    Woord: kat
    Woord: vlinder
    Woord: hond
    Woord: stop
    Aantal woorden: 3
    Langste woord: vlinder
    ```
  solution.py: |
    aantal = 0
    langste = ""
    woord = input("Woord: ")
    while woord != "stop":
        aantal += 1
        if len(woord) > len(langste):
            langste = woord
        woord = input("Woord: ")
    print("Aantal woorden:", aantal)
    print("Langste woord:", langste)
  right1.py: |
    lijst = []
    while "stop" not in lijst:
        lijst.append(input("Woord: "))
    lijst.pop()
    print(f"Aantal woorden: {len(lijst)}")
    print(f"Langste woord: {max(lijst, key=len)}")
  right2.py: |
    beste = input("Woord: ")
    n = 1
    while True:
        w = input("Woord: ")
        if w == "stop":
            break
        n = n + 1
        if len(beste) < len(w):
            beste = w
    print("Aantal woorden: " + str(n))
    print("Langste woord: " + beste)
  wrong1.py: |
    lijst = []
    while "stop" not in lijst:
        lijst.append(input("Woord: "))
    print(f"Aantal woorden: {len(lijst)}")
    print(f"Langste woord: {max(lijst, key=len)}")
  wrong2.py: |
    aantal = 0
    langste = ""
    woord = input("Woord: ")
    while woord != "stop":
        aantal += 1
        if len(woord) >= len(langste):
            langste = woord
        woord = input("Woord: ")
    print("Aantal woorden:", aantal)
    print("Langste woord:", langste)
  wrong3.py: |
    lijst = []
    while "stop" not in lijst:
        lijst.append(input("Woord: "))
    lijst.pop()
    print(f"Aantal woorden: {len(lijst)}")
    print(f"Langste woord: {max(lijst)}")
ticket_validation:
  statement.md: |
    # Booking tickets

    A customer may book from 1 to 8 tickets at 12.50 each. Ask for the number of tickets; the user always types an integer. If it is too low, print `Too few.`, if it is too high, print `Too many.`, and ask again for as long as necessary. Finish with the total.

    Sample session (what the user types is **bold**):

    > Tickets (1-8): **12**<br>
    > Too many.<br>
    > Tickets (1-8): **3**<br>
    > Total: 37.50
  solution.py: |
    n = int(input("Tickets (1-8): "))
    while n < 1 or n > 8:
        if n < 1:
            print("Too few.")
        else:
            print("Too many.")
        n = int(input("Tickets (1-8): "))
    print(f"Total: {n * 12.5:.2f}")
  right1.py: |
    ok = False
    while not ok:
        tickets = int(input("Tickets (1-8): "))
        if tickets > 8:
            print("Too many.")
        elif tickets <= 0:
            print("Too few.")
        else:
            ok = True
    print("Total:", format(tickets * 12.5, ".2f"))
  right2.py: |
    while True:
        t = int(input("Tickets (1-8): "))
        if t in range(1, 9):
            print("Total: " + str(t * 12.5) + "0")
            break
        print("Too many." if t > 8 else "Too few.")
  wrong1.py: |
    n = int(input("Tickets (1-8): "))
    while n < 1 and n > 8:
        if n < 1:
            print("Too few.")
        else:
            print("Too many.")
        n = int(input("Tickets (1-8): "))
    print(f"Total: {n * 12.5:.2f}")
  wrong2.py: |
    n = int(input("Tickets (1-8): "))
    if n < 1 or n > 8:
        if n < 1:
            print("Too few.")
        else:
            print("Too many.")
        n = int(input("Tickets (1-8): "))
    print(f"Total: {n * 12.5:.2f}")
  wrong3.py: |
    ok = False
    while not ok:
        tickets = int(input("Tickets (1-8): "))
        if tickets > 8:
            print("Too many.")
        elif tickets < 0:
            print("Too few.")
        else:
            ok = True
    print("Total:", format(tickets * 12.5, ".2f"))
pincode:
  statement.md: |
    De pincode van een kluis is `0472`. De gebruiker krijgt hoogstens drie pogingen, telkens met de vraag `Pincode: `, en typt alleen cijfers. Is de invoer precies die vier cijfers, dan druk je `Kluis open` af en stopt het programma. Na de eerste foute poging druk je `Fout, pogingen over: 2` af, na de tweede `Fout, pogingen over: 1`, en na de derde alleen `Kluis geblokkeerd`.

    Wie eerst 1234 en dan 0472 typt, krijgt dus als antwoorden `Fout, pogingen over: 2` en `Kluis open`.
  solution.py: |
    for over in range(2, -1, -1):
        if input("Pincode: ") == "0472":
            print("Kluis open")
            break
        if over > 0:
            print("Fout, pogingen over:", over)
        else:
            print("Kluis geblokkeerd")
  right1.py: |
    code = input("Pincode: ")
    pogingen = 1
    while code != "0472" and pogingen < 3:
        print(f"Fout, pogingen over: {3 - pogingen}")
        code = input("Pincode: ")
        pogingen += 1
    if code == "0472":
        print("Kluis open")
    else:
        print("Kluis geblokkeerd")
  right2.py: |
    geheim = "0472"
    if input("Pincode: ") == geheim:
        print("Kluis open")
    else:
        print("Fout, pogingen over: 2")
        if input("Pincode: ") == geheim:
            print("Kluis open")
        else:
            print("Fout, pogingen over: 1")
            if input("Pincode: ") == geheim:
                print("Kluis open")
            else:
                print("Kluis geblokkeerd")
  wrong1.py: |
    code = input("Pincode: ")
    pogingen = 1
    while code != "0472" and pogingen < 3:
        print(f"Fout, pogingen over: {pogingen}")
        code = input("Pincode: ")
        pogingen += 1
    if code == "0472":
        print("Kluis open")
    else:
        print("Kluis geblokkeerd")
  wrong2.py: |
    code = input("Pincode: ")
    pogingen = 1
    while code != "0472" and pogingen < 3:
        print(f"Fout, pogingen over: {3 - pogingen}")
        code = input("Pincode: ")
        pogingen += 1
    if pogingen < 3:
        print("Kluis open")
    else:
        print("Kluis geblokkeerd")
  wrong3.py: |
    for over in range(2, -1, -1):
        if int(input("Pincode: ")) == 472:
            print("Kluis open")
            break
        if over > 0:
            print("Fout, pogingen over:", over)
        else:
            print("Kluis geblokkeerd")
hollow_box:
  statement.md: |
    Draw a hollow box of `#` characters. Ask for the width and the height, each between 1 and 20. The inside is filled with spaces. A box that is only 1 or 2 wide or high has no inside.

    ```
    Width: 6
    Height: 4
    ######
    #    #
    #    #
    ######
    ```
  solution.py: |
    w = int(input("Width: "))
    h = int(input("Height: "))
    for row in range(h):
        if row == 0 or row == h - 1 or w == 1:
            print("#" * w)
        else:
            print("#" + " " * (w - 2) + "#")
  right1.py: |
    width = int(input("Width: "))
    height = int(input("Height: "))
    for y in range(1, height + 1):
        for x in range(1, width + 1):
            if 1 < x < width and 1 < y < height:
                print(" ", end="")
            else:
                print("#", end="")
        print()
  right2.py: |
    w = int(input("Width: "))
    h = int(input("Height: "))
    edge = "#" * w
    middle = "#".ljust(w - 1) + "#" if w > 1 else "#"
    print(edge)
    for i in range(h - 2):
        print(middle)
    if h > 1:
        print(edge)
  wrong1.py: |
    w = int(input("Width: "))
    h = int(input("Height: "))
    for row in range(h):
        if row == 0 or row == h - 1 or w == 1:
            print("#" * w)
        else:
            print("#" + " " * w + "#")
  wrong2.py: |
    w = int(input("Width: "))
    h = int(input("Height: "))
    for row in range(h):
        if row == 0 or row == h - 1:
            print("#" * w)
        else:
            print("#" + " " * (w - 2) + "#")
  wrong3.py: |
    w = int(input("Width: "))
    h = int(input("Height: "))
    edge = "#" * w
    middle = "#".ljust(w - 1) + "#" if w > 1 else "#"
    print(edge)
    for i in range(h - 2):
        print(middle)
    print(edge)
tafelvierkant:
  statement.md: |
    # Tafelvierkant

    Vraag een getal n van 1 t/m 12 en druk de vermenigvuldigingstabel van n bij n af. Elk getal staat rechts uitgelijnd in een kolom van precies 4 tekens breed; tussen de kolommen staat verder niets. Onder de tabel komt een lijn van mintekens, even breed als de tabel.

    ```
    Grootte: 3
       1   2   3
       2   4   6
       3   6   9
    ------------
    ```
  solution.py: |
    n = int(input("Grootte: "))
    for r in range(1, n + 1):
        for k in range(1, n + 1):
            print(f"{r * k:4}", end="")
        print()
    print("-" * (4 * n))
  right1.py: |
    grootte = int(input("Grootte: "))
    rij = 1
    while rij <= grootte:
        regel = ""
        for getal in range(rij, rij * grootte + 1, rij):
            regel += str(getal).rjust(4)
        print(regel)
        rij += 1
    print("-" * len(regel))
  right2.py: |
    n = int(input("Grootte: "))
    for i in range(n):
        for j in range(n):
            p = (i + 1) * (j + 1)
            if p < 10:
                print("   " + str(p), end="")
            elif p < 100:
                print("  " + str(p), end="")
            else:
                print(" " + str(p), end="")
        print("")
    print("----" * n)
  wrong1.py: |
    n = int(input("Grootte: "))
    for r in range(1, n):
        for k in range(1, n + 1):
            print(f"{r * k:4}", end="")
        print()
    print("-" * (4 * n))
  wrong2.py: |
    grootte = int(input("Grootte: "))
    rij = 1
    while rij <= grootte:
        regel = ""
        for getal in range(rij, rij * grootte + 1, rij):
            regel += "   " + str(getal)
        print(regel)
        rij += 1
    print("-" * len(regel))
  wrong3.py: |
    n = int(input("Grootte: "))
    for i in range(n):
        for j in range(n):
            p = (i + 1) * (j + 1)
            if p < 10:
                print("   " + str(p), end="")
            elif p <= 100:
                print("  " + str(p), end="")
            else:
                print(" " + str(p), end="")
        print("")
    print("----" * n)
savings_table:
  statement.md: |
    ## Lab 4, task B: saving up

    Ask for a starting balance, a yearly interest percentage and a target, all positive whole numbers. At the end of each year the bank adds the interest, rounded **down** to a whole number. The balance is at least 100 and the percentage is from 1 to 20. Print the balance after each year until it is at least the target, then the number of years. If the target is met from the start, only the last line is printed, with 0.

        Balance: 1000
        Interest (%): 10
        Target: 1300
        Year 1: 1100
        Year 2: 1210
        Year 3: 1331
        Years needed: 3
  solution.py: |
    balance = int(input("Balance: "))
    rate = int(input("Interest (%): "))
    target = int(input("Target: "))
    year = 0
    while balance < target:
        balance += balance * rate // 100
        year += 1
        print(f"Year {year}: {balance}")
    print("Years needed:", year)
  right1.py: |
    money = int(input("Balance: "))
    percent = int(input("Interest (%): "))
    goal = int(input("Target: "))
    history = []
    while not money >= goal:
        money = money * (100 + percent) // 100
        history.append(money)
    for i in range(len(history)):
        print("Year", str(i + 1) + ":", history[i])
    print("Years needed:", len(history))
  right2.py: |
    b = int(input("Balance: "))
    r = int(input("Interest (%): "))
    t = int(input("Target: "))
    y = 0
    while True:
        if b >= t:
            print("Years needed: " + str(y))
            break
        interest = int(b * r / 100)
        b = b + interest
        y = y + 1
        print("Year " + str(y) + ": " + str(b))
  wrong1.py: |
    money = int(input("Balance: "))
    percent = int(input("Interest (%): "))
    goal = int(input("Target: "))
    history = []
    while not money >= goal:
        money = money * (100 + percent) // 100
        history.append(money)
    for i in range(len(history)):
        print("Year", str(i) + ":", history[i])
    print("Years needed:", len(history))
  wrong2.py: |
    balance = int(input("Balance: "))
    rate = int(input("Interest (%): "))
    target = int(input("Target: "))
    year = 0
    while balance <= target:
        balance += balance * rate // 100
        year += 1
        print(f"Year {year}: {balance}")
    print("Years needed:", year)
  wrong3.py: |
    b = int(input("Balance: "))
    r = int(input("Interest (%): "))
    t = int(input("Target: "))
    y = 0
    while True:
        if b >= t:
            print("Years needed: " + str(y))
            break
        interest = round(b * r / 100)
        b = b + interest
        y = y + 1
        print("Year " + str(y) + ": " + str(b))
geheimschrift:
  statement.md: |
    # Geheimschrift

    Lees een zin en een verschuiving (0 t/m 25). Schuif elke kleine letter a-z zoveel plaatsen op in het alfabet; na de z begin je weer bij de a. Alle andere tekens, ook hoofdletters, blijven staan. De zin bevat geen letters met accenten.

        Zin: de kat slaapt
        Verschuiving: 3
        Code: gh ndw voddsw
  solution.py: |
    zin = input("Zin: ")
    stap = int(input("Verschuiving: "))
    code = ""
    for c in zin:
        if "a" <= c <= "z":
            code += chr((ord(c) - 97 + stap) % 26 + 97)
        else:
            code += c
    print("Code:", code)
  right1.py: |
    abc = "abcdefghijklmnopqrstuvwxyz"
    tekst = input("Zin: ")
    n = int(input("Verschuiving: "))
    nieuw = abc[n:] + abc[:n]
    print("Code: ", end="")
    for teken in tekst:
        if teken in abc:
            teken = nieuw[abc.index(teken)]
        print(teken, end="")
    print()
  right2.py: |
    letters = list(input("Zin: "))
    k = int(input("Verschuiving: "))
    for i in range(len(letters)):
        if letters[i].islower():
            nr = ord(letters[i]) + k
            if nr > ord("z"):
                nr -= 26
            letters[i] = chr(nr)
    print("Code: " + "".join(letters))
  wrong1.py: |
    zin = input("Zin: ")
    stap = int(input("Verschuiving: "))
    code = ""
    for c in zin:
        if "a" <= c <= "z":
            code += chr((ord(c) - 97 + stap) % 26 + 97)
    print("Code:", code)
  wrong2.py: |
    letters = list(input("Zin: "))
    k = int(input("Verschuiving: "))
    for i in range(len(letters)):
        if letters[i].islower():
            nr = ord(letters[i]) + k
            if nr >= ord("z"):
                nr -= 26
            letters[i] = chr(nr)
    print("Code: " + "".join(letters))
  wrong3.py: |
    zin = input("Zin: ")
    stap = int(input("Verschuiving: "))
    code = ""
    for c in zin:
        if c.isalpha():
            code += chr((ord(c) - 97 + stap) % 26 + 97)
        else:
            code += c
    print("Code:", code)
run_lengths:
  statement.md: |
    Read one non-empty line of capital letters (no prompt). Replace every run of equal letters by the length of the run followed by the letter. A run of length 1 is written as just the letter.

    | input | output |
    |---|---|
    | `AAABCC` | `3AB2C` |
    | `XYZ` | `XYZ` |
  solution.py: |
    text = input()
    result = ""
    count = 1
    for i in range(len(text)):
        if i + 1 < len(text) and text[i + 1] == text[i]:
            count += 1
        else:
            if count > 1:
                result += str(count)
            result += text[i]
            count = 1
    print(result)
  right1.py: |
    s = input()
    while s != "":
        rest = s.lstrip(s[0])
        n = len(s) - len(rest)
        if n == 1:
            print(s[0], end="")
        else:
            print(n, s[0], sep="", end="")
        s = rest
    print()
  right2.py: |
    word = input()
    runs = []
    for ch in word:
        if runs and runs[-1][0] == ch:
            runs[-1] += ch
        else:
            runs.append(ch)
    out = ""
    for run in runs:
        if len(run) > 1:
            out += str(len(run)) + run[0]
        else:
            out += run
    print(out)
  wrong1.py: |
    text = input()
    result = ""
    count = 1
    for i in range(len(text) - 1):
        if i + 1 < len(text) and text[i + 1] == text[i]:
            count += 1
        else:
            if count > 1:
                result += str(count)
            result += text[i]
            count = 1
    print(result)
  wrong2.py: |
    s = input()
    while s != "":
        rest = s.lstrip(s[0])
        n = s.count(s[0])
        if n == 1:
            print(s[0], end="")
        else:
            print(n, s[0], sep="", end="")
        s = rest
    print()
  wrong3.py: |
    word = input()
    runs = []
    for ch in word:
        if runs and runs[-1][0] == ch:
            runs[-1] += ch
        else:
            runs.append(ch)
    out = ""
    for run in runs:
        out += str(len(run)) + run[0]
    out = out.replace("1", "")
    print(out)
wachtwoord_keuren:
  statement.md: |
    **Wachtwoord keuren**

    Vraag een wachtwoord (letters zonder accent, cijfers en leestekens) en controleer in deze volgorde:

    1. Minder dan 8 tekens? Druk af: `Te kort`
    2. Zit er geen cijfer in? Druk af: `Geen cijfer`
    3. Zit er geen hoofdletter in? Druk af: `Geen hoofdletter`

    Elke melding die van toepassing is komt op een eigen regel. Is er niets aan te merken, druk dan `Goedgekeurd` af.

    > Wachtwoord: **appel**<br>
    > Te kort<br>
    > Geen cijfer<br>
    > Geen hoofdletter

    > Wachtwoord: **Zomerdag24**<br>
    > Goedgekeurd
  solution.py: |
    w = input("Wachtwoord: ")
    cijfer = False
    hoofd = False
    for c in w:
        if c.isdigit():
            cijfer = True
        if c.isupper():
            hoofd = True
    if len(w) < 8:
        print("Te kort")
    if not cijfer:
        print("Geen cijfer")
    if not hoofd:
        print("Geen hoofdletter")
    if len(w) >= 8 and cijfer and hoofd:
        print("Goedgekeurd")
  right1.py: |
    ww = input("Wachtwoord: ")
    fouten = []
    if len(ww) <= 7:
        fouten.append("Te kort")
    if not any(t in "0123456789" for t in ww):
        fouten.append("Geen cijfer")
    if ww == ww.lower():
        fouten.append("Geen hoofdletter")
    if fouten == []:
        fouten.append("Goedgekeurd")
    print("\n".join(fouten))
  right2.py: |
    tekst = input("Wachtwoord: ")
    goed = True
    if len(tekst) < 8:
        print("Te kort")
        goed = False
    n = 0
    for i in range(10):
        n += tekst.count(str(i))
    if n == 0:
        print("Geen cijfer")
        goed = False
    if len([x for x in tekst if "A" <= x <= "Z"]) == 0:
        print("Geen hoofdletter")
        goed = False
    if goed:
        print("Goedgekeurd")
  wrong1.py: |
    w = input("Wachtwoord: ")
    cijfer = False
    hoofd = False
    for c in w:
        if c.isdigit():
            cijfer = True
        if c.isupper():
            hoofd = True
    if len(w) < 8:
        print("Te kort")
    elif not cijfer:
        print("Geen cijfer")
    elif not hoofd:
        print("Geen hoofdletter")
    if len(w) >= 8 and cijfer and hoofd:
        print("Goedgekeurd")
  wrong2.py: |
    tekst = input("Wachtwoord: ")
    goed = True
    if len(tekst) < 8:
        print("Te kort")
        goed = False
    n = 0
    for i in range(1, 10):
        n += tekst.count(str(i))
    if n == 0:
        print("Geen cijfer")
        goed = False
    if len([x for x in tekst if "A" <= x <= "Z"]) == 0:
        print("Geen hoofdletter")
        goed = False
    if goed:
        print("Goedgekeurd")
  wrong3.py: |
    w = input("Wachtwoord: ")
    cijfer = False
    hoofd = False
    for c in w:
        if c.isdigit():
            cijfer = True
        if c == c.upper():
            hoofd = True
    if len(w) < 8:
        print("Te kort")
    if not cijfer:
        print("Geen cijfer")
    if not hoofd:
        print("Geen hoofdletter")
    if len(w) >= 8 and cijfer and hoofd:
        print("Goedgekeurd")
runner_up:
  statement.md: |
    # Runner-up

    The user enters some whole numbers on one line, separated by spaces. Print the different values in ascending order, and then the second largest of those different values. If all the numbers are the same, the second line is `No runner-up` instead.

    ```
    Numbers: 4 9 2 4 7
    Sorted: 2 4 7 9
    Runner-up: 7
    ```
  solution.py: |
    values = []
    for part in input("Numbers: ").split():
        if int(part) not in values:
            values.append(int(part))
    values.sort()
    print("Sorted:", *values)
    if len(values) < 2:
        print("No runner-up")
    else:
        print("Runner-up:", values[-2])
  right1.py: |
    nums = sorted(set(map(int, input("Numbers: ").split())))
    print("Sorted: " + " ".join(str(n) for n in nums))
    nums.pop()
    if nums:
        print(f"Runner-up: {max(nums)}")
    else:
        print("No runner-up")
  right2.py: |
    data = [int(x) for x in input("Numbers: ").split()]
    data.sort()
    line = "Sorted: " + str(data[0])
    second = None
    for i in range(1, len(data)):
        if data[i] != data[i - 1]:
            line += " " + str(data[i])
            second = data[i - 1]
    print(line)
    if second is None:
        print("No runner-up")
    else:
        print("Runner-up:", second)
  wrong1.py: |
    values = []
    for part in input("Numbers: ").split():
        if int(part) not in values:
            values.append(int(part))
    values.sort()
    print("Sorted:", values)
    if len(values) < 2:
        print("No runner-up")
    else:
        print("Runner-up:", values[-2])
  wrong2.py: |
    data = input("Numbers: ").split()
    data.sort()
    line = "Sorted: " + str(data[0])
    second = None
    for i in range(1, len(data)):
        if data[i] != data[i - 1]:
            line += " " + str(data[i])
            second = data[i - 1]
    print(line)
    if second is None:
        print("No runner-up")
    else:
        print("Runner-up:", second)
  wrong3.py: |
    values = []
    for part in input("Numbers: ").split():
        if int(part) not in values:
            values.append(int(part))
    values.sort()
    print("Sorted:", *values)
    if len(values) <= 2:
        print("No runner-up")
    else:
        print("Runner-up:", values[-2])
spaarpot_menu:
  statement.md: |
    # Spaarpot

    De spaarpot begint leeg. Toon het menu één keer en vraag daarna steeds om een keuze.

    - `1`: vraag een bedrag (positief, hele euro's) en stop het in de pot.
    - `2`: vraag een bedrag en haal het eruit. Zit er te weinig in, meld dan `Onvoldoende saldo` en verander niets.
    - `3`: toon het saldo.
    - `0`: druk `Tot ziens` af en stop.
    - Bij elk ander getal meld je `Ongeldige keuze`.

    ```
    1=storten 2=opnemen 3=saldo 0=stoppen
    Keuze: 1
    Bedrag: 20
    Keuze: 2
    Bedrag: 5
    Keuze: 3
    Saldo: 15 euro
    Keuze: 0
    Tot ziens
    ```
  solution.py: |
    saldo = 0
    print("1=storten 2=opnemen 3=saldo 0=stoppen")
    keuze = input("Keuze: ")
    while keuze != "0":
        if keuze == "1":
            saldo += int(input("Bedrag: "))
        elif keuze == "2":
            bedrag = int(input("Bedrag: "))
            if bedrag > saldo:
                print("Onvoldoende saldo")
            else:
                saldo -= bedrag
        elif keuze == "3":
            print(f"Saldo: {saldo} euro")
        else:
            print("Ongeldige keuze")
        keuze = input("Keuze: ")
    print("Tot ziens")
  right1.py: |
    print("1=storten 2=opnemen 3=saldo 0=stoppen")
    pot = []
    while True:
        k = int(input("Keuze: "))
        if k == 0:
            print("Tot ziens")
            break
        elif k == 3:
            print("Saldo:", sum(pot), "euro")
        elif k == 1 or k == 2:
            b = int(input("Bedrag: "))
            if k == 1:
                pot.append(b)
            elif b <= sum(pot):
                pot.append(-b)
            else:
                print("Onvoldoende saldo")
        else:
            print("Ongeldige keuze")
  right2.py: |
    geld = 0
    k = -1
    print("1=storten 2=opnemen 3=saldo 0=stoppen")
    while k != 0:
        k = int(input("Keuze: "))
        if k < 0 or k > 3:
            print("Ongeldige keuze")
        if k == 1:
            geld = geld + int(input("Bedrag: "))
        if k == 2:
            nieuw = geld - int(input("Bedrag: "))
            if nieuw < 0:
                print("Onvoldoende saldo")
            else:
                geld = nieuw
        if k == 3:
            print("Saldo: " + str(geld) + " euro")
    print("Tot ziens")
  wrong1.py: |
    geld = 0
    k = -1
    print("1=storten 2=opnemen 3=saldo 0=stoppen")
    while k != 0:
        k = int(input("Keuze: "))
        if k < 1 or k > 3:
            print("Ongeldige keuze")
        if k == 1:
            geld = geld + int(input("Bedrag: "))
        if k == 2:
            nieuw = geld - int(input("Bedrag: "))
            if nieuw < 0:
                print("Onvoldoende saldo")
            else:
                geld = nieuw
        if k == 3:
            print("Saldo: " + str(geld) + " euro")
    print("Tot ziens")
  wrong2.py: |
    print("1=storten 2=opnemen 3=saldo 0=stoppen")
    pot = []
    while True:
        k = int(input("Keuze: "))
        if k == 0:
            print("Tot ziens")
            break
        elif k == 3:
            print("Saldo:", sum(pot), "euro")
        elif k == 1 or k == 2:
            b = int(input("Bedrag: "))
            if k == 1:
                pot.append(b)
            elif b < sum(pot):
                pot.append(-b)
            else:
                print("Onvoldoende saldo")
        else:
            print("Ongeldige keuze")
  wrong3.py: |
    saldo = 0
    print("1=storten 2=opnemen 3=saldo 0=stoppen")
    keuze = input("Keuze: ")
    while keuze != "0":
        if keuze == "1":
            saldo = int(input("Bedrag: "))
        elif keuze == "2":
            bedrag = int(input("Bedrag: "))
            if bedrag > saldo:
                print("Onvoldoende saldo")
            else:
                saldo -= bedrag
        elif keuze == "3":
            print(f"Saldo: {saldo} euro")
        else:
            print("Ongeldige keuze")
        keuze = input("Keuze: ")
    print("Tot ziens")
dice_doubles:
  statement.md: |
    # Doubles

    Ask for a seed (an integer) and pass it to `random.seed`. Then ask for the number of throws (1 to 30). For each throw call `random.randint(1, 6)` twice, once for the first die and once for the second, and make no other random calls. Show each throw, adding ` double!` when the dice are equal. End with the number of doubles and the highest total.

    ```
    Seed: 2
    Throws: 4
    Throw 1: 1 + 1 = 2 double!
    Throw 2: 1 + 3 = 4
    Throw 3: 2 + 6 = 8
    Throw 4: 6 + 3 = 9
    Doubles: 1
    Highest total: 9
    ```
  solution.py: |
    import random

    random.seed(int(input("Seed: ")))
    n = int(input("Throws: "))
    doubles = 0
    best = 0
    for i in range(1, n + 1):
        a = random.randint(1, 6)
        b = random.randint(1, 6)
        line = f"Throw {i}: {a} + {b} = {a + b}"
        if a == b:
            line += " double!"
            doubles += 1
        if a + b > best:
            best = a + b
        print(line)
    print("Doubles:", doubles)
    print("Highest total:", best)
  right1.py: |
    from random import seed, randint
    s = int(input("Seed: "))
    throws = int(input("Throws: "))
    seed(s)
    totals = []
    d = 0
    while len(totals) < throws:
        x, y = randint(1, 6), randint(1, 6)
        totals.append(x + y)
        print("Throw", str(len(totals)) + ":", x, "+", y, "=", x + y, end="")
        if x == y:
            d += 1
            print(" double!")
        else:
            print()
    print("Doubles:", d)
    print("Highest total:", max(totals))
  right2.py: |
    import random
    random.seed(int(input("Seed: ")))
    count = int(input("Throws: "))
    rolls = [[random.randint(1, 6), random.randint(1, 6)] for i in range(count)]
    nr = 0
    for p, q in rolls:
        nr += 1
        tail = " double!" if p == q else ""
        print("Throw %d: %d + %d = %d%s" % (nr, p, q, p + q, tail))
    print("Doubles:", len([r for r in rolls if r[0] == r[1]]))
    print("Highest total:", max([sum(r) for r in rolls]))
  wrong1.py: |
    import random

    random.seed(input("Seed: "))
    n = int(input("Throws: "))
    doubles = 0
    best = 0
    for i in range(1, n + 1):
        a = random.randint(1, 6)
        b = random.randint(1, 6)
        line = f"Throw {i}: {a} + {b} = {a + b}"
        if a == b:
            line += " double!"
            doubles += 1
        if a + b > best:
            best = a + b
        print(line)
    print("Doubles:", doubles)
    print("Highest total:", best)
  wrong2.py: |
    import random

    random.seed(int(input("Seed: ")))
    n = int(input("Throws: "))
    doubles = 0
    best = 0
    for i in range(1, n + 1):
        a = random.randint(1, 6)
        b = random.randint(1, 6)
        line = f"Throw {i}: {a} + {b} = {a + b}"
        if a == b:
            line += " double!"
            doubles += 1
        elif a + b > best:
            best = a + b
        print(line)
    print("Doubles:", doubles)
    print("Highest total:", best)
  wrong3.py: |
    from random import seed, randint
    s = int(input("Seed: "))
    throws = int(input("Throws: "))
    seed(s)
    totals = []
    d = 0
    while len(totals) < throws:
        x, y = randint(1, 6), randint(1, 6)
        totals.append(x + y)
        print("Throw", str(len(totals)) + ":", x, "+", y, "=", x + y, end="")
        if x == y:
            d =+ 1
            print(" double!")
        else:
            print()
    print("Doubles:", d)
    print("Highest total:", max(totals))
hoger_lager:
  statement.md: |
    ## Hoger, lager

    Vraag een startgetal (geheel) en roep daarmee `random.seed` aan. Kies dan het geheime getal met één aanroep van `random.randint(1, 20)`. De speler mag hoogstens vier keer een geheel getal raden. Na elke foute gok, ook de vierde, zeg je `Hoger` (het geheime getal is groter) of `Lager`. Bij een goede gok stopt het spel met de melding uit het voorbeeld. Na vier foute gokken volgt nog `Helaas, het was X`, met op de plaats van X het geheime getal.

        Startgetal: 1
        Gok 1: 10
        Lager
        Gok 2: 3
        Hoger
        Gok 3: 5
        Geraden in beurt 3!
  solution.py: |
    import random

    random.seed(int(input("Startgetal: ")))
    geheim = random.randint(1, 20)
    geraden = False
    for beurt in range(1, 5):
        gok = int(input(f"Gok {beurt}: "))
        if gok == geheim:
            print(f"Geraden in beurt {beurt}!")
            geraden = True
            break
        elif gok < geheim:
            print("Hoger")
        else:
            print("Lager")
    if not geraden:
        print("Helaas, het was", geheim)
  right1.py: |
    import random
    start = int(input("Startgetal: "))
    random.seed(start)
    getal = random.randint(1, 20)
    n = 0
    poging = None
    while poging != getal and n < 4:
        n += 1
        poging = int(input("Gok " + str(n) + ": "))
        if poging > getal:
            print("Lager")
        if poging < getal:
            print("Hoger")
    if poging == getal:
        print("Geraden in beurt " + str(n) + "!")
    else:
        print("Helaas, het was " + str(getal))
  right2.py: |
    from random import *
    seed(int(input("Startgetal: ")))
    x = randint(1, 20)
    for i in range(4):
        verschil = x - int(input("Gok %d: " % (i + 1)))
        if verschil == 0:
            print("Geraden in beurt %d!" % (i + 1))
            break
        print("Hoger" if verschil > 0 else "Lager")
    else:
        print("Helaas, het was %d" % x)
  wrong1.py: |
    import random

    random.seed(int(input("Startgetal: ")))
    geheim = random.randint(1, 20)
    geraden = False
    for beurt in range(1, 5):
        gok = int(input(f"Gok {beurt}: "))
        if gok == geheim:
            print(f"Geraden in beurt {beurt}!")
            geraden = True
            break
        elif gok > geheim:
            print("Hoger")
        else:
            print("Lager")
    if not geraden:
        print("Helaas, het was", geheim)
  wrong2.py: |
    import random
    start = int(input("Startgetal: "))
    random.seed(start)
    getal = random.randint(1, 20)
    n = 0
    poging = None
    while poging != getal and n < 4:
        n += 1
        poging = int(input("Gok " + str(n) + ": "))
        if poging > getal:
            print("Lager")
        if poging < getal:
            print("Hoger")
    if n < 4:
        print("Geraden in beurt " + str(n) + "!")
    else:
        print("Helaas, het was " + str(getal))
  wrong3.py: |
    import random

    random.seed(int(input("Startgetal: ")))
    geheim = random.randint(1, 20)
    geraden = False
    for beurt in range(1, 4):
        gok = int(input(f"Gok {beurt}: "))
        if gok == geheim:
            print(f"Geraden in beurt {beurt}!")
            geraden = True
            break
        elif gok < geheim:
            print("Hoger")
        else:
            print("Lager")
    if not geraden:
        print("Helaas, het was", geheim)
coin_streak:
  statement.md: |
    Simulate tossing a coin. Ask `Number of tosses: ` (from 1 to 50) and make each toss with one call of `random.choice("HT")`. Do not call `random.seed` or any other random function. Print all the tosses on one line without spaces. On the next line print `Heads: ` and the number of H's, and on the last line `Longest streak: ` and the length of the longest run of equal tosses, whether heads or tails. For instance, if the tosses happen to be `HHTHHHHT`, the other two lines are `Heads: 6` and `Longest streak: 4`.
  solution.py: |
    import random

    n = int(input("Number of tosses: "))
    tosses = ""
    run = 0
    best = 0
    for i in range(n):
        c = random.choice("HT")
        if i > 0 and c == tosses[-1]:
            run += 1
        else:
            run = 1
        best = max(best, run)
        tosses += c
    print(tosses)
    print("Heads:", tosses.count("H"))
    print("Longest streak:", best)
  right1.py: |
    import random
    amount = int(input("Number of tosses: "))
    s = "".join([random.choice("HT") for i in range(amount)])
    k = 1
    while "H" * (k + 1) in s or "T" * (k + 1) in s:
        k += 1
    print(s)
    print(f"Heads: {s.count('H')}")
    print(f"Longest streak: {k}")
  right2.py: |
    from random import choice
    n = int(input("Number of tosses: "))
    heads = 0
    previous = ""
    length = 0
    streaks = []
    for t in range(n):
        coin = choice("HT")
        print(coin, end="")
        if coin == "H":
            heads += 1
        if coin != previous:
            streaks.append(length)
            length = 0
        length += 1
        previous = coin
    streaks.append(length)
    print()
    print("Heads:", heads)
    print("Longest streak:", max(streaks))
  wrong1.py: |
    import random

    n = int(input("Number of tosses: "))
    tosses = ""
    run = 0
    best = 0
    for i in range(n):
        c = random.choice("HT")
        if i > 0 and c == tosses[-1]:
            run += 1
        else:
            run = 0
        best = max(best, run)
        tosses += c
    print(tosses)
    print("Heads:", tosses.count("H"))
    print("Longest streak:", best)
  wrong2.py: |
    import random
    amount = int(input("Number of tosses: "))
    s = "".join([random.choice("HT") for i in range(amount)])
    k = 1
    while "H" * (k + 1) in s:
        k += 1
    print(s)
    print(f"Heads: {s.count('H')}")
    print(f"Longest streak: {k}")
  wrong3.py: |
    from random import choice
    n = int(input("Number of tosses: "))
    heads = 0
    previous = ""
    length = 0
    streaks = []
    for t in range(n):
        coin = choice("HT")
        print(coin, end="")
        if coin == "H":
            heads += 1
        if coin != previous:
            streaks.append(length)
            length = 0
        length += 1
        previous = coin
    print()
    print("Heads:", heads)
    print("Longest streak:", max(streaks))
