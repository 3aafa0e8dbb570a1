# For new_exercises.py. A model wrote these, and said which solutions are right and wrong.
magazijnen:
  statement.md: |
    Een voorraad is een dictionary van magazijn naar een dictionary van artikel naar aantal (geheel, minstens 0). Schrijf `tekorten(voorraad, minimum)`; `minimum` geeft per artikel het gewenste totaal over alle magazijnen. Geef een dictionary terug met voor elk artikel dat onder zijn minimum zit het ontbrekende aantal. Een artikel dat nergens ligt heeft totaal 0. Wijzig de argumenten niet.

        >>> tekorten({'noord': {'bout': 3}, 'zuid': {'moer': 9}}, {'bout': 5, 'moer': 4})
        {'bout': 2}
  solution.py: |
    def tekorten(voorraad, minimum):
        totaal = {}
        for magazijn in voorraad:
            for artikel, aantal in voorraad[magazijn].items():
                totaal[artikel] = totaal.get(artikel, 0) + aantal

        resultaat = {}
        for artikel in minimum:
            aanwezig = totaal.get(artikel, 0)
            if aanwezig < minimum[artikel]:
                resultaat[artikel] = minimum[artikel] - aanwezig
        return resultaat
  right1.py: |
    def tekorten(voorraad, minimum):
        v = {a: m - sum(d.get(a, 0) for d in voorraad.values()) for a, m in minimum.items()}
        return {a: n for a, n in v.items() if n > 0}
  right2.py: |
    def tekorten(voorraad, minimum):
        nodig = dict(minimum)
        for inhoud in voorraad.values():
            for a in inhoud:
                if a in nodig:
                    nodig[a] -= inhoud[a]
        for a in list(nodig):
            if nodig[a] <= 0:
                del nodig[a]
        return nodig
  wrong1.py: |
    def tekorten(voorraad, minimum):
        totaal = {}
        for magazijn in voorraad:
            for artikel, aantal in voorraad[magazijn].items():
                totaal[artikel] = aantal

        resultaat = {}
        for artikel in minimum:
            aanwezig = totaal.get(artikel, 0)
            if aanwezig < minimum[artikel]:
                resultaat[artikel] = minimum[artikel] - aanwezig
        return resultaat
  wrong2.py: |
    def tekorten(voorraad, minimum):
        v = {a: m - sum(d.get(a, 0) for d in voorraad.values()) for a, m in minimum.items()}
        return {a: n for a, n in v.items() if n >= 0}
  wrong3.py: |
    def tekorten(voorraad, minimum):
        nodig = minimum
        for inhoud in voorraad.values():
            for a in inhoud:
                if a in nodig:
                    nodig[a] -= inhoud[a]
        for a in list(nodig):
            if nodig[a] <= 0:
                del nodig[a]
        return nodig
ballots:
  statement.md: |
    `regions` maps a region to a dictionary from party to number of votes (0 or more; the dictionary may be empty). A party wins a region if it has at least one vote there and strictly more than every other party. Write `regions_won(regions)`, returning a dictionary from party to the alphabetically sorted list of regions it wins. Parties that win nothing are left out.

        >>> regions_won({'east': {'red': 4, 'blue': 2}, 'west': {'red': 1, 'blue': 3}})
        {'red': ['east'], 'blue': ['west']}
  solution.py: |
    def regions_won(regions):
        won = {}
        for region in sorted(regions):
            best = 0
            leaders = []
            for party, votes in regions[region].items():
                if votes > best:
                    best = votes
                    leaders = [party]
                elif votes == best:
                    leaders.append(party)
            if best > 0 and len(leaders) == 1:
                won.setdefault(leaders[0], []).append(region)
        return won
  right1.py: |
    def regions_won(regions):
        out = {}
        for r, d in regions.items():
            for p in d:
                if d[p] > 0 and all(d[p] > d[q] for q in d if q != p):
                    out[p] = sorted(out.get(p, []) + [r])
        return out
  right2.py: |
    from collections import Counter, defaultdict

    def regions_won(regions):
        out = defaultdict(list)
        for name in sorted(regions):
            top = Counter(regions[name]).most_common(2) + [(None, 0)] * 2
            if top[0][1] > top[1][1]:
                out[top[0][0]].append(name)
        return dict(out)
  wrong1.py: |
    def regions_won(regions):
        won = {}
        for region in sorted(regions):
            best = 0
            leaders = []
            for party, votes in regions[region].items():
                if votes > best:
                    best = votes
                    leaders = [party]
                elif votes == best:
                    leaders.append(party)
            if best > 0 and leaders:
                won.setdefault(leaders[0], []).append(region)
        return won
  wrong2.py: |
    def regions_won(regions):
        out = {}
        for r, d in regions.items():
            for p in d:
                if all(d[p] > d[q] for q in d if q != p):
                    out[p] = sorted(out.get(p, []) + [r])
        return out
  wrong3.py: |
    from collections import Counter, defaultdict

    def regions_won(regions):
        out = defaultdict(list)
        for name in regions:
            top = Counter(regions[name]).most_common(2) + [(None, 0)] * 2
            if top[0][1] > top[1][1]:
                out[top[0][0]].append(name)
        return dict(out)
metroritten:
  statement.md: |
    Een metronet is een lijst van paren `(a, b)`: een rechtstreekse verbinding tussen twee verschillende stations, in beide richtingen. Schrijf `afstand(net, van, naar)`, die het kleinste aantal verbindingen van `van` naar `naar` teruggeeft, of -1 als er geen route is. Van een station naar zichzelf is de afstand altijd 0. De stations hoeven niet in het net voor te komen.

        >>> afstand([('Markt', 'Park'), ('Park', 'Haven')], 'Markt', 'Haven')
        2
  solution.py: |
    def afstand(net, van, naar):
        buren = {}
        for a, b in net:
            buren.setdefault(a, []).append(b)
            buren.setdefault(b, []).append(a)
        stappen = {van: 0}
        rij = [van]
        while rij:
            station = rij.pop(0)
            for buur in buren.get(station, []):
                if buur not in stappen:
                    stappen[buur] = stappen[station] + 1
                    rij.append(buur)
        return stappen.get(naar, -1)
  right1.py: |
    def afstand(net, van, naar):
        bereikt = {van}
        for n in range(len(net) + 1):
            if naar in bereikt:
                return n
            bereikt |= {b for a, b in net if a in bereikt} | {a for a, b in net if b in bereikt}
        return -1
  right2.py: |
    def afstand(net, van, naar, pad=()):
        if van == naar:
            return 0
        opties = []
        for paar in net:
            if van in paar:
                ander = paar[1] if paar[0] == van else paar[0]
                if ander not in pad:
                    d = afstand(net, ander, naar, pad + (van,))
                    if d >= 0:
                        opties.append(d + 1)
        return min(opties, default=-1)
  wrong1.py: |
    def afstand(net, van, naar):
        buren = {}
        for a, b in net:
            buren.setdefault(a, []).append(b)
            buren.setdefault(b, []).append(a)
        stappen = {van: 0}
        rij = [van]
        while rij:
            station = rij.pop()
            for buur in buren.get(station, []):
                if buur not in stappen:
                    stappen[buur] = stappen[station] + 1
                    rij.append(buur)
        return stappen.get(naar, -1)
  wrong2.py: |
    def afstand(net, van, naar):
        bereikt = {van}
        for n in range(len(net) + 1):
            if naar in bereikt:
                return n
            bereikt |= {b for a, b in net if a in bereikt}
        return -1
  wrong3.py: |
    def afstand(net, van, naar, pad=()):
        if van == naar:
            return 0
        opties = []
        for paar in net:
            if van in paar:
                ander = paar[1] if paar[0] == van else paar[0]
                if ander not in pad:
                    d = afstand(net, ander, naar, pad + (van,))
                    if d != None:
                        opties.append(d + 1)
        return min(opties, default=-1)
