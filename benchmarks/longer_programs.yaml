# For feedback_quality.py. A model wrote these, and said at which lines each can be mended.
burette:
  tests: |
    title: Burette
    groups:
      - name: making and filling
        cases:
          - call: Burette(50).volume
            returns: 0
          - call: Burette(0)
            raises: {type: ValueError, message: "capacity must be positive"}
          - call: Burette(50).fill(-2)
            raises: {type: ValueError, message: "amount must be positive"}
          - steps:
              - run: b = Burette(50)
              - call: b.fill(20)
                returns: 0
              - call: b.fill(30)
                returns: 0
              - call: b.volume
                returns: 50
          - steps:
              - run: b = Burette(50)
              - call: b.fill(40)
                returns: 0
              - call: b.fill(25)
                returns: 15
              - call: b.volume
                returns: 50
      - name: dispensing
        cases:
          - steps:
              - run: b = Burette(25)
              - call: b.fill(20)
                returns: 0
              - call: b.dispense(8)
                returns: None
              - call: b.volume
                returns: 12
          - steps:
              - run: b = Burette(25)
              - call: b.fill(20)
                returns: 0
              - call: b.dispense(20)
                returns: None
              - call: b.volume
                returns: 0
          - steps:
              - run: b = Burette(25)
              - call: b.fill(10)
                returns: 0
              - call: b.dispense(12)
                raises: {type: ValueError, message: "only 10 ml left"}
              - call: b.volume
                returns: 10
              - call: b.doses()
                returns: []
          - steps:
              - run: b = Burette(25)
              - call: b.fill(10)
                returns: 0
              - call: b.dispense(0)
                raises: {type: ValueError, message: "amount must be positive"}
      - name: the record of doses
        cases:
          - steps:
              - run: b = Burette(50)
              - call: b.fill(50)
                returns: 0
              - call: b.dispense(5)
                returns: None
              - call: b.dispense(2)
                returns: None
              - call: b.doses()
                returns: [5, 2]
          - steps:
              - run: a = Burette(10)
              - run: b = Burette(10)
              - call: a.fill(10)
                returns: 0
              - call: a.dispense(3)
                returns: None
              - call: b.doses()
                returns: []
          - steps:
              - run: b = Burette(10)
              - call: b.fill(10)
                returns: 0
              - call: b.dispense(4)
                returns: None
              - call: b.doses().clear()
                returns: None
              - call: b.doses()
                returns: [4]
  wrong:
  - mistake: The list of doses is a class attribute, so all burettes share it.
    lines: [3, 5, 6, 7, 8]
    code: |
      class Burette:
          volume = 0
          history = []

          def __init__(self, size):
              if not size > 0:
                  raise ValueError('capacity must be positive')
              self.size = size

          def check(self, ml):
              if not ml > 0:
                  raise ValueError('amount must be positive')

          def fill(self, ml):
              self.check(ml)
              room = self.size - self.volume
              if ml <= room:
                  self.volume = self.volume + ml
                  return 0
              self.volume = self.size
              return ml - room

          def dispense(self, ml):
              self.check(ml)
              if self.volume < ml:
                  raise ValueError('only ' + str(self.volume) + ' ml left')
              self.volume = self.volume - ml
              self.history.append(ml)

          def doses(self):
              return self.history[:]
  - mistake: The volume is set to the maximum before the spill is computed, so the spill is always
      0.
    lines: [14, 15, 16]
    code: |
      class Burette:
          def __init__(self, maxVol):
              if maxVol > 0:
                  self.maxVol = maxVol
                  self.volume = 0
                  self.given = []
              else:
                  raise ValueError("capacity must be positive")

          def fill(self, x):
              if x > 0:
                  self.volume += x
                  extra = 0
                  if self.volume > self.maxVol:
                      self.volume = self.maxVol
                      extra = self.volume - self.maxVol
                  return extra
              else:
                  raise ValueError("amount must be positive")

          def dispense(self, x):
              if x <= 0:
                  raise ValueError("amount must be positive")
              elif x > self.volume:
                  raise ValueError("only {} ml left".format(self.volume))
              else:
                  self.given += [x]
                  self.volume -= x

          def doses(self):
              return [d for d in self.given]
  - mistake: The liquid is taken out before the check, so a refused dose still changes the volume.
    lines: [16, 17, 18]
    code: |
      POSITIVE = "amount must be positive"

      class Burette:
          def __init__(self, cap):
              if cap <= 0:
                  raise ValueError("capacity must be positive")
              self.cap, self.volume, self.log = cap, 0, []

          def doses(self):
              return self.log.copy()

          def dispense(self, ml):
              if ml <= 0:
                  raise ValueError(POSITIVE)
              before = self.volume
              self.volume = before - ml
              if self.volume < 0:
                  raise ValueError(f"only {before} ml left")
              self.log.append(ml)

          def fill(self, ml):
              if ml <= 0:
                  raise ValueError(POSITIVE)
              total = self.volume + ml
              self.volume = min(total, self.cap)
              return total - self.volume
  - mistake: Dispensing exactly what is left is refused, and doses() hands out the internal list instead
      of a copy.
    lines: [24, 31]
    code: |
      class Burette:
          """A burette for titrations"""

          def __init__(self, capacity):
              self.top = capacity
              self.volume = 0
              self.used = list()
              if self.top <= 0:
                  raise ValueError("capacity must be positive")

          def fill(self, liquid):
              if liquid <= 0:
                  raise ValueError("amount must be positive")
              lost = 0
              self.volume += liquid
              if self.volume >= self.top:
                  lost = self.volume - self.top
                  self.volume -= lost
              return lost

          def dispense(self, liquid):
              if liquid <= 0:
                  raise ValueError("amount must be positive")
              if liquid < self.volume:
                  self.used.append(liquid)
                  self.volume -= liquid
                  return
              raise ValueError("only %s ml left" % self.volume)

          def doses(self):
              return self.used
  - mistake: The message is given to ValueError in pieces with commas, as if it were print.
    lines: [25]
    code: |
      def must_be_positive(number, what):
          if number <= 0:
              raise ValueError(what + " must be positive")


      class Burette:
          def __init__(self, c):
              must_be_positive(c, "capacity")
              self.c = c
              self.volume = 0
              self.d = []

          def fill(self, a):
              must_be_positive(a, "amount")
              if self.volume + a > self.c:
                  over = self.volume + a - self.c
              else:
                  over = 0
              self.volume = self.volume + a - over
              return over

          def dispense(self, a):
              must_be_positive(a, "amount")
              if self.volume - a < 0:
                  raise ValueError("only", self.volume, "ml left")
              self.volume = self.volume - a
              self.d = self.d + [a]

          def doses(self):
              return list(self.d)
cargo_lift:
  tests: |
    title: Cargo lift
    groups:
      - name: loading
        cases:
          - call: Lift(5, 300).weight()
            returns: 0
          - steps:
              - run: lift = Lift(5, 300)
              - call: lift.load(100, 2)
                returns: None
              - call: lift.load(200, 3)
                returns: None
              - call: lift.weight()
                returns: 300
          - steps:
              - run: lift = Lift(5, 300)
              - call: lift.load(250, 2)
                returns: None
              - call: lift.load(60, 1)
                raises: {type: RuntimeError, message: "overloaded"}
              - call: lift.weight()
                returns: 250
          - call: Lift(5, 300).load(10, 6)
            raises: {type: ValueError, message: "no floor 6"}
          - call: Lift(5, 300).load(301, 1)
            raises: {type: RuntimeError, message: "overloaded"}
      - name: moving
        cases:
          - steps:
              - run: lift = Lift(4, 100)
              - call: lift.floor
                returns: 0
              - call: lift.go(3)
                returns: 0
              - call: lift.floor
                returns: 3
          - steps:
              - run: lift = Lift(4, 100)
              - call: lift.go(4)
                returns: 0
              - call: lift.go(0)
                returns: 0
              - call: lift.floor
                returns: 0
          - steps:
              - run: lift = Lift(4, 100)
              - call: lift.go(-1)
                raises: {type: ValueError, message: "no floor -1"}
              - call: lift.floor
                returns: 0
      - name: unloading
        cases:
          - steps:
              - run: lift = Lift(5, 500)
              - call: lift.load(40, 1)
                returns: None
              - call: lift.load(70, 2)
                returns: None
              - call: lift.go(2)
                returns: 1
              - call: lift.weight()
                returns: 40
          - steps:
              - run: lift = Lift(5, 500)
              - call: lift.load(10, 3)
                returns: None
              - call: lift.load(20, 3)
                returns: None
              - call: lift.load(30, 1)
                returns: None
              - call: lift.go(3)
                returns: 2
              - call: lift.weight()
                returns: 30
          - steps:
              - run: lift = Lift(5, 100)
              - call: lift.load(90, 1)
                returns: None
              - call: lift.go(1)
                returns: 1
              - call: lift.load(80, 2)
                returns: None
              - call: lift.go(1)
                returns: 0
              - call: lift.weight()
                returns: 80
  wrong:
  - mistake: Crates are removed from the list that is being looped over, so the next crate is skipped.
    lines: [26, 28]
    code: |
      class Lift:
          def __init__(self, floors, limit):
              self.floors = floors
              self.limit = limit
              self.floor = 0
              self.boxes = []

          def weight(self):
              w = 0
              for box in self.boxes:
                  w += box["kg"]
              return w

          def load(self, kg, to):
              if to < 0 or to > self.floors:
                  raise ValueError("no floor " + str(to))
              if kg > self.limit - self.weight():
                  raise RuntimeError("overloaded")
              self.boxes.append({"kg": kg, "to": to})

          def go(self, to):
              if to < 0 or to > self.floors:
                  raise ValueError("no floor " + str(to))
              self.floor = to
              n = 0
              for box in self.boxes:
                  if box["to"] == to:
                      self.boxes.remove(box)
                      n += 1
              return n
  - mistake: The running total is not lowered when crates are unloaded.
    lines: [21, 22]
    code: |
      class Lift:
          def __init__(self, highest, maximum):
              self.allowed = range(highest + 1)
              self.maximum = maximum
              self.total = 0
              self.floor = 0
              self.per_floor = {}

          def load(self, mass, level):
              if level not in self.allowed:
                  raise ValueError(f'no floor {level}')
              if self.total + mass > self.maximum:
                  raise RuntimeError('overloaded')
              self.per_floor.setdefault(level, []).append(mass)
              self.total += mass

          def go(self, level):
              if level not in self.allowed:
                  raise ValueError(f'no floor {level}')
              self.floor = level
              out = self.per_floor.pop(level, [])
              return len(out)

          def weight(self):
              return self.total
  - mistake: The floor check joins its two conditions with and, so it never fires.
    lines: [10]
    code: |
      class Lift:
          def __init__(self, n, m):
              self.n = n
              self.m = m
              self.floor = 0
              self.kgs = []
              self.dests = []

          def bad_floor(self, f):
              return f < 0 and f > self.n

          def weight(self):
              return sum(self.kgs)

          def load(self, kg, f):
              if self.bad_floor(f):
                  raise ValueError(f"no floor {f}")
              elif sum(self.kgs) + kg > self.m:
                  raise RuntimeError("overloaded")
              self.kgs.append(kg)
              self.dests.append(f)

          def go(self, f):
              if self.bad_floor(f):
                  raise ValueError(f"no floor {f}")
              self.floor = f
              count = 0
              while f in self.dests:
                  i = self.dests.index(f)
                  del self.dests[i]
                  del self.kgs[i]
                  count = count + 1
              return count
  - mistake: The new floor goes into a local variable without self, and the overload check leaves
      out the crate that is being loaded.
    lines: [11, 18]
    code: |
      class Lift:
          def __init__(self, topFloor, maxLoad):
              self.topFloor = topFloor
              self.maxLoad = maxLoad
              self.cargo = []
              self.floor = 0

          def load(self, kilos, target):
              if target > self.topFloor or target < 0:
                  raise ValueError("no floor {}".format(target))
              if self.weight() > self.maxLoad:
                  raise RuntimeError("overloaded")
              self.cargo.append([target, kilos])

          def go(self, target):
              if target > self.topFloor or target < 0:
                  raise ValueError("no floor {}".format(target))
              floor = target
              keep = []
              delivered = 0
              for item in self.cargo:
                  if item[0] == target:
                      delivered += 1
                  else:
                      keep.append(item)
              self.cargo = keep
              return delivered

          def weight(self):
              return sum([item[1] for item in self.cargo])
  - mistake: Multiplying a list of one empty list makes all floors share the same list of crates.
    lines: [4]
    code: |
      class Lift:
          def __init__(self, top, capacity):
              # one list of crates for every floor
              self.waiting = [[]] * (top + 1)
              self.capacity = capacity
              self.floor = 0

          def validate(self, number):
              if number < 0 or number >= len(self.waiting):
                  raise ValueError(f"no floor {number}")

          def weight(self):
              result = 0
              for crates in self.waiting:
                  result += sum(crates)
              return result

          def load(self, kg, number):
              self.validate(number)
              if self.weight() + kg <= self.capacity:
                  self.waiting[number].append(kg)
              else:
                  raise RuntimeError("overloaded")

          def go(self, number):
              self.validate(number)
              amount = len(self.waiting[number])
              self.waiting[number] = []
              self.floor = number
              return amount
