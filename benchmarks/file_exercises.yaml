# For new_exercises.py. A model wrote these, and said which solutions are right and wrong.
total_rainfall:
  statement.md: |
    # Total rainfall

    A weather station writes the rainfall of each day (in mm) to a file, one number per line.
    The file may contain empty lines; skip those.

    Write a function `total_rainfall(filename)` that returns the total, rounded to one decimal.

    With the file `rain.txt`:

        >>> total_rainfall("rain.txt")
        23.4
  rain.txt: |
    3.2
    0.0
    12.5

    1.1
    6.6
  solution.py: |
    def total_rainfall(filename):
        total = 0.0
        with open(filename) as f:
            for line in f:
                if line.strip():
                    total += float(line)
        return round(total, 1)
  right1.py: |
    def total_rainfall(filename):
        with open(filename) as f:
            return round(sum(map(float, f.read().split())), 1)

    print(total_rainfall("rain.txt"))
  right2.py: |
    def total_rainfall(filename):
        f = open(filename, "r")
        lines = f.readlines()
        f.close()
        s = 0.0
        for l in lines:
            l = l.strip()
            if l == "":
                continue
            s = s + float(l)
        return round(s, 1)
  wrong1.py: |
    def total_rainfall(filename):
        total = 0.0
        with open(filename) as f:
            line = f.readline().strip()
            while line != "":
                total += float(line)
                line = f.readline().strip()
        return round(total, 1)
  wrong2.py: |
    def total_rainfall(filename):
        total = 0.0
        with open("rain.txt") as f:
            for line in f:
                if line != "":
                    total += float(line)
        return round(total, 1)
  wrong3.py: |
    def total_rainfall(filename):
        total = 0.0
        with open(filename) as f:
            for line in f:
                if line.strip():
                    total += float(line)
        return round(total)
logbook_word_count:
  statement.md: |
    # The captain's logbook

    Write a function `count_word(filename, word)` that returns how often `word` occurs as a whole
    word in a text file. Upper and lower case do not matter. Words are separated by white space;
    the marks `. , ! ?` at the end of a word are not part of it. There is no other punctuation.

    Example: `count_word("logbook.txt", "wind")` returns `3`.
  logbook.txt: |
    Wind from the west at dawn. We raised the sails.
    By noon the wind had dropped, and the crew grew restless.
    No land in sight. Will the wind return tomorrow?
  solution.py: |
    def count_word(filename, word):
        count = 0
        with open(filename) as f:
            for line in f:
                for w in line.split():
                    if w.rstrip(".,!?").lower() == word.lower():
                        count += 1
        return count
  right1.py: |
    def count_word(filename, word):
        text = open(filename).read().lower()
        for mark in ".,!?":
            text = text.replace(mark, "")
        return text.split().count(word.lower())

    print(count_word("logbook.txt", "wind"))
  right2.py: |
    from pathlib import Path

    def count_word(filename, word):
        words = [w.strip("?!,.") for w in Path(filename).read_text().upper().split()]
        return len([w for w in words if w == word.upper()])
  wrong1.py: |
    def count_word(filename, word):
        with open(filename) as f:
            return f.read().lower().count(word.lower())
  wrong2.py: |
    def count_word(filename, word):
        with open(filename) as f:
            return f.read().lower().split().count(word.lower())
  wrong3.py: |
    def count_word(filename, word):
        count = 0
        with open(filename) as f:
            for line in f:
                words = [w.rstrip(".,!?") for w in line.lower().split()]
                if word.lower() in words:
                    count += 1
        return count
sprint_winner:
  statement.md: |
    # Who won the sprint?

    The file `sprint.csv` has a header line followed by one line per runner (at least one), with name,
    country and time in seconds. Write a program that reads this file and prints the fastest runner,
    with the time in two decimals. If several runners share the best time, the one listed first wins.

        Winner: Amara Obi (NGR) in 11.02 s
  sprint.csv: |
    name,country,time
    Lena Vogt,GER,11.45
    Amara Obi,NGR,11.02
    Sofia Ricci,ITA,11.30
    Mei Tanaka,JPN,11.87
  solution.py: |
    best = None
    with open("sprint.csv") as f:
        f.readline()
        for line in f:
            name, country, time = line.strip().split(",")
            if best is None or float(time) < best[2]:
                best = (name, country, float(time))
    print(f"Winner: {best[0]} ({best[1]}) in {best[2]:.2f} s")
  right1.py: |
    import csv

    with open("sprint.csv", newline="") as f:
        runners = list(csv.DictReader(f))
    w = min(runners, key=lambda r: float(r["time"]))
    print("Winner: {} ({}) in {:.2f} s".format(w["name"], w["country"], float(w["time"])))
  right2.py: |
    def main():
        f = open("sprint.csv")
        rows = [l.split(",") for l in f.read().splitlines()[1:]]
        f.close()
        rows.sort(key=lambda r: float(r[2]))
        print("Winner: %s (%s) in %.2f s" % (rows[0][0], rows[0][1], float(rows[0][2])))

    if __name__ == "__main__":
        main()
  wrong1.py: |
    import csv

    with open("sprint.csv") as f:
        w = min(csv.DictReader(f), key=lambda r: r["time"])
    print(f"Winner: {w['name']} ({w['country']}) in {float(w['time']):.2f} s")
  wrong2.py: |
    best = float("inf")
    with open("sprint.csv") as f:
        next(f)
        for line in f:
            name, country, time = line.strip().split(",")
            if float(time) <= best:
                best = float(time)
                who = f"{name} ({country})"
    print(f"Winner: {who} in {best:.2f} s")
  wrong3.py: |
    best = float("inf")
    with open("sprint.csv") as f:
        next(f)
        for line in f:
            name, country, time = line.strip().split(",")
            if float(time) < best:
                best = float(time)
    print(f"Winner: {name} ({country}) in {best:.2f} s")
