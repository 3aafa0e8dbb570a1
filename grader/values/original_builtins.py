"""For code that runs beside a submission, which may patch the real built-ins."""

import builtins
from typing import Any

ORIGINAL_BUILTINS: Any = dict(vars(builtins))