semesters:
  statement.md: |
    `needs` maps each course to the list of courses that must be finished before it. Every course mentioned is a key. Write `plan(needs)`, returning a list of semesters, each an alphabetically sorted list of courses, with every course taken as early as possible. Return `None` if circular requirements make it impossible to take all courses. No courses gives `[]`. Do not change `needs`.

        >>> plan({'art': [], 'logic': [], 'proofs': ['logic']})
        [['art', 'logic'], ['proofs']]
  solution.py: |
    def plan(needs):
        done = set()
        semesters = []
        while len(done) < len(needs):
            now = []
            for course in needs:
                if course not in done and all(c in done for c in needs[course]):
                    now.append(course)
            if not now:
                return None
            semesters.append(sorted(now))
            done.update(now)
        return semesters
  right1.py: |
    def plan(needs):
        if not needs:
            return []
        free = sorted(c for c in needs if not needs[c])
        if not free:
            return None
        rest = plan({c: [x for x in v if x not in free] for c, v in needs.items() if v})
        return None if rest is None else [free] + rest
  right2.py: |
    def plan(needs):
        level = dict.fromkeys(needs, 1)
        for _ in needs:
            for c in needs:
                level[c] = 1 + max([level[p] for p in needs[c]], default=0)
        top = max(level.values(), default=0)
        if top > len(needs):
            return None
        return [sorted(c for c in needs if level[c] == i + 1) for i in range(top)]
  wrong1.py: |
    def plan(needs):
        done = set()
        semesters = []
        while len(done) < len(needs):
            now = []
            for course in needs:
                if course not in done and all(c in done for c in needs[course]):
                    now.append(course)
            if not now:
                break
            semesters.append(sorted(now))
            done.update(now)
        return semesters
  wrong2.py: |
    def plan(needs):
        if not needs:
            return []
        free = list(c for c in needs if not needs[c])
        if not free:
            return None
        rest = plan({c: [x for x in v if x not in free] for c, v in needs.items() if v})
        return None if rest is None else [free] + rest
  wrong3.py: |
    def plan(needs):
        level = dict.fromkeys(needs, 1)
        for _ in needs:
            for c in needs:
                level[c] = 1 + max([level[p] for p in needs[c]], default=0)
        top = max(level.values(), default=0)
        if top >= len(needs):
            return None
        return [sorted(c for c in needs if level[c] == i + 1) for i in range(top)]
vrijeuren:
  statement.md: |
    Afspraken zijn tuples `(begin, einde)` van gehele uren met `0 <= begin < einde <= 24`. Ze staan in willekeurige volgorde en mogen overlappen. Schrijf `vrij(afspraken, duur)`, die chronologisch de lijst van alle zo groot mogelijke vrije blokken `(begin, einde)` tussen 0 en 24 teruggeeft die minstens `duur` uur lang zijn (`duur >= 1`). Wijzig de lijst niet.

        >>> vrij([(9, 12), (13, 17)], 2)
        [(0, 9), (17, 24)]
  solution.py: |
    def vrij(afspraken, duur):
        blokken = []
        nu = 0
        for begin, einde in sorted(afspraken):
            if begin - nu >= duur:
                blokken.append((nu, begin))
            if einde > nu:
                nu = einde

        if 24 - nu >= duur:
            blokken.append((nu, 24))
        return blokken
  right1.py: |
    def vrij(afspraken, duur):
        uit, lengte = [], 0
        for u in range(25):
            if u == 24 or any(b <= u < e for b, e in afspraken):
                if lengte >= duur:
                    uit.append((u - lengte, u))
                lengte = 0
            else:
                lengte += 1
        return uit
  right2.py: |
    def vrij(afspraken, duur):
        starts = [0] + sorted(a[1] for a in afspraken)
        stops = sorted(a[0] for a in afspraken) + [24]
        return [(x, y) for x, y in zip(starts, stops) if y - x >= duur]
  wrong1.py: |
    def vrij(afspraken, duur):
        blokken = []
        nu = 0
        for begin, einde in sorted(afspraken):
            if begin - nu >= duur:
                blokken.append((nu, begin))
            nu = einde

        if 24 - nu >= duur:
            blokken.append((nu, 24))
        return blokken
  wrong2.py: |
    def vrij(afspraken, duur):
        uit, lengte = [], 0
        for u in range(25):
            if u == 24 or any(b <= u < e for b, e in afspraken):
                if lengte > duur:
                    uit.append((u - lengte, u))
                lengte = 0
            else:
                lengte += 1
        return uit
  wrong3.py: |
    def vrij(afspraken, duur):
        starts = [0] + list(a[1] for a in afspraken)
        stops = list(a[0] for a in afspraken) + [24]
        return [(x, y) for x, y in zip(starts, stops) if y - x >= duur]
league:
  statement.md: |
    A match is a tuple `(home, away, home_goals, away_goals)` with two different teams. A win earns 3 points, a draw 1, a loss 0. Write `table(matches)`, returning a list of tuples `(team, points, goal_difference)` for all teams that played: most points first, then highest goal difference, then alphabetically.

        >>> table([('owls', 'bats', 2, 0)])
        [('owls', 3, 2), ('bats', 0, -2)]
  solution.py: |
    def table(matches):
        points = {}
        diff = {}
        for home, away, hg, ag in matches:
            for team, margin in ((home, hg - ag), (away, ag - hg)):
                points.setdefault(team, 0)
                diff[team] = diff.get(team, 0) + margin
                if margin > 0:
                    points[team] += 3
                elif margin == 0:
                    points[team] += 1
        rows = [(t, points[t], diff[t]) for t in points]
        return sorted(rows, key=lambda r: (-r[1], -r[2], r[0]))
  right1.py: |
    def table(matches):
        rows = []
        for t in sorted({x for m in matches for x in m[:2]}):
            d = [m[2] - m[3] for m in matches if m[0] == t]
            d += [m[3] - m[2] for m in matches if m[1] == t]
            rows.append((t, 3 * sum(x > 0 for x in d) + d.count(0), sum(d)))
        rows.sort(key=lambda r: r[1:], reverse=True)
        return rows
  right2.py: |
    def table(matches):
        stats = {}
        def add(team, scored, conceded):
            p, d = stats.get(team, (0, 0))
            gain = 3 if scored > conceded else int(scored == conceded)
            stats[team] = (p - gain, d - scored + conceded)
        for a, b, x, y in matches:
            add(a, x, y)
            add(b, y, x)
        return [(t, -p, -d) for (p, d), t in sorted((v, t) for t, v in stats.items())]
  wrong1.py: |
    def table(matches):
        points = {}
        diff = {}
        for home, away, hg, ag in matches:
            for team, margin in ((home, hg - ag), (away, ag - hg)):
                points.setdefault(team, 0)
                diff[team] = diff.get(team, 0) + margin
                if margin > 0:
                    points[team] += 3
                elif margin == 0:
                    points[team] += 1
        rows = [(t, points[t], diff[t]) for t in points]
        return sorted(rows, key=lambda r: (-r[1], -r[2]))
  wrong2.py: |
    def table(matches):
        rows = []
        for t in sorted({x for m in matches for x in m[:2]}):
            d = [m[2] - m[3] for m in matches if m[0] == t]
            d += [m[3] - m[2] for m in matches if m[1] == t]
            rows.append((t, 3 * sum(x > 0 for x in d) + d.count(0), sum(d)))
        rows.sort(key=lambda r: r[1], reverse=True)
        return rows
  wrong3.py: |
    def table(matches):
        points = {}
        diff = {}
        for home, away, hg, ag in matches:
            for team, margin in ((home, hg - ag), (away, ag - hg)):
                points.setdefault(team, 0)
                diff[team] = margin
                if margin > 0:
                    points[team] += 3
                elif margin == 0:
                    points[team] += 1
        rows = [(t, points[t], diff[t]) for t in points]
        return sorted(rows, key=lambda r: (-r[1], -r[2], r[0]))