te_laat_terug:
  statement.md: |
    # Te laat terug

    De bibliotheek houdt uitleningen bij in een bestand zonder kopregel. Elke regel heeft de vorm
    `titel;lener;aantal dagen`.

    Schrijf een functie `te_laat(bestandsnaam, termijn)` die een lijst teruggeeft met de titels die
    **langer** dan `termijn` dagen zijn uitgeleend, in de volgorde van het bestand.

        >>> te_laat("uitleningen.txt", 21)
        ['Het diner', 'De aanslag']
  uitleningen.txt: |
    Het diner;Sanne;30
    Kruistocht in spijkerbroek;Mo;12
    De aanslag;Pieter;25
    Minoes;Fleur;3
  solution.py: |
    def te_laat(bestandsnaam, termijn):
        titels = []
        with open(bestandsnaam) as f:
            for regel in f:
                titel, lener, dagen = regel.strip().split(";")
                if int(dagen) > termijn:
                    titels.append(titel)
        return titels
  right1.py: |
    import csv

    def te_laat(bestandsnaam, termijn):
        with open(bestandsnaam, newline="") as f:
            return [r[0] for r in csv.reader(f, delimiter=";") if int(r[2]) > termijn]
  right2.py: |
    def te_laat(bestandsnaam, termijn):
        f = open(bestandsnaam)
        uit = []
        regel = f.readline()
        while regel:
            delen = regel.split(";")
            if termijn < int(delen[-1]):
                uit += [delen[0]]
            regel = f.readline()
        f.close()
        return uit

    print(te_laat("uitleningen.txt", 21))
  wrong1.py: |
    def te_laat(bestandsnaam, termijn):
        with open(bestandsnaam) as f:
            return [r.split(";")[0] for r in f if int(r.split(";")[2]) >= termijn]
  wrong2.py: |
    def te_laat(bestandsnaam, termijn):
        with open(bestandsnaam) as f:
            f.readline()
            return [r.split(";")[0] for r in f if int(r.split(";")[2]) > termijn]
  wrong3.py: |
    def te_laat(bestandsnaam, termijn):
        with open(bestandsnaam) as f:
            return [r.split(";")[0] for r in f if int(r.split(";")[2]) > 21]
game_settings:
  statement.md: |
    # Game settings

    A game keeps its settings in a file with lines of the form `key=value`. Lines that start with `#`
    and empty lines must be ignored. Spaces around the key and the value do not count. A value may
    itself contain a `=`.

    Write `read_settings(filename)`, which returns a dictionary with the settings (values are strings).

        >>> read_settings("game.cfg")
        {'player': 'Robin', 'volume': '7', 'difficulty': 'hard'}
  game.cfg: |
    # my settings
    player=Robin
    volume = 7

    difficulty=hard
  solution.py: |
    def read_settings(filename):
        settings = {}
        with open(filename) as f:
            for line in f:
                line = line.strip()
                if line and not line.startswith("#"):
                    key, value = line.split("=", 1)
                    settings[key.strip()] = value.strip()
        return settings
  right1.py: |
    def read_settings(filename):
        d = {}
        for line in open(filename):
            if line[0] == "#" or "=" not in line:
                continue
            i = line.index("=")
            d[line[:i].strip()] = line[i + 1:].strip()
        return d

    print(read_settings("game.cfg"))
  right2.py: |
    def read_settings(filename):
        with open(filename, encoding="utf-8") as f:
            parts = [l.partition("=") for l in f if l.strip() and not l.startswith("#")]
        return {k.strip(): v.strip() for k, _, v in parts}
  wrong1.py: |
    def read_settings(filename):
        d = {}
        for line in open(filename):
            if line.strip() and not line.startswith("#"):
                parts = line.split("=")
                d[parts[0].strip()] = parts[1].strip()
        return d
  wrong2.py: |
    def read_settings(filename):
        d = {}
        for line in open(filename):
            if "=" in line:
                k, v = line.split("=", 1)
                d[k.strip()] = v.strip()
        return d
  wrong3.py: |
    def read_settings(filename):
        d = {}
        for line in open(filename):
            line = line.strip()
            if line and line[0] != "#":
                k, v = line.split("=", 1)
                d[k] = v
        return d
telescope_log:
  statement.md: |
    # Telescope log

    Each line of the observatory's log holds a date, a time, a level (`INFO`, `WARNING` or `ERROR`) and
    a message. Write a program that gets the name of the log file as a command-line argument and prints
    how many lines there are of each level, always these three lines in this order:

        $ python3 levels.py telescope.log
        INFO: 3
        WARNING: 1
        ERROR: 2
  telescope.log: |
    2024-03-01 21:00:04 INFO dome opened
    2024-03-01 21:14:40 WARNING humidity rising
    2024-03-01 21:30:12 ERROR guide star lost
    2024-03-01 21:31:55 INFO tracking resumed
    2024-03-01 23:02:19 ERROR camera not responding
    2024-03-02 01:45:00 INFO dome closed
  solution.py: |
    import sys

    counts = {"INFO": 0, "WARNING": 0, "ERROR": 0}
    with open(sys.argv[1]) as f:
        for line in f:
            counts[line.split()[2]] += 1
    for level in counts:
        print(f"{level}: {counts[level]}")
  right1.py: |
    import sys

    levels = [line.split(" ")[2] for line in open(sys.argv[1])]
    print("INFO:", levels.count("INFO"))
    print("WARNING:", levels.count("WARNING"))
    print("ERROR:", levels.count("ERROR"))
  right2.py: |
    import argparse
    from collections import Counter

    def main():
        parser = argparse.ArgumentParser()
        parser.add_argument("logfile")
        with open(parser.parse_args().logfile) as f:
            c = Counter(line.split(maxsplit=3)[2] for line in f)
        for level in ("INFO", "WARNING", "ERROR"):
            print(level + ": " + str(c[level]))

    if __name__ == "__main__":
        main()
  wrong1.py: |
    import sys

    text = open(sys.argv[1]).read()
    for level in ["INFO", "WARNING", "ERROR"]:
        print(f"{level}: {text.count(level)}")
  wrong2.py: |
    import sys

    counts = {}
    for line in open(sys.argv[1]):
        level = line.split()[2]
        counts[level] = counts.get(level, 0) + 1
    for level in counts:
        print(f"{level}: {counts[level]}")
  wrong3.py: |
    import sys

    f = open(sys.argv[1])
    for level in ["INFO", "WARNING", "ERROR"]:
        n = 0
        for line in f:
            if line.split()[2] == level:
                n += 1
        print(f"{level}: {n}")
