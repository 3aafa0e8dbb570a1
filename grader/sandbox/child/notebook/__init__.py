"""Run a notebook as Jupyter does, without IPython. It is loaded only for a job that needs it."""