laagsommen:
  statement.md: |
    Een geneste lijst bevat gehele getallen en andere geneste lijsten. Schrijf `laagsommen(lijst)`, die een lijst teruggeeft met per diepte de som van de getallen op die diepte, te beginnen bij de buitenste lijst. Elke diepte waarop een lijst bestaat telt mee, ook als die leeg is; de som is dan 0.

        >>> laagsommen([1, [2, [5]], 3])
        [4, 2, 5]
        >>> laagsommen([])
        [0]
  solution.py: |
    def laagsommen(lijst):
        sommen = [0]
        for element in lijst:
            if isinstance(element, list):
                dieper = laagsommen(element)
                for i, som in enumerate(dieper, 1):
                    if i == len(sommen):
                        sommen.append(0)
                    sommen[i] += som
            else:
                sommen[0] += element
        return sommen
  right1.py: |
    def laagsommen(lijst):
        uit = []
        laag = [lijst]
        while laag:
            alles = [x for deel in laag for x in deel]
            uit.append(sum(x for x in alles if type(x) is int))
            laag = [x for x in alles if type(x) is list]
        return uit
  right2.py: |
    def laagsommen(lijst):
        per = {}
        def loop(deel, d):
            per.setdefault(d, 0)
            for x in deel:
                if isinstance(x, int):
                    per[d] += x
                else:
                    loop(x, d + 1)
        loop(lijst, 0)
        return [per[d] for d in sorted(per)]
  wrong1.py: |
    def laagsommen(lijst):
        sommen = [0]
        for element in lijst:
            if isinstance(element, list):
                dieper = laagsommen(element)
                for i, som in enumerate(dieper, 1):
                    if i == len(sommen):
                        sommen.append(0)
                    sommen[i] = som
            else:
                sommen[0] += element
        return sommen
  wrong2.py: |
    def laagsommen(lijst):
        uit = []
        laag = [lijst]
        while laag:
            alles = [x for deel in laag for x in deel]
            uit.append(sum(x for x in alles if type(x) is int))
            laag = [x for x in alles if type(x) is list and x]
        return uit
  wrong3.py: |
    def laagsommen(lijst):
        per = {}
        def loop(deel, d):
            per.setdefault(d, 0)
            for x in deel:
                if isinstance(x, int):
                    per[d] = x
                else:
                    loop(x, d + 1)
        loop(lijst, 0)
        return [per[d] for d in sorted(per)]
folders:
  statement.md: |
    A folder is a dictionary from names (non-empty, no slashes) to either a file size (an integer, 0 or more) or another folder. Write `large_files(folder, limit)`, returning the paths of all files of size at least `limit`, at any depth. A path joins names with `/`. Sort by size, largest first, and equal sizes by path in ordinary string order.

        >>> large_files({'a.txt': 5, 'pics': {'b.png': 90, 'c.png': 1}}, 4)
        ['pics/b.png', 'a.txt']
  solution.py: |
    def collect(folder, prefix):
        files = []
        for name, item in folder.items():
            if isinstance(item, dict):
                files += collect(item, prefix + name + '/')
            else:
                files.append((-item, prefix + name))
        return files

    def large_files(folder, limit):
        files = sorted(collect(folder, ''))
        return [path for size, path in files if -size >= limit]
  right1.py: |
    def large_files(folder, limit):
        todo = list(folder.items())
        sizes = {}
        while todo:
            path, x = todo.pop()
            if type(x) is dict:
                todo.extend((f'{path}/{k}', v) for k, v in x.items())
            elif x >= limit:
                sizes[path] = x
        return sorted(sorted(sizes), key=sizes.get, reverse=True)
  right2.py: |
    def walk(node, parts):
        if isinstance(node, int):
            yield '/'.join(parts), node
        else:
            for key in node:
                yield from walk(node[key], parts + [key])

    def large_files(folder, limit):
        big = filter(lambda f: f[1] >= limit, walk(folder, []))
        return [f[0] for f in sorted(big, key=lambda f: (-f[1], f[0]))]
  wrong1.py: |
    def collect(folder, prefix):
        files = []
        for name, item in folder.items():
            if isinstance(item, dict):
                files += collect(item, name + '/')
            else:
                files.append((-item, prefix + name))
        return files

    def large_files(folder, limit):
        files = sorted(collect(folder, ''))
        return [path for size, path in files if -size >= limit]
  wrong2.py: |
    def large_files(folder, limit):
        todo = list(folder.items())
        sizes = {}
        while todo:
            path, x = todo.pop()
            if type(x) is dict:
                todo.extend((f'{path}/{k}', v) for k, v in x.items())
            elif x >= limit:
                sizes[path] = x
        return sorted(sizes, key=sizes.get, reverse=True)
  wrong3.py: |
    def walk(node, parts):
        if isinstance(node, int):
            yield '/'.join(parts), node
        else:
            for key in node:
                yield from walk(node[key], parts + [key])

    def large_files(folder, limit):
        big = filter(lambda f: f[1] > limit, walk(folder, []))
        return [f[0] for f in sorted(big, key=lambda f: (-f[1], f[0]))]