interval_arithmetic:
  tests: |
    title: Interval arithmetic
    groups:
      - name: basics
        cases:
          - call: str(Interval(1, 4))
            returns: "[1, 4]"
          - call: str(Interval(2, 2))
            returns: "[2, 2]"
          - call: Interval(3, 1)
            raises: {type: ValueError, message: "low exceeds high"}
          - call: "4 in Interval(1, 4)"
            returns: True
          - call: "0 in Interval(1, 4)"
            returns: False
      - name: equality
        cases:
          - call: Interval(1, 2) == Interval(1, 2)
            returns: True
          - call: Interval(1, 2) == Interval(1, 3)
            returns: False
          - call: Interval(1, 2) == 1
            returns: False
      - name: arithmetic
        cases:
          - call: str(Interval(1, 2) + Interval(10, 20))
            returns: "[11, 22]"
          - call: str(Interval(10, 20) - Interval(1, 3))
            returns: "[7, 19]"
          - call: str(Interval(2, 3) * Interval(4, 5))
            returns: "[8, 15]"
          - call: str(Interval(-2, 3) * Interval(4, 5))
            returns: "[-10, 15]"
          - call: str(Interval(-3, -1) * Interval(-4, 2))
            returns: "[-6, 12]"
          - call: str(Interval(-3, -1) * Interval(2, 4))
            returns: "[-12, -2]"
          - steps:
              - run: a = Interval(1, 2)
              - run: b = a + Interval(5, 5)
              - call: str(b)
                returns: "[6, 7]"
              - call: str(a)
                returns: "[1, 2]"
  wrong:
  - mistake: Addition changes and returns the left operand instead of making a new interval.
    lines: [8, 9, 10]
    code: |
      class Interval:
          def __init__(self, a, b):
              if b < a:
                  raise ValueError("low exceeds high")
              self.a = a
              self.b = b
          def __add__(self, o):
              self.a += o.a
              self.b += o.b
              return self
          def __sub__(self, o):
              return Interval(self.a - o.b, self.b - o.a)
          def __mul__(self, o):
              p = sorted([self.a*o.a, self.a*o.b, self.b*o.a, self.b*o.b])
              return Interval(p[0], p[3])
          def __eq__(self, o):
              return type(o) == Interval and self.a == o.a and self.b == o.b
          def __contains__(self, v):
              return v >= self.a and v <= self.b
          def __str__(self):
              return "[" + str(self.a) + ", " + str(self.b) + "]"
  - mistake: The product uses only low times low and high times high, which is wrong for negative
      bounds.
    lines: [32, 33, 34]
    code: |
      class Interval:
          def __init__(self, start, end):
              self.start = start
              self.end = end
              if start > end:
                  raise ValueError('low exceeds high')

          def __repr__(self):
              return '[{}, {}]'.format(self.start, self.end)

          def __contains__(self, number):
              if number < self.start or number > self.end:
                  return False
              return True

          def __eq__(self, second):
              if isinstance(second, Interval):
                  return self.start == second.start and self.end == second.end
              return False

          def __add__(self, second):
              s = self.start + second.start
              e = self.end + second.end
              return Interval(s, e)

          def __sub__(self, second):
              s = self.start - second.end
              e = self.end - second.start
              return Interval(s, e)

          def __mul__(self, second):
              s = self.start * second.start
              e = self.end * second.end
              return Interval(min(s, e), max(s, e))
  - mistake: Equality assumes that the other value is an Interval and crashes on a number.
    lines: [11, 12]
    code: |
      class Interval:
          def __init__(self, lo, hi):
              if lo <= hi:
                  self.ends = [lo, hi]
              else:
                  raise ValueError("low exceeds high")

          def __str__(self):
              return str(self.ends)

          def __eq__(self, rhs):
              return self.ends == rhs.ends

          def __contains__(self, x):
              return self.ends[0] <= x <= self.ends[1]

          def __add__(self, rhs):
              return Interval(self.ends[0] + rhs.ends[0], self.ends[1] + rhs.ends[1])

          def __sub__(self, rhs):
              return self + Interval(-rhs.ends[1], -rhs.ends[0])

          def __mul__(self, rhs):
              options = []
              for x in self.ends:
                  for y in rhs.ends:
                      options.append(x * y)
              return Interval(min(options), max(options))
  - mistake: Membership uses range, which leaves out the upper bound, and subtraction pairs low with
      low as addition does.
    lines: [9, 21]
    code: |
      class Interval:

          def __init__(self, left, right):
              if right - left < 0:
                  raise ValueError("low exceeds high")
              self.left, self.right = left, right

          def __contains__(self, value):
              return value in range(self.left, self.right)

          def __str__(self):
              return "[%s, %s]" % (self.left, self.right)

          def __eq__(self, that):
              return isinstance(that, Interval) and str(self) == str(that)

          def __add__(self, that):
              return Interval(self.left + that.left, self.right + that.right)

          def __sub__(self, that):
              return Interval(self.left - that.left, self.right - that.right)

          def __mul__(self, that):
              ll = self.left * that.left
              lr = self.left * that.right
              rl = self.right * that.left
              rr = self.right * that.right
              return Interval(min(ll, lr, rl, rr), max(ll, lr, rl, rr))
  - mistake: The search for the largest product starts at 0, which is wrong when all products are
      negative.
    lines: [11]
    code: |
      class Interval:
          def __init__(self, minimum, maximum):
              if minimum > maximum:
                  raise ValueError("low exceeds high")
              self.mn = minimum
              self.mx = maximum

          def __mul__(self, i2):
              corners = [self.mn * i2.mn, self.mn * i2.mx, self.mx * i2.mn, self.mx * i2.mx]
              smallest = 1000000
              biggest = 0
              for c in corners:
                  if c < smallest:
                      smallest = c
                  if c > biggest:
                      biggest = c
              return Interval(smallest, biggest)

          def __add__(self, i2):
              return Interval(i2.mn + self.mn, i2.mx + self.mx)

          def __sub__(self, i2):
              return Interval(self.mn - i2.mx, self.mx - i2.mn)

          def __contains__(self, n):
              return not (n < self.mn or n > self.mx)

          def __eq__(self, i2):
              try:
                  return self.mn == i2.mn and self.mx == i2.mx
              except AttributeError:
                  return False

          def __str__(self):
              return f"[{self.mn}, {self.mx}]"
sensor_family:
  tests: |
    title: Sensor family
    groups:
      - name: plain sensors
        cases:
          - call: str(Sensor("roof"))
            returns: "roof (n=0)"
          - call: Sensor("roof").mean()
            raises: {type: ValueError, message: "no readings"}
          - steps:
              - run: s = Sensor("roof")
              - call: s.record(3)
                returns: None
              - call: s.record(4)
                returns: None
              - call: len(s)
                returns: 2
              - call: s.mean()
                returns: 3.5
          - steps:
              - run: a = Sensor("a")
              - run: b = Sensor("b")
              - call: a.record(1)
                returns: None
              - call: len(b)
                returns: 0
      - name: with an offset
        cases:
          - call: isinstance(OffsetSensor("tank", 2), Sensor)
            returns: True
          - steps:
              - run: s = OffsetSensor("tank", 2)
              - call: s.record(10)
                returns: None
              - call: s.record(13)
                returns: None
              - call: s.mean()
                returns: 13.5
              - call: str(s)
                returns: "tank (n=2)"
          - steps:
              - run: s = OffsetSensor("tank", -5)
              - call: s.record(5)
                returns: None
              - call: s.mean()
                returns: 0.0
      - name: with a limit
        cases:
          - call: str(SafeSensor("oven", 1, 250))
            returns: "oven (n=0) max 250"
          - steps:
              - run: s = SafeSensor("oven", 3, 250)
              - call: s.record(100)
                returns: None
              - call: s.mean()
                returns: 103.0
          - steps:
              - run: s = SafeSensor("oven", 0, 250)
              - call: s.record(251)
                raises: {type: ValueError, message: "out of range"}
              - call: len(s)
                returns: 0
          - steps:
              - run: s = SafeSensor("oven", 3, 250)
              - call: s.record(250)
                returns: None
              - call: len(s)
                returns: 1
  wrong:
  - mistake: The constructor of OffsetSensor never calls that of Sensor, so the list of values is
      missing.
    lines: [17, 18, 19]
    code: |
      class Sensor:
          def __init__(self, label):
              self.label = label
              self.values = []
          def __len__(self):
              return len(self.values)
          def __str__(self):
              return self.label + " (n=" + str(len(self.values)) + ")"
          def record(self, v):
              self.values.append(v)
          def mean(self):
              if len(self.values) == 0:
                  raise ValueError("no readings")
              return sum(self.values) / len(self.values)

      class OffsetSensor(Sensor):
          def __init__(self, label, shift):
              self.label = label
              self.shift = shift
          def record(self, v):
              self.values.append(v + self.shift)

      class SafeSensor(OffsetSensor):
          def __init__(self, label, shift, top):
              OffsetSensor.__init__(self, label, shift)
              self.top = top
          def record(self, v):
              if v > self.top:
                  raise ValueError("out of range")
              OffsetSensor.record(self, v)
          def __str__(self):
              return Sensor.__str__(self) + " max " + str(self.top)
  - mistake: SafeSensor adds the offset itself and then calls the parent, which adds it again.
    lines: [38, 39]
    code: |
      class Sensor:
          def __init__(self, name):
              self.name = name
              self.total = 0
              self.count = 0

          def record(self, x):
              self.total += x
              self.count += 1

          def mean(self):
              if self.count > 0:
                  return self.total / self.count
              raise ValueError('no readings')

          def __len__(self):
              return self.count

          def __str__(self):
              return f'{self.name} (n={self.count})'

      class OffsetSensor(Sensor):
          def __init__(self, name, corr):
              self.corr = corr
              super().__init__(name)

          def record(self, x):
              corrected = x + self.corr
              super().record(corrected)

      class SafeSensor(OffsetSensor):
          def __init__(self, name, corr, highest):
              self.highest = highest
              super().__init__(name, corr)

          def record(self, x):
              if x <= self.highest:
                  corrected = x + self.corr
                  super().record(corrected)
              else:
                  raise ValueError('out of range')

          def __str__(self):
              return f'{self.name} (n={self.count}) max {self.highest}'
  - mistake: A mutable default argument makes all sensors share one list of data.
    lines: [2, 4]
    code: |
      class Sensor:
          def __init__(self, title, data=[]):
              self.title = title
              self.data = data

          def record(self, measurement):
              self.data.append(self.convert(measurement))

          def convert(self, measurement):
              return measurement

          def mean(self):
              try:
                  return sum(self.data) / len(self.data)
              except ZeroDivisionError:
                  raise ValueError("no readings")

          def __str__(self):
              return "{} (n={})".format(self.title, len(self))

          def __len__(self):
              return len(self.data)


      class OffsetSensor(Sensor):
          def __init__(self, title, delta):
              super().__init__(title)
              self.delta = delta

          def convert(self, measurement):
              return measurement + self.delta


      class SafeSensor(OffsetSensor):
          def __init__(self, title, delta, bound):
              super().__init__(title, delta)
              self.bound = bound

          def convert(self, measurement):
              if measurement > self.bound:
                  raise ValueError("out of range")
              return super().convert(measurement)

          def __str__(self):
              return "{} max {}".format(super().__str__(), self.bound)
  - mistake: SafeSensor.__str__ calls str(self) to get the text of the parent and so recurses for
      ever.
    lines: [37]
    code: |
      class Sensor:
          def __init__(self, n):
              self.n = n
              self.lst = []

          def record(self, r):
              self.lst = self.lst + [r]

          def __len__(self):
              return len(self.lst)

          def mean(self):
              if self.lst == []:
                  raise ValueError("no readings")
              s = 0
              for r in self.lst:
                  s = s + r
              return s / len(self)

          def __str__(self):
              return f"{self.n} (n={len(self.lst)})"

      class OffsetSensor(Sensor):
          def __init__(self, n, off):
              super().__init__(n)
              self.off = off

          def record(self, r):
              super().record(self.off + r)

      class SafeSensor(OffsetSensor):
          def __init__(self, n, off, lim):
              super().__init__(n, off)
              self.lim = lim

          def __str__(self):
              normal = str(self)
              return f"{normal} max {self.lim}"

          def record(self, r):
              if r > self.lim:
                  raise ValueError("out of range")
              else:
                  super().record(r)
  - mistake: The mean uses integer division, and the out-of-range error is returned instead of raised.
    lines: [15, 35]
    code: |
      class Sensor:
          correction = 0

          def __init__(self, place):
              self.place = place
              self.memory = []

          def record(self, raw):
              self.memory.append(raw + self.correction)

          def mean(self):
              size = len(self.memory)
              if size < 1:
                  raise ValueError("no readings")
              return sum(self.memory) // size

          def __len__(self):
              return len(self.memory)

          def __str__(self):
              return "%s (n=%d)" % (self.place, len(self.memory))

      class OffsetSensor(Sensor):
          def __init__(self, place, correction):
              Sensor.__init__(self, place)
              self.correction = correction

      class SafeSensor(OffsetSensor):
          def __init__(self, place, correction, ceiling):
              OffsetSensor.__init__(self, place, correction)
              self.ceiling = ceiling

          def record(self, raw):
              if raw > self.ceiling:
                  return ValueError("out of range")
              Sensor.record(self, raw)

          def __str__(self):
              return Sensor.__str__(self) + " max %s" % self.ceiling
