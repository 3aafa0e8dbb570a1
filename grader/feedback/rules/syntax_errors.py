"""Why Python can't read the file. The line itself tells most; Python's words tell the rest."""

import re

from grader.core.phrase import Sentence
from grader.core.result import Diagnosis, View
from grader.feedback.rule import Mistake, Stage, rule
from grader.feedback.rules.newer_python import too_new_at

_TITLE = ("Python can't read line {line}", "Python kan regel {line} niet lezen")


def _sign(
    id: str, en: str, nl: str, *, message: str = "", line: str = ""
) -> tuple[str, str, Mistake]:
    """With a pattern for Python's message, and one for the line without its strings and comment."""
    return message, line, Mistake(id, *_TITLE).saying(en, nl)


_SIGNS = (
    _sign(
        "pasted-prompt",
        "`>>>` and `...` belong to the Python prompt, not to a file. Remove them, and the answers "
        "that were pasted with them.",
        "`>>>` en `...` horen bij de Python-prompt, niet in een bestand. Haal ze weg, en ook de "
        "antwoorden die meegeplakt zijn.",
        line=r"^\s*(>>>|\.\.\. )",
    ),
    _sign(
        "pasted-fence",
        "The backticks that mark code on a web page were pasted along. Remove that line.",
        "De backticks die op een webpagina code aanduiden, zijn meegeplakt. Haal die regel weg.",
        line=r"^\s*```",
    ),
    _sign(
        "smart-quotes",
        "These are curly quotes, as a word processor makes them. Python only knows straight ones: "
        "type them again in your editor.",
        "Dit zijn gekrulde aanhalingstekens, zoals een tekstverwerker ze maakt. Python kent alleen "
        "rechte: typ ze opnieuw in je editor.",
        line="[“”‘’„´]",
    ),
    _sign(
        "strange-character",
        "Python does not allow the marked character in code. It may look like an ordinary one, or "
        "not be seen at all.",
        "Python laat het aangeduide teken niet toe in code. Het kan op een gewoon teken lijken, of "
        "onzichtbaar zijn.",
        message="invalid (non-printable )?character",
    ),
    _sign(
        "tabs-and-spaces",
        "Some lines are indented with tabs and others with spaces. Use four spaces everywhere.",
        "Sommige regels springen in met tabs en andere met spaties. Gebruik overal vier spaties.",
        message="TabError",
    ),
    _sign(
        "wrong-indentation",
        "After a line that ends in `:`, at least one line must be indented further.",
        "Na een regel die op `:` eindigt, moet minstens één regel verder inspringen.",
        message="expected an indented block",
    ),
    _sign(
        "wrong-indentation",
        "This line does not line up with those around it. Lines of one block start in exactly the "
        "same column.",
        "Deze regel springt anders in dan de regels eromheen. Regels van één blok beginnen in "
        "precies dezelfde kolom.",
        message="IndentationError",
    ),
    _sign(
        "wrong-indentation",
        "This line only works inside a function or a loop, and its indentation puts it outside.",
        "Deze regel werkt alleen binnen een functie of lus, en springt daarvoor te weinig in.",
        message="'(return|break|continue)' (outside|not properly)",
    ),
    _sign(
        "unclosed-string",
        "A text starts here with a quote, but no quote of the same kind ends it.",
        "Hier begint een tekst met een aanhalingsteken, maar het afsluitende aanhalingsteken "
        "ontbreekt.",
        message="unterminated",
    ),
    _sign(
        "unbalanced-brackets",
        "The marked bracket has no partner of the same kind. Count those that open and close.",
        "Het aangeduide haakje heeft geen partner van dezelfde soort. Tel welke openen en sluiten.",
        message="never closed|unmatched|does not match opening",
    ),
    _sign(
        "else-with-condition",
        "`else` takes no condition. For a further condition, Python has `elif`.",
        "Na `else` komt geen voorwaarde. Voor een volgende voorwaarde heeft Python `elif`.",
        line=r"^\s*(else\s*if|elsif|else\s+[^:\s].*:)",
    ),
    _sign(
        "foreign-operator",
        "This sign is not Python. It has `and`, `or`, `not`, `<=`, `>=`, `!=` and `+= 1`.",
        "Dit teken is geen Python. Python heeft `and`, `or`, `not`, `<=`, `>=`, `!=` en `+= 1`.",
        line=r"&&|\|\||\+\+\s*$|--\s*$|=[<>]|<>|!(?!=)",
    ),
    _sign(
        "decimal-comma",
        "A comma separates two values. Python writes decimals after a point.",
        "Een komma scheidt twee waarden. Python schrijft decimalen na een punt.",
        line=r"^\s*(if|elif|while)\b[^(\[{'\"#]*\d,\d.*:|^[^(\[{'\"#]*\d,0\d*[1-9]",
    ),
    _sign(
        "assignment-in-condition",
        "A single `=` gives a variable a value. To compare in a condition, use `==`.",
        "Eén `=` geeft een variabele een waarde. Om in een voorwaarde te vergelijken gebruik je "
        "`==`.",
        line=r"^\s*(if|elif|while)\b[^(:]*(\([^()]*\)[^(:]*)*[^=!<>(:]=(?!=)"
        r"|^\s*(if|elif|while)\s*\(\s*\w+\s*=(?!=)",
    ),
    _sign(
        "missing-colon",
        "A line that starts a block, with `def`, `if`, `for` and the like, must end in `:`.",
        "Een regel die een blok begint, met `def`, `if`, `for` en zo, moet eindigen op `:`.",
        message="expected ':'|invalid syntax$",
        line=r"^\s*(def|if|elif|else|for|while|class|try|except|finally|with)\b(?:[^:\[]|\[[^\]]*\])*$",
    ),
    _sign(
        "print-without-brackets",
        "`print` is a function: put what it should print between round brackets.",
        "`print` is een functie: zet wat je wilt afdrukken tussen ronde haakjes.",
        message="Missing parentheses",
    ),
    _sign(
        "missing-comma",
        "Two values stand side by side here, with no comma, operator or bracket between them.",
        "Hier staan twee waarden naast elkaar, zonder komma, operator of haakje ertussen.",
        message="forgot a comma",
    ),
    _sign(
        "syntax-error",
        "Python got as far as the marked place. The mistake is there, or before it.",
        "Python raakte tot aan de aangeduide plaats. De fout staat daar, of ervoor.",
    ),
)


@rule(Stage.SYNTAX, 10)
def syntax_error(result: View) -> Diagnosis:
    problem = result.syntax_problem
    assert problem
    if diagnosis := too_new_at(result, problem.place):
        return diagnosis
    line = result.submission.line(problem.place)
    return _mistake(f"{problem.type}: {problem.message}", line).at(problem.place)


def advice_on(message: str, line: str) -> Sentence | None:
    """For a notebook's cell, in which no character is marked."""
    advice = _mistake(re.sub(r" \(.*, line \d+\)$", "", message), line).explanation
    return None if "marked" in advice.en else advice()


def _mistake(message: str, line: str) -> Mistake:
    line = re.sub(
        r"""('[^']*'|"[^"]*")|#.*""",
        lambda found: '""' if found[1] else "",
        line[:300],
    )
    by_message = ((seen, each) for said, seen, each in _SIGNS if re.search(said, message))
    fitting = (each for seen, each in by_message if re.search(seen, line))
    return next(fitting)
