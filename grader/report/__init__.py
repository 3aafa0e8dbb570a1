"""A result in each form that it can take; `formats` lists those.

findings, example   what is wrong, in order, and the story of one failing case
html, terminal      the two reports; `pages` has the templates' environment, `terminal_*` the
                    terminal's parts
json_result, junit  and `github`: for other tools
grade_page          a student's page for a whole assignment
verification        what `verify` finds

The other modules each show one thing: code, cells, tables, dialogues, drawings or a replay.
"""