bird_survey:
  tests: |
    title: Bird survey
    given: |
      spring = {"marsh": {"heron": 4, "coot": 9}, "dune": {"gull": 12, "heron": 4}, "pond": {"coot": 2}}
    groups:
      - name: tally
        cases:
          - call: tally([])
            returns: {}
          - call: tally([("marsh", "heron", 2), ("dune", "gull", 5)])
            returns: {"marsh": {"heron": 2}, "dune": {"gull": 5}}
          - call: tally([("marsh", "heron", 2), ("marsh", "coot", 1)])
            returns: {"marsh": {"heron": 2, "coot": 1}}
          - call: tally([("marsh", "heron", 2), ("dune", "heron", 1), ("marsh", "heron", 3)])
            returns: {"marsh": {"heron": 5}, "dune": {"heron": 1}}
      - name: best_site
        cases:
          - call: best_site(spring, "coot")
            returns: "marsh"
          - call: best_site(spring, "gull")
            returns: "dune"
          - call: best_site(spring, "heron")
            returns: "dune"
          - call: best_site(spring, "stork")
            returns: None
      - name: merge
        cases:
          - call: "merge({}, {\"pond\": {\"coot\": 1}})"
            returns: {"pond": {"coot": 1}}
          - call: "merge({\"pond\": {\"coot\": 2, \"swan\": 1}}, {\"pond\": {\"coot\": 3, \"teal\": 4}, \"dune\": {\"gull\": 1}})"
            returns: {"pond": {"coot": 5, "swan": 1, "teal": 4}, "dune": {"gull": 1}}
          - steps:
              - run: "a = {\"pond\": {\"coot\": 2}}"
              - run: "b = {\"pond\": {\"coot\": 5}}"
              - call: merge(a, b)
                returns: {"pond": {"coot": 7}}
              - call: a
                returns: {"pond": {"coot": 2}}
              - call: b
                returns: {"pond": {"coot": 5}}
  wrong:
  - mistake: merge makes only a shallow copy, so it changes the inner dictionaries of its first argument.
    lines: [18]
    code: |
      def tally(rows):
          d = {}
          for row in rows:
              if row[0] not in d:
                  d[row[0]] = {}
              if row[1] not in d[row[0]]:
                  d[row[0]][row[1]] = 0
              d[row[0]][row[1]] += row[2]
          return d

      def best_site(d, bird):
          options = [(-d[p][bird], p) for p in d if bird in d[p]]
          if options == []:
              return None
          return min(options)[1]

      def merge(d1, d2):
          new = d1.copy()
          for p in d2:
              if p not in new:
                  new[p] = {}
              for bird in d2[p]:
                  new[p][bird] = new[p].get(bird, 0) + d2[p][bird]
          return new
  - mistake: A new species at a known site replaces the whole inner dictionary of that site.
    lines: [4, 5]
    code: |
      def add(table, place, kind, n):
          if place in table and kind in table[place]:
              table[place][kind] += n
          else:
              table[place] = {kind: n}

      def tally(observations):
          table = dict()
          for place, kind, n in observations:
              add(table, place, kind, n)
          return table

      def best_site(table, kind):
          winner = None
          for place in sorted(table.keys()):
              if kind in table[place]:
                  if winner is None or table[place][kind] > table[winner][kind]:
                      winner = place
          return winner

      def merge(one, two):
          table = dict()
          for source in [one, two]:
              for place in source:
                  for kind in source[place]:
                      add(table, place, kind, source[place][kind])
          return table
  - mistake: best_site looks up the species at every site without checking that it was seen there.
    lines: [17, 18]
    code: |
      import copy

      def tally(data):
          result = {s: {} for s, b, c in data}
          for s, b, c in data:
              if b in result[s]:
                  result[s][b] = result[s][b] + c
              else:
                  result[s][b] = c
          return result

      def best_site(result, b):
          record = 0
          answer = None
          names = list(result)
          names.sort()
          for s in names:
              seen = result[s][b]
              if seen > record:
                  record = seen
                  answer = s
          return answer

      def merge(x, y):
          z = copy.deepcopy(x)
          for s, inner in y.items():
              z.setdefault(s, {})
              for b, c in inner.items():
                  z[s][b] = c + z[s].get(b, 0)
          return z
  - mistake: best_site never updates the highest count, and merge uses update, which overwrites counts
      instead of adding them.
    lines: [14, 15, 16, 24]
    code: |
      def tally(lst):
          counts = {}
          for entry in lst:
              location, animal, number = entry
              inner = counts.get(location, {})
              inner[animal] = inner.get(animal, 0) + number
              counts[location] = inner
          return counts

      def best_site(counts, animal):
          highest = 0
          where = None
          for location, inner in sorted(counts.items()):
              if inner.get(animal, 0) > highest:
                  where = location
          return where

      def merge(old, new):
          both = {}
          for location in old:
              both[location] = dict(old[location])
          for location in new:
              if location in both:
                  both[location].update(new[location])
              else:
                  both[location] = dict(new[location])
          return both
  - mistake: dict.fromkeys gives every site the same inner dictionary.
    lines: [3]
    code: |
      def tally(seen):
          areas = [s[0] for s in seen]
          overview = dict.fromkeys(areas, {})
          for area, name, amount in seen:
              try:
                  overview[area][name] += amount
              except KeyError:
                  overview[area][name] = amount
          return overview


      def best_site(overview, name):
          having = sorted(a for a in overview if name in overview[a])
          if having:
              return max(having, key=lambda a: overview[a][name])


      def flatten(overview):
          return [(a, n, overview[a][n]) for a in overview for n in overview[a]]


      def merge(overview1, overview2):
          return tally(flatten(overview1) + flatten(overview2))
