"""How a child process is started and measured, with a file for each platform."""
