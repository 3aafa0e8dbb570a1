"""Confinement, by what each operating system offers."""