workshop_stock:
  tests: |
    title: Workshop stock
    given: |
      designs = {"cart": {"wheel": 4, "bolt": 6}, "crane": {"bolt": 10, "rope": 1}}
    groups:
      - name: needs
        cases:
          - call: needs(designs, {})
            returns: {}
          - call: "needs(designs, {\"cart\": 3})"
            returns: {"wheel": 12, "bolt": 18}
          - call: "needs(designs, {\"cart\": 1, \"crane\": 2})"
            returns: {"wheel": 4, "bolt": 26, "rope": 2}
          - call: "needs(designs, {\"boat\": 1})"
            raises: {type: ValueError, message: "unknown product boat"}
      - name: can_build
        cases:
          - call: "can_build(designs, {\"wheel\": 8, \"bolt\": 60}, \"cart\")"
            returns: 2
          - call: "can_build(designs, {\"wheel\": 40, \"bolt\": 17}, \"cart\")"
            returns: 2
          - call: "can_build(designs, {\"bolt\": 50}, \"crane\")"
            returns: 0
      - name: build
        cases:
          - steps:
              - run: "stock = {\"wheel\": 9, \"bolt\": 20}"
              - call: "build(designs, stock, {\"cart\": 2})"
                returns: True
              - call: stock
                returns: {"wheel": 1, "bolt": 8}
          - steps:
              - run: "stock = {\"wheel\": 4, \"bolt\": 7}"
              - call: "build(designs, stock, {\"cart\": 1})"
                returns: True
              - call: stock
                returns: {"bolt": 1}
          - steps:
              - run: "stock = {\"wheel\": 9, \"bolt\": 5}"
              - call: "build(designs, stock, {\"cart\": 1})"
                returns: False
              - call: stock
                returns: {"wheel": 9, "bolt": 5}
          - call: "build(designs, {\"bolt\": 30}, {\"crane\": 1})"
            returns: False
  wrong:
  - mistake: build takes parts while it is still checking, so a failed order leaves the stock changed.
    lines: [20, 21, 22, 23]
    code: |
      def needs(plans, wanted):
          total = {}
          for item in wanted:
              if item not in plans.keys():
                  raise ValueError("unknown product " + item)
              for p in plans[item]:
                  if p not in total:
                      total[p] = 0
                  total[p] += plans[item][p] * wanted[item]
          return total

      def can_build(plans, shelf, item):
          times = []
          for p in plans[item]:
              times.append(shelf.get(p, 0) // plans[item][p])
          return min(times)

      def build(plans, shelf, wanted):
          total = needs(plans, wanted)
          for p in total:
              if shelf.get(p, 0) < total[p]:
                  return False
              shelf[p] = shelf[p] - total[p]
              if shelf[p] == 0:
                  shelf.pop(p)
          return True
  - mistake: Keys are deleted from the stock while the loop runs over that dictionary.
    lines: [27, 30]
    code: |
      def needs(book, order):
          unknown = [name for name in order if name not in book]
          if unknown:
              raise ValueError(f'unknown product {unknown[0]}')
          req = {}
          for name, qty in order.items():
              for comp, n in book[name].items():
                  req[comp] = qty * n + req.get(comp, 0)
          return req

      def enough(inv, req):
          for comp in req:
              if comp not in inv or inv[comp] < req[comp]:
                  return False
          return True

      def can_build(book, inv, name):
          qty = 0
          while enough(inv, needs(book, {name: qty + 1})):
              qty += 1
          return qty

      def build(book, inv, order):
          req = needs(book, order)
          if not enough(inv, req):
              return False
          for comp in inv:
              inv[comp] -= req.get(comp, 0)
              if inv[comp] == 0:
                  del inv[comp]
          return True
  - mistake: The cleaned stock is assigned to the parameter, so the caller's dictionary keeps the
      parts that ran out.
    lines: [29]
    code: |
      def needs(recipes, request):
          shopping = {}
          for thing, howMany in request.items():
              recipe = recipes.get(thing)
              if recipe == None:
                  raise ValueError("unknown product {}".format(thing))
              for piece in recipe:
                  shopping.setdefault(piece, 0)
                  shopping[piece] += howMany * recipe[piece]
          return shopping

      def can_build(recipes, store, thing):
          lowest = None
          for piece, n in recipes[thing].items():
              possible = int(store.get(piece, 0) / n)
              if lowest == None or possible < lowest:
                  lowest = possible
          return lowest

      def build(recipes, store, request):
          shopping = needs(recipes, request)
          ok = True
          for piece in shopping:
              if shopping[piece] > store.get(piece, 0):
                  ok = False
          if ok:
              for piece in shopping:
                  store[piece] -= shopping[piece]
              store = {k: v for k, v in store.items() if v > 0}
          return ok
  - mistake: can_build skips parts that are not in stock at all instead of counting them as zero.
    lines: [16, 17, 18]
    code: |
      def needs(d, o):
          out = {}
          for k in o:
              if not k in d:
                  raise ValueError("unknown product %s" % k)
              for part, n in d[k].items():
                  if part in out:
                      out[part] += n * o[k]
                  else:
                      out[part] = n * o[k]
          return out

      def can_build(d, s, k):
          best = float("inf")
          for part, n in d[k].items():
              if part in s:
                  best = min(best, s[part] // n)
          return best

      def build(d, s, o):
          left = {}
          for part, n in needs(d, o).items():
              left[part] = s.get(part, 0) - n
              if left[part] < 0:
                  return False
          for part, n in left.items():
              if n > 0:
                  s[part] = n
              else:
                  del s[part]
          return True
  - mistake: needs overwrites the amount of a part that two products share, and can_build rounds to
      nearest instead of down.
    lines: [6, 14, 15]
    code: |
      def needs(catalogue, order):
          material = {}
          for model in order:
              if model in catalogue:
                  for part in catalogue[model]:
                      material[part] = catalogue[model][part] * order[model]
              else:
                  raise ValueError(f"unknown product {model}")
          return material


      def can_build(catalogue, supply, model):
          one = catalogue[model]
          ratios = [supply.get(part, 0) / one[part] for part in one]
          return round(min(ratios))


      def build(catalogue, supply, order):
          material = needs(catalogue, order)
          short = [part for part in material if material[part] > supply.get(part, 0)]
          if len(short) > 0:
              return False
          for part in material:
              if supply[part] == material[part]:
                  supply.pop(part)
              else:
                  supply[part] -= material[part]
          return True
sandpile:
  tests: |
    title: Sandpile
    groups:
      - name: neighbours
        cases:
          - call: neighbours([[0, 0, 0], [0, 0, 0], [0, 0, 0]], 1, 1)
            returns: !py "[(0, 1), (1, 0), (1, 2), (2, 1)]"
          - call: neighbours([[0, 0], [0, 0]], 0, 0)
            returns: !py "[(0, 1), (1, 0)]"
          - call: neighbours([[0, 0, 0], [0, 0, 0]], 1, 2)
            returns: !py "[(0, 2), (1, 1)]"
          - call: neighbours([[0]], 0, 0)
            returns: []
      - name: topple
        cases:
          - call: topple([[1, 2], [3, 0]])
            returns: [[1, 2], [3, 0]]
          - call: topple([[0, 0, 0], [0, 4, 0], [0, 0, 0]])
            returns: [[0, 1, 0], [1, 0, 1], [0, 1, 0]]
          - call: topple([[6, 0], [0, 0]])
            returns: [[2, 1], [1, 0]]
          - call: topple([[4, 3, 0], [0, 0, 0]])
            returns: [[0, 4, 0], [1, 0, 0]]
          - call: topple([[4, 5], [0, 0]])
            returns: [[1, 2], [1, 1]]
          - steps:
              - run: pile = [[0, 0], [0, 5]]
              - call: topple(pile)
                returns: [[0, 1], [1, 1]]
              - call: pile
                returns: [[0, 0], [0, 5]]
      - name: settle
        cases:
          - call: settle([[3, 3], [3, 3]])
            returns: !py "([[3, 3], [3, 3]], 0)"
          - call: settle([[9]])
            returns: !py "([[1]], 2)"
          - call: settle([[0, 0, 0], [1, 4, 3]])
            returns: !py "([[0, 1, 1], [2, 1, 0]], 2)"
          - call: settle([[4, 3, 3], [3, 3, 3], [3, 3, 3]])
            returns: !py "([[2, 2, 1], [2, 3, 2], [1, 2, 1]], 5)"
  wrong:
  - mistake: The neighbours are found by catching IndexError, but negative indices wrap round and
      raise nothing.
    lines: [3, 4, 5, 6]
    code: |
      def neighbours(board, y, x):
          found = []
          for dy, dx in [(-1, 0), (0, -1), (0, 1), (1, 0)]:
              try:
                  board[y + dy][x + dx]
                  found.append((y + dy, x + dx))
              except IndexError:
                  pass
          return found

      def unstable(board):
          return [(y, x) for y in range(len(board)) for x in range(len(board[y])) if board[y][x] > 3]

      def topple(board):
          after = [r[:] for r in board]
          for y, x in unstable(board):
              after[y][x] -= 4
              for ny, nx in neighbours(board, y, x):
                  after[ny][nx] += 1
          return after

      def settle(board):
          n = 0
          while unstable(board):
              board = topple(board)
              n += 1
          return (board, n)
  - mistake: Whether a cell topples is read from the new grid, so grains that arrive in this round
      topple at once.
    lines: [19]
    code: |
      from copy import deepcopy

      def neighbours(g, i, j):
          res = []
          if i > 0:
              res.append((i-1, j))
          if j > 0:
              res.append((i, j-1))
          if j < len(g[0]) - 1:
              res.append((i, j+1))
          if i < len(g) - 1:
              res.append((i+1, j))
          return res

      def topple(g):
          g2 = deepcopy(g)
          for i in range(len(g)):
              for j in range(len(g[0])):
                  if g2[i][j] >= 4:
                      g2[i][j] = g2[i][j] - 4
                      for n in neighbours(g, i, j):
                          g2[n[0]][n[1]] += 1
          return g2

      def settle(g):
          steps = 0
          while True:
              nxt = topple(g)
              if nxt == g:
                  return g, steps
              g = nxt
              steps += 1
  - mistake: The grid is assumed to be square, and settle compares only the largest row in list order
      instead of the largest cell.
    lines: [2, 6, 29]
    code: |
      def neighbours(field, r, c):
          size = len(field)
          around = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
          good = []
          for a, b in around:
              if a in range(size) and b in range(size):
                  good.append((a, b))
          return sorted(good)


      def topple(field):
          result = []
          for r in range(len(field)):
              new_row = []
              for c in range(len(field[r])):
                  sand = field[r][c]
                  if sand >= 4:
                      sand -= 4
                  for a, b in neighbours(field, r, c):
                      if field[a][b] >= 4:
                          sand += 1
                  new_row.append(sand)
              result.append(new_row)
          return result


      def settle(field):
          counter = 0
          while max(max(field)) >= 4:
              counter += 1
              field = topple(field)
          return field, counter
  - mistake: A toppling cell is set to zero instead of losing four grains.
    lines: [16]
    code: |
      def neighbours(pile, row, column):
          cells = []
          for i in range(len(pile)):
              for j in range(len(pile[i])):
                  if abs(i - row) + abs(j - column) == 1:
                      cells.append((i, j))
          return cells

      def topple(pile):
          copy = [[cell for cell in line] for line in pile]
          falling = []
          for i, line in enumerate(pile):
              for j, cell in enumerate(line):
                  if cell >= 4:
                      falling.append((i, j))
                      copy[i][j] = 0
          for i, j in falling:
              for k, l in neighbours(pile, i, j):
                  copy[k][l] += 1
          return copy

      def settle(pile):
          if topple(pile) == pile:
              return pile, 0
          final, turns = settle(topple(pile))
          return final, turns + 1
  - mistake: The stability check returns after it has looked at the first row only.
    lines: [14]
    code: |
      MOVES = ((-1, 0), (0, -1), (0, 1), (1, 0))

      def inside(m, p):
          return p[0] >= 0 and p[1] >= 0 and p[0] < len(m) and p[1] < len(m[0])

      def neighbours(m, r, k):
          return [(r + a, k + b) for a, b in MOVES if inside(m, (r + a, k + b))]

      def is_stable(m):
          for rij in m:
              for value in rij:
                  if value >= 4:
                      return False
              return True

      def topple(m):
          out = [[0] * len(m[0]) for _ in m]
          for r in range(len(m)):
              for k in range(len(m[0])):
                  out[r][k] += m[r][k]
                  if m[r][k] >= 4:
                      out[r][k] -= 4
                      for a, b in neighbours(m, r, k):
                          out[a][b] += 1
          return out

      def settle(m):
          t = 0
          while not is_stable(m):
              m = topple(m)
              t = t + 1
          return m, t
disc_flipping:
  tests: |
    title: Disc flipping
    given: |
      def make(text):
          return [list(line) for line in text.split()]
    groups:
      - name: captured
        cases:
          - call: captured(make(".OX. .... ...."), 0, 0, "X")
            returns: !py "[(0, 1)]"
          - call: captured(make("OXX. .... ...."), 0, 3, "O")
            returns: !py "[(0, 1), (0, 2)]"
          - call: captured(make(".OOO .... ...."), 0, 0, "X")
            returns: []
          - call: captured(make(".O.X .... ...."), 0, 0, "X")
            returns: []
          - call: captured(make("... .O. ..X"), 0, 0, "X")
            returns: !py "[(1, 1)]"
          - call: captured(make(".XO ... ..."), 0, 0, "X")
            returns: []
          - call: captured(make(".OX OO. X.X"), 0, 0, "X")
            returns: !py "[(0, 1), (1, 0), (1, 1)]"
          - call: captured(make(".O. OO. X.."), 0, 0, "X")
            returns: !py "[(1, 0)]"
          - call: captured(make(".OXOX ....."), 0, 0, "X")
            returns: !py "[(0, 1)]"
      - name: play
        cases:
          - steps:
              - run: board = make(".OOX ....")
              - call: play(board, 0, 0, "X")
                returns: 2
              - call: board
                returns: [["X", "X", "X", "X"], [".", ".", ".", "."]]
          - steps:
              - run: board = make("..O .X. ...")
              - call: play(board, 2, 0, "O")
                returns: 1
              - call: board
                returns: [[".", ".", "O"], [".", "O", "."], ["O", ".", "."]]
          - call: play(make("XOX ..."), 0, 0, "X")
            raises: {type: ValueError, message: "square is taken"}
          - steps:
              - run: board = make(".O. ...")
              - call: play(board, 0, 0, "X")
                raises: {type: ValueError, message: "nothing to flip"}
              - call: board
                returns: [[".", "O", "."], [".", ".", "."]]
  wrong:
  - mistake: The list of passed discs is made once, not for each direction, so discs of earlier directions
      are captured too.
    lines: [3, 5, 7, 8, 9, 10]
    code: |
      def captured(b, y, x, me):
          won = []
          passed = []
          for dy in range(-1, 2):
              for dx in range(-1, 2):
                  if dy == 0 and dx == 0:
                      continue
                  i = y + dy
                  j = x + dx
                  while i in range(len(b)) and j in range(len(b[0])) and b[i][j] not in (me, "."):
                      passed.append((i, j))
                      i += dy
                      j += dx
                  if i in range(len(b)) and j in range(len(b[0])) and b[i][j] == me:
                      won += passed
          won.sort()
          return won

      def play(b, y, x, me):
          if b[y][x] in "XO":
              raise ValueError("square is taken")
          won = captured(b, y, x, me)
          if won == []:
              raise ValueError("nothing to flip")
          b[y][x] = me
          for i, j in won:
              b[i][j] = me
          return len(won)
  - mistake: The scan of a direction does not stop at an empty square, so it captures across gaps.
    lines: [6, 7, 8, 9, 10, 11]
    code: |
      def look(grid, r, c, step_r, step_c, colour):
          line = []
          while True:
              r += step_r
              c += step_c
              if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[r]):
                  return []
              if grid[r][c] == colour:
                  return line
              elif grid[r][c] != '.':
                  line.append((r, c))

      def captured(grid, r, c, colour):
          everything = []
          for s in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]:
              everything = everything + look(grid, r, c, s[0], s[1], colour)
          return sorted(everything)

      def play(grid, r, c, colour):
          if not grid[r][c] == '.':
              raise ValueError('square is taken')
          flips = captured(grid, r, c, colour)
          if len(flips) > 0:
              for f in flips:
                  grid[f[0]][f[1]] = colour
              grid[r][c] = colour
              return len(flips)
          raise ValueError('nothing to flip')
  - mistake: The disc is placed before the move is known to be legal, so a refused move stays on the
      board.
    lines: [24, 26, 27, 28]
    code: |
      OTHER = {"X": "O", "O": "X"}

      def get(field, row, col):
          if 0 <= row < len(field) and 0 <= col < len(field[row]):
              return field[row][col]
          return None

      def captured(field, row, col, turn):
          stones = set()
          for v in (-1, 0, 1):
              for h in (-1, 0, 1):
                  if (v, h) != (0, 0):
                      n = 1
                      while get(field, row + n * v, col + n * h) == OTHER[turn]:
                          n += 1
                      if get(field, row + n * v, col + n * h) == turn:
                          for k in range(1, n):
                              stones.add((row + k * v, col + k * h))
          return sorted(stones)

      def play(field, row, col, turn):
          if get(field, row, col) != ".":
              raise ValueError("square is taken")
          field[row][col] = turn
          stones = captured(field, row, col, turn)
          if not stones:
              raise ValueError("nothing to flip")
          for a, b in stones:
              field[a][b] = turn
          return len(stones)
  - mistake: The square is read before the bounds are tested, so a run that reaches the edge raises
      IndexError.
    lines: [15]
    code: |
      def captured(board, startRow, startCol, symbol):
          height = len(board)
          width = len(board[0])
          if symbol == "X":
              opponent = "O"
          else:
              opponent = "X"
          toFlip = []
          for a, b in [(-1,-1), (-1,0), (-1,1), (0,-1), (0,1), (1,-1), (1,0), (1,1)]:
              temp = []
              r = startRow + a
              c = startCol + b
              if not (0 <= r < height and 0 <= c < width):
                  continue
              while board[r][c] == opponent and 0 <= r < height and 0 <= c < width:
                  temp.append((r, c))
                  r = r + a
                  c = c + b
              if 0 <= r < height and 0 <= c < width and board[r][c] == symbol:
                  toFlip.extend(temp)
          return sorted(toFlip)

      def play(board, startRow, startCol, symbol):
          toFlip = captured(board, startRow, startCol, symbol)
          if board[startRow][startCol] != ".":
              raise ValueError("square is taken")
          elif len(toFlip) == 0:
              raise ValueError("nothing to flip")
          board[startRow][startCol] = symbol
          for (r, c) in toFlip:
              board[r][c] = symbol
          return len(toFlip)
  - mistake: The two anti-diagonal directions are missing, and play never puts down the new disc itself.
    lines: [10, 25, 26, 27, 28]
    code: |
      def ray(bd, p, d):
          squares = []
          r, c = p[0] + d[0], p[1] + d[1]
          while -1 < r < len(bd) and -1 < c < len(bd[0]):
              squares.append((r, c))
              r, c = r + d[0], c + d[1]
          return squares

      def captured(bd, r, c, who):
          ways = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)]
          loot = []
          for d in ways:
              squares = ray(bd, (r, c), d)
              text = "".join(bd[i][j] for i, j in squares)
              end = text.find(who)
              if end > 0 and "." not in text[:end]:
                  loot += squares[:end]
          return sorted(loot)

      def play(bd, r, c, who):
          if bd[r][c] != ".":
              raise ValueError("square is taken")
          loot = captured(bd, r, c, who)
          if not loot:
              raise ValueError("nothing to flip")
          for i, j in loot:
              bd[i][j] = who
          return len(loot)