diving_scores:
  statement.md: |
    # Diving scores

    The first line of a score file gives the number of judges, n (at least 3). The next n lines each hold
    one judge's score. Write a function `dive_score(filename)` that drops one highest and one lowest
    score and returns the sum of the rest.

    For `dive.txt` the result is `22.5`.
  dive.txt: |
    5
    7.5
    8.0
    6.5
    9.0
    7.0
  solution.py: |
    def dive_score(filename):
        with open(filename) as f:
            n = int(f.readline())
            scores = [float(f.readline()) for _ in range(n)]
        return sum(sorted(scores)[1:-1])
  right1.py: |
    def dive_score(filename):
        with open(filename) as f:
            scores = [float(x) for x in f.readlines()[1:]]
        return sum(scores) - max(scores) - min(scores)

    print(dive_score("dive.txt"))
  right2.py: |
    def dive_score(filename):
        f = open(filename)
        n = int(next(f))
        scores = []
        while len(scores) < n:
            scores.append(float(next(f)))
        f.close()
        scores.remove(max(scores))
        scores.remove(min(scores))
        return sum(scores)
  wrong1.py: |
    def dive_score(filename):
        with open(filename) as f:
            scores = sorted(float(x) for x in f)
        return sum(scores[1:-1])
  wrong2.py: |
    def dive_score(filename):
        with open(filename) as f:
            scores = [float(x) for x in f.readlines()[1:]]
        return sum(s for s in scores if s != max(scores) and s != min(scores))
  wrong3.py: |
    def dive_score(filename):
        with open(filename) as f:
            lines = f.read().split()[1:]
        lines.sort()
        return sum(float(x) for x in lines[1:-1])
schatkaart:
  statement.md: |
    # Schatkaart

    Een schatkaart is een rechthoekig rooster van tekens: `~` is water, `.` is land en `X` is een schat.
    Schrijf een functie `zoek_schatten(bestandsnaam)` die een lijst van tuples `(rij, kolom)` teruggeeft
    met de plaats van alle schatten, van boven naar onder en per rij van links naar rechts.
    We tellen vanaf 0.

    Voor `kaart.txt` is het resultaat `[(1, 3), (3, 1)]`.
  kaart.txt: |
    ~~~~~~
    ~..X.~
    ~....~
    ~X..~~
    ~~~~~~
  solution.py: |
    def zoek_schatten(bestandsnaam):
        schatten = []
        with open(bestandsnaam) as f:
            for r, regel in enumerate(f):
                for k, teken in enumerate(regel):
                    if teken == "X":
                        schatten.append((r, k))
        return schatten
  right1.py: |
    def zoek_schatten(bestandsnaam):
        with open(bestandsnaam) as f:
            kaart = f.read().splitlines()
        return [(r, k) for r in range(len(kaart)) for k in range(len(kaart[0])) if kaart[r][k] == "X"]
  right2.py: |
    def zoek_schatten(bestandsnaam):
        uit = []
        rij = 0
        for regel in open(bestandsnaam):
            k = regel.find("X")
            while k != -1:
                uit.append((rij, k))
                k = regel.find("X", k + 1)
            rij += 1
        return uit

    print(zoek_schatten("kaart.txt"))
  wrong1.py: |
    def zoek_schatten(bestandsnaam):
        with open(bestandsnaam) as f:
            return [(r, regel.index("X")) for r, regel in enumerate(f) if "X" in regel]
  wrong2.py: |
    def zoek_schatten(bestandsnaam):
        kaart = open(bestandsnaam).read().split()
        uit = []
        for r in range(len(kaart)):
            for k in range(len(kaart)):
                if kaart[r][k] == "X":
                    uit.append((r, k))
        return uit
  wrong3.py: |
    def zoek_schatten(bestandsnaam):
        kaart = open(bestandsnaam).read().split()
        return [(x, y) for y, rij in enumerate(kaart) for x, t in enumerate(rij) if t == "X"]
cheapest_hostel:
  statement.md: |
    # Cheapest hostel

    The file `hostels.json` contains a list of hostels, each with a `name`, a `city`, a `price` and a number of
    free `beds`. Write a function `cheapest(filename, city)` that returns the name of the cheapest hostel
    in that city with at least one free bed, or `None` if there is none. No two hostels have the same price.

        >>> cheapest("hostels.json", "Porto")
        'Blue Tile'
  hostels.json: |
    [
      {"name": "River Inn", "city": "Porto", "price": 24.5, "beds": 3},
      {"name": "Blue Tile", "city": "Porto", "price": 19.0, "beds": 6},
      {"name": "Old Mill", "city": "Ghent", "price": 17.5, "beds": 0},
      {"name": "Canal House", "city": "Ghent", "price": 28.0, "beds": 2}
    ]
  solution.py: |
    import json

    def cheapest(filename, city):
        with open(filename) as f:
            hostels = json.load(f)
        options = [h for h in hostels if h["city"] == city and h["beds"] > 0]
        if not options:
            return None
        return min(options, key=lambda h: h["price"])["name"]
  right1.py: |
    import json

    def cheapest(filename, city):
        hostels = json.loads(open(filename).read())
        for h in sorted(hostels, key=lambda h: h["price"]):
            if h["city"] == city and h["beds"] >= 1:
                return h["name"]

    print(cheapest("hostels.json", "Porto"))
  right2.py: |
    from json import load

    def cheapest(filename, city):
        name, price = None, float("inf")
        with open(filename) as f:
            for h in load(f):
                if h["beds"] and h["city"] == city and h["price"] < price:
                    name, price = h["name"], h["price"]
        return name
  wrong1.py: |
    import json

    def cheapest(filename, city):
        for h in sorted(json.load(open(filename)), key=lambda h: h["price"]):
            if h["city"] == city:
                return h["name"]
  wrong2.py: |
    import json

    def cheapest(filename, city):
        options = [h for h in json.load(open(filename)) if h["city"] == city and h["beds"] > 0]
        return min(options, key=lambda h: h["price"])["name"]
  wrong3.py: |
    import json

    def cheapest(filename, city):
        for h in sorted(json.load(open(filename)), key=lambda h: h["price"]):
            if h["city"] == city and h["beds"] > 1:
                return h["name"]
        return None
