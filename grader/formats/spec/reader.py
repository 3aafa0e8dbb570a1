"""Join tests.yaml and hidden.yaml into an Exercise."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from grader.core.exercise import Case, Exercise, Function, Group, Step
from grader.core.expected import Raises
from grader.core.files import MIB
from grader.core.ids import with_ids
from grader.core.script import Limits
from grader.core.spelling import suggest
from grader.formats.spec.cases import Inherited, build_case
from grader.formats.spec.channels import MAX_DATA_BYTES, data_file
from grader.formats.spec.fields import SpecSection
from grader.formats.spec.implied_functions import called_functions, own_builtins
from grader.formats.spec.implied_packages import with_implied
from grader.formats.spec.keys import read_spec
from grader.formats.spec.suite_keys import (
    called_by_tests,
    selected_by,
    selections_in,
    submitted_files,
    with_student_tests,
)
from grader.formats.spec.translations import take_translations
from grader.formats.starters import starter_in
from grader.formats.transcript import made_strict
from grader.formats.yaml_nodes import read_document

_SET_ONCE = ("language", "functions", "submit", "load", "limits", "forbid", "packages")
_ABOUT_CODE = ("rules", "style")


def read_exercise(name: str, public_file: Path, hidden_files: list[Path]) -> Exercise:
    spec = read_spec(read_document(public_file), "")
    language = spec.values.get("language", "en")
    translations = [*take_translations(spec, language)]
    entries = _groups_by_name(spec)
    if not entries:
        raise spec.node.error("the spec needs `groups:`, with at least one group of cases")
    hidden_specs = [read_spec(read_document(each), "") for each in hidden_files]
    translations += (
        each for hidden in hidden_specs for each in take_translations(hidden, language)
    )
    submit = submitted_files(spec, hidden_specs)
    modules = ("submission", *(file.partition("/")[0].removesuffix(".py") for file in submit))
    loads_once = spec.values.get("load") == "once"
    inherited = _inherited(spec, Inherited(students_modules=modules, loads_once=loads_once))
    inherited = inherited._replace(selections=selections_in(spec, spec, submit, inherited.files))
    groups = {name: _group(entry, inherited) for name, entry in entries.items()}
    for hidden in hidden_specs:
        _require_same(hidden, spec, _SET_ONCE)
        within = _inherited(hidden, inherited._replace(hidden=True))
        within = within._replace(selections=selections_in(hidden, spec, submit, within.files))
        _add_hidden(groups, entries, hidden, within)
    declared = spec.values.get("functions")
    judges_code = any(key in each.keys for each in entries.values() for key in _ABOUT_CODE)
    starter = starter_in(public_file.parent) if judges_code or not declared else ""
    called = () if declared else called_functions(groups.values(), starter)
    called += () if declared else called_by_tests(inherited.selections, submit)
    functions = declared or tuple(dict.fromkeys(called))
    for entry in (each for each in entries.values() if "rules" in each.keys):
        from grader.formats.spec.demand_cases import rule_cases

        cases = rule_cases(entry, [name for each in functions for name in each.spellings])
        groups[_name_of(entry)] = replace(groups[_name_of(entry)], cases=cases)
    for group in (each for each in groups.values() if not (each.selections or each.student_tests)):
        if not group.cases:
            raise entries[group.name].node.error(f"group `{group.name}` needs `cases:`")
        if not any(case.weight for case in group.cases):
            raise entries[group.name].node.error(f"no case of `{group.name}` has any `weight`")
    return Exercise(
        name=name,
        title=spec.values.get("title", "").strip() or name,
        language=language,
        written_in=spec.values.get("language"),
        translations=tuple(dict.fromkeys(translations)),
        groups=with_ids(made_strict([_with_aliases(n, functions) for n in groups.values()])),
        functions=functions,
        own_builtins=() if declared else own_builtins(groups.values(), starter),
        submit=with_student_tests(submit, list(groups.values())),
        tested=submit,
        given_modules=tuple(
            each
            for each in inherited.files
            if each.name.endswith(".py") and each.name not in submit
        ),
        limits=_limits(spec),
        forbid=spec.values.get("forbid", ()),
        packages=with_implied(spec.values.get("packages", ()), groups.values()),
        loads_once=loads_once,
        starter=starter if judges_code else "",
    )


def _with_aliases(group: Group, functions: tuple[Function, ...]) -> Group:
    """An exception class may have other spellings, as a function may."""
    spellings = {name: n.spellings for n in functions if n.aliases for name in n.spellings}

    def accepting(step: Step) -> Step:
        if not isinstance(step.expects, Raises):
            return step
        aliases = spellings.get(step.expects.type.rpartition(".")[2], ())
        return replace(step, expects=replace(step.expects, aliases=aliases))

    cases = (replace(each, steps=tuple(map(accepting, each.steps))) for each in group.cases)
    return replace(group, cases=tuple(cases)) if spellings else group


def _groups_by_name(spec: SpecSection) -> dict[str, SpecSection]:
    entries: dict[str, SpecSection] = {}
    for entry in spec.values.get("groups", ()):
        if (name := _name_of(entry)) in entries:
            first = entries[name].node.line
            raise entry.node.error(f"duplicate group `{name}` (first on line {first}); rename one")
        entries[name] = entry
    return entries


def _name_of(group: SpecSection) -> str:
    if name := group.values.get("name", "").strip():
        return str(name)
    raise group.node.error("a group needs a `name`")


def _inherited(spec: SpecSection, outer: Inherited) -> Inherited:
    files = {file.name: file for file in outer.files}
    for node in spec.values.get("files", ()):
        file = data_file(node)
        files[file.name] = file
        if sum(len(each.content) for each in files.values()) > MAX_DATA_BYTES:
            raise node.error(f"the data files are past the limit of {MAX_DATA_BYTES // MIB} MiB")
    return outer._replace(files=tuple(files.values())).within(spec)


def _cases(entry: SpecSection, inherited: Inherited, scoring: str | None) -> tuple[Case, ...]:
    for case in (*entry.values.get("cases", ()), *entry.values.get("rules", ())):
        if "weight" in case.keys and scoring != "share":
            raise case.keys["weight"].error("a `weight` needs `scoring: share` in its group")
    inherited = inherited.within(entry)
    return tuple(build_case(case, inherited) for case in entry.values.get("cases", ()))


def _group(entry: SpecSection, inherited: Inherited) -> Group:
    given = {key: entry.values[key] for key in ("points", "scoring") if key in entry.values}
    hint = entry.values.get("hint", "").strip()
    cases = _cases(entry, inherited, given.get("scoring"))
    selections = selected_by(entry, inherited.selections)
    if student_tests := entry.values.get("student_tests", ""):
        given.setdefault("scoring", "share")
        cases = (Case(files=inherited.files),)  # `loading` adds the others
    if style := entry.values.get("style"):
        cases = (Case(name="style", demand=style),)
    return Group(
        name=_name_of(entry),
        cases=cases,
        hint=hint,
        selections=selections,
        left_open=tuple(key for key in ("points", "scoring") if selections and key not in given),
        student_tests=student_tests,
        **given,
    )


def _add_hidden(
    groups: dict[str, Group],
    entries: dict[str, SpecSection],
    hidden: SpecSection,
    inherited: Inherited,
) -> None:
    for entry in hidden.values.get("groups", ()):
        for key in (each for each in ("student_tests", *_ABOUT_CODE) if each in entry.keys):
            raise entry.keys[key].error(f"`{key}` belongs in tests.yaml")
        if (name := _name_of(entry)) in groups:
            first = entries[name]
            _require_same(entry, first._replace(values=vars(groups[name])), ("points", "scoring"))
            cases = _cases(entry, inherited.within(first), groups[name].scoring)
            if (group := groups[name]).student_tests:
                raise entry.node.error(f"`{name}` is for the student's tests; choose another group")
            for key in (each for each in _ABOUT_CODE if each in first.keys):
                raise entry.node.error(f"`{name}` is for `{key}`; choose another group")
            selections = group.selections + selected_by(entry, inherited.selections)
            groups[name] = replace(group, cases=group.cases + cases, selections=selections)
        elif "points" in entry.values and (entry.values.get("cases") or "pytest" in entry.keys):
            groups[name], entries[name] = _group(entry, inherited), entry
        else:
            # Most likely a slip, which would otherwise quietly add a point to the exercise.
            advice = suggest(name, groups) or f"its groups are {', '.join(groups)}."
            remark = "A group that is all hidden needs its own `points` and `cases`."
            raise entry.node.error(f"tests.yaml has no group `{name}`; {advice} {remark}")


def _require_same(hidden: SpecSection, public: SpecSection, keys: Iterable[str]) -> None:
    for key in keys:
        ours, theirs = hidden.values.get(key), public.values.get(key)
        if key == "limits":
            ours, theirs = _limits(hidden), _limits(public)
        if key in hidden.values and ours != theirs:
            raise hidden.keys[key].error(f"`{key}` differs from tests.yaml; set it there only")


def _limits(spec: SpecSection) -> Limits:
    given = spec.values["limits"].values if "limits" in spec.values else {}
    limits = Limits(**given)
    return replace(
        limits, total=given.get("total", max(limits.total, 30 * limits.time, 6 * limits.load))
    )