resistor_network:
  tests: |
    title: Resistor network
    groups:
      - name: resistance
        cases:
          - call: resistance(47)
            returns: 47.0
          - call: resistance(["S", 10, 20, 30])
            returns: 60.0
          - call: resistance(["P", 20, 20])
            returns: 10.0
          - call: resistance(["P", 4, 8, 8])
            returns: 2.0
          - call: resistance(["S", 5, ["P", 8, ["S", 2, 6]], 1.5])
            returns: 10.5
          - call: resistance(["P", 10, 0])
            returns: 0.0
      - name: resistors
        cases:
          - call: resistors(2.2)
            returns: [2.2]
          - call: resistors(["S", 1, 2, 3])
            returns: [1, 2, 3]
          - call: resistors(["P", ["S", 1, ["P", 2, 3]], 4])
            returns: [1, 2, 3, 4]
          - steps:
              - call: resistors(["S", 5, 6])
                returns: [5, 6]
              - call: resistors(["P", 7, 8])
                returns: [7, 8]
      - name: depth
        cases:
          - call: depth(100)
            returns: 0
          - call: depth(["S", 1, 2])
            returns: 1
          - call: depth(["S", ["P", 1, 2], ["P", 3, 4]])
            returns: 2
          - call: depth(["P", ["S", ["P", 1, 2], 3], 4])
            returns: 3
  wrong:
  - mistake: The accumulator of resistors is a mutable default argument, so it keeps the values of
      earlier calls.
    lines: [15, 16]
    code: |
      def resistance(c):
          if type(c) != list:
              return c * 1.0
          total = 0
          for sub in c[1:]:
              r = resistance(sub)
              if c[0] == 'S':
                  total += r
              elif r == 0:
                  return 0.0
              else:
                  total += 1 / r
          return total if c[0] == 'S' else 1 / total

      def resistors(c, acc=[]):
          if type(c) != list:
              acc.append(c)
          else:
              for sub in c[1:]:
                  resistors(sub, acc)
          return acc

      def depth(c):
          if type(c) != list:
              return 0
          return max([depth(sub) + 1 for sub in c[1:]])
  - mistake: depth adds up the depths of the branches instead of taking the deepest.
    lines: [25]
    code: |
      def is_single(x):
          return isinstance(x, (int, float))

      def resistance(circuit):
          if is_single(circuit):
              return float(circuit)
          kind, *branches = circuit
          ohms = list(map(resistance, branches))
          if kind == "P":
              if min(ohms) == 0:
                  return 0.0
              return sum([o ** -1 for o in ohms]) ** -1
          return sum(ohms)

      def resistors(circuit):
          if is_single(circuit):
              return [circuit]
          return [r for branch in circuit[1:] for r in resistors(branch)]

      def depth(circuit):
          if is_single(circuit):
              return 0
          below = 0
          for branch in circuit[1:]:
              below += depth(branch)
          return below + 1
  - mistake: The result of the recursive call in resistors is thrown away, so nested resistors are
      lost.
    lines: [25]
    code: |
      def series(parts):
          if len(parts) == 0:
              return 0.0
          return resistance(parts[0]) + series(parts[1:])

      def parallel(parts):
          try:
              return 1 / sum(1 / resistance(p) for p in parts)
          except ZeroDivisionError:
              return 0.0

      def resistance(net):
          if isinstance(net, list):
              if net[0] == "S":
                  return series(net[1:])
              return parallel(net[1:])
          return float(net)

      def resistors(net):
          if not isinstance(net, list):
              return [net]
          flat = []
          for i in range(1, len(net)):
              if isinstance(net[i], list):
                  resistors(net[i])
              else:
                  flat.append(net[i])
          return flat

      def depth(net):
          deepest = 0
          if isinstance(net, list):
              for i in range(1, len(net)):
                  deepest = max(deepest, 1 + depth(net[i]))
          return deepest
  - mistake: The product-over-sum rule for two parallel resistors is applied to any number of them.
    lines: [10, 11, 12, 13]
    code: |
      def resistance(n):
          if type(n) is not list:
              return float(n)
          rs = []
          for e in n[1:]:
              rs.append(resistance(e))
          if n[0] == "S":
              return sum(rs)
          else:
              product = 1
              for r in rs:
                  product = product * r
              return product / sum(rs)

      def resistors(n):
          if n == "S" or n == "P":
              return []
          if type(n) is not list:
              return [n]
          answer = []
          for e in n:
              answer = answer + resistors(e)
          return answer

      def depth(n):
          if type(n) is list:
              return 1 + max(map(depth, n))
          else:
              return 0
  - mistake: A short circuit in a parallel group divides by zero, and resistors appends the sublists
      instead of extending with them.
    lines: [8, 9, 17]
    code: |
      def resistance(scheme):
          if not type(scheme) == list:
              return float(scheme)
          elif scheme[0] == "S":
              return sum(resistance(s) for s in scheme[1:])
          elif scheme[0] == "P":
              conductance = 0
              for s in scheme[1:]:
                  conductance += 1 / resistance(s)
              return 1 / conductance


      def resistors(scheme):
          collected = []
          if type(scheme) == list:
              for s in scheme[1:]:
                  collected.append(resistors(s))
          else:
              collected.append(scheme)
          return collected


      def depth(scheme):
          if not type(scheme) == list:
              return 0
          levels = [depth(s) for s in scheme[1:]]
          levels.sort()
          return levels[-1] + 1
gauge_blocks:
  tests: |
    title: Gauge blocks
    groups:
      - name: stacks
        cases:
          - call: stacks([1, 2], 0)
            returns: [[]]
          - call: stacks([], 3)
            returns: []
          - call: stacks([5], 5)
            returns: [[5]]
          - call: stacks([2, 4, 9], 2)
            returns: [[2]]
          - call: stacks([1, 2, 3, 4], 5)
            returns: [[1, 4], [2, 3]]
          - call: stacks([2, 4, 6], 7)
            returns: []
          - steps:
              - run: box = [3, 1, 2]
              - call: stacks(box, 3)
                returns: [[3], [1, 2]]
              - call: box
                returns: [3, 1, 2]
      - name: fewest
        cases:
          - call: fewest([1, 2, 3, 6], 6)
            returns: 1
          - call: fewest([5, 4, 3, 1, 1], 7)
            returns: 2
          - call: fewest([4, 8], 5)
            returns: None
          - call: fewest([4, 8], 0)
            returns: 0
      - name: reachable
        cases:
          - call: reachable([])
            returns: !py "{0}"
          - call: reachable([3])
            returns: !py "{0, 3}"
          - call: reachable([1, 2, 5])
            returns: !py "{0, 1, 2, 3, 5, 6, 7, 8}"
  wrong:
  - mistake: The test for running out of blocks comes before the test for success, so stacks that
      use the last block are missed.
    lines: [2, 3, 4, 5]
    code: |
      def stacks(sizes, goal):
          if len(sizes) == 0:
              return []
          if goal == 0:
              return [[]]
          answers = []
          if sizes[0] <= goal:
              for a in stacks(sizes[1:], goal - sizes[0]):
                  answers.append([sizes[0]] + a)
          for a in stacks(sizes[1:], goal):
              answers.append(a)
          return answers

      def fewest(sizes, goal):
          lengths = [len(a) for a in stacks(sizes, goal)]
          return min(lengths) if lengths else None

      def reachable(sizes):
          sums = {0}
          for s in sizes:
              for old in list(sums):
                  sums.add(old + s)
          return sums
  - mistake: The backtracking stores the working list itself instead of a copy, so the stored stacks
      are emptied afterwards.
    lines: [3]
    code: |
      def search(pieces, start, remaining, current, found):
          if remaining == 0:
              found.append(current)
              return
          for i in range(start, len(pieces)):
              if pieces[i] <= remaining:
                  current.append(pieces[i])
                  search(pieces, i + 1, remaining - pieces[i], current, found)
                  current.pop()


      def stacks(pieces, target):
          found = []
          search(pieces, 0, target, [], found)
          return found


      def fewest(pieces, target):
          found = stacks(pieces, target)
          if found == []:
              return None
          return len(min(found, key=len))


      def reachable(pieces):
          return {h for h in range(sum(pieces) + 1) if stacks(pieces, h)}
  - mistake: fewest greedily takes the largest block that fits, which does not always give the fewest.
    lines: [11, 12, 13, 14, 15, 16, 17]
    code: |
      def subsets(l):
          if l == []:
              return [[]]
          smaller = subsets(l[1:])
          return [[l[0]] + s for s in smaller] + smaller

      def stacks(l, h):
          return [s for s in subsets(l) if sum(s) == h]

      def fewest(l, h):
          used = 0
          for b in sorted(l, reverse=True):
              if b <= h:
                  h -= b
                  used += 1
          if h == 0:
              return used
          return None

      def reachable(l):
          return set(sum(s) for s in subsets(l))
  - mistake: The first block is taken with pop, which empties the list that the other branch and the
      caller still need.
    lines: [7]
    code: |
      def stacks(box, mm):
          if mm == 0:
              return [[]]
          elif mm < 0 or box == []:
              return []
          else:
              block = box.pop(0)
              take = stacks(box, mm - block)
              skip = stacks(box, mm)
              for t in take:
                  t.insert(0, block)
              return take + skip

      def fewest(box, mm):
          best = None
          for option in stacks(box, mm):
              if best is None or len(option) < best:
                  best = len(option)
          return best

      def reachable(box):
          if box == []:
              return set([0])
          heights = set()
          for h in reachable(box[:-1]):
              heights.add(h)
              heights.add(h + box[-1])
          return heights
  - mistake: fewest takes the smallest list in dictionary order rather than the shortest, and the
      base case of reachable is an empty set.
    lines: [16, 22]
    code: |
      def stacks(available, wanted):
          if wanted == 0:
              return [[]]
          solutions = []
          for index, block in enumerate(available):
              if block > wanted:
                  continue
              for tail in stacks(available[index + 1:], wanted - block):
                  solutions.append([block] + tail)
          return solutions


      def fewest(available, wanted):
          solutions = stacks(available, wanted)
          if len(solutions) != 0:
              shortest = min(solutions)
              return len(shortest)


      def reachable(available):
          if len(available) == 0:
              return set()
          previous = reachable(available[1:])
          higher = set(p + available[0] for p in previous)
          return previous.union(higher)