birds_still_to_see:
  statement.md: |
    # Birds still to see

    A birdwatcher has two files with one species per line: a wish list (no doubles) and a list of sightings
    (doubles are possible). Write a function `still_to_see(wish_file, seen_file)` that returns an
    alphabetically sorted list of the species on the wish list that have not been seen. All names are in lower case.

        >>> still_to_see("wishlist.txt", "seen.txt")
        ['barn owl', 'puffin']
  wishlist.txt: |
    puffin
    kingfisher
    barn owl
    heron
  seen.txt: |
    robin
    heron
    kingfisher
    robin
  solution.py: |
    def still_to_see(wish_file, seen_file):
        with open(wish_file) as f:
            wishes = [line.strip() for line in f]
        with open(seen_file) as f:
            seen = [line.strip() for line in f]
        return sorted(w for w in wishes if w not in seen)
  right1.py: |
    def still_to_see(wish_file, seen_file):
        with open(wish_file) as a, open(seen_file) as b:
            return sorted(set(a.read().splitlines()) - set(b.read().splitlines()))
  right2.py: |
    def still_to_see(wish_file, seen_file):
        todo = []
        for line in open(wish_file):
            todo.append(line.rstrip("\n"))
        for line in open(seen_file):
            if line.rstrip("\n") in todo:
                todo.remove(line.rstrip("\n"))
        todo.sort()
        return todo

    print(still_to_see("wishlist.txt", "seen.txt"))
  wrong1.py: |
    def still_to_see(wish_file, seen_file):
        seen = open(seen_file).read()
        return sorted(w.strip() for w in open(wish_file) if w.strip() not in seen)
  wrong2.py: |
    def still_to_see(wish_file, seen_file):
        return sorted(set(open(wish_file).read().split()) - set(open(seen_file).read().split()))
  wrong3.py: |
    def still_to_see(wish_file, seen_file):
        seen = open(seen_file).read().splitlines()
        return [w for w in open(wish_file).read().splitlines() if w not in seen]
number_the_poem:
  statement.md: |
    # Numbering a poem

    Write a function `number_lines(source, target)` that copies the text file `source` to the file `target`,
    putting the line number, a colon and a space in front of each line. Empty lines get a number too, and
    the lines themselves stay exactly as they are. If `target` exists already it is overwritten.

    After `number_lines("poem.txt", "numbered.txt")` the file `numbered.txt` begins with

        1: The tide comes in at evening
        2: and covers up the sand
  poem.txt: |
    The tide comes in at evening
    and covers up the sand
    it takes away the castles
    we built with our own hand
  solution.py: |
    def number_lines(source, target):
        with open(source) as fin, open(target, "w") as fout:
            for n, line in enumerate(fin, 1):
                fout.write(f"{n}: {line}")
  right1.py: |
    def number_lines(source, target):
        f = open(source)
        lines = f.readlines()
        f.close()
        out = open(target, "w")
        for i in range(len(lines)):
            print(str(i + 1) + ":", lines[i], end="", file=out)
        out.close()

    number_lines("poem.txt", "numbered.txt")
    print(open("numbered.txt").read())
  right2.py: |
    from pathlib import Path

    def number_lines(source, target):
        lines = Path(source).read_text().splitlines(keepends=True)
        Path(target).write_text("".join("%d: %s" % (i + 1, l) for i, l in enumerate(lines)))
  wrong1.py: |
    def number_lines(source, target):
        with open(source) as fin, open(target, "a") as fout:
            for n, line in enumerate(fin, 1):
                fout.write(f"{n}: {line}")
  wrong2.py: |
    def number_lines(source, target):
        with open(source) as fin, open(target, "w") as fout:
            for n, line in enumerate(fin, 1):
                fout.write(f"{n}: {line.strip()}\n")
  wrong3.py: |
    def number_lines(source, target):
        lines = open(source).readlines()
        with open(target, "w") as fout:
            for line in lines:
                fout.write(f"{lines.index(line) + 1}: {line}")
running_diary:
  statement.md: |
    # Running diary

    Write a function `add_run(filename, date, km)` that adds one line to the end of a running diary: the date,
    a comma and the distance with one decimal. What is in the file must stay; every line in it ends with a newline.
    If the file does not exist yet, it is created. The function returns nothing.

    `add_run("runs.txt", "2024-05-12", 8)` adds the line `2024-05-12,8.0` to `runs.txt`.
  runs.txt: |
    2024-05-02,5.0
    2024-05-05,7.5
    2024-05-09,10.2
  solution.py: |
    def add_run(filename, date, km):
        with open(filename, "a") as f:
            f.write(f"{date},{km:.1f}\n")
  right1.py: |
    def add_run(filename, date, km):
        f = open(filename, mode="a")
        print(date, format(km, ".1f"), sep=",", file=f)
        f.close()
  right2.py: |
    import os

    def add_run(filename, date, km):
        old = ""
        if os.path.exists(filename):
            with open(filename) as f:
                old = f.read()
        with open(filename, "w") as f:
            f.write(old + "%s,%.1f\n" % (date, km))
  wrong1.py: |
    def add_run(filename, date, km):
        with open(filename, "w") as f:
            f.write(f"{date},{km:.1f}\n")
  wrong2.py: |
    def add_run(filename, date, km):
        with open(filename, "a") as f:
            f.write(f"{date},{km:.1f}")
  wrong3.py: |
    def add_run(filename, date, km):
        with open(filename, "r+") as f:
            f.read()
            f.write(f"{date},{km:.1f}\n")
stappenteller:
  statement.md: |
    # Stappenteller

    Een bestand bevat per regel het aantal stappen van één dag. Schrijf een programma dat om de bestandsnaam
    vraagt en afdrukt op hoeveel dagen het doel van minstens 10000 stappen is gehaald. Bestaat het bestand
    niet, druk dan alleen `Bestand niet gevonden.` af.

        Bestandsnaam: stappen.txt
        Doel gehaald op 2 van de 5 dagen.
  stappen.txt: |
    8421
    12050
    9999
    15302
    4100
  solution.py: |
    naam = input("Bestandsnaam: ")
    try:
        with open(naam) as f:
            stappen = [int(r) for r in f]
    except FileNotFoundError:
        print("Bestand niet gevonden.")
    else:
        gehaald = len([s for s in stappen if s >= 10000])
        print(f"Doel gehaald op {gehaald} van de {len(stappen)} dagen.")
  right1.py: |
    import os.path

    naam = input("Bestandsnaam: ")
    if os.path.isfile(naam):
        goed = 0
        dagen = 0
        for regel in open(naam):
            dagen += 1
            if int(regel) > 9999:
                goed += 1
        print("Doel gehaald op", goed, "van de", dagen, "dagen.")
    else:
        print("Bestand niet gevonden.")
  right2.py: |
    import sys

    try:
        f = open(input("Bestandsnaam: "))
    except OSError:
        print("Bestand niet gevonden.")
        sys.exit()
    getallen = f.read().split()
    f.close()
    print("Doel gehaald op {} van de {} dagen.".format(sum(int(g) >= 10000 for g in getallen), len(getallen)))
  wrong1.py: |
    stappen = [int(r) for r in open(input("Bestandsnaam: "))]
    print(f"Doel gehaald op {sum(s >= 10000 for s in stappen)} van de {len(stappen)} dagen.")
  wrong2.py: |
    try:
        stappen = [int(r) for r in open(input("Bestandsnaam: "))]
        print(f"Doel gehaald op {sum(s > 10000 for s in stappen)} van de {len(stappen)} dagen.")
    except FileNotFoundError:
        print("Bestand niet gevonden.")
  wrong3.py: |
    stappen = []
    try:
        stappen = [int(r) for r in open(input("Bestandsnaam: "))]
    except FileNotFoundError:
        print("Bestand niet gevonden.")
    print(f"Doel gehaald op {sum(s >= 10000 for s in stappen)} van de {len(stappen)} dagen.")