postzegels:
  statement.md: |
    Schrijf `minste_zegels(waarden, bedrag)`. `waarden` is een lijst van verschillende positieve gehele zegelwaarden; van elke waarde zijn er onbeperkt veel. Geef het kleinste aantal zegels terug dat samen precies `bedrag` (0 tot en met 100) waard is, of `None` als dat niet kan. Bedrag 0 vraagt 0 zegels. Vermijd dubbel rekenwerk, bijvoorbeeld met memoisatie.

        >>> minste_zegels([1, 5], 12)
        4
  solution.py: |
    def minste_zegels(waarden, bedrag):
        memo = {0: 0}

        def zoek(rest):
            if rest not in memo:
                beste = None
                for w in waarden:
                    if w <= rest:
                        n = zoek(rest - w)
                        if n is not None and (beste is None or n + 1 < beste):
                            beste = n + 1
                memo[rest] = beste
            return memo[rest]

        return zoek(bedrag)
  right1.py: |
    def minste_zegels(waarden, bedrag):
        tabel = [0] + [999] * bedrag
        for w in waarden:
            for b in range(w, bedrag + 1):
                tabel[b] = min(tabel[b], tabel[b - w] + 1)
        return tabel[-1] if tabel[-1] < 999 else None
  right2.py: |
    def minste_zegels(waarden, bedrag):
        resten, n = {bedrag}, 0
        while resten:
            if 0 in resten:
                return n
            resten = {r - w for r in resten for w in waarden if w <= r}
            n += 1
        return None
  wrong1.py: |
    def minste_zegels(waarden, bedrag, memo={0: 0}):
        def zoek(rest):
            if rest not in memo:
                beste = None
                for w in waarden:
                    if w <= rest:
                        n = zoek(rest - w)
                        if n is not None and (beste is None or n + 1 < beste):
                            beste = n + 1
                memo[rest] = beste
            return memo[rest]

        return zoek(bedrag)
  wrong2.py: |
    def minste_zegels(waarden, bedrag):
        tabel = [0] + [999] * bedrag
        for w in waarden:
            for b in range(w, bedrag + 1):
                tabel[b] = tabel[b - w] + 1
        return tabel[-1] if tabel[-1] < 999 else None
  wrong3.py: |
    def minste_zegels(waarden, bedrag):
        resten, n = {bedrag}, 0
        while resten:
            if 0 in resten:
                return n
            resten = {r - max(w for w in waarden if w <= r) for r in resten if any(w <= r for w in waarden)}
            n += 1
        return None
parcels:
  statement.md: |
    Write `loads(weights, target)`. `weights` is a list of at most 10 positive integers, possibly with repeats; `target` is an integer, 0 or more. Return all different ways to pick parcels (each at most once) that weigh exactly `target`. Each way is an ascending list of weights, and the list of ways is sorted and has no duplicates. For target 0 the answer is `[[]]`. Do not change `weights`.

        >>> loads([3, 1, 2, 4], 5)
        [[1, 4], [2, 3]]
  solution.py: |
    def loads(weights, target):
        items = sorted(weights)
        found = []

        def search(start, chosen, left):
            if left == 0:
                if chosen not in found:
                    found.append(chosen)
                return
            for i in range(start, len(items)):
                if items[i] <= left:
                    search(i + 1, chosen + [items[i]], left - items[i])

        search(0, [], target)
        return found
  right1.py: |
    from itertools import combinations

    def loads(weights, target):
        ways = set()
        for n in range(len(weights) + 1):
            ways.update(c for c in combinations(sorted(weights), n) if sum(c) == target)
        return sorted(map(list, ways))
  right2.py: |
    def loads(weights, target):
        subsets = [[]]
        for w in sorted(weights):
            subsets += [s + [w] for s in subsets if s + [w] not in subsets]
        return sorted(s for s in subsets if sum(s) == target)
  wrong1.py: |
    def loads(weights, target):
        items = sorted(weights)
        found = []

        def search(start, chosen, left):
            if left == 0:
                if chosen not in found:
                    found.append(chosen)
                return
            for i in range(start, len(items)):
                if items[i] <= left:
                    search(i, chosen + [items[i]], left - items[i])

        search(0, [], target)
        return found
  wrong2.py: |
    from itertools import combinations

    def loads(weights, target):
        ways = set()
        for n in range(len(weights)):
            ways.update(c for c in combinations(sorted(weights), n) if sum(c) == target)
        return sorted(map(list, ways))
  wrong3.py: |
    def loads(weights, target):
        subsets = [[]]
        for w in sorted(weights):
            subsets += [s + [w] for s in subsets]
        return sorted(s for s in subsets if sum(s) == target)
vijvers:
  statement.md: |
    Een kaart is een niet-lege lijst van even lange, niet-lege strings met `~` (water) en `.` (land). Een vijver bestaat uit watervakjes die horizontaal of verticaal aan elkaar grenzen. Schrijf `vijvers(kaart)`, die de groottes van alle vijvers teruggeeft in een lijst, van groot naar klein.

        >>> vijvers(['~~..', '...~'])
        [2, 1]
  solution.py: |
    def vijvers(kaart):
        gezien = set()

        def vul(r, k):
            if not (0 <= r < len(kaart) and 0 <= k < len(kaart[0])):
                return 0
            if kaart[r][k] != '~' or (r, k) in gezien:
                return 0
            gezien.add((r, k))
            return 1 + vul(r + 1, k) + vul(r - 1, k) + vul(r, k + 1) + vul(r, k - 1)

        groottes = []
        for r in range(len(kaart)):
            for k in range(len(kaart[0])):
                n = vul(r, k)
                if n > 0:
                    groottes.append(n)
        return sorted(groottes, reverse=True)
  right1.py: |
    def vijvers(kaart):
        water = {(y, x) for y, rij in enumerate(kaart) for x, c in enumerate(rij) if c == '~'}
        uit = []
        while water:
            groep = [water.pop()]
            for y, x in groep:
                erbij = water & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
                water -= erbij
                groep.extend(erbij)
            uit.append(len(groep))
        return sorted(uit)[::-1]
  right2.py: |
    def vijvers(kaart):
        groepen = []
        for i, rij in enumerate(kaart):
            for j, teken in enumerate(rij):
                if teken == '~':
                    raak = [g for g in groepen if (i - 1, j) in g or (i, j - 1) in g]
                    groepen = [g for g in groepen if g not in raak]
                    groepen.append(sum(raak, [(i, j)]))
        return sorted(map(len, groepen), reverse=True)
  wrong1.py: |
    def vijvers(kaart):
        gezien = set()

        def vul(r, k):
            if not (0 <= r < len(kaart) and 0 <= k < len(kaart[0])):
                return 0
            if kaart[r][k] != '~' or (r, k) in gezien:
                return 0
            gezien.add((r, k))
            return 1 + vul(r + 1, k) + vul(r, k + 1) + vul(r, k - 1)

        groottes = []
        for r in range(len(kaart)):
            for k in range(len(kaart[0])):
                n = vul(r, k)
                if n > 0:
                    groottes.append(n)
        return sorted(groottes, reverse=True)
  wrong2.py: |
    def vijvers(kaart):
        water = {(y, x) for y, rij in enumerate(kaart) for x, c in enumerate(rij) if c == '~'}
        uit = []
        while water:
            groep = [water.pop()]
            for y, x in groep:
                erbij = water & {(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)}
                water -= erbij
                groep.extend(erbij)
            uit.append(len(groep))
        return sorted(set(uit))[::-1]
  wrong3.py: |
    def vijvers(kaart):
        groepen = []
        for i, rij in enumerate(kaart):
            for j, teken in enumerate(rij):
                if teken == '~':
                    raak = [g for g in groepen if (i - 1, j) in g or (i, j - 1) in g or (i - 1, j - 1) in g]
                    groepen = [g for g in groepen if g not in raak]
                    groepen.append(sum(raak, [(i, j)]))
        return sorted(map(len, groepen), reverse=True)