freight_train:
  tests: |
    title: Freight train
    groups:
      - name: coupling
        cases:
          - call: Train([]).manifest()
            returns: []
          - call: Train(["coal"]).manifest()
            returns: ["coal"]
          - steps:
              - run: t = Train(["coal", "ore"])
              - call: t.couple("salt")
                returns: None
              - call: t.manifest()
                returns: ["coal", "ore", "salt"]
              - call: t.manifest()
                returns: ["coal", "ore", "salt"]
      - name: uncoupling
        cases:
          - steps:
              - run: t = Train(["coal", "ore", "salt"])
              - call: t.uncouple("ore")
                returns: None
              - call: t.manifest()
                returns: ["coal", "salt"]
          - steps:
              - run: t = Train(["ore", "ore", "salt"])
              - call: t.uncouple("ore")
                returns: None
              - call: t.manifest()
                returns: ["salt"]
          - steps:
              - run: t = Train(["coal", "ore", "ore", "salt"])
              - call: t.uncouple("ore")
                returns: None
              - call: t.manifest()
                returns: ["coal", "salt"]
          - steps:
              - run: t = Train(["coal", "ore"])
              - call: t.uncouple("ore")
                returns: None
              - call: t.couple("sand")
                returns: None
              - call: t.manifest()
                returns: ["coal", "sand"]
          - steps:
              - run: t = Train(["ore"])
              - call: t.uncouple("ore")
                returns: None
              - call: t.manifest()
                returns: []
          - steps:
              - run: t = Train([])
              - call: t.uncouple("ore")
                returns: None
              - call: t.manifest()
                returns: []
      - name: reversing
        cases:
          - steps:
              - run: t = Train(["coal", "ore", "salt"])
              - call: t.reverse()
                returns: None
              - call: t.manifest()
                returns: ["salt", "ore", "coal"]
          - steps:
              - run: t = Train([])
              - call: t.reverse()
                returns: None
              - call: t.manifest()
                returns: []
          - steps:
              - run: t = Train(["coal", "ore"])
              - call: t.reverse()
                returns: None
              - call: t.couple("sand")
                returns: None
              - call: t.manifest()
                returns: ["ore", "coal", "sand"]
  wrong:
  - mistake: The previous pointer also moves onto a removed node, so the second of two adjacent wagons
      stays.
    lines: [37, 38]
    code: |
      class Node:
          def __init__(self, data, link=None):
              self.data = data
              self.link = link

      class Train:
          def __init__(self, items):
              self.first = None
              for x in reversed(items):
                  self.first = Node(x, self.first)

          def couple(self, x):
              if self.first == None:
                  self.first = Node(x)
              else:
                  cur = self.first
                  while cur.link != None:
                      cur = cur.link
                  cur.link = Node(x)

          def manifest(self):
              out = []
              cur = self.first
              while cur != None:
                  out.append(cur.data)
                  cur = cur.link
              return out

          def uncouple(self, x):
              prev = None
              cur = self.first
              while cur != None:
                  if cur.data == x:
                      if prev == None:
                          self.first = cur.link
                      else:
                          prev.link = cur.link
                  prev = cur
                  cur = cur.link

          def reverse(self):
              cur = self.first
              self.first = None
              while cur != None:
                  self.first = Node(cur.data, self.first)
                  cur = cur.link
  - mistake: The pointer to the last wagon is not updated when the train is reversed.
    lines: [37, 38, 39, 40, 44, 45]
    code: |
      class Car:
          def __init__(self, load):
              self.load = load
              self.behind = None


      class Train:
          def __init__(self, loads):
              self.front = self.back = None
              for load in loads:
                  self.couple(load)

          def couple(self, load):
              car = Car(load)
              if self.front:
                  self.back.behind = car
              else:
                  self.front = car
              self.back = car

          def manifest(self):
              loads = []
              car = self.front
              while car:
                  loads += [car.load]
                  car = car.behind
              return loads

          def uncouple(self, load):
              car = self.front
              self.front = self.back = None
              while car:
                  if car.load != load:
                      self.couple(car.load)
                  car = car.behind

          def reverse(self):
              done = None
              car = self.front
              while car:
                  todo = car.behind
                  car.behind = done
                  done = car
                  car = todo
              self.front = done
  - mistake: reverse overwrites the link before following it, so the rest of the train is lost.
    lines: [37, 38, 39, 40]
    code: |
      class Wagon:
          def __init__(self, goods, nxt):
              self.goods = goods
              self.nxt = nxt

      def add_last(w, goods):
          if w is None:
              return Wagon(goods, None)
          w.nxt = add_last(w.nxt, goods)
          return w

      def without(w, goods):
          if w is None:
              return None
          if w.goods == goods:
              return without(w.nxt, goods)
          w.nxt = without(w.nxt, goods)
          return w

      def to_list(w):
          return [] if w is None else [w.goods] + to_list(w.nxt)

      class Train:
          def __init__(self, lst):
              self.start = None
              for goods in lst:
                  self.couple(goods)
          def couple(self, goods):
              self.start = add_last(self.start, goods)
          def uncouple(self, goods):
              self.start = without(self.start, goods)
          def manifest(self):
              return to_list(self.start)
          def reverse(self):
              p = None
              w = self.start
              while w is not None:
                  w.nxt = p
                  p = w
                  w = w.nxt
              self.start = p
  - mistake: manifest walks with the train's own pointer, so reading the train empties it.
    lines: [18, 19, 20, 21]
    code: |
      class Link:
          def __init__(self, value):
              self.value = value
              self.next = None

      class Train:
          def __init__(self, values):
              self.rebuild(values)

          def rebuild(self, values):
              self.top = None
              for v in values[::-1]:
                  new = Link(v)
                  new.next = self.top
                  self.top = new

          def manifest(self):
              values = []
              while self.top is not None:
                  values.append(self.top.value)
                  self.top = self.top.next
              return values

          def couple(self, v):
              self.rebuild(self.manifest() + [v])

          def uncouple(self, v):
              self.rebuild([x for x in self.manifest() if x != v])

          def reverse(self):
              self.rebuild(self.manifest()[::-1])
  - mistake: manifest stops as soon as a wagon has no successor, so the last wagon is left out.
    lines: [22, 25]
    code: |
      class Wagon:
          def __init__(self, content=None):
              self.content = content
              self.after = None

      class Train:
          def __init__(self, contents):
              # the locomotive carries nothing
              self.loco = Wagon()
              for c in contents:
                  self.couple(c)

          def couple(self, c):
              pointer = self.loco
              while pointer.after:
                  pointer = pointer.after
              pointer.after = Wagon(c)

          def manifest(self):
              overview = []
              pointer = self.loco.after
              while pointer and pointer.after:
                  overview.append(pointer.content)
                  pointer = pointer.after
              return overview

          def uncouple(self, c):
              pointer = self.loco
              while pointer.after:
                  if pointer.after.content == c:
                      pointer.after = pointer.after.after
                  else:
                      pointer = pointer.after

          def reverse(self):
              rest = self.loco.after
              self.loco.after = None
              while rest:
                  moving = rest
                  rest = rest.after
                  moving.after = self.loco.after
                  self.loco.after = moving
plotter_commands:
  tests: |
    title: Plotter commands
    groups:
      - name: parse_line
        cases:
          - call: parse_line("G1 X10 Y-2.5")
            returns: !py "('G1', {'X': 10.0, 'Y': -2.5})"
          - call: parse_line("G0")
            returns: !py "('G0', {})"
          - call: parse_line("g1 x3")
            returns: !py "('G1', {'X': 3.0})"
          - call: parse_line("  G0   Y7 ")
            returns: !py "('G0', {'Y': 7.0})"
          - call: parse_line("G1 X25; first edge")
            returns: !py "('G1', {'X': 25.0})"
          - call: parse_line("; only a note")
            returns: None
          - call: parse_line("")
            returns: None
          - call: parse_line("G1 X1O")
            raises: {type: ValueError, message: "bad word X1O"}
      - name: ink_length
        cases:
          - call: ink_length("")
            returns: 0.0
          - call: ink_length("G1 X3 Y4")
            returns: 5.0
          - call: ink_length("G0 X10 Y10\nG1 X13 Y14")
            returns: 5.0
          - call: ink_length("G1 X3 Y4\nG1 X8")
            returns: 10.0
          - call: ink_length("G1 X2 Y0\n\n; back again\nG1 X0 Y0")
            returns: 4.0
  wrong:
  - mistake: find gives -1 when there is no comment, so the slice cuts off the last character of the
      line.
    lines: [4, 5]
    code: |
      import math

      def parse_line(s):
          pos = s.find(';')
          s = s[:pos]
          parts = s.upper().split()
          if len(parts) == 0:
              return None
          args = {}
          for p in parts[1:]:
              letter, number = p[0], p[1:]
              try:
                  args[letter] = float(number)
              except:
                  raise ValueError('bad word ' + p)
          return (parts[0], args)

      def ink_length(text):
          here = {'X': 0, 'Y': 0}
          ink = 0.0
          for s in text.split('\n'):
              if parse_line(s) != None:
                  code, args = parse_line(s)
                  there = dict(here)
                  there.update(args)
                  if code == 'G1':
                      ink += math.hypot(there['X'] - here['X'], there['Y'] - here['Y'])
                  here = there
          return ink
  - mistake: The position is only updated after drawing, so G0 moves are forgotten.
    lines: [27, 28]
    code: |
      from math import sqrt

      def to_number(token):
          try:
              return float(token[1:])
          except ValueError:
              raise ValueError(f"bad word {token}")

      def parse_line(row):
          code, _, comment = row.partition(";")
          tokens = [t.upper() for t in code.split()]
          if tokens:
              return tokens[0], {t[0]: to_number(t) for t in tokens[1:]}
          return None

      def ink_length(script):
          instructions = [parse_line(row) for row in script.splitlines()]
          px, py = 0, 0
          distance = 0.0
          for ins in instructions:
              if not ins:
                  continue
              qx = ins[1].get("X", px)
              qy = ins[1].get("Y", py)
              if ins[0] == "G1":
                  distance += sqrt((qx - px)**2 + (qy - py)**2)
                  px, py = qx, qy
          return distance
  - mistake: The result of upper() is not stored, and an axis that is not named falls back to 0 instead
      of its last value.
    lines: [4, 5, 24, 25]
    code: |
      def parse_line(command):
          if ";" in command:
              command = command[:command.index(";")]
          command.upper()
          pieces = command.split()
          if pieces == []:
              return None
          name = pieces.pop(0)
          coords = {}
          for piece in pieces:
              try:
                  coords[piece[0]] = float(piece[1:])
              except ValueError:
                  raise ValueError("bad word {}".format(piece))
          return name, coords

      def ink_length(commands):
          oldX = 0
          oldY = 0
          total = 0.0
          for command in commands.split("\n"):
              result = parse_line(command)
              if result is not None:
                  newX = result[1].get("X", 0)
                  newY = result[1].get("Y", 0)
                  if result[0] == "G1":
                      total = total + ((newX - oldX) ** 2 + (newY - oldY) ** 2) ** 0.5
                  oldX = newX
                  oldY = newY
          return total
  - mistake: Splitting on a single space gives empty words when there are several spaces in a row.
    lines: [10]
    code: |
      def parse_line(txt):
          clean = ""
          for ch in txt:
              if ch == ";":
                  break
              clean += ch.upper()
          clean = clean.strip()
          if clean == "":
              return None
          fields = clean.split(" ")
          d = {}
          for i in range(1, len(fields)):
              axis = fields[i][0]
              try:
                  d[axis] = float(fields[i][1:])
              except ValueError:
                  raise ValueError("bad word " + fields[i])
          return fields[0], d

      def ink_length(txt):
          pen = [0, 0]
          drawn = 0.0
          for l in txt.splitlines():
              p = parse_line(l)
              if p:
                  target = [p[1].get("X", pen[0]), p[1].get("Y", pen[1])]
                  if p[0] == "G1":
                      dx = target[0] - pen[0]
                      dy = target[1] - pen[1]
                      drawn += (dx * dx + dy * dy) ** 0.5
                  pen = target
          return drawn
  - mistake: A coordinate of zero is taken for a missing one, because it is tested for truth.
    lines: [26, 28]
    code: |
      import math


      def parse_line(source):
          items = source.upper().split(";", 1)[0].split()
          if len(items) < 1:
              return None
          head, params = items[0], dict()
          for item in items[1:]:
              try:
                  amount = float(item[1:])
              except ValueError:
                  raise ValueError("bad word %s" % item)
              params[item[:1]] = amount
          return head, params


      def ink_length(source):
          lengths = [0.0]
          x, y = 0, 0
          for row in source.splitlines():
              step = parse_line(row)
              if step is None:
                  continue
              start = (x, y)
              if step[1].get("X"):
                  x = step[1]["X"]
              if step[1].get("Y"):
                  y = step[1]["Y"]
              if step[0] == "G1":
                  lengths.append(math.dist(start, (x, y)))
          return sum(lengths)