moons_per_planet:
  statement.md: |
    # Moons

    The file `moons.tsv` is tab-separated. After the header, each line gives a moon, its planet and its diameter in km.
    Names can contain spaces. Write a function `moons_by_planet(filename)` that returns a dictionary from each
    planet to the list of its moons, in the order of the file.

        >>> moons_by_planet("moons.tsv")
        {'Mars': ['Phobos', 'Deimos'], 'Jupiter': ['Io', 'Europa'], 'Saturn': ['Titan']}
  moons.tsv: |
    moon	planet	diameter
    Phobos	Mars	22
    Deimos	Mars	12
    Io	Jupiter	3643
    Europa	Jupiter	3122
    Titan	Saturn	5150
  solution.py: |
    def moons_by_planet(filename):
        result = {}
        with open(filename) as f:
            next(f)
            for line in f:
                moon, planet, _ = line.split("\t")
                result.setdefault(planet, []).append(moon)
        return result
  right1.py: |
    import csv

    def moons_by_planet(filename):
        d = {}
        with open(filename, newline="") as f:
            for row in csv.DictReader(f, delimiter="\t"):
                if row["planet"] not in d:
                    d[row["planet"]] = []
                d[row["planet"]].append(row["moon"])
        return d
  right2.py: |
    def moons_by_planet(filename):
        rows = [l.strip().split("\t") for l in open(filename)][1:]
        return {r[1]: [s[0] for s in rows if s[1] == r[1]] for r in rows}

    if __name__ == "__main__":
        print(moons_by_planet("moons.tsv"))
  wrong1.py: |
    def moons_by_planet(filename):
        d = {}
        for line in open(filename).readlines()[1:]:
            parts = line.split()
            d.setdefault(parts[1], []).append(parts[0])
        return d
  wrong2.py: |
    def moons_by_planet(filename):
        d = {}
        for line in open(filename):
            parts = line.split("\t")
            d.setdefault(parts[1], []).append(parts[0])
        return d
  wrong3.py: |
    def moons_by_planet(filename):
        d = {}
        previous = ""
        for line in open(filename).readlines()[1:]:
            moon, planet, size = line.split("\t")
            if planet != previous:
                d[planet] = []
                previous = planet
            d[planet].append(moon)
        return d
fever_list:
  statement.md: |
    # Fever list

    Each line of `ward.csv` has a patient's name followed by one or more temperature readings (no header).
    Write a program that creates the file `fever.txt`, with a line for each patient whose highest reading is
    38.0 or more: the name and that reading with one decimal. Keep the order of the input. If nobody has a fever,
    `fever.txt` is empty. The program prints nothing.

    For the given file, `fever.txt` becomes:

        Baker: 39.1
        Diaz: 38.4
  ward.csv: |
    Adams,36.8,37.0,36.9
    Baker,38.2,39.1,38.7
    Chen,37.2,37.5,37.1
    Diaz,37.6,37.9,38.4
  solution.py: |
    with open("ward.csv") as fin, open("fever.txt", "w") as fout:
        for line in fin:
            parts = line.strip().split(",")
            top = max(float(t) for t in parts[1:])
            if top >= 38.0:
                fout.write(f"{parts[0]}: {top:.1f}\n")
  right1.py: |
    import csv

    out = open("fever.txt", "w")
    for name, *readings in csv.reader(open("ward.csv")):
        top = max(map(float, readings))
        if top >= 38:
            print(name + ":", round(top, 1), file=out)
    out.close()
  right2.py: |
    def main():
        result = []
        with open("ward.csv") as f:
            for line in f.read().splitlines():
                fields = line.split(",")
                temps = sorted(float(x) for x in fields[1:])
                if not temps[-1] < 38:
                    result.append("%s: %.1f\n" % (fields[0], temps[-1]))
        with open("fever.txt", "w") as f:
            f.writelines(result)

    main()
  wrong1.py: |
    for line in open("ward.csv"):
        p = line.split(",")
        top = max(map(float, p[1:]))
        if top >= 38:
            with open("fever.txt", "w") as out:
                out.write(f"{p[0]}: {top:.1f}\n")
  wrong2.py: |
    with open("fever.txt", "w") as out:
        for line in open("ward.csv"):
            name, a, b, c = line.split(",")
            top = max(float(a), float(b), float(c))
            if top >= 38:
                out.write(f"{name}: {top:.1f}\n")
  wrong3.py: |
    with open("fever.txt", "w") as out:
        for line in open("ward.csv"):
            p = line.split(",")
            top = max(map(float, p[1:]))
            if top > 38:
                out.write(f"{p[0]}: {top:.1f}\n")
arcade_high_score:
  statement.md: |
    # High score

    A pinball game stores its record as one whole number in a file. Write a function
    `update_record(filename, score)`. If `score` is higher than the record, or if the file does not exist yet, the function
    stores `score` in the file (followed by a newline) and returns `True`. Otherwise it leaves the file alone and returns `False`.

    With `record.txt` as handed out, `update_record("record.txt", 5000)` returns `True` and the file then holds `5000`.
  record.txt: |
    4200
  solution.py: |
    def update_record(filename, score):
        try:
            with open(filename) as f:
                if score <= int(f.read()):
                    return False
        except FileNotFoundError:
            pass
        with open(filename, "w") as f:
            f.write(f"{score}\n")
        return True
  right1.py: |
    from pathlib import Path

    def update_record(filename, score):
        p = Path(filename)
        better = not p.exists() or score > int(p.read_text())
        if better:
            p.write_text(str(score) + "\n")
        return better
  right2.py: |
    def update_record(filename, score):
        try:
            f = open(filename)
            record = int(f.readline().strip())
            f.close()
        except IOError:
            record = None
        if record is None or score > record:
            f = open(filename, "w")
            print(score, file=f)
            f.close()
            return True
        else:
            return False

    print(update_record("record.txt", 10))
  wrong1.py: |
    def update_record(filename, score):
        with open(filename) as f:
            record = int(f.read())
        if score > record:
            with open(filename, "w") as f:
                f.write(f"{score}\n")
        return score > record
  wrong2.py: |
    import os

    def update_record(filename, score):
        if os.path.exists(filename) and score < int(open(filename).read()):
            return False
        with open(filename, "w") as f:
            f.write(f"{score}\n")
        return True
  wrong3.py: |
    import os

    def update_record(filename, score):
        if os.path.exists(filename) and score <= int(open(filename).readline()):
            return False
        with open(filename, "a") as f:
            f.write(f"{score}\n")
        return True
