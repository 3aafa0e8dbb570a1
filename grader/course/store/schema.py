"""The tables. A released step never changes: a new version adds one, and a sample to test."""

APPLICATION_ID = 0x47524452  # "GRDR"

_FIRST = (
    """CREATE TABLE students (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, number TEXT NOT NULL)""",
    # `definition` and `worksheet` are JSON, and `run` counts the runs that read something.
    # `out_of` is the teacher's word on the platform's scale.
    """CREATE TABLE assignments (
        name TEXT PRIMARY KEY, definition TEXT NOT NULL, worksheet TEXT,
        run INTEGER NOT NULL DEFAULT 0, out_of REAL)""",
    # `entry` is a row of a roster, as JSON.
    """CREATE TABLE enrolments (
        assignment TEXT NOT NULL REFERENCES assignments,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        entry TEXT NOT NULL, run INTEGER NOT NULL,
        PRIMARY KEY (assignment, student))""",
    # `sender` is who the download says it is from, as JSON. `submitted` is the platform's time,
    # and `listed` the roster's.
    """CREATE TABLE hand_ins (
        id INTEGER PRIMARY KEY AUTOINCREMENT, assignment TEXT NOT NULL REFERENCES assignments,
        sender TEXT NOT NULL, source TEXT NOT NULL, label TEXT NOT NULL, digest TEXT NOT NULL,
        run INTEGER NOT NULL, upload INTEGER NOT NULL, submitted TEXT NOT NULL,
        listed TEXT NOT NULL DEFAULT '', is_late INTEGER NOT NULL,
        is_doubtful INTEGER NOT NULL DEFAULT 0, notes TEXT NOT NULL, read_at TEXT NOT NULL)""",
    "CREATE INDEX hand_ins_by_assignment ON hand_ins (assignment)",
    # Whose it is by the evidence. A mark can overrule that.
    """CREATE TABLE owners (
        hand_in INTEGER NOT NULL REFERENCES hand_ins ON DELETE CASCADE,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        PRIMARY KEY (hand_in, student))""",
    """CREATE TABLE contents (
        id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, data BLOB NOT NULL)""",
    # A file has a content or a refusal, or else it is too large to keep.
    """CREATE TABLE files (
        hand_in INTEGER NOT NULL REFERENCES hand_ins ON DELETE CASCADE, path TEXT NOT NULL,
        upload INTEGER NOT NULL, is_replaced INTEGER NOT NULL, content INTEGER REFERENCES contents,
        refusal TEXT)""",
    "CREATE INDEX files_by_hand_in ON files (hand_in)",
    "CREATE INDEX files_by_content ON files (content)",
    # `key` is a digest of all that the result depends on.
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        hand_in INTEGER NOT NULL REFERENCES hand_ins ON DELETE CASCADE, key TEXT NOT NULL,
        outcome TEXT NOT NULL)""",
    "CREATE INDEX results_by_hand_in ON results (hand_in)",
    # Apart, so that a gradebook need not page through them. Each is compressed with zlib.
    """CREATE TABLE details (
        result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
        code BLOB NOT NULL, record BLOB NOT NULL, view BLOB NOT NULL)""",
    # What the last run found. `parts` has the hand-in and the result for each exercise, as JSON.
    """CREATE TABLE gradings (
        assignment TEXT NOT NULL REFERENCES assignments,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        inputs TEXT NOT NULL, tests TEXT NOT NULL, parts TEXT NOT NULL,
        PRIMARY KEY (assignment, student))""",
    # The score that the last run wrote, and each grade that was ever written to an upload.
    """CREATE TABLE published (
        assignment TEXT NOT NULL REFERENCES assignments,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, score REAL,
        PRIMARY KEY (assignment, student))""",
    """CREATE TABLE uploaded (
        assignment TEXT NOT NULL REFERENCES assignments,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, grade TEXT NOT NULL,
        PRIMARY KEY (assignment, student, grade))""",
    # A digest of each gradebook that was written, to tell it from one that a teacher changed.
    "CREATE TABLE gradebooks (digest TEXT PRIMARY KEY)",
    # `step` joins the marks that were made together, and are undone together. `hand_in` and
    # `basis` say what the student had handed in at the time, and what else the mark rests on.
    """CREATE TABLE marks (
        id INTEGER PRIMARY KEY AUTOINCREMENT, assignment TEXT NOT NULL REFERENCES assignments,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, step INTEGER NOT NULL,
        kind TEXT NOT NULL, item TEXT NOT NULL, value TEXT NOT NULL,
        hand_in INTEGER REFERENCES hand_ins ON DELETE CASCADE, basis TEXT NOT NULL,
        follows INTEGER NOT NULL, author TEXT NOT NULL, made_at TEXT NOT NULL)""",
    "CREATE INDEX marks_by_assignment ON marks (assignment)",
    """CREATE TRIGGER marks_stay BEFORE UPDATE ON marks
        BEGIN SELECT RAISE(ABORT, 'a mark is never changed; add another'); END""",
    """CREATE TRIGGER marks_go_with_their_student BEFORE DELETE ON marks
        WHEN OLD.student IN (SELECT id FROM students)
        AND (OLD.hand_in IS NULL OR OLD.hand_in IN (SELECT id FROM hand_ins))
        BEGIN SELECT RAISE(ABORT, 'a mark is only removed by erasing its student'); END""",
)

_FOR_REVIEW = (
    # `last_run` is how it was last graded, as JSON.
    "ALTER TABLE assignments ADD COLUMN last_run TEXT",
    # The bank of comments. To change one adds a row; `comment` is the id of its first.
    """CREATE TABLE wordings (
        id INTEGER PRIMARY KEY AUTOINCREMENT, assignment TEXT NOT NULL REFERENCES assignments,
        comment INTEGER NOT NULL, text TEXT NOT NULL, points REAL NOT NULL,
        author TEXT NOT NULL, made_at TEXT NOT NULL)""",
    # The secret in each marker's link.
    "CREATE TABLE markers (name TEXT PRIMARY KEY, secret TEXT NOT NULL)",
)

# The version of a store is the number of these that it has been through.
STEPS: tuple[tuple[str, ...], ...] = (_FIRST, _FOR_REVIEW)