calibration_table:
  tests: |
    title: Calibration table
    given: |
      table = [(0, 10), (10, 30), (20, 40), (40, 100), (50, 105)]
    groups:
      - name: sort_points
        cases:
          - call: sort_points([])
            returns: []
          - call: sort_points([(1, 5), (3, 2), (2, 8)])
            returns: !py "[(1, 5), (2, 8), (3, 2)]"
          - call: sort_points([(4, 1), (3, 2), (2, 3), (1, 4)])
            returns: !py "[(1, 4), (2, 3), (3, 2), (4, 1)]"
          - call: sort_points([(2, 9), (2, 1), (1, 5)])
            returns: !py "[(1, 5), (2, 9), (2, 1)]"
          - steps:
              - run: raw = [(2, 0), (1, 0)]
              - call: sort_points(raw)
                returns: !py "[(1, 0), (2, 0)]"
              - call: raw
                returns: !py "[(2, 0), (1, 0)]"
      - name: locate
        cases:
          - call: locate(table, -3)
            returns: -1
          - call: locate(table, 0)
            returns: 0
          - call: locate(table, 15)
            returns: 1
          - call: locate(table, 40)
            returns: 3
          - call: locate(table, 99)
            returns: 4
          - call: locate([], 1)
            returns: -1
      - name: interpolate
        cases:
          - call: interpolate(table, 5)
            returns: 20.0
          - call: interpolate(table, 25)
            returns: 55.0
          - call: interpolate(table, 50)
            returns: 105.0
          - call: interpolate(table, 51)
            raises: {type: ValueError, message: "outside the table"}
          - call: interpolate(table, -1)
            raises: {type: ValueError, message: "outside the table"}
  wrong:
  - mistake: The binary search has inclusive bounds but stops when they meet, so the last candidate
      is never examined.
    lines: [14]
    code: |
      def sort_points(pts):
          done = []
          for p in pts:
              k = 0
              while k < len(done) and done[k][0] <= p[0]:
                  k += 1
              done.insert(k, p)
          return done

      def locate(pts, value):
          left = 0
          right = len(pts) - 1
          best = -1
          while left < right:
              m = (left + right) // 2
              if pts[m][0] > value:
                  right = m - 1
              else:
                  best = m
                  left = m + 1
          return best

      def interpolate(pts, value):
          if value < pts[0][0] or value > pts[-1][0]:
              raise ValueError("outside the table")
          k = locate(pts, value)
          if pts[k][0] == value:
              return float(pts[k][1])
          slope = (pts[k+1][1] - pts[k][1]) / (pts[k+1][0] - pts[k][0])
          return pts[k][1] + slope * (value - pts[k][0])
  - mistake: The sort works on a second name for the list, not a copy, and interpolation at the last
      point reads past the end.
    lines: [2, 22, 23, 24, 25]
    code: |
      def sort_points(data):
          new = data
          for i in range(len(new)):
              for j in range(i, 0, -1):
                  if new[j][0] < new[j - 1][0]:
                      new[j], new[j - 1] = new[j - 1], new[j]
          return new

      def locate(data, x):
          a = -1
          b = len(data)
          while b - a > 1:
              c = (a + b) // 2
              if data[c][0] <= x:
                  a = c
              else:
                  b = c
          return a

      def interpolate(data, x):
          if x > data[-1][0] or x < data[0][0]:
              raise ValueError('outside the table')
          n = locate(data, x)
          xa, ya = data[n]
          xb, yb = data[n + 1]
          t = (x - xa) / (xb - xa)
          return (1 - t) * ya + t * yb
  - mistake: The recursive search on the right half forgets to add the offset of that half to the
      index.
    lines: [20]
    code: |
      def insert(item, ordered):
          if ordered == [] or item[0] < ordered[0][0]:
              return [item] + ordered
          return [ordered[0]] + insert(item, ordered[1:])

      def sort_points(items):
          ordered = []
          for item in items:
              ordered = insert(item, ordered)
          return ordered

      def locate(items, key):
          if len(items) == 0:
              return -1
          half = len(items) // 2
          if key < items[half][0]:
              return locate(items[:half], key)
          if half == len(items) - 1 or key < items[half + 1][0]:
              return half
          return locate(items[half + 1:], key)

      def interpolate(items, key):
          if key < items[0][0] or items[-1][0] < key:
              raise ValueError("outside the table")
          if key == items[-1][0]:
              return float(items[-1][1])
          below = items[locate(items, key)]
          above = items[locate(items, key) + 1]
          return below[1] + (key - below[0]) / (above[0] - below[0]) * (above[1] - below[1])
  - mistake: The sort compares whole tuples, so points with equal x are reordered by y.
    lines: [7]
    code: |
      def sort_points(measurements):
          arr = measurements.copy()
          i = 1
          while i < len(arr):
              current = arr[i]
              j = i - 1
              while j >= 0 and arr[j] > current:
                  arr[j + 1] = arr[j]
                  j = j - 1
              arr[j + 1] = current
              i = i + 1
          return arr


      def locate(arr, target):
          lo, hi = 0, len(arr) - 1
          while lo <= hi:
              mid = int((lo + hi) / 2)
              if arr[mid][0] == target:
                  return mid
              elif arr[mid][0] < target:
                  lo = mid + 1
              else:
                  hi = mid - 1
          return hi


      def interpolate(arr, target):
          idx = locate(arr, target)
          if idx == -1 or target > arr[-1][0]:
              raise ValueError("outside the table")
          if idx == len(arr) - 1:
              idx -= 1
          dx = arr[idx + 1][0] - arr[idx][0]
          dy = arr[idx + 1][1] - arr[idx][1]
          return arr[idx][1] + dy / dx * (target - arr[idx][0])
  - mistake: The lower bound is set to a middle that is rounded down, so the search never ends when
      two candidates remain.
    lines: [18, 19, 21]
    code: |
      def sort_points(t):
          s = []
          for pair in t:
              s.append(pair)
              n = len(s) - 1
              while n != 0 and s[n-1][0] > s[n][0]:
                  temp = s[n]
                  s[n] = s[n-1]
                  s[n-1] = temp
                  n -= 1
          return s

      def locate(t, x):
          if t == [] or x < t[0][0]:
              return -1
          begin = 0
          end = len(t) - 1
          while begin != end:
              centre = (begin + end) // 2
              if t[centre][0] <= x:
                  begin = centre
              else:
                  end = centre - 1
          return begin

      def interpolate(t, x):
          for p, q in zip(t, t[1:]):
              if p[0] <= x <= q[0]:
                  a = (q[1] - p[1]) / (q[0] - p[0])
                  b = p[1] - a * p[0]
                  return a * x + b
          raise ValueError("outside the table")
exam_clashes:
  tests: |
    title: Exam clashes
    given: |
      year = {"optics": {1, 2, 3}, "algebra": {1, 4}, "statics": {1, 3, 5}}
    groups:
      - name: conflicts
        cases:
          - call: "conflicts({\"algebra\": {1}, \"optics\": {2}})"
            returns: !py "set()"
          - call: "conflicts({\"algebra\": {1, 2}, \"optics\": {2}})"
            returns: !py "{('algebra', 'optics')}"
          - call: "conflicts({\"optics\": {1, 2}, \"algebra\": {2}})"
            returns: !py "{('algebra', 'optics')}"
          - call: "conflicts({\"algebra\": {1}, \"optics\": {2}, \"statics\": {1}})"
            returns: !py "{('algebra', 'statics')}"
          - call: conflicts(year)
            returns: !py "{('algebra', 'optics'), ('optics', 'statics'), ('algebra', 'statics')}"
      - name: only_one
        cases:
          - call: only_one({})
            returns: !py "set()"
          - call: "only_one({\"algebra\": {1, 2}, \"optics\": {2, 3}})"
            returns: !py "{1, 3}"
          - call: only_one(year)
            returns: !py "{2, 4, 5}"
      - name: in_all
        cases:
          - call: in_all({})
            returns: !py "set()"
          - call: "in_all({\"algebra\": {7, 8}})"
            returns: !py "{8, 7}"
          - call: "in_all({\"algebra\": {1}, \"optics\": {2}, \"statics\": {3}})"
            returns: !py "set()"
          - steps:
              - call: in_all(year)
                returns: !py "{1}"
              - call: year
                returns: !py "{'optics': {1, 2, 3}, 'algebra': {1, 4}, 'statics': {1, 3, 5}}"
  wrong:
  - mistake: only_one chains symmetric differences, which keeps a student who takes three courses.
    lines: [11, 12, 13]
    code: |
      def conflicts(subjects):
          clash = set()
          for a in subjects:
              for b in subjects:
                  if a < b and not subjects[a].isdisjoint(subjects[b]):
                      clash.add((a, b))
          return clash

      def only_one(subjects):
          single = set()
          for name in subjects:
              single = single ^ subjects[name]
          return single

      def in_all(subjects):
          if len(subjects) == 0:
              return set()
          return set.intersection(*subjects.values())
  - mistake: in_all intersects in place on the set of the first course, which changes the caller's
      data.
    lines: [16, 18]
    code: |
      from itertools import combinations

      def conflicts(d):
          return {(x, y) for x, y in combinations(sorted(d), 2) if len(d[x] & d[y]) > 0}

      def only_one(d):
          everybody = []
          for group in d.values():
              everybody.extend(group)
          return {s for s in everybody if everybody.count(s) == 1}

      def in_all(d):
          shared = None
          for group in d.values():
              if shared is None:
                  shared = group
              else:
                  shared &= group
          if shared is None:
              return set()
          return shared
  - mistake: The courses are paired in dictionary order, so a pair is not always alphabetical.
    lines: [9, 15]
    code: |
      def count_courses(register):
          freq = {}
          for course in register:
              for number in register[course]:
                  freq[number] = freq.get(number, 0) + 1
          return freq

      def conflicts(register):
          names = list(register.keys())
          result = []
          for i in range(len(names)):
              for j in range(i + 1, len(names)):
                  overlap = register[names[i]].intersection(register[names[j]])
                  if overlap != set():
                      result.append((names[i], names[j]))
          return set(result)

      def only_one(register):
          freq = count_courses(register)
          return set([n for n in freq if freq[n] == 1])

      def in_all(register):
          freq = count_courses(register)
          return set([n for n in freq if freq[n] == len(register)])
  - mistake: conflicts uses "and" for the intersection of two sets, and in_all returns {} for an empty
      set, which is a dictionary.
    lines: [6, 25]
    code: |
      def conflicts(lists):
          problems = set()
          for c1, s1 in lists.items():
              for c2, s2 in lists.items():
                  if c1 != c2:
                      both = s1 and s2
                      if len(both) >= 1:
                          problems.add(tuple(sorted([c1, c2])))
          return problems


      def only_one(lists):
          answer = set()
          for c1 in lists:
              others = set()
              for c2 in lists:
                  if c2 != c1:
                      others.update(lists[c2])
              answer.update(lists[c1] - others)
          return answer


      def in_all(lists):
          if not lists:
              return {}
          sets = list(lists.values())
          return {s for s in sets[0] if all(s in other for other in sets)}
  - mistake: An empty running intersection is taken for "not started yet", so in_all starts over with
      the next course.
    lines: [24, 25, 26]
    code: |
      def per_student(table):
          takes = {}
          for exam in sorted(table):
              for person in table[exam]:
                  takes.setdefault(person, []).append(exam)
          return takes

      def conflicts(table):
          duos = set()
          for exams in per_student(table).values():
              for k, e in enumerate(exams):
                  for earlier in exams[:k]:
                      duos.add((earlier, e))
          return duos

      def only_one(table):
          lonely = set()
          for person, exams in per_student(table).items():
              if len(exams) == 1:
                  lonely.add(person)
          return lonely

      def in_all(table):
          left = set()
          for exam in table:
              if len(left) == 0:
                  left = table[exam].copy()
              else:
                  left = left.intersection(table[exam])
          return left