voetbalpunten:
  statement.md: |
    # Punten tellen

    In `uitslagen.txt` staat per regel een wedstrijd: `thuisploeg;uitploeg;doelpunten thuis-doelpunten uit`.
    Winst levert 3 punten op, gelijkspel 1 en verlies 0. Schrijf een programma dat de naam van een ploeg vraagt
    en haar puntentotaal afdrukt. Een ploeg die niet in het bestand staat heeft 0 punten.

        Ploeg: Sparta
        Punten: 4
  uitslagen.txt: |
    Sparta;De Meeuwen;2-1
    Olympia;Sparta;0-0
    De Meeuwen;Olympia;1-3
    Sparta;Victoria;1-4
  solution.py: |
    ploeg = input("Ploeg: ")
    punten = 0
    with open("uitslagen.txt") as f:
        for regel in f:
            thuis, uit, score = regel.strip().split(";")
            a, b = map(int, score.split("-"))
            if ploeg == uit:
                a, b = b, a
            if ploeg in (thuis, uit):
                if a > b:
                    punten += 3
                elif a == b:
                    punten += 1
    print("Punten:", punten)
  right1.py: |
    from collections import defaultdict

    stand = defaultdict(int)
    for regel in open("uitslagen.txt"):
        t, u, s = regel.split(";")
        verschil = int(s.split("-")[0]) - int(s.split("-")[1])
        if verschil == 0:
            stand[t] += 1
            stand[u] += 1
        else:
            stand[t if verschil > 0 else u] += 3
    print(f"Punten: {stand[input('Ploeg: ')]}")
  right2.py: |
    def punten(voor, tegen):
        return 3 if voor > tegen else 1 if voor == tegen else 0

    naam = input("Ploeg: ")
    totaal = 0
    with open("uitslagen.txt") as f:
        for regel in f.readlines():
            d = regel.split(";")
            g = [int(x) for x in d[2].split("-")]
            if d[0] == naam:
                totaal += punten(g[0], g[1])
            elif d[1] == naam:
                totaal += punten(g[1], g[0])
    print("Punten: " + str(totaal))
  wrong1.py: |
    ploeg = input("Ploeg: ")
    p = 0
    for regel in open("uitslagen.txt"):
        t, u, s = regel.strip().split(";")
        a, b = s.split("-")
        if (t == ploeg and a > b) or (u == ploeg and b > a):
            p += 3
        elif ploeg in (t, u) and a == b:
            p += 1
    print("Punten:", p)
  wrong2.py: |
    ploeg = input("Ploeg: ")
    p = 0
    for regel in open("uitslagen.txt"):
        t, u, s = regel.strip().split(";")
        a, b = map(int, s.split("-"))
        if ploeg in (t, u):
            if a > b:
                p += 3
            elif a == b:
                p += 1
    print("Punten:", p)
  wrong3.py: |
    ploeg = input("Ploeg: ")
    p = 0
    for regel in open("uitslagen.txt"):
        t, u, s = regel.strip().split(";")
        a, b = map(int, s.split("-"))
        if (t == ploeg and a > b) or (u == ploeg and b > a):
            p += 3
        elif a == b:
            p += 1
    print("Punten:", p)
gc_content:
  statement.md: |
    # GC content

    A DNA file starts with one description line that begins with `>`. The remaining lines together form one sequence
    (never empty) of the letters A, C, G and T, in upper or lower case. Write a program that asks for the file name
    and prints the length of the sequence and the percentage of G and C, with one decimal.

        File name: gene.txt
        Length: 25
        GC content: 56.0%
  gene.txt: |
    >sample 12, yeast
    ATGCGCTAAG
    CCGTATGGCA
    TTGCC
  solution.py: |
    with open(input("File name: ")) as f:
        f.readline()
        seq = "".join(line.strip() for line in f).upper()
    print("Length:", len(seq))
    print(f"GC content: {100 * (seq.count('G') + seq.count('C')) / len(seq):.1f}%")
  right1.py: |
    name = input("File name: ")
    total = gc = 0
    for line in open(name):
        if not line.startswith(">"):
            for ch in line.strip():
                total += 1
                if ch in "GCgc":
                    gc += 1
    print("Length: " + str(total))
    print("GC content: " + str(round(100 * gc / total, 1)) + "%")
  right2.py: |
    def read_sequence(name):
        with open(name) as f:
            return f.read().split("\n", 1)[1].replace("\n", "").lower()

    s = read_sequence(input("File name: "))
    print("Length: %d" % len(s))
    print("GC content: %.1f%%" % (100 * sum(c in "gc" for c in s) / len(s)))
  wrong1.py: |
    f = open(input("File name: "))
    f.readline()
    s = f.read().strip().upper()
    print("Length:", len(s))
    print(f"GC content: {100 * (s.count('G') + s.count('C')) / len(s):.1f}%")
  wrong2.py: |
    f = open(input("File name: "))
    f.readline()
    s = f.read().replace("\n", "")
    print("Length:", len(s))
    print(f"GC content: {100 * (s.count('G') + s.count('C')) / len(s):.1f}%")
  wrong3.py: |
    f = open(input("File name: "))
    f.readline()
    s = f.readline().strip().upper()
    print("Length:", len(s))
    print(f"GC content: {100 * (s.count('G') + s.count('C')) / len(s):.1f}%")
