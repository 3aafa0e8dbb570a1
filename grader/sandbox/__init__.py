"""Source and calls in, observations out. The only part that starts processes.

sandbox    the way in: keeps a launcher warm
schedule   which cases go to which child, and what to do when one dies
jobs       what a child is sent
watch      reads a child's messages, and with `clock` holds it to its limits
forking    the launcher on Linux and macOS; the others are `spawning` and `in_browser`
workers    a sandbox on every core
child/     what runs beside the student's code; it never sees an expected value
guards/    what the operating system keeps that code away from
"""