signal_streams:
  tests: |
    title: Signal streams
    groups:
      - name: smooth
        cases:
          - call: list(smooth([1, 3, 5, 7], 2))
            returns: [2.0, 4.0, 6.0]
          - call: list(smooth([3, 6, 9], 3))
            returns: [6.0]
          - call: list(smooth([1, 2], 3))
            returns: []
          - call: list(smooth(iter([4, 0, 2, 10]), 2))
            returns: [2.0, 1.0, 6.0]
          - call: next(smooth([8, 2, 5], 1))
            returns: 8.0
      - name: bursts
        cases:
          - call: list(bursts([], 0))
            returns: []
          - call: list(bursts([0, 5, 6, 0, 7, 0], 2))
            returns: [[5, 6], [7]]
          - call: list(bursts([1, 1, 4, 9], 2))
            returns: [[4, 9]]
          - call: list(bursts([3, 2, 2, 3, 0], 2))
            returns: [[3], [3]]
          - call: next(bursts(iter([0, 8, 9, 1, 7]), 5))
            returns: [8, 9]
      - name: triangle
        cases:
          - steps:
              - run: wave = triangle(3)
              - call: "[next(wave) for _ in range(4)]"
                returns: [0, 1, 2, 3]
          - steps:
              - run: wave = triangle(2)
              - call: "[next(wave) for _ in range(10)]"
                returns: [0, 1, 2, 1, 0, 1, 2, 1, 0, 1]
          - steps:
              - run: wave = triangle(1)
              - call: "[next(wave) for _ in range(5)]"
                returns: [0, 1, 0, 1, 0]
  wrong:
  - mistake: A burst that is still going on when the samples end is never yielded.
    lines: [25]
    code: |
      def smooth(stream, n):
          last = []
          for v in stream:
              last = (last + [v])[-n:]
              if len(last) == n:
                  yield sum(last) / n

      def triangle(top):
          level = 0
          step = 1
          while True:
              yield level
              level += step
              if level == top or level == 0:
                  step = -step

      def bursts(stream, limit):
          group = []
          for v in stream:
              if v <= limit:
                  if len(group) > 0:
                      yield group
                  group = []
              else:
                  group.append(v)
  - mistake: The yielded list is cleared and reused, so all collected bursts are one and the same
      list.
    lines: [19, 20]
    code: |
      from collections import deque


      def smooth(signal, size):
          buffer = deque(maxlen=size)
          for x in signal:
              buffer.append(x)
              if len(buffer) >= size:
                  yield sum(buffer) / len(buffer)


      def bursts(signal, level):
          current = []
          for x in signal:
              if x > level:
                  current.append(x)
                  continue
              if current != []:
                  yield current
                  current.clear()
          if current != []:
              yield current


      def triangle(height):
          t = 0
          while True:
              yield height - abs(height - t % (2 * height))
              t += 1
  - mistake: The range in smooth stops one window early, and triangle yields each turning point twice.
    lines: [3, 20, 22]
    code: |
      def smooth(data, w):
          data = list(data)
          for i in range(len(data) - w):
              part = data[i:i + w]
              yield sum(part) / w

      def bursts(data, minimum):
          data = list(data)
          i = 0
          while i < len(data):
              j = i
              while j < len(data) and data[j] > minimum:
                  j += 1
              if j > i:
                  yield data[i:j]
              i = j + 1

      def triangle(p):
          while True:
              for up in range(0, p + 1):
                  yield up
              for down in range(p, -1, -1):
                  yield down
  - mistake: smooth uses len and indexing on its input, which does not work for an iterator.
    lines: [1, 2, 3, 6]
    code: |
      def smooth(values, k):
          start = 0
          while start + k <= len(values):
              total = 0
              for offset in range(k):
                  total += values[start + offset]
              yield total / k
              start += 1

      def bursts(values, cutoff):
          active = False
          for value in values:
              if value > cutoff and not active:
                  active = True
                  found = [value]
              elif value > cutoff:
                  found.append(value)
              elif active:
                  active = False
                  yield found
          if active:
              yield found

      def triangle(maximum):
          period = list(range(maximum)) + list(range(maximum, 0, -1))
          while True:
              for value in period:
                  yield value
  - mistake: bursts yields at every quiet sample, even when no burst has been collected.
    lines: [16, 17]
    code: |
      def smooth(source, length):
          memory = []
          running = 0
          for reading in source:
              memory.append(reading)
              running += reading
              if len(memory) == length:
                  yield running / length
                  running -= memory.pop(0)

      def bursts(source, noise):
          loud = []
          for reading in source:
              if reading > noise:
                  loud = loud + [reading]
              else:
                  yield loud
                  loud = []
          if len(loud) != 0:
              yield loud

      def triangle(amplitude):
          y = 0
          while True:
              while y < amplitude:
                  yield y
                  y += 1
              while y > 0:
                  yield y
                  y -= 1
ring_road:
  tests: |
    title: Ring road
    groups:
      - name: gap
        cases:
          - call: gap([0, 4, 5], 0, 10)
            returns: 3
          - call: gap([0, 4, 5], 1, 10)
            returns: 0
          - call: gap([2, 4, 7], 2, 10)
            returns: 4
          - call: gap([8, 1], 0, 10)
            returns: 2
          - call: gap([3], 0, 10)
            returns: 9
      - name: step
        cases:
          - call: step([(0, 0), (5, 1)], 20, 3)
            returns: !py "[(1, 1), (7, 2)]"
          - call: step([(0, 3)], 20, 3)
            returns: !py "[(3, 3)]"
          - call: step([(0, 3), (2, 0)], 20, 5)
            returns: !py "[(1, 1), (3, 1)]"
          - call: step([(0, 3), (2, 0)], 20, 3)
            returns: !py "[(1, 1), (3, 1)]"
          - call: step([(3, 0), (8, 1)], 10, 3)
            returns: !py "[(4, 1), (0, 2)]"
          - call: step([(0, 1), (8, 2)], 10, 3)
            returns: !py "[(2, 2), (9, 1)]"
          - steps:
              - run: cars = [(1, 0), (6, 0)]
              - call: step(cars, 12, 2)
                returns: !py "[(2, 1), (7, 1)]"
              - call: cars
                returns: !py "[(1, 0), (6, 0)]"
      - name: distance_driven
        cases:
          - call: distance_driven([(0, 2)], 10, 3, 0)
            returns: 0
          - call: distance_driven([(0, 0)], 10, 3, 6)
            returns: 15
          - call: distance_driven([(0, 0), (1, 0), (2, 0)], 8, 2, 5)
            returns: 19
  wrong:
  - mistake: Positions are updated during the loop, so the last car sees where the first car has already
      moved to.
    lines: [16, 19]
    code: |
      def gap(xs, i, L):
          if i == len(xs) - 1:
              d = xs[0] - xs[i]
          else:
              d = xs[i + 1] - xs[i]
          if d <= 0:
              d += L
          return d - 1

      def step(state, L, vmax):
          xs = [c[0] for c in state]
          vs = [c[1] for c in state]
          for i in range(len(state)):
              if vs[i] < vmax:
                  vs[i] += 1
              free = gap(xs, i, L)
              if vs[i] > free:
                  vs[i] = free
              xs[i] = (xs[i] + vs[i]) % L
          return list(zip(xs, vs))

      def distance_driven(state, L, vmax, T):
          s = 0
          for t in range(T):
              state = step(state, L, vmax)
              for c in state:
                  s += c[1]
          return s
  - mistake: Every tick starts again from the first state, because the new state is never fed back.
    lines: [26, 27, 28, 29]
    code: |
      def gap(places, nr, cells):
          empty = 0
          spot = (places[nr] + 1) % cells
          while spot not in places:
              empty += 1
              spot = (spot + 1) % cells
          return empty


      def new_speed(old, maximum, room):
          return min([old + 1, maximum, room])


      def step(traffic, cells, maximum):
          places = [car[0] for car in traffic]
          result = []
          for nr in range(len(traffic)):
              v = new_speed(traffic[nr][1], maximum, gap(places, nr, cells))
              result.append(((places[nr] + v) % cells, v))
          return result


      def distance_driven(traffic, cells, maximum, seconds):
          odometer = 0
          while seconds > 0:
              updated = step(traffic, cells, maximum)
              for place, v in updated:
                  odometer += v
              seconds -= 1
          return odometer
  - mistake: A car that lands exactly on the length of the road is not wrapped round to cell 0.
    lines: [15]
    code: |
      def gap(pos, k, road):
          shifted = pos[1:] + pos[:1]
          return (shifted[k] - pos[k] - 1) % road

      def step(vehicles, road, top_speed):
          pos = []
          for p, s in vehicles:
              pos.append(p)
          after = []
          k = 0
          for p, s in vehicles:
              s = min(s + 1, top_speed)
              s = min(s, gap(pos, k, road))
              p = p + s
              if p > road:
                  p = p - road
              after.append((p, s))
              k += 1
          return after

      def distance_driven(vehicles, road, top_speed, n):
          if n == 0:
              return 0
          after = step(vehicles, road, top_speed)
          return sum(s for p, s in after) + distance_driven(after, road, top_speed, n - 1)
  - mistake: The speed limit and the braking are in one if/elif, so a car capped at the limit never
      brakes, and the tick loop runs once too few.
    lines: [15, 16, 23]
    code: |
      def gap(locations, car, size):
          front = car + 1
          if front == len(locations):
              front = 0
          between = locations[front] - locations[car] - 1
          return between if between >= 0 else between + size

      def step(carList, size, speedLimit):
          locations = [c[0] for c in carList]
          newList = []
          for car in range(len(carList)):
              velocity = carList[car][1] + 1
              space = gap(locations, car, size)
              if velocity > speedLimit:
                  velocity = speedLimit
              elif velocity > space:
                  velocity = space
              newList.append(((locations[car] + velocity) % size, velocity))
          return newList

      def distance_driven(carList, size, speedLimit, duration):
          speeds = []
          for tick in range(1, duration):
              carList = step(carList, size, speedLimit)
              speeds += [c[1] for c in carList]
          return sum(speeds)
  - mistake: The distance is taken as the difference of positions, which goes negative when a car
      passes the start of the ring.
    lines: [22]
    code: |
      def gap(where, n, ring):
          me = where[n]
          other = where[(n + 1) % len(where)]
          if other > me:
              return other - me - 1
          return ring - me + other - 1

      def move(car, room, ring, fastest):
          x, v = car
          v = min(room, fastest, v + 1)
          return (x + v) % ring, v

      def step(fleet, ring, fastest):
          where = [x for x, v in fleet]
          return [move(fleet[n], gap(where, n, ring), ring, fastest) for n in range(len(fleet))]

      def distance_driven(fleet, ring, fastest, rounds):
          metres = 0
          for r in range(rounds):
              later = step(fleet, ring, fastest)
              for old, new in zip(fleet, later):
                  metres += new[0] - old[0]
              fleet = later
          return metres