holiday_expenses:
  statement.md: |
    # Holiday expenses

    `rates.txt` gives, per line, a currency code and the value of one unit in euros, separated by a space.
    `expenses.csv` has a header and then one expense per line: item, amount, currency. Every currency used is in `rates.txt`.
    Write a program that reads both files and prints the total in euros with two decimals:

        Total: 138.00 euro
  rates.txt: |
    EUR 1.0
    GBP 1.2
    CHF 1.05
  expenses.csv: |
    item,amount,currency
    train ticket,45,EUR
    museum,15,GBP
    hostel,45,GBP
    fondue,20,CHF
  solution.py: |
    rates = {}
    with open("rates.txt") as f:
        for line in f:
            code, rate = line.split()
            rates[code] = float(rate)
    total = 0
    with open("expenses.csv") as f:
        f.readline()
        for line in f:
            item, amount, code = line.strip().split(",")
            total += float(amount) * rates[code]
    print(f"Total: {total:.2f} euro")
  right1.py: |
    import csv

    with open("rates.txt") as a, open("expenses.csv") as b:
        rates = dict(line.split() for line in a)
        total = sum(float(r["amount"]) * float(rates[r["currency"]]) for r in csv.DictReader(b))
    print("Total: %.2f euro" % total)
  right2.py: |
    def rate_of(code):
        with open("rates.txt") as f:
            for line in f:
                if line.split(" ")[0] == code:
                    return float(line.split(" ")[1])

    total = 0
    for line in open("expenses.csv").read().splitlines()[1:]:
        p = line.split(",")
        total = total + float(p[1]) * rate_of(p[2])
    print("Total:", format(total, ".2f"), "euro")
  wrong1.py: |
    rates = dict(l.split() for l in open("rates.txt"))
    total = 0
    for line in open("expenses.csv").readlines()[1:]:
        item, amount, code = line.strip().split(",")
        total += int(amount) * float(rates[code])
    print(f"Total: {total:.2f} euro")
  wrong2.py: |
    rates = {"EUR": 1.0, "GBP": 1.2, "CHF": 1.05}
    total = 0
    for line in open("expenses.csv").readlines()[1:]:
        item, amount, code = line.strip().split(",")
        total += float(amount) * rates[code]
    print(f"Total: {total:.2f} euro")
  wrong3.py: |
    rates = dict(l.split() for l in open("rates.txt"))
    total = 0
    for line in open("expenses.csv").readlines()[1:]:
        item, amount, code = line.strip().split(",")
        total += float(amount) * float(rates[code])
    print("Total:", round(total, 2), "euro")
gastenboek_berghut:
  statement.md: |
    # Gastenboek van de berghut

    In `gastenboek.txt` staat één naam per regel; elke regel eindigt op een regeleinde. Schrijf een programma dat een naam vraagt.
    Staat precies die naam al in het bestand, druk dan `Welkom terug!` af en laat het bestand ongewijzigd.
    Voeg anders de naam als nieuwe regel achteraan toe en druk af de hoeveelste gast het is.

        Naam: Lotte
        Je bent gast nummer 4.
  gastenboek.txt: |
    Annemarie
    Jan de Wit
    Youssef
  solution.py: |
    naam = input("Naam: ")
    with open("gastenboek.txt") as f:
        gasten = f.read().splitlines()
    if naam in gasten:
        print("Welkom terug!")
    else:
        with open("gastenboek.txt", "a") as f:
            f.write(naam + "\n")
        print(f"Je bent gast nummer {len(gasten) + 1}.")
  right1.py: |
    naam = input("Naam: ")
    with open("gastenboek.txt", "r+") as f:
        regels = f.readlines()
        if naam + "\n" in regels:
            print("Welkom terug!")
        else:
            print(naam, file=f)
            print("Je bent gast nummer " + str(len(regels) + 1) + ".")
  right2.py: |
    gasten = [r.strip() for r in open("gastenboek.txt")]
    naam = input("Naam: ")
    if naam not in gasten:
        gasten.append(naam)
        f = open("gastenboek.txt", "w")
        f.write("\n".join(gasten) + "\n")
        f.close()
        print("Je bent gast nummer %d." % len(gasten))
    else:
        print("Welkom terug!")
  wrong1.py: |
    naam = input("Naam: ")
    tekst = open("gastenboek.txt").read()
    if naam in tekst:
        print("Welkom terug!")
    else:
        with open("gastenboek.txt", "a") as f:
            f.write(naam + "\n")
        print(f"Je bent gast nummer {len(tekst.splitlines()) + 1}.")
  wrong2.py: |
    naam = input("Naam: ")
    gasten = open("gastenboek.txt").readlines()
    if naam in gasten:
        print("Welkom terug!")
    else:
        with open("gastenboek.txt", "a") as f:
            f.write(naam + "\n")
        print(f"Je bent gast nummer {len(gasten) + 1}.")
  wrong3.py: |
    naam = input("Naam: ")
    gasten = open("gastenboek.txt").read().splitlines()
    if naam in gasten:
        print("Welkom terug!")
    else:
        with open("gastenboek.txt", "w") as f:
            f.write(naam + "\n")
        print(f"Je bent gast nummer {len(gasten) + 1}.")
last_lines:
  statement.md: |
    # The end of the journal

    Write a program `last.py` that takes a file name and a positive number n on the command line and prints the
    last n lines of the file. If the file has fewer lines, it prints them all. If the file does not exist,
    it prints `Cannot open` followed by a space and the file name.

        $ python3 last.py expedition.txt 2
        Day 4: snowstorm, stayed in the tent
        Day 5: reached the summit
  expedition.txt: |
    Day 1: left base camp
    Day 2: crossed the glacier
    Day 3: set up camp two
    Day 4: snowstorm, stayed in the tent
    Day 5: reached the summit
  solution.py: |
    import sys

    try:
        with open(sys.argv[1]) as f:
            lines = f.read().splitlines()
        for line in lines[-int(sys.argv[2]):]:
            print(line)
    except FileNotFoundError:
        print("Cannot open", sys.argv[1])
  right1.py: |
    import os
    import sys
    from collections import deque

    name, n = sys.argv[1], int(sys.argv[2])
    if not os.path.exists(name):
        print(f"Cannot open {name}")
    else:
        with open(name) as f:
            for line in deque(f, n):
                print(line.rstrip("\n"))
  right2.py: |
    from sys import argv

    def main():
        try:
            f = open(argv[1])
        except OSError:
            print("Cannot open " + argv[1])
            return
        lines = f.readlines()
        f.close()
        for i in range(max(0, len(lines) - int(argv[2])), len(lines)):
            print(lines[i].rstrip("\n"))

    main()
  wrong1.py: |
    import sys

    try:
        for line in open(sys.argv[1]).readlines()[-int(sys.argv[2]):]:
            print(line)
    except FileNotFoundError:
        print("Cannot open", sys.argv[1])
  wrong2.py: |
    import sys

    try:
        lines = open(sys.argv[1]).read().splitlines()
        for i in range(len(lines) - int(sys.argv[2]), len(lines)):
            print(lines[i])
    except FileNotFoundError:
        print("Cannot open", sys.argv[1])
  wrong3.py: |
    import sys

    f = open(sys.argv[1])
    try:
        for line in f.read().splitlines()[-int(sys.argv[2]):]:
            print(line)
    except FileNotFoundError:
        print("Cannot open", sys.argv[1])