rover:
  statement.md: |
    A map is a non-empty list of equally long strings of `.` (free), `#` (rock) and exactly one `R` (the rover's start, a free cell). Write `drive(grid, moves)`, where `moves` is a string of the letters N (up), S, E and W. A move into a rock or off the map is skipped and counts as a bump. Return the tuple `(row, column, bumps)` after all moves, counting rows and columns from 0.

        >>> drive(['R.#', '...'], 'EES')
        (1, 1, 1)
  solution.py: |
    def drive(grid, moves):
        steps = {'N': (-1, 0), 'S': (1, 0), 'E': (0, 1), 'W': (0, -1)}
        for i, line in enumerate(grid):
            if 'R' in line:
                row, col = i, line.index('R')
        bumps = 0
        for move in moves:
            r = row + steps[move][0]
            c = col + steps[move][1]
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != '#':
                row, col = r, c
            else:
                bumps += 1
        return row, col, bumps
  right1.py: |
    def drive(grid, moves):
        y, x = divmod(''.join(grid).find('R'), len(grid[0]))
        free = {(i, j) for i, s in enumerate(grid) for j, c in enumerate(s) if c in '.R'}
        n = 0
        for m in moves:
            to = (y + (m == 'S') - (m == 'N'), x + (m == 'E') - (m == 'W'))
            if to in free:
                y, x = to
            else:
                n += 1
        return y, x, n
  right2.py: |
    def drive(grid, moves):
        w = len(grid[0]) + 2
        flat = '#' * w + ''.join('#' + s + '#' for s in grid) + '#' * w
        pos, hits = flat.index('R'), 0
        for m in moves:
            d = [-w, w, 1, -1]['NSEW'.index(m)]
            if flat[pos + d] == '#':
                hits += 1
                continue
            pos += d
        return pos // w - 1, pos % w - 1, hits
  wrong1.py: |
    def drive(grid, moves):
        steps = {'N': (-1, 0), 'S': (1, 0), 'E': (0, 1), 'W': (0, -1)}
        for i, line in enumerate(grid):
            if 'R' in line:
                row, col = i, line.index('R')
        bumps = 0
        for move in moves:
            r = row + steps[move][0]
            c = col + steps[move][1]
            if r < len(grid) and c < len(grid[0]) and grid[r][c] != '#':
                row, col = r, c
            else:
                bumps += 1
        return row, col, bumps
  wrong2.py: |
    def drive(grid, moves):
        y, x = divmod(''.join(grid).find('R'), len(grid[0]))
        free = {(i, j) for i, s in enumerate(grid) for j, c in enumerate(s) if c == '.'}
        n = 0
        for m in moves:
            to = (y + (m == 'S') - (m == 'N'), x + (m == 'E') - (m == 'W'))
            if to in free:
                y, x = to
            else:
                n += 1
        return y, x, n
  wrong3.py: |
    def drive(grid, moves):
        w = len(grid[0]) + 2
        flat = '#' * w + ''.join('#' + s + '#' for s in grid) + '#' * w
        pos, hits = flat.index('R'), 0
        for m in moves:
            d = [-w, w, 1, -1]['NSEW'.index(m)]
            if flat[pos + d] == '#':
                hits += 1
                break
            pos += d
        return pos // w - 1, pos % w - 1, hits
regenton:
  statement.md: |
    Schrijf de klasse `Regenton(inhoud)`. Alle hoeveelheden zijn gehele liters. Een inhoud van 0 of minder geeft een `ValueError`. Het attribuut `peil` begint op 0. `vul(liters)` (liters is minstens 0) vult de ton en geeft terug hoeveel er overloopt. `giet_in(andere)` giet zoveel als past in een andere ton, zonder morsen, en geeft de overgegoten hoeveelheid terug.

        >>> t = Regenton(10)
        >>> t.vul(12)
        2
        >>> t.giet_in(Regenton(4))
        4
  solution.py: |
    class Regenton:
        def __init__(self, inhoud):
            if inhoud <= 0:
                raise ValueError('inhoud moet positief zijn')
            self.inhoud = inhoud
            self.peil = 0

        def vul(self, liters):
            erbij = min(liters, self.inhoud - self.peil)
            self.peil += erbij
            return liters - erbij

        def giet_in(self, andere):
            liters = min(self.peil, andere.inhoud - andere.peil)
            self.peil -= liters
            andere.peil += liters
            return liters
  right1.py: |
    class Regenton:
        def __init__(self, inhoud):
            if inhoud < 1:
                raise ValueError
            self._max, self.peil = inhoud, 0

        def vul(self, liters):
            over = max(0, self.peil + liters - self._max)
            self.peil += liters - over
            return over

        def giet_in(self, andere):
            eerst = self.peil
            self.peil = andere.vul(eerst)
            return eerst - self.peil
  right2.py: |
    class Regenton:
        peil = 0

        def __init__(self, inhoud):
            if not inhoud > 0:
                raise ValueError('ongeldig')
            self.ruimte = inhoud

        def _wijzig(self, n):
            self.peil += n
            self.ruimte -= n

        def vul(self, liters):
            past = liters if liters < self.ruimte else self.ruimte
            self._wijzig(past)
            return liters - past

        def giet_in(self, andere):
            n = self.peil - andere.vul(self.peil)
            self._wijzig(-n)
            return n
  wrong1.py: |
    class Regenton:
        def __init__(self, inhoud):
            if inhoud <= 0:
                raise ValueError('inhoud moet positief zijn')
            self.inhoud = inhoud
            self.peil = 0

        def vul(self, liters):
            erbij = min(liters, self.inhoud - self.peil)
            self.peil += erbij
            return liters - erbij

        def giet_in(self, andere):
            liters = min(self.peil, andere.inhoud)
            self.peil -= liters
            andere.peil += liters
            return liters
  wrong2.py: |
    class Regenton:
        def __init__(self, inhoud):
            if inhoud < 0:
                raise ValueError
            self._max, self.peil = inhoud, 0

        def vul(self, liters):
            over = max(0, self.peil + liters - self._max)
            self.peil += liters - over
            return over

        def giet_in(self, andere):
            eerst = self.peil
            self.peil = andere.vul(eerst)
            return eerst - self.peil
  wrong3.py: |
    class Regenton:
        peil = 0

        def __init__(self, inhoud):
            if not inhoud > 0:
                raise ValueError('ongeldig')
            self.ruimte = inhoud

        def _wijzig(self, n):
            self.peil += n
            self.ruimte -= n

        def vul(self, liters):
            past = liters if liters < self.ruimte else self.ruimte
            self._wijzig(past)
            return liters - past

        def giet_in(self, andere):
            n = self.peil - andere.vul(self.peil)
            self.peil -= n
            return n
span:
  statement.md: |
    Write a class `Span(low, high)` for the integers from `low` to `high`, both included. The constructor raises `ValueError` if `low > high`. `len(span)` is the number of integers in it and `str(span)` looks like `2..5`. `common(other)` returns a new `Span` of the integers in both, or `None` if there are none; neither span changes.

        >>> str(Span(1, 5).common(Span(3, 9)))
        '3..5'
  solution.py: |
    class Span:
        def __init__(self, low, high):
            if low > high:
                raise ValueError('low is above high')
            self.low = low
            self.high = high

        def __len__(self):
            return self.high - self.low + 1

        def __str__(self):
            return f'{self.low}..{self.high}'

        def common(self, other):
            low = max(self.low, other.low)
            high = min(self.high, other.high)
            if low > high:
                return None
            return Span(low, high)
  right1.py: |
    class Span:
        def __init__(self, low, high):
            self.r = range(low, high + 1)
            if not self.r:
                raise ValueError('empty')

        def __len__(self):
            return len(self.r)

        def __str__(self):
            return '%d..%d' % (self.r[0], self.r[-1])

        def common(self, other):
            both = range(max(self.r.start, other.r.start), min(self.r.stop, other.r.stop))
            return Span(both[0], both[-1]) if both else None
  right2.py: |
    from dataclasses import dataclass

    @dataclass
    class Span:
        low: int
        high: int

        def __post_init__(self):
            if self.high < self.low:
                raise ValueError()

        def __len__(self):
            return 1 + self.high - self.low

        def __str__(self):
            return str(self.low) + '..' + str(self.high)

        def common(self, other):
            a, b = (self, other) if self.low < other.low else (other, self)
            if b.low <= a.high:
                return Span(b.low, min(a.high, b.high))
  wrong1.py: |
    class Span:
        def __init__(self, low, high):
            if low > high:
                raise ValueError('low is above high')
            self.low = low
            self.high = high

        def __len__(self):
            return self.high - self.low + 1

        def __str__(self):
            return f'{self.low}..{self.high}'

        def common(self, other):
            low = max(self.low, other.low)
            high = min(self.high, other.high)
            if low >= high:
                return None
            return Span(low, high)
  wrong2.py: |
    from dataclasses import dataclass

    @dataclass
    class Span:
        low: int
        high: int

        def __post_init__(self):
            if self.high < self.low:
                raise ValueError()

        def __len__(self):
            return 1 + self.high - self.low

        def __str__(self):
            return str(self.low) + '..' + str(self.high)

        def common(self, other):
            a, b = (self, other) if self.low < other.low else (other, self)
            if b.low <= a.high:
                return Span(b.low, a.high)
  wrong3.py: |
    class Span:
        def __init__(self, low, high):
            self.r = range(low, high + 1)
            if len(self.r) <= 1:
                raise ValueError('empty')

        def __len__(self):
            return len(self.r)

        def __str__(self):
            return '%d..%d' % (self.r[0], self.r[-1])

        def common(self, other):
            both = range(max(self.r.start, other.r.start), min(self.r.stop, other.r.stop))
            return Span(both[0], both[-1]) if both else None
veerpont:
  statement.md: |
    Schrijf twee klassen. `Voertuig(kenteken, gewicht)` heeft die twee attributen; een gewicht van 0 of minder geeft een `ValueError`. `Pont(draagkracht)` begint leeg. `laad(voertuig)` zet het voertuig aan boord en geeft `True`, behalve als het totale gewicht dan boven de draagkracht komt of hetzelfde kenteken al aan boord is: dan verandert er niets en is het resultaat `False`. `los()` maakt de pont leeg en geeft de lijst van kentekens in volgorde van oprijden. Gewichten zijn geheel.

        >>> p = Pont(2000)
        >>> p.laad(Voertuig('AB-1', 900))
        True
        >>> p.los()
        ['AB-1']
  solution.py: |
    class Voertuig:
        def __init__(self, kenteken, gewicht):
            if gewicht <= 0:
                raise ValueError('ongeldig gewicht')
            self.kenteken = kenteken
            self.gewicht = gewicht

    class Pont:
        def __init__(self, draagkracht):
            self.draagkracht = draagkracht
            self.dek = []

        def laad(self, voertuig):
            totaal = voertuig.gewicht
            for v in self.dek:
                if v.kenteken == voertuig.kenteken:
                    return False
                totaal += v.gewicht
            if totaal > self.draagkracht:
                return False
            self.dek.append(voertuig)
            return True

        def los(self):
            kentekens = [v.kenteken for v in self.dek]
            self.dek = []
            return kentekens
  right1.py: |
    class Voertuig:
        def __init__(self, kenteken, gewicht):
            if gewicht < 1:
                raise ValueError
            self.kenteken, self.gewicht = kenteken, gewicht

    class Pont:
        def __init__(self, draagkracht):
            self.max, self.lading = draagkracht, {}

        def laad(self, voertuig):
            ok = voertuig.kenteken not in self.lading and sum(self.lading.values()) + voertuig.gewicht <= self.max
            if ok:
                self.lading[voertuig.kenteken] = voertuig.gewicht
            return ok

        def los(self):
            oud, self.lading = self.lading, {}
            return list(oud)
  right2.py: |
    from dataclasses import dataclass

    @dataclass
    class Voertuig:
        kenteken: str
        gewicht: int

        def __post_init__(self):
            if self.gewicht <= 0:
                raise ValueError('te licht')

    class Pont:
        def __init__(self, draagkracht):
            self.grens = draagkracht
            self.last = 0
            self.rij = ()

        def laad(self, voertuig):
            if voertuig.kenteken in self.rij or voertuig.gewicht > self.grens - self.last:
                return False
            self.last += voertuig.gewicht
            self.rij += (voertuig.kenteken,)
            return True

        def los(self):
            uit = list(self.rij)
            self.rij, self.last = (), 0
            return uit
  wrong1.py: |
    class Voertuig:
        def __init__(self, kenteken, gewicht):
            if gewicht <= 0:
                raise ValueError('ongeldig gewicht')
            self.kenteken = kenteken
            self.gewicht = gewicht

    class Pont:
        def __init__(self, draagkracht):
            self.draagkracht = draagkracht
            self.dek = []

        def laad(self, voertuig):
            totaal = voertuig.gewicht
            for v in self.dek:
                if v == voertuig:
                    return False
                totaal += v.gewicht
            if totaal > self.draagkracht:
                return False
            self.dek.append(voertuig)
            return True

        def los(self):
            kentekens = [v.kenteken for v in self.dek]
            self.dek = []
            return kentekens
  wrong2.py: |
    class Voertuig:
        def __init__(self, kenteken, gewicht):
            if gewicht < 1:
                raise ValueError
            self.kenteken, self.gewicht = kenteken, gewicht

    class Pont:
        def __init__(self, draagkracht):
            self.max, self.lading = draagkracht, {}

        def laad(self, voertuig):
            ok = voertuig.kenteken not in self.lading and sum(self.lading.values()) + voertuig.gewicht < self.max
            if ok:
                self.lading[voertuig.kenteken] = voertuig.gewicht
            return ok

        def los(self):
            oud, self.lading = self.lading, {}
            return list(oud)
  wrong3.py: |
    from dataclasses import dataclass

    @dataclass
    class Voertuig:
        kenteken: str
        gewicht: int

        def __post_init__(self):
            if self.gewicht <= 0:
                raise ValueError('te licht')

    class Pont:
        def __init__(self, draagkracht):
            self.grens = draagkracht
            self.last = 0
            self.rij = ()

        def laad(self, voertuig):
            if voertuig.kenteken in self.rij or voertuig.gewicht > self.grens - self.last:
                return False
            self.last += voertuig.gewicht
            self.rij += (voertuig.kenteken,)
            return True

        def los(self):
            uit = list(self.rij)
            self.rij = ()
            return uit
workshop:
  statement.md: |
    Write two classes. `Visitor(name)` has attributes `name` and `credits` (initially 0). `Workshop(seats, credits)` raises `ValueError` if `seats < 1`. `join(visitor)` adds the visitor to the end of the queue, unless already in it, and returns whether the visitor is among the first `seats` in the queue. `run()` removes the first `seats` visitors (or all, if fewer), adds the workshop's credits to each and returns the list of their names in queue order. Different visitors have different names; a visitor may join again later.

        >>> w = Workshop(1, 5)
        >>> w.join(Visitor('v1')), w.join(Visitor('v2'))
        (True, False)
        >>> w.run()
        ['v1']
  solution.py: |
    class Visitor:
        def __init__(self, name):
            self.name = name
            self.credits = 0

    class Workshop:
        def __init__(self, seats, credits):
            if seats < 1:
                raise ValueError('no seats')
            self.seats = seats
            self.credits = credits
            self.queue = []

        def join(self, visitor):
            if visitor not in self.queue:
                self.queue.append(visitor)
            return self.queue.index(visitor) < self.seats

        def run(self):
            group = self.queue[:self.seats]
            self.queue = self.queue[self.seats:]
            for visitor in group:
                visitor.credits += self.credits
            return [v.name for v in group]
  right1.py: |
    class Visitor:
        def __init__(self, name):
            self.name, self.credits = name, 0

    class Workshop:
        def __init__(self, seats, credits):
            if seats <= 0:
                raise ValueError
            self.n, self.reward, self.people = seats, credits, {}

        def join(self, visitor):
            self.people[visitor.name] = visitor
            return visitor.name in list(self.people)[:self.n]

        def run(self):
            names = list(self.people)[:self.n]
            for name in names:
                self.people.pop(name).credits += self.reward
            return names
  right2.py: |
    from collections import deque

    class Visitor:
        credits = 0

        def __init__(self, name):
            self.name = name

    class Workshop:
        def __init__(self, seats, credits):
            if not seats >= 1:
                raise ValueError('seats')
            self._size = seats
            self._points = credits
            self._line = deque()

        def join(self, visitor):
            for place, v in enumerate(self._line, 1):
                if v.name == visitor.name:
                    return place <= self._size
            self._line.append(visitor)
            return len(self._line) <= self._size

        def run(self):
            out = []
            while self._line and len(out) < self._size:
                v = self._line.popleft()
                v.credits = v.credits + self._points
                out.append(v.name)
            return out
  wrong1.py: |
    class Visitor:
        def __init__(self, name):
            self.name = name
            self.credits = 0

    class Workshop:
        def __init__(self, seats, credits):
            if seats < 1:
                raise ValueError('no seats')
            self.seats = seats
            self.credits = credits
            self.queue = []

        def join(self, visitor):
            if visitor not in self.queue:
                self.queue.append(visitor)
            return self.queue.index(visitor) < self.seats

        def run(self):
            group = self.queue[:self.seats]
            self.queue = []
            for visitor in group:
                visitor.credits += self.credits
            return [v.name for v in group]
  wrong2.py: |
    class Visitor:
        def __init__(self, name):
            self.name, self.credits = name, 0

    class Workshop:
        def __init__(self, seats, credits):
            if seats <= 0:
                raise ValueError
            self.n, self.reward, self.people = seats, credits, {}

        def join(self, visitor):
            self.people[visitor.name] = visitor
            return visitor.name in list(self.people)[:self.n]

        def run(self):
            names = list(self.people)[:self.n]
            for name in names:
                self.people.pop(name).credits = self.reward
            return names
  wrong3.py: |
    from collections import deque

    class Visitor:
        credits = 0

        def __init__(self, name):
            self.name = name

    class Workshop:
        def __init__(self, seats, credits):
            if not seats >= 1:
                raise ValueError('seats')
            self._size = seats
            self._points = credits
            self._line = deque()

        def join(self, visitor):
            for place, v in enumerate(self._line, 1):
                if v.name == visitor.name:
                    return False
            self._line.append(visitor)
            return len(self._line) <= self._size

        def run(self):
            out = []
            while self._line and len(out) < self._size:
                v = self._line.popleft()
                v.credits = v.credits + self._points
                out.append(v.name)
            return out
instellingen:
  statement.md: |
    Instellingen zijn dictionaries met strings als sleutels en gehele getallen of opnieuw instellingen als waarden. Schrijf `combineer(basis, eigen)`, die een nieuwe dictionary met alle sleutels van beide teruggeeft. Staat een sleutel in beide en zijn beide waarden dictionaries, dan worden die op dezelfde manier gecombineerd; anders wint de waarde uit `eigen`. Wijzig de argumenten niet.

        >>> combineer({'scherm': {'b': 80, 'h': 24}}, {'scherm': {'h': 40}, 'tab': 4})
        {'scherm': {'b': 80, 'h': 40}, 'tab': 4}
  solution.py: |
    def combineer(basis, eigen):
        resultaat = {}
        for sleutel in basis:
            resultaat[sleutel] = basis[sleutel]

        for sleutel, waarde in eigen.items():
            oud = resultaat.get(sleutel)
            if isinstance(oud, dict) and isinstance(waarde, dict):
                resultaat[sleutel] = combineer(oud, waarde)
            else:
                resultaat[sleutel] = waarde
        return resultaat
  right1.py: |
    def combineer(basis, eigen):
        if type(basis) is not dict or type(eigen) is not dict:
            return eigen
        return {**basis, **{k: combineer(basis.get(k), v) for k, v in eigen.items()}}
  right2.py: |
    import copy

    def combineer(basis, eigen):
        uit = copy.deepcopy(basis)
        werk = [(uit, eigen)]
        while werk:
            doel, bron = werk.pop()
            for k in bron:
                if k in doel and type(doel[k]) == type(bron[k]) == dict:
                    werk.append((doel[k], bron[k]))
                else:
                    doel[k] = bron[k]
        return uit
  wrong1.py: |
    def combineer(basis, eigen):
        resultaat = {}
        for sleutel in basis:
            resultaat[sleutel] = basis[sleutel]

        for sleutel, waarde in eigen.items():
            oud = resultaat.get(sleutel)
            if isinstance(oud, dict) and isinstance(waarde, dict):
                resultaat[sleutel] = {**oud, **waarde}
            else:
                resultaat[sleutel] = waarde
        return resultaat
  wrong2.py: |
    def combineer(basis, eigen):
        if basis is None or type(eigen) is not dict:
            return eigen
        return {**basis, **{k: combineer(basis.get(k), v) for k, v in eigen.items()}}
  wrong3.py: |
    import copy

    def combineer(basis, eigen):
        uit = copy.copy(basis)
        werk = [(uit, eigen)]
        while werk:
            doel, bron = werk.pop()
            for k in bron:
                if k in doel and type(doel[k]) == type(bron[k]) == dict:
                    werk.append((doel[k], bron[k]))
                else:
                    doel[k] = bron[k]
        return uit
toll:
  statement.md: |
    A toll map is a non-empty rectangular list of non-empty lists of integers. A value of 0 or more is the toll of that cell; -1 is a closed cell. Write `cheapest(grid)`, returning the lowest total toll of a route from the top left to the bottom right cell, both included, moving only right or down and avoiding closed cells. Return `None` if there is no route. Maps go up to 20 by 20, so remember partial results. Do not change the map.

        >>> cheapest([[1, 5], [2, 1]])
        4
  solution.py: |
    def cheapest(grid):
        rows, cols = len(grid), len(grid[0])
        memo = {}

        def best(r, c):
            if r == rows or c == cols or grid[r][c] == -1:
                return None
            if (r, c) == (rows - 1, cols - 1):
                return grid[r][c]
            if (r, c) not in memo:
                options = [x for x in (best(r + 1, c), best(r, c + 1)) if x is not None]
                memo[r, c] = grid[r][c] + min(options) if options else None
            return memo[r, c]

        return best(0, 0)
  right1.py: |
    from math import inf

    def cheapest(grid):
        line = [0] + [inf] * (len(grid[0]) - 1)
        for row in grid:
            left = inf
            for j, toll in enumerate(row):
                left = line[j] = inf if toll < 0 else toll + min(left, line[j])
        return None if line[-1] == inf else line[-1]
  right2.py: |
    def cheapest(grid):
        cost = {(-1, 0): 0}
        for i, row in enumerate(grid):
            for j, t in enumerate(row):
                before = [cost[p] for p in [(i - 1, j), (i, j - 1)] if p in cost]
                if before and t >= 0:
                    cost[i, j] = t + min(before)
        return cost.get((len(grid) - 1, len(grid[0]) - 1))
  wrong1.py: |
    def cheapest(grid):
        rows, cols = len(grid), len(grid[0])
        memo = {}

        def best(r, c):
            if r == rows or c == cols or grid[r][c] == -1:
                return None
            if (r, c) == (rows - 1, cols - 1):
                return grid[r][c]
            if (r, c) not in memo:
                options = [x for x in (best(r + 1, c), best(r, c + 1)) if x]
                memo[r, c] = grid[r][c] + min(options) if options else None
            return memo[r, c]

        return best(0, 0)
  wrong2.py: |
    from math import inf

    def cheapest(grid):
        line = [0] + [inf] * (len(grid[0]) - 1)
        for row in grid:
            left = inf
            for j, toll in enumerate(row):
                left = line[j] = inf if toll < 0 else toll + min(left, line[j])
        return line[-1]
  wrong3.py: |
    def cheapest(grid):
        cost = {(-1, 0): 0}
        for i, row in enumerate(grid):
            for j, t in enumerate(row):
                before = [cost[p] for p in [(i - 1, j), (i, j - 1)] if p in cost]
                if before and t >= 0:
                    cost[i, j] = t + min(before)
        return cost.get((len(grid) - 1, len(grid) - 1))
kleuringen:
  statement.md: |
    Een landkaart is een dictionary van elk land naar de lijst van zijn buurlanden (hoogstens 6 landen). Buur zijn is wederzijds, elk buurland is zelf een sleutel en geen land is zijn eigen buur. Schrijf `kleuringen(kaart, k)`, die teruggeeft op hoeveel manieren je elk land een van `k` kleuren (1 tot en met 4) kunt geven zonder dat buurlanden dezelfde kleur hebben. Een lege kaart heeft 1 kleuring.

        >>> kleuringen({'A': ['B'], 'B': ['A']}, 3)
        6
  solution.py: |
    def kleuringen(kaart, k):
        landen = list(kaart)
        kleur = {}

        def tel(i):
            if i == len(landen):
                return 1
            land = landen[i]
            totaal = 0
            for c in range(k):
                if all(kleur.get(b) != c for b in kaart[land]):
                    kleur[land] = c
                    totaal += tel(i + 1)
                    del kleur[land]
            return totaal

        return tel(0)
  right1.py: |
    from itertools import product

    def kleuringen(kaart, k):
        n = 0
        for keuze in product(range(k), repeat=len(kaart)):
            d = dict(zip(kaart, keuze))
            if all(d[a] != d[b] for a in kaart for b in kaart[a]):
                n += 1
        return n
  right2.py: |
    def kleuringen(kaart, k):
        deels = [{}]
        for land, buren in kaart.items():
            deels = [{**d, land: c} for d in deels for c in range(k)
                     if c not in [d[b] for b in buren if b in d]]
        return len(deels)
  wrong1.py: |
    def kleuringen(kaart, k):
        landen = list(kaart)
        kleur = {}

        def tel(i):
            if i == len(landen):
                return 1
            land = landen[i]
            totaal = 0
            for c in range(k):
                if all(kleur.get(b) != c for b in kaart[land]):
                    kleur[land] = c
                    totaal += tel(i + 1)
            return totaal

        return tel(0)
  wrong2.py: |
    from itertools import product

    def kleuringen(kaart, k):
        n = 0
        for keuze in product(range(k), repeat=len(kaart)):
            d = dict(zip(kaart, keuze))
            if all(d[a] != d[b] for a in kaart for b in kaart[a][:1]):
                n += 1
        return n
  wrong3.py: |
    def kleuringen(kaart, k):
        deels = [{}]
        for land, buren in kaart.items():
            if not buren:
                continue
            deels = [{**d, land: c} for d in deels for c in range(k)
                     if c not in [d[b] for b in buren if b in d]]
        return len(deels)
recent:
  statement.md: |
    Write a class `Recent(size)` that remembers the most recently opened titles (strings). A size below 1 raises `ValueError`. `visit(title)` makes the title the newest, without keeping duplicates; if more than `size` titles are then held, the oldest is dropped and returned, otherwise the result is `None`. `titles()` returns a new list of the titles, newest first; changing that list must not affect the object.

        >>> r = Recent(2)
        >>> r.visit('map'), r.visit('log'), r.visit('cv')
        (None, None, 'map')
        >>> r.titles()
        ['cv', 'log']
  solution.py: |
    class Recent:
        def __init__(self, size):
            if size < 1:
                raise ValueError('size must be at least 1')
            self.size = size
            self.items = []

        def visit(self, title):
            if title in self.items:
                self.items.remove(title)
            self.items.insert(0, title)
            if len(self.items) > self.size:
                return self.items.pop()
            return None

        def titles(self):
            return list(self.items)
  right1.py: |
    class Recent:
        def __init__(self, size):
            if size <= 0:
                raise ValueError
            self.limit, self.clock, self.seen = size, 0, {}

        def visit(self, title):
            self.clock += 1
            self.seen[title] = self.clock
            if len(self.seen) > self.limit:
                old = min(self.seen, key=self.seen.get)
                del self.seen[old]
                return old

        def titles(self):
            return sorted(self.seen, key=self.seen.get, reverse=True)
  right2.py: |
    class Recent:
        def __init__(self, size):
            if not size > 0:
                raise ValueError('bad size')
            self._n = size
            self._log = []

        def visit(self, title):
            log = [t for t in self._log if t != title] + [title]
            self._log = log[-self._n:]
            return log[0] if len(log) > self._n else None

        def titles(self):
            return self._log[::-1]
  wrong1.py: |
    class Recent:
        def __init__(self, size):
            if size < 1:
                raise ValueError('size must be at least 1')
            self.size = size
            self.items = []

        def visit(self, title):
            if title in self.items:
                self.items.remove(title)
            self.items.insert(0, title)
            if len(self.items) > self.size:
                return self.items.pop()
            return None

        def titles(self):
            return self.items
  wrong2.py: |
    class Recent:
        def __init__(self, size):
            if size <= 0:
                raise ValueError
            self.limit, self.clock, self.seen = size, 0, {}

        def visit(self, title):
            self.clock += 1
            self.seen.setdefault(title, self.clock)
            if len(self.seen) > self.limit:
                old = min(self.seen, key=self.seen.get)
                del self.seen[old]
                return old

        def titles(self):
            return sorted(self.seen, key=self.seen.get, reverse=True)
  wrong3.py: |
    class Recent:
        def __init__(self, size):
            if not size > 0:
                raise ValueError('bad size')
            self._n = size
            self._log = []

        def visit(self, title):
            log = self._log + [title]
            self._log = log[-self._n:]
            return log[0] if len(log) > self._n else None

        def titles(self):
            return self._log[::-1]