adventure_inventory:
  statement.md: |
    # Picking things up

    A saved game is a JSON file with a `player`, a `level` and an `inventory` that maps items to how many the player has.
    Write a function `pick_up(filename, item, amount)` that adds `amount` of the item to the inventory (the item may be new),
    saves the game to the same file and returns how many of that item the player now has. The layout of the JSON is up to you.

        >>> pick_up("save.json", "arrow", 5)
        17
  save.json: |
    {"player": "Mira", "level": 3, "inventory": {"arrow": 12, "potion": 2}}
  solution.py: |
    import json

    def pick_up(filename, item, amount):
        with open(filename) as f:
            game = json.load(f)
        game["inventory"][item] = game["inventory"].get(item, 0) + amount
        with open(filename, "w") as f:
            json.dump(game, f)
        return game["inventory"][item]
  right1.py: |
    import json

    def pick_up(filename, item, amount):
        f = open(filename)
        game = json.loads(f.read())
        f.close()
        bag = game["inventory"]
        if item in bag:
            bag[item] += amount
        else:
            bag[item] = amount
        f = open(filename, "w")
        f.write(json.dumps(game, indent=2))
        f.close()
        return bag[item]
  right2.py: |
    import json

    def pick_up(filename, item, amount):
        with open(filename, "r+") as f:
            data = json.load(f)
            data["inventory"].setdefault(item, 0)
            data["inventory"][item] += amount
            f.seek(0)
            json.dump(data, f)
            f.truncate()
        return data["inventory"][item]
  wrong1.py: |
    import json

    def pick_up(filename, item, amount):
        game = json.load(open(filename))
        game["inventory"][item] = game["inventory"].get(item, 0) + amount
        return game["inventory"][item]
  wrong2.py: |
    import json

    def pick_up(filename, item, amount):
        game = json.load(open(filename))
        game["inventory"][item] += amount
        with open(filename, "w") as f:
            json.dump(game, f)
        return game["inventory"][item]
  wrong3.py: |
    import json

    def pick_up(filename, item, amount):
        bag = json.load(open(filename))["inventory"]
        bag[item] = bag.get(item, 0) + amount
        with open(filename, "w") as f:
            json.dump(bag, f)
        return bag[item]
hoogtekaart:
  statement.md: |
    # Hoogtekaart

    Op de eerste regel van een hoogtekaart staan het aantal rijen en het aantal kolommen (beide minstens 1). Daarna volgen de rijen:
    gehele getallen, gescheiden door spaties. Land onder zeeniveau heeft een negatieve hoogte.

    Schrijf een functie `hoogste_per_kolom(bestandsnaam)` die een lijst teruggeeft met de grootste hoogte in elke kolom.

        >>> hoogste_per_kolom("polder.txt")
        [4, 7, 3, 9]
  polder.txt: |
    3 4
    1 7 -2 0
    4 2 3 -1
    -3 5 1 9
  solution.py: |
    def hoogste_per_kolom(bestandsnaam):
        with open(bestandsnaam) as f:
            rijen, kolommen = map(int, f.readline().split())
            kaart = [[int(x) for x in f.readline().split()] for _ in range(rijen)]
        return [max(rij[k] for rij in kaart) for k in range(kolommen)]
  right1.py: |
    def hoogste_per_kolom(bestandsnaam):
        with open(bestandsnaam) as f:
            next(f)
            return [max(k) for k in zip(*[map(int, r.split()) for r in f])]

    print(hoogste_per_kolom("polder.txt"))
  right2.py: |
    def hoogste_per_kolom(bestandsnaam):
        f = open(bestandsnaam)
        getallen = [int(x) for x in f.read().split()]
        f.close()
        breedte = getallen[1]
        uit = []
        for k in range(breedte):
            uit.append(max(getallen[2 + k::breedte]))
        return uit
  wrong1.py: |
    def hoogste_per_kolom(bestandsnaam):
        with open(bestandsnaam) as f:
            hoogste = [0] * int(f.readline().split()[1])
            for regel in f:
                for k, x in enumerate(regel.split()):
                    if int(x) > hoogste[k]:
                        hoogste[k] = int(x)
        return hoogste
  wrong2.py: |
    def hoogste_per_kolom(bestandsnaam):
        with open(bestandsnaam) as f:
            f.readline()
            return [max(int(x) for x in regel.split()) for regel in f]
  wrong3.py: |
    def hoogste_per_kolom(bestandsnaam):
        with open(bestandsnaam) as f:
            f.readline()
            kaart = [regel.split() for regel in f]
        return [int(max(kolom)) for kolom in zip(*kaart)]
save_packing_list:
  statement.md: |
    # Tidy packing list

    While planning a trip you jotted down things to pack, one per line, in no order and with some doubles. There are no empty lines.
    Write a function `tidy(source, target)` that writes the items to the file `target` in lower case, in alphabetical order,
    each item once and each on its own line. It returns the number of items written. The source file must not change.

    `tidy("packing.txt", "tidy.txt")` returns `4`, and `tidy.txt` then contains:

        charger
        passport
        sun cream
        towel
  packing.txt: |
    towel
    Passport
    sun cream
    charger
    towel
  solution.py: |
    def tidy(source, target):
        with open(source) as f:
            items = sorted({line.strip().lower() for line in f})
        with open(target, "w") as f:
            for item in items:
                f.write(item + "\n")
        return len(items)
  right1.py: |
    def tidy(source, target):
        items = []
        for line in open(source):
            item = line.lower().strip()
            if item not in items:
                items.append(item)
        items.sort()
        out = open(target, "w")
        for item in items:
            print(item, file=out)
        out.close()
        return len(items)

    print(tidy("packing.txt", "tidy.txt"))
  right2.py: |
    def tidy(source, target):
        with open(source) as a, open(target, "w") as b:
            items = set(a.read().lower().splitlines())
            b.writelines(i + "\n" for i in sorted(items))
        return len(items)
  wrong1.py: |
    def tidy(source, target):
        items = sorted(i.lower() for i in set(open(source).read().splitlines()))
        with open(target, "w") as f:
            for i in items:
                f.write(i + "\n")
        return len(items)
  wrong2.py: |
    def tidy(source, target):
        items = sorted(set(open(source).read().lower().splitlines()))
        with open(target, "w") as f:
            f.writelines(items)
        return len(items)
  wrong3.py: |
    def tidy(source, target):
        lines = open(source).read().lower().splitlines()
        with open(target, "w") as f:
            for i in sorted(set(lines)):
                f.write(i + "\n")
        return len(lines)
